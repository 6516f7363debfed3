//! A counting game for two in which more than the count matters.

use super::counting::{last_mover, step_of};
use super::{GameView, Kind, KindView, player_in, seat_of, won_by};
use crate::counting::{
    CustomGame, Review, Rules, VariantGame, VariantRules, VariantRulesBuilder, VariantView,
};
use crate::host::{
    AnyGame, AnyMove, Board, Call, Choices, ComputerError, CountBoard, NamedGame, Outcome, Pattern,
};
use crate::record::Record;
use crate::vocabulary::Dice;

impl Kind for VariantGame {
    const NAMED: &[NamedGame] = &[
        NamedGame::new(7, "fibonacci-nim", |_, _| start(fibonacci_nim(20))),
        NamedGame::new(8, "thirty-one", |_, _| start(steps_up_to(6, 31).uses(4))),
        NamedGame::new(9, "die-31", |_, _| start(steps_up_to(6, 31).die(true))),
    ];

    fn view_from(&self, seat: u32) -> GameView {
        GameView::Variant(self.view(player_in(seat)))
    }

    fn own_move(_: u32, choice: AnyMove) -> Option<u64> {
        step_of(choice)
    }

    fn review(record: &Record<Self>, call: &mut Call) -> Result<Review<AnyMove>, ComputerError> {
        call.review(record.start(), record.moves())
    }

    fn pattern(&self, call: &mut Call) -> Result<Option<Pattern>, ComputerError> {
        let rules = self.rules();
        if rules.is_plain() {
            return CustomGame::new(rules.base().clone()).pattern(call);
        }
        let target = rules.base().target();
        let is_fibonacci_nim = target > 1 && fibonacci_nim(target).build().as_ref() == Ok(rules);
        Ok(is_fibonacci_nim.then_some(Pattern::Fibonacci))
    }
}

fn steps_up_to(max_step: u64, target: u64) -> VariantRulesBuilder {
    VariantRules::builder(Rules::grab(target, max_step))
}

/// The first move may not take all, so the target must be 2 or more.
fn fibonacci_nim(target: u64) -> VariantRulesBuilder {
    steps_up_to(target - 1, target).growth(2)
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
        Board::Count(CountBoard::of_variant(game, last_mover(game.count(), game.position.mover)))
    }

    fn choices(&self, _: u32) -> Choices {
        Choices::of_steps(self.legal_moves())
    }

    fn choose(
        &self,
        _: u32,
        call: &mut Call,
        dice: &mut Dice,
    ) -> Result<Option<AnyMove>, ComputerError> {
        call.choose(self.game(), dice)
    }

    fn optimal_move(&self, call: &mut Call) -> Result<Option<AnyMove>, ComputerError> {
        call.optimal_move(self.game())
    }
}
