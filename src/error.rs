//! The one error into which all the others convert.

use crate::tournament::TournamentError;
use crate::{AnalysisError, BudgetError, ParseError, PlayError, SetupError};

/// Any error of this crate. `?` converts each of the others into it.
///
/// ```
/// use tally_games::{Deck, Error, Grab30, Player, TwentyOne};
///
/// fn lesson(step: &str, action: &str) -> Result<(), Error> {
///     Grab30::new().play(tally_games::text::parse_number(step)?)?;
///     TwentyOne::new(Deck::from_seed(0), Player::First)?.play(action.parse()?)?;
///     Ok(())
/// }
///
/// assert!(lesson("2", "hit").is_ok());
/// assert!(matches!(lesson("3", "hit"), Err(Error::Play(_))));
/// assert!(matches!(lesson("2", "fold"), Err(Error::Parse(_))));
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A text could not be read.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// Some rules or a game could not be made.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A move was refused.
    #[error(transparent)]
    Play(#[from] PlayError),
    /// Something could not be analysed.
    #[error(transparent)]
    Analysis(#[from] AnalysisError),
    /// A search lay past its budget, or was stopped.
    #[error(transparent)]
    Budget(#[from] BudgetError),
    /// A game could not start by name.
    #[cfg(feature = "host")]
    #[error(transparent)]
    Start(#[from] crate::host::StartError),
    /// A computer had no answer.
    #[cfg(feature = "host")]
    #[error(transparent)]
    Computer(#[from] crate::host::ComputerError),
    /// A tournament stopped.
    #[error(transparent)]
    Tournament(#[from] TournamentError),
}
