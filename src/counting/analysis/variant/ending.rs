//! Who wins a position of the table in which no allowed step that fits is a winning one.
//!
//! The mover can then win only by how the game ends. In normal play they need a larger step that
//! the finish lets them end it with. In misère play they must have no move at all.

use super::MOST_BARRED;
use crate::counting::rules::{Convention, Finish, VariantRules};
use crate::vocabulary::{Moves, Player};

/// How a position stands for its mover.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    /// It is won after every last move.
    Won,
    /// It is lost *outright*: after every last move.
    Lost,
    /// It may depend on the last move.
    Open,
}

/// Such a position, under rules whose uses cannot run out.
#[derive(Clone, Copy)]
pub(super) struct Ending<'a> {
    rules: &'a VariantRules,
    left: u64,
    mover: Player,
}

impl<'a> Ending<'a> {
    pub fn new(rules: &'a VariantRules, left: u64, mover: Player) -> Self {
        Self { rules, left, mover }
    }

    /// Whether the mover wins after the move `last`.
    pub fn wins_after(self, last: Option<u64>) -> bool {
        let Self { rules, left, mover } = self;
        let convention = rules.base().convention();
        if left == 0 {
            return convention.stuck_player_wins();
        }
        if convention == Convention::Normal && !self.may_end_early() {
            return false;
        }
        let steps = rules.steps(mover);
        let limits = rules.limits(mover, last);
        let allowed = || steps.up_to(limits.most).filter(|&step| limits.allow(step));
        // The smallest step is tried by itself first, since that is quick and usually enough.
        let some_step_fits = (steps.smallest() <= left && limits.allow(steps.smallest()))
            || allowed().next().is_some_and(|step| step <= left);
        let can_end = || {
            rules.finish().ends_by_a_larger_step(some_step_fits)
                && allowed().next_back().is_some_and(|step| step > left)
        };
        match convention {
            Convention::Normal => can_end(),
            Convention::Misere => !some_step_fits && !can_end(),
        }
    }

    /// What can be said without trying each last move.
    pub fn verdict(self, last_move_binds: bool) -> Verdict {
        if last_move_binds && self.may_depend_on_the_last_move() {
            Verdict::Open
        } else if self.wins_after(None) {
            Verdict::Won
        } else {
            Verdict::Lost
        }
    }

    /// The last move matters only if it rules out all the steps that fit, or all the larger ones.
    fn may_depend_on_the_last_move(self) -> bool {
        let may_end_early = self.may_end_early();
        let is_normal = self.rules.base().convention() == Convention::Normal;
        if self.left == 0 || (is_normal && !may_end_early) {
            return false;
        }
        if self.rules.growth().is_some() {
            return true;
        }
        let can_all_be_barred =
            |steps: Moves| (1..=MOST_BARRED as u64).contains(&steps.remaining());
        let [fitting, larger] = self.rules.steps(self.mover).iter().split_after(self.left);
        can_all_be_barred(fitting) || (may_end_early && can_all_be_barred(larger))
    }

    /// Whether the mover has a step that does not fit, and the finish may let it end the game.
    fn may_end_early(self) -> bool {
        self.rules.finish() != Finish::Exact && self.rules.steps(self.mover).largest() > self.left
    }
}
