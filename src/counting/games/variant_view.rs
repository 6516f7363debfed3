use core::iter;

use crate::counting::games::variant::VariantGame;
use crate::counting::games::view::{encode_bits, encode_count};
use crate::counting::rules::moves::Moves;
use crate::counting::rules::play_error::PlayError;
use crate::vocabulary::game::{Encode, Redeal, forward_game};
use crate::vocabulary::player::Player;
use crate::vocabulary::seed::Seed;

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
    game: VariantGame,
    player: Player,
}

impl VariantGame {
    /// The game as a [`Bot`](crate::Bot) in that seat is handed it.
    pub fn view(&self, player: Player) -> VariantView {
        VariantView { game: self.clone(), player }
    }
}

forward_game!([] VariantGame, VariantView, u64, PlayError);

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
        let (game, uses) = (&self.game, self.game.rules().uses().unwrap_or(1));
        let gone = Player::ALL.into_iter().flat_map(move |player| {
            let steps = game.rules().steps(player).iter();
            let shares = steps.map(move |step| game.usage.of(step).min(uses) as f32 / uses as f32);
            shares.chain(iter::repeat(0.0)).take(64)
        });
        encode_count(game.left(), self.player, game.turn(), game.winner())
            .chain([f32::from(self.player == Player::Second)])
            .chain(encode_bits(game.last.unwrap_or(0)))
            .chain(gone)
    }
}

impl Redeal for VariantGame {
    fn redeal(view: &VariantView, _: impl Into<Seed>) -> Option<Self> {
        Some(view.game.clone())
    }
}
