//! The trait for a way to play 21, and how people play without a table: they stand a little under
//! the target.

use alloc::boxed::Box;
use alloc::sync::Arc;
use core::ops::RangeInclusive;

use super::{PerMove, Tree};
use crate::twenty_one::{Action, Role, Rules, TwentyOne, View};
use crate::{Bot, Dice};

/// A way to play 21: the chance of hitting, given a view.
///
/// Every strategy is a [`Bot`](crate::Bot), and can be measured exactly by an [`Analysis`](crate::twenty_one::Analysis).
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
/// # Ok::<(), tally_games::Error>(())
/// ```
///
/// A strategy that is chosen at run time can be in a `Box` or an `Arc`:
///
/// ```
/// use tally_games::twenty_one::{Analysis, Expert, Rules, StandAt, Strategy};
///
/// let levels: [Box<dyn Strategy>; 2] = [Box::new(Expert::new()), Box::new(StandAt::new(17))];
/// assert!(Analysis::new(&Rules::default())?.score(&levels[0], &levels[1])? > 0.5);
/// # Ok::<(), tally_games::Error>(())
/// ```
pub trait Strategy {
    /// The chance of hitting, from 0 to 1, for a view whose player is to move. The same view
    /// must always get the same answer. As a bot, a strategy makes no move on any other number.
    fn hit_chance(&self, view: &View) -> f64;

    /// Promises that the order and the suits of the hand's cards do not matter. Their points and
    /// the rest of the view still may.
    ///
    /// Analysis then asks about each set of points, not about every order of it, which is many
    /// times quicker. It still tries other seats, suits and orders, and refuses a
    /// strategy that tells them apart.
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

/// Makes a pointer to a strategy a strategy. The boxes are named one by one: an impl for every
/// `Box<S>` would clash with the one for closures, since a boxed closure is a closure.
macro_rules! through_pointer {
    ($([$($generics:tt)*] $pointer:ty),*) => {$(
        impl<$($generics)*> Strategy for $pointer {
            #[inline]
            fn hit_chance(&self, view: &View) -> f64 {
                (**self).hit_chance(view)
            }

            fn ignores_order(&self) -> bool {
                (**self).ignores_order()
            }
        }
    )*};
}

through_pointer!(
    [S: Strategy + ?Sized] Arc<S>,
    [] Box<dyn Strategy + '_>,
    [] Box<dyn Strategy + Send + '_>,
    [] Box<dyn Strategy + Send + Sync + '_>
);

#[inline]
pub(crate) fn is_chance(number: f64) -> bool {
    (0.0..=1.0).contains(&number)
}

impl<S: Strategy + ?Sized> Bot<TwentyOne> for S {
    #[inline]
    fn choose(&self, view: &View, dice: &mut Dice) -> Option<Action> {
        if !view.is_to_move() {
            return None;
        }
        let chance = self.hit_chance(view);
        if !is_chance(chance) {
            return None;
        }
        Some(if dice.chance(chance) { Action::Hit } else { Action::Stand })
    }
}

/// How far under a target of 21 the classic opponent stands.
const CLASSIC_MARGIN: u32 = 6;
/// How far under a target of 21 sensible people stand.
const SENSIBLE_MARGINS: RangeInclusive<u32> = 2..=9;

/// Where the classic opponent stands. This is 15 when the target is 21.
pub(crate) fn classic_total(rules: &Rules) -> u32 {
    total_under(rules, CLASSIC_MARGIN)
}

/// What a table does with a view that it has no entry for.
pub(crate) fn classic_hit_chance(view: &View) -> f64 {
    f64::from(view.hand().total() < classic_total(view.rules()))
}

/// The weights of *sensible people*: an even mix of those who stand at 12, 13 … 19 when the target
/// is 21.
pub(crate) fn sensible_weights(tree: &Tree, role: Role) -> PerMove {
    let people = SENSIBLE_MARGINS.count() as f64;
    let mut mix = PerMove::zeros(tree);
    for margin in SENSIBLE_MARGINS {
        let stands_at = total_under(&tree.rules, margin);
        let person = PerMove::weights(tree, role, |node, decision| {
            let holding = &tree.holdings_at(node)[node.place(decision)];
            f64::from(holding.hand.total() < stands_at)
        });
        mix.combine(tree.decisions_of(role), &person, |sum, weight| sum + weight / people);
    }
    mix
}

/// The total that is `margin` under the target. With a small target all margins shrink alike, so
/// that the classic one is at most a third of it.
fn total_under(rules: &Rules, margin: u32) -> u32 {
    let shrunk_classic_margin = CLASSIC_MARGIN.min(rules.target() / 3);
    rules.target() - margin * shrunk_classic_margin / CLASSIC_MARGIN
}
