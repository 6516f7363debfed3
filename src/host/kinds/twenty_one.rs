//! One game of 21.

use super::{GameView, Kind, KindView, player_in, seat_of, won_by};
use crate::host::{AnyMove, Board, Call, CardBoard, Choices, ComputerError, Outcome};
use crate::twenty_one::{Action, BestPlay, Hand, Random, Rules, StandAt, TwentyOne, View};
use crate::vocabulary::{Bot, Dice, Utterance};

pub(super) const HIT_OR_STAND: [AnyMove; 2] =
    [AnyMove::Action(Action::Hit), AnyMove::Action(Action::Stand)];

impl Kind for TwentyOne {
    fn view_from(&self, seat: u32) -> GameView {
        GameView::TwentyOne(self.view(player_in(seat)))
    }

    fn own_move(_: u32, choice: AnyMove) -> Option<Action> {
        if let AnyMove::Action(action) = choice { Some(action) } else { None }
    }
}

impl KindView for View {
    fn seats(&self) -> u32 {
        2
    }

    fn owner(&self) -> Option<u32> {
        Some(seat_of(self.player()))
    }

    fn turn(&self) -> Option<u32> {
        self.turn().map(seat_of)
    }

    fn outcome(&self) -> Option<Outcome> {
        won_by(self.winner())
    }

    fn board(&self) -> Board {
        Board::Cards(CardBoard::of_game(self))
    }

    fn hand(&self) -> Option<&Hand> {
        Some(self.hand())
    }

    fn choices(&self, _: u32) -> Choices {
        Choices::of_a_hand(HIT_OR_STAND)
    }

    fn read(&self, _: u32, said: &Utterance) -> Option<AnyMove> {
        Action::said_in(said).map(AnyMove::Action)
    }

    fn choose(
        &self,
        _: u32,
        call: &mut Call,
        dice: &mut Dice,
    ) -> Result<Option<AnyMove>, ComputerError> {
        let action = if let Some(strategy) = call.strategy {
            strategy.choose(self, dice)
        } else if !call.level.solves() {
            Random.choose(self, dice)
        } else if call.level.looks_far(dice) {
            best_play(self.rules(), call)?.choose(self, dice)
        } else {
            StandAt::for_rules(self.rules()).choose(self, dice)
        };
        Ok(Some(action.ok_or(ComputerError::NotAChance)?.into()))
    }
}

fn best_play(rules: &Rules, call: &mut Call) -> Result<BestPlay, ComputerError> {
    let kept = call.kept.take::<BestPlay>().filter(|kept| kept.rules() == rules);
    let best = match kept {
        Some(kept) => kept,
        None => BestPlay::solve(rules, &mut call.meter)?,
    };
    call.kept.put(best.clone());
    Ok(best)
}
