use core::fmt;
use core::str::FromStr;

use super::{Rules, Steps, VariantRulesBuilder};
use crate::vocabulary::{ParseError, Player, parse_word};

/// The rules of a two-player counting game in which more than the count matters.
///
/// They start from plain [`Rules`], and the variants combine freely. Play them as a
/// [`VariantGame`](crate::counting::VariantGame).
///
/// ```
/// use tally_games::counting::{Rules, VariantRules};
///
/// // Dudeney's thirty-one game, with four cards of each number from 1 to 6.
/// let base = Rules::builder().target(31).steps("1-6".parse()?).build()?;
/// let rules = VariantRules::builder(base).uses(4).build()?;
/// assert_eq!((rules.base().target(), rules.uses()), (31, Some(4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VariantRules {
    pub(crate) base: Rules,
    pub(crate) second_steps: Steps,
    pub(crate) no_repeat: bool,
    pub(crate) die: bool,
    pub(crate) growth: Option<u64>,
    pub(crate) uses: Option<u64>,
    pub(crate) finish: Finish,
}

/// What the move just before forbids.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub most: u64,
    pub repeat: Option<u64>,
    /// Never the same as `repeat`.
    pub opposite: Option<u64>,
}

impl Limits {
    pub fn barred(self) -> impl Iterator<Item = u64> {
        self.repeat.into_iter().chain(self.opposite)
    }

    pub fn allow(self, step: u64) -> bool {
        step <= self.most && self.barred().all(|barred| barred != step)
    }
}

impl VariantRules {
    /// Starts from plain rules, with no variant in force.
    pub fn builder(base: Rules) -> VariantRulesBuilder {
        VariantRulesBuilder(base.into())
    }

    /// Starts from these rules.
    pub fn to_builder(&self) -> VariantRulesBuilder {
        VariantRulesBuilder(self.clone())
    }

    /// The target, the first player's steps and the convention.
    pub fn base(&self) -> &Rules {
        &self.base
    }

    /// A player's steps.
    pub fn steps(&self, player: Player) -> &Steps {
        [self.base.steps(), &self.second_steps][player.index()]
    }

    /// Whether a move may not equal the move just before it, which is also true of a die.
    pub fn no_repeat(&self) -> bool {
        self.no_repeat
    }

    /// Whether a move may be neither the move just before it nor that move's opposite.
    pub fn die(&self) -> bool {
        self.die
    }

    /// How many times the move just before it a move may be, if that is limited.
    pub fn growth(&self) -> Option<u64> {
        self.growth
    }

    /// How many times each step may be played in a game, if that is limited.
    pub fn uses(&self) -> Option<u64> {
        self.uses
    }

    /// What happens to a step that would pass the target.
    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// Whether no variant is in force, so that the [`base`](Self::base) is all the rules.
    pub fn is_plain(&self) -> bool {
        *self == self.base.clone().into()
    }

    /// Whether both players have the same steps.
    pub(crate) fn is_impartial(&self) -> bool {
        *self.base.steps() == self.second_steps
    }

    pub(crate) fn limits(&self, mover: Player, last: Option<u64>) -> Limits {
        let steps = self.steps(mover);
        let both_ends = u128::from(steps.smallest()) + u128::from(steps.largest());
        let opposite = |last: u64| u64::try_from(both_ends.checked_sub(last.into())?).ok();
        Limits {
            most: last.zip(self.growth).map_or(u64::MAX, |(last, k)| last.saturating_mul(k)),
            repeat: last.filter(|_| self.no_repeat),
            opposite: last.and_then(opposite).filter(|&step| self.die && Some(step) != last),
        }
    }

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

impl From<Rules> for VariantRules {
    /// The same game, with no variant in force.
    fn from(base: Rules) -> Self {
        Self {
            second_steps: base.steps().clone(),
            base,
            no_repeat: false,
            die: false,
            growth: None,
            uses: None,
            finish: Finish::Exact,
        }
    }
}

/// What a [variant](crate::counting::VariantRules) does with a step that would pass the target.
/// It prints as its name, and reads from it in any case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Finish {
    /// It is not legal.
    #[default]
    Exact,
    /// It is legal, and says only the numbers up to the target.
    Overshoot,
    /// It is not legal. But if every allowed step would, the one move is to say all that is left.
    Short,
}

impl Finish {
    /// Whether an allowed step that is too large gives the mover a way to end the game.
    pub(crate) fn ends_by_a_larger_step(self, some_step_fits: bool) -> bool {
        self == Self::Overshoot || self == Self::Short && !some_step_fits
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["exact", "overshoot", "short"][*self as usize])
    }
}

impl FromStr for Finish {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_word(text, "a finish: expected exact, overshoot or short", |word| match word {
            "exact" => Some(Self::Exact),
            "overshoot" => Some(Self::Overshoot),
            "short" => Some(Self::Short),
            _ => None,
        })
    }
}
