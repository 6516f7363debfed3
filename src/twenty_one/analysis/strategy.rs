use crate::twenty_one::games::game::TwentyOne;
use crate::twenty_one::games::view::View;
use crate::twenty_one::rules::action::Action;
use crate::vocabulary::dice::Dice;
use crate::vocabulary::game::Bot;

/// A way to play 21: the chance of hitting, given a view.
///
/// Every strategy is a [`Bot`], and can be measured exactly by an [`Analysis`](crate::twenty_one::Analysis).
/// A closure is a strategy.
///
/// ```
/// use tally_games::twenty_one::{Strategy, View};
/// use tally_games::{Action, Bot, Deck, Dice, Player, TwentyOne};
///
/// let wary = |view: &View| {
///     let limit = if view.other_has_stood() { 17 } else { 14 };
///     if view.hand().total() < limit { 1.0 } else { 0.0 }
/// };
/// let view = TwentyOne::new(Deck::from_seed(0), Player::First)?.view(Player::First);
/// assert_eq!(wary.hit_chance(&view), 1.0);
/// assert_eq!(wary.choose(&view, &mut Dice::new(0)), Some(Action::Hit));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A strategy that is chosen at run time can be boxed. Pass it on as `&*boxed`:
///
/// ```
/// use tally_games::twenty_one::{Analysis, Expert, Rules, StandAt, Strategy};
///
/// let levels: [Box<dyn Strategy>; 2] = [Box::new(Expert::new()), Box::new(StandAt::new(17))];
/// assert!(Analysis::new(&Rules::default())?.score(&*levels[0], &*levels[1])? > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Strategy {
    /// The chance of hitting, from 0 to 1, for a view whose player is to move. The same view
    /// must always get the same answer. As a bot, a strategy makes no move on any other number.
    fn hit_chance(&self, view: &View) -> f64;

    /// Promises that the order and the suits of the hand's cards do not matter. Their points and
    /// the rest of the view still may.
    ///
    /// Analysis then asks once about each set of points, not about every order of it, which is
    /// about fifty times quicker by the standard rules.
    fn ignores_order(&self) -> bool {
        false
    }
}

impl<F: Fn(&View) -> f64> Strategy for F {
    #[inline]
    fn hit_chance(&self, view: &View) -> f64 {
        self(view)
    }
}

impl<S: Strategy + ?Sized> Bot<TwentyOne> for S {
    #[inline]
    fn choose(&self, view: &View, dice: &mut Dice) -> Option<Action> {
        let chance = view.is_to_move().then(|| self.hit_chance(view)).filter(is_chance)?;
        Some(if dice.chance(chance) { Action::Hit } else { Action::Stand })
    }
}

#[inline]
pub(crate) fn is_chance(number: &f64) -> bool {
    (0.0..=1.0).contains(number)
}

/// The classic opponent: it hits below a fixed total, 15 by default, and stands from there on.
///
/// ```
/// use tally_games::twenty_one::StandAt;
///
/// assert_eq!(StandAt::default(), StandAt::new(15));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StandAt(u32);

impl StandAt {
    /// Stands on `total` or more.
    pub const fn new(total: u32) -> Self {
        Self(total)
    }

    /// The least total that it stands on.
    pub const fn total(&self) -> u32 {
        self.0
    }

    /// What a table does with a view that it has no entry for. This is 15 when the target is 21.
    pub(crate) fn fallback(view: &View) -> f64 {
        let target = view.rules().target();
        Self(target - (target / 3).min(6)).hit_chance(view)
    }
}

impl Default for StandAt {
    fn default() -> Self {
        Self(15)
    }
}

impl Strategy for StandAt {
    #[inline]
    fn hit_chance(&self, view: &View) -> f64 {
        f64::from(view.hand().total() < self.0)
    }

    fn ignores_order(&self) -> bool {
        true
    }
}

/// An opponent that tosses a coin.
///
/// ```
/// use tally_games::twenty_one::{Analysis, Random, Rules, StandAt};
///
/// let analysis = Analysis::new(&Rules::default())?;
/// assert!(analysis.banker_win_chance(&Random::new(), &StandAt::default())? < 0.4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Random;

impl Random {
    /// Hits half the time, whatever it holds.
    pub const fn new() -> Self {
        Self
    }
}

impl Strategy for Random {
    fn hit_chance(&self, _: &View) -> f64 {
        0.5
    }

    fn ignores_order(&self) -> bool {
        true
    }
}
