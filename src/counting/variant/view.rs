//! What one seat sees of a variant, and how that is encoded as numbers.

use core::iter;

use super::VariantGame;
use crate::counting::{encode_bits, encode_count};
use crate::{Encode, Moves, Player};

/// How many of each player's steps a [`VariantView`] encodes the uses of.
const ENCODED_STEPS: usize = 64;

/// A [`VariantGame`] from one seat. Nothing is hidden, so it holds the game itself.
///
/// ```
/// use tally_games::Player;
/// use tally_games::counting::{Rules, VariantGame};
///
/// let view = VariantGame::new(Rules::default().into()).view(Player::Second);
/// assert_eq!((view.game().turn(), view.legal_moves().next()), (Some(Player::First), None));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VariantView {
    pub(super) game: VariantGame,
    pub(super) player: Player,
}

impl VariantView {
    /// Whose view this is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The game as it stands.
    pub fn game(&self) -> &VariantGame {
        &self.game
    }

    /// The steps that this player may play now: none unless it is their turn.
    pub fn legal_moves(&self) -> Moves {
        if self.game.turn() == Some(self.player) { self.game.legal_moves() } else { Moves::NONE }
    }
}

/// | index | holds |
/// |---|---|
/// | 0 to 66 | the same as in a plain game's [`View`](crate::counting::View) |
/// | 67 | 1 if this is the second player |
/// | 68 to 131 | the bits of the last move, lowest first, or 0 before any |
/// | 132 to 195 | the share of its uses that is gone, for each of the first player's 64 smallest steps |
/// | 196 to 259 | the same for the second player's |
impl Encode for VariantView {
    const LEN: usize = 260;

    fn encode(&self) -> impl Iterator<Item = f32> {
        let game = &self.game;
        encode_count(game.left(), self.player, game.turn(), game.winner())
            .chain([f32::from(self.player == Player::Second)])
            .chain(encode_bits(game.last_move().unwrap_or(0)))
            .chain(encode_uses(game, Player::First))
            .chain(encode_uses(game, Player::Second))
    }
}

/// The numbers with which the view of any game on one count begins.
/// The share of its uses that is gone, for each of a player's smallest steps, padded with zeros.
fn encode_uses(game: &VariantGame, player: Player) -> impl Iterator<Item = f32> {
    // Without a limit no play is counted, so every share is 0.
    let uses = game.rules().uses().unwrap_or(1);
    let share_gone = move |step| game.times_played(step).min(uses) as f32 / uses as f32;
    game.rules().steps(player).iter().map(share_gone).chain(iter::repeat(0.0)).take(ENCODED_STEPS)
}
