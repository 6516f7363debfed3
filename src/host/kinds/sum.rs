//! Several heaps.

use super::{GameView, Kind, KindView, seat_of, won_by};
use crate::counting::{Convention, PlayError, Review, Sum, SumMove};
use crate::host::{
    AnyGame, AnyMove, AnySlip, Board, Call, ComputerError, MoveError, NamedGame, Offer, Outcome,
};
use crate::record::Record;
use crate::vocabulary::Dice;

impl Kind for Sum {
    const NAMED: &[NamedGame] = &[
        NamedGame::new(5, "nim", |_, _| start(&[3, 4, 5], Convention::Normal)),
        NamedGame::new(6, "marienbad", |_, _| start(&[1, 3, 5, 7], Convention::Misere)),
    ];

    fn view_from(&self, _: u32) -> GameView {
        GameView::Sum(self.clone())
    }

    fn read(text: &str) -> Option<AnyMove> {
        text.parse().ok().map(AnyMove::Take)
    }

    fn own_move(choice: AnyMove) -> Option<SumMove> {
        if let AnyMove::Take(take) = choice { Some(take) } else { None }
    }

    fn refusal(error: PlayError) -> MoveError {
        error.into()
    }

    fn review(record: &Record<Self>, call: &mut Call) -> Result<Review<AnySlip>, ComputerError> {
        call.review(record.start(), record.moves())
    }
}

fn start(heaps: &[u64], convention: Convention) -> Option<AnyGame> {
    AnyGame::new(Sum::nim(heaps.iter().copied()).ok()?.with_convention(convention)).ok()
}

impl KindView for Sum {
    fn seats(&self) -> u32 {
        2
    }

    fn owner(&self) -> Option<u32> {
        None
    }

    fn turn(&self) -> Option<u32> {
        self.turn().map(seat_of)
    }

    fn outcome(&self) -> Option<Outcome> {
        won_by(self.winner())
    }

    fn board(&self) -> Board {
        Board::Heaps(self.clone())
    }

    fn offer(&self) -> Offer {
        Offer::Heaps(self.clone())
    }

    fn choose(&self, call: &mut Call, dice: &mut Dice) -> Result<Option<AnyMove>, ComputerError> {
        call.choose(self, dice)
    }

    fn optimal_move(&self, call: &mut Call) -> Result<Option<AnyMove>, ComputerError> {
        call.optimal_move(self)
    }
}
