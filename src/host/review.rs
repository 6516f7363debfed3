use super::{AnyGame, AnyMove, AnyRecord, Computer, ComputerError, MoveError, seat_of};
use crate::counting::{Review, ReviewError, Slip, SumSlip, VariantReviewError};

/// A move from a won position to a lost one, from [`Computer::review`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnySlip {
    seat: u32,
    index: usize,
    played: AnyMove,
    better: Option<AnyMove>,
}

impl AnySlip {
    /// Who made it.
    pub fn seat(&self) -> u32 {
        self.seat
    }

    /// The move's place among the game's [moves](AnyGame::moves), from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The move that was played.
    pub fn played(&self) -> AnyMove {
        self.played
    }

    /// The first move that would have kept the win.
    pub fn better(&self) -> AnyMove {
        // A won position in which a move was made has a winning one.
        self.better.unwrap_or(self.played)
    }
}

impl Computer {
    /// Finds where the players of a counting game for two threw a win away, whatever the level.
    ///
    /// # Errors
    ///
    /// The game is a group or 21, or lies past the budget.
    ///
    /// ```
    /// use tally_games::counting::Level;
    /// use tally_games::host::Computer;
    /// use tally_games::{AnyGame, Player};
    ///
    /// let mut game = AnyGame::start("grab-50", 0, 2)?;
    /// game.play(0, "1")?;
    /// let review = Computer::new(Level::Perfect).review(&game)?;
    /// assert_eq!(review.first_slip_by(Player::First).unwrap().better().to_string(), "2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&mut self, game: &AnyGame) -> Result<Review<AnySlip>, ComputerError> {
        let solutions = &mut self.solutions;
        let of_steps = |it: Slip| AnySlip {
            seat: seat_of(it.player()),
            index: it.index(),
            played: it.step().into(),
            better: it.winning_moves().next().map(Into::into),
        };
        let of_heaps = |it: SumSlip| AnySlip {
            seat: seat_of(it.player()),
            index: it.index(),
            played: it.played().into(),
            better: it.before().optimal_move().map(Into::into),
        };
        // A record holds only legal moves, but the reviews do not know that.
        let illegal = |why: ReviewError| MoveError::from(why.cause);
        Ok(match &game.0 {
            AnyRecord::Counting(record) => {
                let (start, steps) = (record.start(), record.moves().iter().copied());
                solutions
                    .plain(start.rules())?
                    .review_since(start, steps)
                    .map_err(illegal)?
                    .map(of_steps)
            }
            AnyRecord::Variant(record) => {
                let solution = solutions.variant(record.start())?;
                match solution.review(record.moves().iter().copied(), &solutions.solver) {
                    Ok(review) => review.map(of_steps),
                    Err(VariantReviewError::Budget(why)) => return Err(why.into()),
                    Err(VariantReviewError::Illegal(why)) => return Err(illegal(why).into()),
                }
            }
            AnyRecord::Sum(record) => {
                let moves = record.moves().iter().copied();
                solutions.sum(record.start())?.review(moves).map_err(illegal)?.map(of_heaps)
            }
            _ => return Err(ComputerError::NoBestPlay),
        })
    }
}
