//! A counting game for two in which more than the count matters.

use super::counting::{last_mover, read_step, step_of};
use super::{GameView, Kind, KindView, player_in, seat_of, won_by};
use crate::counting::{
    PlayError, Review, Rules, VariantGame, VariantRules, VariantRulesBuilder, VariantView,
};
use crate::host::{
    AnyGame, AnyMove, AnySlip, Board, Call, ComputerError, Count, MoveError, NamedGame, Offer,
    Outcome,
};
use crate::record::Record;
use crate::vocabulary::Dice;

impl Kind for VariantGame {
    const NAMED: &[NamedGame] = &[
        NamedGame::new(7, "fibonacci-nim", |_, _| start(steps_up_to(19, 20).growth(2))),
        NamedGame::new(8, "thirty-one", |_, _| start(steps_up_to(6, 31).uses(4))),
        NamedGame::new(9, "die-31", |_, _| start(steps_up_to(6, 31).die(true))),
    ];

    fn view_from(&self, seat: u32) -> GameView {
        GameView::Variant(self.view(player_in(seat)))
    }

    fn read(text: &str) -> Option<AnyMove> {
        read_step(text)
    }

    fn own_move(choice: AnyMove) -> Option<u64> {
        step_of(choice)
    }

    fn refusal(error: PlayError) -> MoveError {
        error.into()
    }

    fn review(record: &Record<Self>, call: &mut Call) -> Result<Review<AnySlip>, ComputerError> {
        call.review(record.start(), record.moves())
    }
}

fn steps_up_to(max_step: u64, target: u64) -> VariantRulesBuilder {
    VariantRules::builder(Rules::grab(target, max_step))
}

fn start(rules: VariantRulesBuilder) -> Option<AnyGame> {
    AnyGame::new(VariantGame::new(rules.build().ok()?)).ok()
}

impl KindView for VariantView {
    fn seats(&self) -> u32 {
        2
    }

    fn owner(&self) -> Option<u32> {
        Some(seat_of(self.player()))
    }

    fn turn(&self) -> Option<u32> {
        self.game().turn().map(seat_of)
    }

    fn outcome(&self) -> Option<Outcome> {
        won_by(self.game().winner())
    }

    fn board(&self) -> Board {
        let game = self.game();
        Board::Count(Count::variant(game, last_mover(game.count(), game.position.mover)))
    }

    fn offer(&self) -> Offer {
        Offer::Steps(self.legal_moves())
    }

    fn choose(&self, call: &mut Call, dice: &mut Dice) -> Result<Option<AnyMove>, ComputerError> {
        call.choose(self.game(), dice)
    }

    fn optimal_move(&self, call: &mut Call) -> Result<Option<AnyMove>, ComputerError> {
        call.optimal_move(self.game())
    }
}
