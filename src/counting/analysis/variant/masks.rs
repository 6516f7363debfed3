//! The rules as masks over the 64 positions in a word of the grid.

use alloc::vec::Vec;

use crate::counting::analysis::variant::layout::{Digit, Layout};
use crate::vocabulary::player::Player;

/// What the rules allow in each bit of a word, for one plane.
pub(crate) struct Allowed {
    /// By digit: where the mover has that step and the last move does not forbid it.
    pub steps: Vec<u64>,
    /// Where the mover is allowed a step that is too large to have a digit.
    pub larger: u64,
}

/// What every word of a pass shares.
pub(crate) struct Masks {
    /// By the parity of the moves that the word's own digits make, and then by plane.
    pub allowed: [Vec<Allowed>; 2],
    /// By low digit: where that step has a use left.
    pub unspent: Vec<u64>,
    /// Ascending: the numbers that the low digits can say, with the bits that say no more.
    within: Vec<(u128, u64)>,
}

#[inline]
pub(crate) fn all_if(test: bool) -> u64 {
    if test { u64::MAX } else { 0 }
}

impl Masks {
    pub fn new(layout: &Layout, planes: usize) -> Self {
        let (root, rules) = (&layout.root, layout.root.rules());
        let odd = layout.bits_where(|played| played.iter().sum::<u64>() % 2 == 1);
        let allowed = [!odd, odd].map(|roots_turn| {
            let plane = |plane: usize| {
                let last = layout.digits.get(plane).filter(|_| rules.last_move_binds());
                let last = last.map(|digit| digit.step);
                let wherever = |test: &dyn Fn(Player) -> bool| {
                    let mover = root.position.mover;
                    roots_turn & all_if(test(mover)) | !roots_turn & all_if(test(mover.other()))
                };
                let steps = layout.digits.iter().map(|&Digit { step, .. }| {
                    wherever(&|it| {
                        rules.steps(it).contains(step) && rules.limits(it, last).allow(step)
                    })
                });
                let larger = wherever(&|it| root.allowed(it, last).next_back() > Some(root.left()));
                Allowed { steps: steps.collect(), larger }
            };
            (0..planes).map(plane).collect()
        });
        let unspent =
            (0..layout.low).map(|at| layout.bits_where(|it| it[at] < layout.digits[at].uses));
        let mut within: Vec<_> = (0..layout.bits)
            .map(|bit| (layout.said(0, &layout.low_digits(bit)), 1 << bit))
            .collect();
        within.sort_unstable();
        for place in 1..within.len() {
            within[place].1 |= within[place - 1].1;
        }
        Self { allowed, unspent: unspent.collect(), within }
    }

    /// Where `step` fits, in a word whose own digits leave `room`.
    #[inline]
    pub fn within(&self, room: u128, step: u64) -> u64 {
        let Some(room) = room.checked_sub(step.into()) else { return 0 };
        match self.within[self.within.len() - 1] {
            (most, all) if most <= room => all,
            _ => self.within[self.within.partition_point(|it| it.0 <= room) - 1].1,
        }
    }
}
