use crate::counting::games::custom::CustomGame;
use crate::counting::games::fixed::CountingGame;
use crate::counting::rules::moves::Moves;
use crate::counting::rules::rules::Rules;
use crate::vocabulary::game::{Encode, Redeal};
use crate::vocabulary::player::Player;
use crate::vocabulary::seed::Seed;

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
    pub(crate) game: CustomGame,
    pub(crate) player: Player,
}

impl View {
    /// Whose view this is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    /// The last number said, or 0.
    pub fn count(&self) -> u64 {
        self.game.count()
    }

    /// Who is to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Player> {
        self.game.turn()
    }

    /// The steps that this player may play now: none unless it is their turn.
    pub fn legal_moves(&self) -> Moves {
        if self.turn() == Some(self.player) { self.game.legal_moves() } else { Moves::NONE }
    }

    /// Who has won, or `None` until the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.game.winner()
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
        let left = self.rules().left(self.count());
        let (me, other) = (Some(self.player), Some(self.player.other()));
        let flags = [self.turn() == me, self.winner() == me, self.winner() == other];
        (0..64).map(move |bit| left >> bit & 1 == 1).chain(flags).map(f32::from)
    }
}

impl Redeal for CustomGame {
    fn redeal(view: &View, _: impl Into<Seed>) -> Option<Self> {
        Some(view.game.clone())
    }
}

impl<const TARGET: u64, const MAX_STEP: u64> Redeal for CountingGame<TARGET, MAX_STEP> {
    fn redeal(view: &View, _: impl Into<Seed>) -> Option<Self> {
        (view.rules() == Self::new().rules()).then_some(Self { position: view.game.position })
    }
}
