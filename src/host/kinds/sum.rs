//! Several heaps.

use super::{GameView, Kind, KindView, seat_of, won_by};
use crate::counting::{Convention, Review, Sum, SumMove};
use crate::host::{
    AnyGame, AnyMove, Board, Call, Choices, ComputerError, NamedGame, Outcome, Pattern,
};
use crate::record::Record;
use crate::vocabulary::{Dice, Utterance};

impl Kind for Sum {
    const NAMED: &[NamedGame] = &[
        NamedGame::new(5, "nim", |_, _| start(&[3, 4, 5], Convention::Normal)),
        NamedGame::new(6, "marienbad", |_, _| start(&[1, 3, 5, 7], Convention::Misere)),
    ];

    fn view_from(&self, _: u32) -> GameView {
        GameView::Sum(self.clone())
    }

    fn own_move(_: u32, choice: AnyMove) -> Option<SumMove> {
        if let AnyMove::Take(take) = choice { Some(take) } else { None }
    }

    fn review(record: &Record<Self>, call: &mut Call) -> Result<Review<AnyMove>, ComputerError> {
        call.review(record.start(), record.moves())
    }

    fn pattern(&self, _: &mut Call) -> Result<Option<Pattern>, ComputerError> {
        let largest = self.heaps().iter().copied().fold(1, u64::max);
        let takes_any_number = self.steps().up_to(largest).remaining() == largest;
        let misere = self.convention() == Convention::Misere;
        Ok(takes_any_number.then_some(Pattern::Balance { misere }))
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

    fn choices(&self, _: u32) -> Choices {
        Choices::of_heaps(self.clone())
    }

    fn read(&self, _: u32, said: &Utterance) -> Option<AnyMove> {
        SumMove::said_in(said).map(AnyMove::Take)
    }

    fn choose(
        &self,
        _: u32,
        call: &mut Call,
        dice: &mut Dice,
    ) -> Result<Option<AnyMove>, ComputerError> {
        call.choose(self, dice)
    }

    fn optimal_move(&self, call: &mut Call) -> Result<Option<AnyMove>, ComputerError> {
        call.optimal_move(self)
    }
}
