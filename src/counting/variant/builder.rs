//! Makes and checks the rules of a variant.

use super::{Finish, VariantRules};
use crate::counting::{IgnoredByEq, Rules, Steps};
use crate::{Setting, SetupError};

/// Makes [`VariantRules`].
///
/// ```
/// use tally_games::counting::{Finish, Rules, VariantRules};
///
/// let builder = VariantRules::builder(Rules::default());
/// assert!(builder.clone().no_repeat(true).finish(Finish::Overshoot).build().is_ok());
/// assert!(builder.growth(0).build().is_err());
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct VariantRulesBuilder(pub(super) VariantRules);

impl VariantRulesBuilder {
    /// Sets the target, the first player's steps and the convention. The second player gets those
    /// steps too, unless they were given others.
    pub fn base(mut self, base: Rules) -> Self {
        if !self.chosen().second_steps {
            self.0.second_steps = base.steps().clone();
        }
        self.0.base = base;
        self
    }

    /// Gives the second player steps of their own. Given the first player's, they share those
    /// again, and so follow a later [`base`](Self::base).
    pub fn second_steps(mut self, steps: Steps) -> Self {
        self.chosen().second_steps = steps != *self.0.base.steps();
        self.0.second_steps = steps;
        self
    }

    /// Sets whether a move may not equal the move just before it. A die forbids that in any case.
    pub fn no_repeat(mut self, no_repeat: bool) -> Self {
        self.chosen().no_repeat = no_repeat;
        self
    }

    /// Sets whether a move may be neither the move just before it nor that move's opposite: the
    /// mover's smallest step plus their largest, less that move. With steps 1 to 6, a move is
    /// then a quarter turn of a die.
    pub fn die(mut self, die: bool) -> Self {
        self.0.die = die;
        self
    }

    /// Lets a move be at most this many times the move just before it, or with `None` any size.
    /// Fibonacci nim has a growth of 2, and steps from 1 to one less than the target.
    pub fn growth(mut self, times: impl Into<Option<u64>>) -> Self {
        self.0.growth = times.into();
        self
    }

    /// Lets each step be played this many times by both players together, or with `None` freely.
    pub fn uses(mut self, times: impl Into<Option<u64>>) -> Self {
        self.0.uses = times.into();
        self
    }

    /// Sets what happens to a step that would pass the target.
    pub fn finish(mut self, finish: Finish) -> Self {
        self.0.finish = finish;
        self
    }

    /// Checks the rules.
    ///
    /// # Errors
    ///
    /// A growth or uses of zero.
    pub fn build(self) -> Result<VariantRules, SetupError> {
        let VariantRules { die, growth, uses, chosen: IgnoredByEq(chosen), .. } = self.0;
        Setting::Growth.check(growth.unwrap_or(1), 1..=u64::MAX)?;
        Setting::Uses.check(uses.unwrap_or(1), 1..=u64::MAX)?;
        Ok(VariantRules { no_repeat: chosen.no_repeat || die, ..self.0 })
    }

    fn chosen(&mut self) -> &mut Chosen {
        let IgnoredByEq(chosen) = &mut self.0.chosen;
        chosen
    }
}

/// Which rules were asked for in their own right, among those that can also follow from another
/// setting. The rules keep this, so that taking a setting back takes back only what it brought.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chosen {
    /// Otherwise no-repeat is in force only with a die.
    no_repeat: bool,
    /// Otherwise the second player's steps follow the first player's.
    second_steps: bool,
}
