use super::{Choices, Offer};
use crate::counting::{Group, Rules as CountingRules, Sum, VariantView, View as CountingView};
use crate::twenty_one::{MatchView, View as TwentyOneView};
use crate::vocabulary::Player;

/// What one seat of an [`AnyGame`](crate::AnyGame) may see, and nothing more.
///
/// It prints as a line for that seat's player, and with the `serde` feature it can be sent to them.
///
/// ```
/// use tally_games::AnyGame;
/// use tally_games::host::GameView;
///
/// let view = AnyGame::start("nim", 0, 2)?.view(1).unwrap();
/// assert_eq!(view.to_string(), "Heap 0 has 3, heap 1 has 4, heap 2 has 5. Seat 0 is to move.");
/// assert!(matches!(view.game(), GameView::Sum(sum) if sum.heaps() == [3, 4, 5]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SeatView {
    pub(crate) seat: u32,
    pub(crate) game: GameView,
}

/// The typed view inside a [`SeatView`]. A group and a sum hide nothing, and are their own views.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum GameView {
    /// A plain counting game for two.
    Counting(CountingView),
    /// A variant.
    Variant(VariantView),
    /// A counting game for three or more.
    Group(Group),
    /// Several heaps.
    Sum(Sum),
    /// One game of 21.
    TwentyOne(TwentyOneView),
    /// A match of 21.
    Match(MatchView),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Outcome {
    /// This seat won. Every game for two ends so.
    Winner(u32),
    /// This seat of a group lost, in misère play.
    Loser(u32),
    /// No step fitted a group's target, so nobody moved.
    Unplayed,
}

pub(crate) fn seat_of(player: Player) -> u32 {
    player.index() as u32
}

impl SeatView {
    /// Whose view this is. In a game for two, seat 0 is [`Player::First`].
    pub fn seat(&self) -> u32 {
        self.seat
    }

    /// The typed view.
    pub fn game(&self) -> &GameView {
        &self.game
    }

    /// How many seats the game has.
    pub fn seats(&self) -> u32 {
        if let GameView::Group(group) = &self.game { group.seats() } else { 2 }
    }

    /// The seat to move, or `None` once the game is over. Between the games of a match it is the
    /// next banker, who names the stake.
    pub fn turn(&self) -> Option<u32> {
        let player = match &self.game {
            GameView::Group(group) => return group.turn(),
            GameView::Counting(view) => view.turn(),
            GameView::Variant(view) => view.game().turn(),
            GameView::Sum(sum) => sum.turn(),
            GameView::TwentyOne(view) => view.turn(),
            GameView::Match(view) => {
                view.turn().or(view.winner().is_none().then(|| view.next_banker()))
            }
        };
        player.map(seat_of)
    }

    /// What this seat may type: nothing unless it is their turn.
    pub fn choices(&self) -> Choices {
        Choices(match &self.game {
            _ if self.turn() != Some(self.seat) => Offer::Nothing,
            GameView::Counting(view) => Offer::Steps(view.legal_moves()),
            GameView::Variant(view) => Offer::Steps(view.legal_moves()),
            GameView::Group(group) => Offer::Steps(group.legal_moves()),
            GameView::Sum(sum) => Offer::Heaps(sum.clone()),
            GameView::Match(view) if view.turn().is_none() => Offer::StakesUpTo(view.max_stake()),
            GameView::TwentyOne(_) | GameView::Match(_) => Offer::Actions,
        })
    }

    /// How the game ended, or `None` until it has. A match ends when a player has no coins.
    pub fn outcome(&self) -> Option<Outcome> {
        let winner = match &self.game {
            GameView::Group(group) => {
                let fate = if group.rules().convention().stuck_player_wins() {
                    Outcome::Loser
                } else {
                    Outcome::Winner
                };
                return group
                    .turn()
                    .is_none()
                    .then(|| group.last_mover().map_or(Outcome::Unplayed, fate));
            }
            GameView::Counting(view) => view.winner(),
            GameView::Variant(view) => view.game().winner(),
            GameView::Sum(sum) => sum.winner(),
            GameView::TwentyOne(view) => view.winner(),
            GameView::Match(view) => view.winner(),
        };
        winner.map(seat_of).map(Outcome::Winner)
    }

    /// The last number said, or `None` in a game that has no count.
    pub fn count(&self) -> Option<u64> {
        self.counting().map(|(_, count, _)| count)
    }

    /// For a game on one count: its plain rules, its count, and the seat that moved last.
    pub(crate) fn counting(&self) -> Option<(&CountingRules, u64, Option<u32>)> {
        let (rules, position) = match &self.game {
            GameView::Group(group) => {
                return Some((group.rules(), group.count(), group.last_mover()));
            }
            GameView::Counting(view) => (view.rules(), view.position),
            GameView::Variant(view) => (view.game().rules().base(), view.game().position),
            _ => return None,
        };
        Some((rules, position.count, (position.count > 0).then(|| seat_of(position.mover.other()))))
    }

    /// The view of the latest game of 21, if there is one.
    pub(crate) fn cards(&self) -> Option<&TwentyOneView> {
        match &self.game {
            GameView::TwentyOne(view) => Some(view),
            GameView::Match(view) => view.latest_game(),
            _ => None,
        }
    }
}
