//! Which variants can ever make a difference. One that cannot is solved as if it were absent.

use crate::counting::rules::variant_rules::VariantRules;

impl VariantRules {
    pub(crate) fn smallest_step(&self) -> u64 {
        self.base.steps().smallest().min(self.second_steps.smallest())
    }

    /// Whether a step can be spent before the game is over.
    pub(crate) fn uses_bind(&self) -> bool {
        self.uses.is_some_and(|uses| uses.saturating_mul(self.smallest_step()) < self.base.target())
    }

    /// Whether the last move forbids anything that the uses do not.
    pub(crate) fn last_move_binds(&self) -> bool {
        let largest = self.base.steps().largest().max(self.second_steps.largest());
        let growth = self.growth.is_some_and(|k| k.saturating_mul(self.smallest_step()) < largest);
        growth || self.die || self.no_repeat && self.uses != Some(1)
    }

    /// How many moves every game has, if all the uses fit and no rule can keep one from a player.
    pub(crate) fn fixed_length(&self) -> Option<u64> {
        let uses = self.uses.filter(|_| self.is_impartial() && !self.last_move_binds())?;
        let steps = self.base.steps().iter();
        let total = steps.runs().try_fold(0_u128, |total, run| {
            let (first, last) = (u128::from(*run.start()), u128::from(*run.end()));
            total.checked_add((first + last).checked_mul(last - first + 1)? / 2)
        })?;
        let fits = total.checked_mul(uses.into())? <= self.base.target().into();
        fits.then(|| uses * steps.remaining())
    }
}
