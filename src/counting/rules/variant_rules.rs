use crate::counting::rules::finish::Finish;
use crate::counting::rules::rules::Rules;
use crate::counting::rules::steps::Steps;
use crate::vocabulary::player::Player;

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
