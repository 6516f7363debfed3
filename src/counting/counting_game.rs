//! A plain game for two, under rules that are part of its type.

use super::solver::{ClosedForm, Outcomes, WinningPositions};
use super::{Convention, CustomGame, IgnoredByEq, Opening, Position, Rules, Span, View};
use crate::record::{Recordable, Replay};
use crate::{Moves, PlayError, Player, Redeal, Seed, SetupError, forward_game};

/// Count to 30 by ones and twos. The second player wins with best play.
pub type Grab30 = CountingGame<30, 2>;

/// Count to 50 by ones and twos. The first player wins with best play.
pub type Grab50 = CountingGame<50, 2>;

/// Two players take turns to say the next 1 to `MAX_STEP` numbers. Whoever says `TARGET` wins.
///
/// Every method takes constant time and memory. Two games are equal when their count and turn
/// are, whatever moves led there; two finished games also need the same winner. For rules chosen
/// at run time, see [`CustomGame`].
///
/// ```
/// use tally_games::{Grab30, Player};
///
/// let mut game = Grab30::new();
/// game.play(1)?;
/// assert_eq!(game.optimal_move(), Some(2));
/// assert_eq!(game.predicted_winner(), Player::Second);
/// assert!(game.play(3).is_err());
/// # Ok::<(), tally_games::Error>(())
/// ```
///
/// A zero in either parameter fails to build:
///
/// ```compile_fail,E0080
/// let game = tally_games::CountingGame::<0, 2>::new();
/// ```
///
/// ```compile_fail,E0080
/// let game = tally_games::CountingGame::<30, 0>::default();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CountingGame<const TARGET: u64, const MAX_STEP: u64> {
    pub(crate) position: Position,
    pub(crate) opening: Opening,
}

impl<const TARGET: u64, const MAX_STEP: u64> CountingGame<TARGET, MAX_STEP> {
    const RULES: &Rules = &Rules::grab(TARGET, MAX_STEP);
    const CLOSED_FORM: ClosedForm = ClosedForm::new(Span { min: 1, max: MAX_STEP });

    /// A game at 0, with [`Player::First`] to move.
    pub const fn new() -> Self {
        const { assert!(TARGET > 0 && MAX_STEP > 0, "TARGET and MAX_STEP must be 1 or more") };
        Self { position: Position::START, opening: IgnoredByEq(0) }
    }

    /// A game that begins at `count`, with `next` to move. It can be recorded like any other.
    ///
    /// # Errors
    ///
    /// A position that play from 0 cannot reach.
    ///
    /// ```
    /// # use tally_games::{Grab30, Player};
    /// assert_eq!(Grab30::at(17, Player::First)?.optimal_move(), Some(1));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn at(count: u64, next: Player) -> Result<Self, SetupError> {
        Ok(Self {
            position: Position::reached(Self::new().rules(), count, next)?,
            opening: IgnoredByEq(count),
        })
    }

    /// The same rules as a run-time value.
    pub fn rules(&self) -> &'static Rules {
        Self::RULES
    }

    /// The last number said, or 0.
    pub fn count(&self) -> u64 {
        self.position.count
    }

    /// Who is to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Player> {
        self.position.turn(Self::RULES)
    }

    /// The steps that may be played now, ascending.
    pub fn legal_moves(&self) -> Moves {
        Self::RULES.legal_moves(self.count())
    }

    /// Says the next `step` numbers.
    ///
    /// # Errors
    ///
    /// A step that is not legal, or any step after the end. The game is left as it was.
    pub fn play(&mut self, step: u64) -> Result<(), PlayError> {
        self.position.play(Self::RULES, step)
    }

    /// Whether someone has said the target.
    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// Who said the target, or `None` until someone has.
    pub fn winner(&self) -> Option<Player> {
        self.position.winner(Self::RULES)
    }

    /// The game as a [`Bot`](crate::Bot) in that seat is handed it.
    pub fn view(&self, player: Player) -> View {
        CustomGame::from(*self).view(player)
    }

    /// The counts that win for whoever has just said them, over the whole game, ascending.
    ///
    /// It goes by that definition alone. Here play reaches every count, since 1 is a step. Under
    /// other steps, [`Solution::winning_positions`](crate::counting::Solution::winning_positions)
    /// may name counts that play from 0 cannot reach.
    ///
    /// ```
    /// assert!(tally_games::Grab50::new().winning_positions().eq((2..=50).step_by(3)));
    /// ```
    pub fn winning_positions(&self) -> WinningPositions {
        WinningPositions::new(Outcomes::Closed(Self::CLOSED_FORM, Convention::Normal), TARGET)
    }

    /// The step that keeps a forced win, or `None` in a lost or finished game.
    pub fn optimal_move(&self) -> Option<u64> {
        Self::CLOSED_FORM.winning_moves(TARGET - self.count(), Convention::Normal).next()
    }

    /// Who wins from here with best play.
    pub fn predicted_winner(&self) -> Player {
        let mover = self.position.mover;
        if self.optimal_move().is_some() { mover } else { mover.other() }
    }
}

impl<const TARGET: u64, const MAX_STEP: u64> Default for CountingGame<TARGET, MAX_STEP> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const TARGET: u64, const MAX_STEP: u64> From<CountingGame<TARGET, MAX_STEP>> for CustomGame {
    /// Keeps the rules, the count and the turn.
    fn from(game: CountingGame<TARGET, MAX_STEP>) -> Self {
        Self { rules: game.rules().clone(), position: game.position, opening: game.opening }
    }
}

impl<const TARGET: u64, const MAX_STEP: u64> From<CountingGame<TARGET, MAX_STEP>> for Rules {
    fn from(game: CountingGame<TARGET, MAX_STEP>) -> Self {
        game.rules().clone()
    }
}

forward_game!(
    [const TARGET: u64, const MAX_STEP: u64] CountingGame<TARGET, MAX_STEP>, View, u64);

impl<const TARGET: u64, const MAX_STEP: u64> Redeal for CountingGame<TARGET, MAX_STEP> {
    fn redeal(view: &View, _: impl Into<Seed>) -> Option<Self> {
        if view.rules() != Self::new().rules() {
            return None;
        }
        Some(Self { position: view.position, opening: IgnoredByEq(0) })
    }
}

impl<const TARGET: u64, const MAX_STEP: u64> Recordable for CountingGame<TARGET, MAX_STEP> {
    type Move = u64;
}

impl<const TARGET: u64, const MAX_STEP: u64> Replay<u64> for CountingGame<TARGET, MAX_STEP> {
    fn is_unplayed(&self) -> bool {
        self.count() == self.opening.0
    }

    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn replay(&mut self, choice: u64) -> Result<(), PlayError> {
        self.play(choice)
    }
}
