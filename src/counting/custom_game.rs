//! A plain game for two, under rules chosen at run time.

use super::{IgnoredByEq, Opening, Position, Rules, View};
use crate::record::{Recordable, Replay};
use crate::{Moves, PlayError, Player, Redeal, Seed, SetupError, forward_game};

/// A two-player counting game under [`Rules`] chosen at run time.
///
/// Playing is always cheap. Finding the best move may not be, so that is the
/// [`Solver`](crate::counting::Solver)'s job. Two games are equal when their rules, count, turn and
/// winner are.
///
/// ```
/// use tally_games::Player;
/// use tally_games::counting::{CustomGame, Rules};
///
/// let mut game = CustomGame::new(Rules::builder().target(4).steps("2,3".parse()?).build()?);
/// game.play(3)?;
/// // One number is left and no step fits it, so the last move has been made.
/// assert_eq!(game.winner(), Some(Player::First));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CustomGame {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
    pub(crate) opening: Opening,
}

impl CustomGame {
    /// A game at 0, with [`Player::First`] to move. It is already over if no step fits the target.
    pub fn new(rules: Rules) -> Self {
        Self { rules, position: Position::START, opening: IgnoredByEq(0) }
    }

    /// A game that begins at `count`, with `next` to move. It can be recorded like any other.
    ///
    /// # Errors
    ///
    /// A position that play from 0 cannot reach.
    ///
    /// ```
    /// use tally_games::counting::{CustomGame, Rules};
    /// use tally_games::{Player, Record};
    ///
    /// let mut record = Record::new(CustomGame::at(Rules::default(), 17, Player::Second)?)?;
    /// record.play(1)?;
    /// assert_eq!(record.game().count(), 18);
    /// assert!(CustomGame::at(Rules::default(), 1, Player::First).is_err());
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn at(rules: Rules, count: u64, next: Player) -> Result<Self, SetupError> {
        Ok(Self {
            position: Position::reached(&rules, count, next)?,
            rules,
            opening: IgnoredByEq(count),
        })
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

    /// The steps that may be played now, ascending.
    pub fn legal_moves(&self) -> Moves {
        self.rules.legal_moves(self.count())
    }

    /// Says the next `step` numbers.
    ///
    /// # Errors
    ///
    /// A step that is not legal, or any step after the end. The game is left as it was.
    pub fn play(&mut self, step: u64) -> Result<(), PlayError> {
        self.position.play(&self.rules, step)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// Who has won, or `None` until the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.position.winner(&self.rules)
    }

    /// The game as a [`Bot`](crate::Bot) in that seat is handed it.
    pub fn view(&self, player: Player) -> View {
        View { rules: self.rules.clone(), position: self.position, player }
    }
}

forward_game!([] CustomGame, View, u64);

impl Redeal for CustomGame {
    fn redeal(view: &View, _: impl Into<Seed>) -> Option<Self> {
        Some(view.to_game())
    }
}

impl Recordable for CustomGame {
    type Move = u64;
}

impl Replay<u64> for CustomGame {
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
