use alloc::boxed::Box;
use core::{fmt, iter};

use super::{AnyMove, english};
use crate::counting::{Moves, Sum};
use crate::twenty_one::Action;

/// What the seat to move may type. It prints as a short phrase, such as "1 to 3" or "hit or
/// stand", however many moves there are.
///
/// ```
/// use tally_games::AnyGame;
///
/// let choices = AnyGame::start("bachet", 0, 2)?.choices();
/// assert_eq!((choices.to_string().as_str(), choices.iter().count()), ("1 to 10", 10));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Choices(pub(crate) Offer);

#[derive(Clone, Debug)]
pub(crate) enum Offer {
    Nothing,
    Steps(Moves),
    Heaps(Sum),
    Actions,
    StakesUpTo(u64),
}

impl Choices {
    /// The moves, in order. There may be 10^18 of them, so take only as many as you need.
    pub fn iter(&self) -> impl Iterator<Item = AnyMove> + Send + Sync {
        let moves: Box<dyn Iterator<Item = AnyMove> + Send + Sync> = match &self.0 {
            Offer::Nothing => Box::new(iter::empty()),
            Offer::Steps(steps) => Box::new(steps.clone().map(AnyMove::Step)),
            Offer::Heaps(sum) => Box::new(sum.legal_moves().map(AnyMove::Take)),
            Offer::Actions => Box::new(Action::ALL.into_iter().map(AnyMove::Action)),
            Offer::StakesUpTo(most) => Box::new((1..=*most).map(AnyMove::Stake)),
        };
        moves
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&english::choices(self))
    }
}
