//! The result of a game.

use alloc::format;
use core::fmt;

use super::Hand;
use crate::twenty_one::rules::{Reason, Rules};
use crate::vocabulary::Player;

/// Who wins a game of 21, and why. There are no draws.
///
/// ```
/// use tally_games::twenty_one::Reason;
/// use tally_games::{Deck, Player, TwentyOne};
///
/// let game = TwentyOne::new(Deck::from_seed(0), Player::First)?;
/// let verdict = game.judge(Player::First); // a three against a queen
/// assert_eq!((verdict.winner(), verdict.reason()), (Player::Second, Reason::HigherTotal));
/// assert_eq!(verdict.to_string(), "the second player wins: their total is the higher");
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    pub(crate) winner: Player,
    pub(crate) reason: Reason,
}

impl Verdict {
    /// Judges the first player's hand and the second's, without a game. Make both hands by the
    /// same `rules`.
    ///
    /// ```
    /// use tally_games::twenty_one::Rules;
    /// use tally_games::{Hand, Player, Verdict};
    ///
    /// let rules = Rules::default();
    /// let first = Hand::new(&rules, ["7H".parse()?, "6S".parse()?])?;
    /// let second = Hand::new(&rules, ["KD".parse()?])?;
    /// let banker = Player::Second;
    /// assert_eq!(Verdict::new(&rules, &first, &second, banker).winner(), banker); // a tie at 13
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn new(rules: &Rules, first: &Hand, second: &Hand, banker: Player) -> Self {
        let bankers_first = match banker {
            Player::First => [first, second],
            Player::Second => [second, first],
        };
        Self::on(bankers_first, banker, rules)
    }

    /// Judges two hands, the banker's first.
    #[inline]
    pub(crate) fn on(hands: [&Hand; 2], banker: Player, rules: &Rules) -> Self {
        let totals = hands.map(|hand| hand.total.value);
        let cards = hands.map(|hand| hand.len);
        let (role, reason) = rules.judge(totals, cards);
        Self { winner: role.player(banker), reason }
    }

    /// Who wins.
    #[inline]
    pub fn winner(&self) -> Player {
        self.winner
    }

    /// Why.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("the {} player wins: {}", self.winner, self.reason))
    }
}
