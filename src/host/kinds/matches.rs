//! A match of 21.

use alloc::sync::Arc;
use core::ops::RangeInclusive;

use super::twenty_one::HIT_OR_STAND;
use super::{GameView, Kind, KindView, player_in, seat_of, won_by};
use crate::host::{
    AnyGame, AnyMove, Board, Call, CardBoard, Choices, ComputerError, NamedGame, Outcome,
};
use crate::twenty_one::{Hand, Match, MatchMove, MatchView, Rules};
use crate::vocabulary::{Dice, Seed, Utterance};

impl Kind for Match {
    const NAMED: &[NamedGame] = &[NamedGame::new(10, "twenty-one", |seed, _| start(seed))];

    fn view_from(&self, seat: u32) -> GameView {
        GameView::Match(self.view(player_in(seat)))
    }

    fn own_move(_: u32, choice: AnyMove) -> Option<MatchMove> {
        match choice {
            AnyMove::Action(action) => Some(MatchMove::Play(action)),
            AnyMove::Stake(coins) => Some(MatchMove::Stake(coins)),
            AnyMove::Step(_)
            | AnyMove::Take(_)
            | AnyMove::Resign
            | AnyMove::Pass
            | AnyMove::Double
            | AnyMove::Split
            | AnyMove::Surrender => None,
        }
    }
}

fn start(seed: Seed) -> Option<AnyGame> {
    AnyGame::new(Match::new(Rules::default(), seed, [100, 100]).ok()?).ok()
}

/// What a computer stakes: the same again, or at first a tenth of the most, as far as the `stakes`
/// allow. They must not be empty.
pub(super) fn repeated_stake(last: Option<u64>, stakes: RangeInclusive<u64>) -> u64 {
    let (least, most) = stakes.into_inner();
    last.unwrap_or(most / 10).clamp(least, most)
}

impl KindView for MatchView {
    fn seats(&self) -> u32 {
        2
    }

    fn owner(&self) -> Option<u32> {
        Some(seat_of(self.player()))
    }

    /// Between games the host gives the turn to the next banker, who names the stake.
    fn turn(&self) -> Option<u32> {
        if self.winner().is_some() {
            return None;
        }
        Some(seat_of(self.turn().unwrap_or(self.next_banker())))
    }

    fn outcome(&self) -> Option<Outcome> {
        won_by(self.winner())
    }

    fn resigned(&self) -> Arc<[u32]> {
        self.standings.resigned.map(seat_of).into_iter().collect()
    }

    fn board(&self) -> Board {
        Board::Cards(CardBoard::of_match(self))
    }

    fn hand(&self) -> Option<&Hand> {
        Some(self.latest_game()?.hand())
    }

    fn choices(&self, _: u32) -> Choices {
        if self.turn().is_some() {
            Choices::of_a_hand(HIT_OR_STAND)
        } else {
            Choices::of_stakes(1..=self.max_stake(), &[])
        }
    }

    fn read(&self, _: u32, said: &Utterance) -> Option<AnyMove> {
        if said.is_all_in() {
            return Some(AnyMove::Stake(self.max_stake()));
        }
        MatchMove::said_in(said).map(AnyMove::from)
    }

    fn choose(
        &self,
        seat: u32,
        call: &mut Call,
        dice: &mut Dice,
    ) -> Result<Option<AnyMove>, ComputerError> {
        match self.latest_game() {
            Some(game) if game.turn().is_some() => KindView::choose(game, seat, call, dice),
            Some(_) | None => {
                Ok(Some(AnyMove::Stake(repeated_stake(self.stake(), 1..=self.max_stake()))))
            }
        }
    }
}
