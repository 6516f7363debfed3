//! The two moves of 21, and the order of play.

use core::fmt;
use core::str::FromStr;

use super::{Role, Rules};
use crate::{ParseError, parse_word};

/// All that both players know of a game in progress, and the order of play.
///
/// The game and the solver both move through these, so the order of play is written once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Stage {
    /// By role: how many cards it holds.
    pub cards: [u8; 2],
    /// By role.
    pub stood: [bool; 2],
    /// `None` once the game is over.
    pub turn: Option<Role>,
}

impl Stage {
    /// Before round 1, which is played as two hits that nobody chooses.
    pub const START: Self = Self { cards: [0; 2], stood: [false; 2], turn: Some(Role::Banker) };

    /// From pairs that give `role`'s own side first.
    pub fn seen_by(
        role: Role,
        mut cards: [u8; 2],
        mut stood: [bool; 2],
        turn: Option<Role>,
    ) -> Self {
        if role == Role::Challenger {
            cards.reverse();
            stood.reverse();
        }
        Self { cards, stood, turn }
    }

    /// Whether the order of play leads here, if no hand reaches the target on the way.
    pub fn is_reached(self, rules: &Rules) -> bool {
        let mut at = Self::START;
        for (mover, action) in self.history(rules) {
            at = at.after(mover, action, false, rules);
        }
        at == self
    }

    /// The stage after `mover` acts. `reached` says whether a hand then makes the target or more.
    #[inline]
    pub fn after(mut self, mover: Role, action: Action, reached: bool, rules: &Rules) -> Self {
        self.cards[mover.index()] += u8::from(action == Action::Hit);
        self.stood[mover.index()] = action == Action::Stand;
        let can_draw =
            |role: Role| !self.stood[role.index()] && self.cards[role.index()] < rules.max_cards;
        self.turn = if mover == Role::Banker && can_draw(Role::Challenger) {
            Some(Role::Challenger)
        } else if reached {
            None
        } else {
            Role::ALL.into_iter().find(|&role| can_draw(role))
        };
        self
    }

    /// How many cards have left the deck.
    #[inline]
    pub fn drawn(self) -> usize {
        usize::from(self.cards[0] + self.cards[1])
    }

    /// How many of the other side's cards `role` knows to have lasted a round without ending it.
    pub fn low_cards_facing(self, role: Role) -> usize {
        let other = role.other().index();
        let drew_this_round =
            role == Role::Challenger && self.turn == Some(role) && !self.stood[other];
        usize::from(self.cards[other]).saturating_sub(drew_this_round.into())
    }

    /// The moves from `START` towards this stage, if no hand reaches the target on the way.
    ///
    /// There is only one way: each player hits up to the cards that they hold, and then stands.
    pub fn history(self, rules: &Rules) -> impl Iterator<Item = (Role, Action)> {
        let mut at = Self::START;
        core::iter::from_fn(move || {
            if at.cards == self.cards && at.stood == self.stood {
                return None;
            }
            let mover = at.turn?;
            let short = at.cards[mover.index()] < self.cards[mover.index()];
            let action = if short { Action::Hit } else { Action::Stand };
            at = at.after(mover, action, false, rules);
            Some((mover, action))
        })
    }
}

/// A move in 21. It reads from `hit`, `hit me`, `stand` or `stay`, from `yes` or `no` as the answer
/// to "another card?", from their first letters, in any case, and from Chinese such as 要, 我要, 拿牌,
/// 不要了 and 停牌.
///
/// ```
/// use tally_games::Action;
///
/// assert_eq!(" Y\r\n".parse(), Ok(Action::Hit));
/// assert_eq!(Action::Stand.to_string(), "stand");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// Take the top card.
    Hit,
    /// Take no more cards in this game.
    Stand,
}

impl Action {
    pub(crate) const ALL: [Self; 2] = [Self::Hit, Self::Stand];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::Stand => "stand",
        }
    }

    /// The action that a word in its normal form names.
    #[rustfmt::skip]
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        match word.strip_prefix('我').unwrap_or(word) {
            "hit" | "hit me" | "h" | "yes" | "y" | "要" | "要牌" | "还要" | "拿牌" | "叫牌" | "补牌"
            | "来一张" | "要一张" | "补一张" | "来1张" | "要1张" | "补1张" | "来张牌" => Some(Self::Hit),
            "stand" | "stay" | "s" | "no" | "n" | "不要" | "不要牌" | "不拿" | "不用" | "够" | "停"
            | "停牌" => Some(Self::Stand),
            _ => None,
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_word(text, "an action: expected hit (h, y) or stand (s, n)", Self::from_word)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
