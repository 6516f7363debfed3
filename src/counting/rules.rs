//! The rules of a plain game, in which only the count matters.

use core::fmt;
use core::str::FromStr;

use super::{Shape, Span, Steps};
use crate::{Moves, ParseError, PlayError, Player, Restriction, Setting, SetupError, parse_word};

/// The rules of a counting game, chosen at run time. The default is Grab 30.
///
/// The players count up from 0 by the allowed steps, and may not pass the target. The game ends
/// when no step fits, which may be short of the target.
///
/// ```
/// use tally_games::counting::{Convention, Rules};
///
/// let baskin_robbins =
///     Rules::builder().target(31).steps("1-3".parse()?).convention(Convention::Misere).build()?;
/// assert_eq!(baskin_robbins.steps().largest(), 3);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    target: u64,
    steps: Steps,
    convention: Convention,
}

impl Rules {
    /// Starts from Grab 30: target 30, steps 1 and 2, normal play.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    /// Starts from these rules.
    ///
    /// ```
    /// # use tally_games::{Grab30, Grab50};
    /// assert_eq!(Grab30::new().rules().to_builder().target(50).build()?, *Grab50::new().rules());
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder(self.clone())
    }

    /// Steps from 1 to `max_step` in normal play. Neither number may be 0.
    #[inline]
    pub(crate) const fn grab(target: u64, max_step: u64) -> Self {
        let steps = Steps(Shape::Span(Span { min: 1, max: max_step }));
        Self { target, steps, convention: Convention::Normal }
    }

    /// The number that may not be passed.
    pub fn target(&self) -> u64 {
        self.target
    }

    /// How many numbers a move may say.
    pub fn steps(&self) -> &Steps {
        &self.steps
    }

    /// Whether the last move wins or loses.
    pub fn convention(&self) -> Convention {
        self.convention
    }

    /// How many numbers are left to say after `count`.
    #[inline]
    pub(crate) fn left(&self, count: u64) -> u64 {
        self.target - count
    }

    #[inline]
    pub(crate) fn is_over(&self, count: u64) -> bool {
        self.left(count) < self.steps.smallest()
    }

    #[inline]
    pub(crate) fn legal_moves(&self, count: u64) -> Moves {
        self.steps.up_to(self.left(count))
    }

    /// Refuses a step that is not legal at `count`.
    #[inline]
    pub(crate) fn check(&self, count: u64, step: u64) -> Result<(), PlayError> {
        if self.is_over(count) {
            return Err(PlayError::GameOver);
        }
        take_step(&self.steps, step, self.left(count), false)?;
        Ok(())
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::grab(30, 2)
    }
}

/// Makes [`Rules`].
///
/// ```
/// use tally_games::counting::Rules;
///
/// assert_eq!(Rules::builder().target(100).steps("1-10".parse()?).build()?.target(), 100);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct RulesBuilder(Rules);

impl RulesBuilder {
    /// Sets the number that may not be passed.
    pub fn target(mut self, target: u64) -> Self {
        self.0.target = target;
        self
    }

    /// Sets how many numbers a move may say.
    pub fn steps(mut self, steps: Steps) -> Self {
        self.0.steps = steps;
        self
    }

    /// Sets whether the last move wins or loses.
    pub fn convention(mut self, convention: Convention) -> Self {
        self.0.convention = convention;
        self
    }

    /// Checks the rules.
    ///
    /// # Errors
    ///
    /// A target of zero.
    pub fn build(self) -> Result<Rules, SetupError> {
        Setting::Target.check(self.0.target, 1..=u64::MAX)?;
        Ok(self.0)
    }
}

/// What the last move earns. It prints as `normal` or `misère`, and reads with or without the accent.
///
/// ```
/// use tally_games::counting::Convention;
///
/// assert_eq!("misere".parse(), Ok(Convention::Misere));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Convention {
    /// Whoever makes the last move wins.
    #[default]
    Normal,
    /// Whoever makes the last move loses.
    Misere,
}

impl Convention {
    /// Whether a player who has no legal move has won.
    #[inline]
    pub(crate) fn stuck_player_wins(self) -> bool {
        match self {
            Self::Normal => false,
            Self::Misere => true,
        }
    }

    /// Who has won when `stuck` has no legal move.
    #[inline]
    pub(crate) fn winner(self, stuck: Player) -> Player {
        if self.stuck_player_wins() { stuck } else { stuck.other() }
    }
}

impl fmt::Display for Convention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Normal => "normal",
            Self::Misere => "misère",
        })
    }
}

impl FromStr for Convention {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_word(text, "a convention: expected normal or misère", |word| match word {
            "normal" => Some(Self::Normal),
            "misere" | "misère" | "mise\u{300}re" => Some(Self::Misere),
            _ => None,
        })
    }
}

/// What is left after `step`, if it is legal. A count and a heap follow this one rule.
#[inline]
pub(crate) fn take_step(
    steps: &Steps,
    step: u64,
    left: u64,
    is_a_heap: bool,
) -> Result<u64, PlayError> {
    if step <= left && steps.contains(step) {
        Ok(left - step)
    } else {
        Err(illegal_step(steps, step, left, is_a_heap))
    }
}

#[cold]
fn illegal_step(steps: &Steps, step: u64, left: u64, is_a_heap: bool) -> PlayError {
    let rule = if steps.contains(step) { Restriction::Target } else { Restriction::Steps };
    let always = steps.largest() <= left;
    PlayError::IllegalStep { step, rule, left, legal: steps.up_to(left), always, is_a_heap }
}
