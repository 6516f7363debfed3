//! The rules of a game with limited uses, as masks on a word of the grid.
//!
//! A bit stands for the same low digits in every word. So whatever depends on those alone is worked
//! out once, as a mask with a 1 in each bit for which it holds.

use alloc::vec;
use alloc::vec::Vec;

use super::{Digit, Layout};
use crate::Player;

pub(super) struct Masks {
    /// By plane, for a word whose high digits make an even number of moves.
    allowed_if_even: Vec<Allowed>,
    /// The same for an odd number, which gives every bit to the other player.
    allowed_if_odd: Vec<Allowed>,
    /// By low digit: where its step has a use left.
    pub unspent: Vec<u64>,
    /// One for each bit, by ascending count.
    thresholds: Vec<Threshold>,
}

/// What the mover's steps and the last move allow, in one plane.
pub(super) struct Allowed {
    /// By digit: where the mover has that step and the last move does not forbid it.
    pub steps: Vec<u64>,
    /// Where the mover is allowed a step that is too large to have a digit.
    pub larger_step: u64,
}

/// The bits whose low digits say no more than `count` numbers.
struct Threshold {
    count: u64,
    bits: u64,
}

impl Masks {
    pub fn new(layout: &Layout) -> Self {
        let odd = bits_where(layout, |bit| moves_made(layout, bit) % 2 == 1);
        let by_plane = |roots_turn: u64| {
            (0..layout.planes).map(|plane| Allowed::new(layout, plane, roots_turn)).collect()
        };
        let unspent =
            |digit: &Digit| bits_where(layout, |bit| times_played(digit, bit) < digit.uses);
        Self {
            allowed_if_even: by_plane(!odd),
            allowed_if_odd: by_plane(odd),
            unspent: layout.low_digits().iter().map(unspent).collect(),
            thresholds: thresholds(layout),
        }
    }

    /// By plane: what is allowed in a word whose high digits make so many `moves`.
    pub fn allowed(&self, moves: u64) -> &[Allowed] {
        if moves % 2 == 0 { &self.allowed_if_even } else { &self.allowed_if_odd }
    }

    /// Where `step` fits, in a word whose high digits leave `left` numbers.
    pub fn fitting(&self, step: u64, left: u64) -> u64 {
        let Some(room) = left.checked_sub(step) else { return 0 };
        // In most words the step fits everywhere, which saves the search.
        let highest = &self.thresholds[self.thresholds.len() - 1];
        if highest.count <= room {
            return highest.bits;
        }
        // Bit 0 says nothing, so at least one threshold is within the room.
        let within = self.thresholds.partition_point(|threshold| threshold.count <= room);
        self.thresholds[within - 1].bits
    }
}

impl Allowed {
    /// `roots_turn` has the bits in which the root's mover is to move.
    fn new(layout: &Layout, plane: usize, roots_turn: u64) -> Self {
        let root = &layout.root;
        let rules = root.rules();
        let last = match layout.digits.get(plane) {
            Some(digit) if rules.last_move_binds() => Some(digit.step),
            _ => None,
        };

        let mut allowed = Self { steps: vec![0; layout.digits.len()], larger_step: 0 };
        for player in Player::ALL {
            let their_turn = if player == root.position.mover { roots_turn } else { !roots_turn };
            let limits = rules.limits(player, last);
            for (mask, digit) in allowed.steps.iter_mut().zip(&layout.digits) {
                if rules.steps(player).contains(digit.step) && limits.allow(digit.step) {
                    *mask |= their_turn;
                }
            }
            if root.allowed(player, last).next_back().is_some_and(|step| step > root.left()) {
                allowed.larger_step |= their_turn;
            }
        }
        allowed
    }
}

/// Every bit if the test holds, and otherwise none.
pub(super) fn all_if(test: bool) -> u64 {
    if test { u64::MAX } else { 0 }
}

fn bits_where(layout: &Layout, test: impl Fn(u64) -> bool) -> u64 {
    (0..layout.bits).filter(|&bit| test(bit)).map(|bit| 1 << bit).sum()
}

/// How often the step of a low digit has been played in the positions at `bit`.
fn times_played(digit: &Digit, bit: u64) -> u64 {
    bit / digit.stride % digit.radix
}

/// How many moves the low digits make at `bit`.
fn moves_made(layout: &Layout, bit: u64) -> u64 {
    layout.low_digits().iter().map(|digit| times_played(digit, bit)).sum()
}

fn thresholds(layout: &Layout) -> Vec<Threshold> {
    let mut thresholds = Vec::new();
    for bit in 0..layout.bits {
        // A count that saturates is rightly too large: no room is left for it after any step.
        let mut count = 0_u64;
        for digit in layout.low_digits() {
            count = count.saturating_add(digit.step * times_played(digit, bit));
        }
        thresholds.push(Threshold { count, bits: 1 << bit });
    }
    thresholds.sort_unstable_by_key(|threshold| threshold.count);
    for index in 1..thresholds.len() {
        thresholds[index].bits |= thresholds[index - 1].bits;
    }
    thresholds
}
