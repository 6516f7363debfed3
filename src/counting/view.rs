//! What one seat sees of a game on one count, and how that is encoded as numbers.

use super::{CustomGame, Position, Rules};
use crate::{Encode, Moves, Player};

/// A counting game from one seat. Nothing is hidden in these games.
///
/// ```
/// use tally_games::{Grab30, Player};
///
/// let view = Grab30::new().view(Player::Second);
/// assert_eq!((view.count(), view.turn()), (0, Some(Player::First)));
/// assert_eq!(view.legal_moves().next(), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
    pub(crate) player: Player,
}

impl View {
    /// Whose view this is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The last number said, or 0.
    pub fn count(&self) -> u64 {
        self.position.count
    }

    /// Who is to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Player> {
        self.position.turn(&self.rules)
    }

    /// The steps that this player may play now: none unless it is their turn.
    pub fn legal_moves(&self) -> Moves {
        if self.turn() == Some(self.player) {
            self.rules.legal_moves(self.count())
        } else {
            Moves::NONE
        }
    }

    /// Who has won, or `None` until the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.position.winner(&self.rules)
    }

    /// Nothing is hidden, so the view gives the game itself.
    pub(crate) fn to_game(&self) -> CustomGame {
        CustomGame { position: self.position, ..CustomGame::new(self.rules.clone()) }
    }
}

/// | index | holds |
/// |---|---|
/// | 0 to 63 | the bits of how many numbers are left, lowest first |
/// | 64 | 1 if it is this player's turn |
/// | 65 | 1 if this player has won |
/// | 66 | 1 if the other player has won |
impl Encode for View {
    const LEN: usize = 67;

    fn encode(&self) -> impl Iterator<Item = f32> {
        encode_count(self.rules().left(self.count()), self.player, self.turn(), self.winner())
    }
}

pub(super) fn encode_count(
    left: u64,
    player: Player,
    turn: Option<Player>,
    winner: Option<Player>,
) -> impl Iterator<Item = f32> {
    let flags = [turn == Some(player), winner == Some(player), winner == Some(player.other())];
    encode_bits(left).chain(flags.map(f32::from))
}

/// The bits of a number, lowest first.
pub(super) fn encode_bits(number: u64) -> impl Iterator<Item = f32> {
    (0..64).map(move |bit| f32::from(number >> bit & 1 == 1))
}
