//! The rules of a variant, and what follows from them alone.

use core::fmt;
use core::str::FromStr;

use super::{Chosen, VariantRulesBuilder};
use crate::counting::{IgnoredByEq, Rules, Steps};
use crate::{ParseError, Player, parse_word};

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
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VariantRules {
    pub(crate) base: Rules,
    pub(crate) second_steps: Steps,
    /// Always true of a die.
    pub(crate) no_repeat: bool,
    pub(crate) die: bool,
    pub(crate) growth: Option<u64>,
    pub(crate) uses: Option<u64>,
    pub(crate) finish: Finish,
    /// This is no rule, and only the builder reads it.
    pub(crate) chosen: IgnoredByEq<Chosen>,
}

impl VariantRules {
    /// Starts from plain rules, with no variant in force.
    pub fn builder(base: Rules) -> VariantRulesBuilder {
        VariantRulesBuilder(base.into())
    }

    /// Starts from these rules, as the builder that made them stood. What only follows from a
    /// setting goes when that setting does.
    ///
    /// ```
    /// use tally_games::counting::{Rules, VariantRules};
    ///
    /// let die = VariantRules::builder(Rules::default()).die(true).build()?;
    /// assert!(die.no_repeat());
    /// assert!(die.to_builder().die(false).build()?.is_plain());
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn to_builder(&self) -> VariantRulesBuilder {
        VariantRulesBuilder(self.clone())
    }

    /// The target, the first player's steps and the convention.
    pub fn base(&self) -> &Rules {
        &self.base
    }

    /// A player's steps.
    pub fn steps(&self, player: Player) -> &Steps {
        match player {
            Player::First => self.base.steps(),
            Player::Second => &self.second_steps,
        }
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

    /// What the move `last` forbids `mover` to play next.
    #[inline]
    pub(crate) fn limits(&self, mover: Player, last: Option<u64>) -> Limits {
        let mut limits = Limits { most: u64::MAX, repeat: None, opposite: None };
        let Some(last) = last else { return limits };
        if let Some(growth) = self.growth {
            limits.most = last.saturating_mul(growth);
        }
        if self.no_repeat {
            limits.repeat = Some(last);
        }
        if self.die {
            limits.opposite = opposite_face(self.steps(mover), last).filter(|&face| face != last);
        }
        limits
    }

    /// The smallest step that either player has.
    pub(crate) fn smallest_step(&self) -> u64 {
        self.base.steps().smallest().min(self.second_steps.smallest())
    }

    /// Whether a step can be spent before the game is over.
    pub(crate) fn uses_bind(&self) -> bool {
        self.uses.is_some_and(|uses| uses.saturating_mul(self.smallest_step()) < self.base.target())
    }

    /// Whether the last move forbids anything that the uses do not.
    pub(crate) fn last_move_binds(&self) -> bool {
        let Self { base, second_steps, no_repeat, die, growth, uses, .. } = self;
        let largest = base.steps().largest().max(second_steps.largest());
        let growth_binds =
            growth.is_some_and(|growth| growth.saturating_mul(self.smallest_step()) < largest);
        // A step with a single use could not be repeated in any case.
        let no_repeat_binds = *no_repeat && *uses != Some(1);
        growth_binds || no_repeat_binds || *die
    }

    /// How many moves every game has, if all the uses fit and no rule can keep one from a player.
    pub(crate) fn fixed_length(&self) -> Option<u64> {
        // The finish never comes into play when every step fits.
        let uses = self.uses?;
        if !self.is_impartial() || self.last_move_binds() {
            return None;
        }
        let said_in_all = self.base.steps().sum()?.checked_mul(uses)?;
        (said_in_all <= self.base.target()).then(|| uses * self.base.steps().iter().remaining())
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
            chosen: IgnoredByEq::default(),
        }
    }
}

/// The smallest step plus the largest, less `face`. The other player's move may have no opposite.
fn opposite_face(steps: &Steps, face: u64) -> Option<u64> {
    let both_ends = u128::from(steps.smallest()) + u128::from(steps.largest());
    let opposite = both_ends.checked_sub(face.into())?;
    opposite.try_into().ok()
}

/// What the move just before forbids.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// The largest step that growth allows.
    pub most: u64,
    /// The step that may not be repeated.
    pub repeat: Option<u64>,
    /// The opposite face of a die. It is never the same as `repeat`.
    pub opposite: Option<u64>,
}

impl Limits {
    /// The single steps that are forbidden, of which there are at most two.
    pub fn barred(self) -> impl Iterator<Item = u64> {
        self.repeat.into_iter().chain(self.opposite)
    }

    #[inline]
    pub fn allow(self, step: u64) -> bool {
        step <= self.most && self.repeat != Some(step) && self.opposite != Some(step)
    }
}

/// What a [variant](crate::counting::VariantRules) does with a step that would pass the target.
/// It prints as its name, and reads from it in any case.
///
/// ```
/// use tally_games::counting::Finish;
///
/// assert_eq!("Overshoot".parse(), Ok(Finish::Overshoot));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
        match self {
            Self::Exact => false,
            Self::Overshoot => true,
            Self::Short => !some_step_fits,
        }
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Exact => "exact",
            Self::Overshoot => "overshoot",
            Self::Short => "short",
        })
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
