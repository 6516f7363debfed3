//! A match of 21.

use super::{GameView, Kind, KindView, player_in, seat_of, won_by};
use crate::host::{
    AnyGame, AnyMove, Board, Call, Cards, ComputerError, Deal, MoveError, NamedGame, Offer,
    Outcome, Purse,
};
use crate::twenty_one::{Hand, Match, MatchError, MatchMove, MatchView, Rules};
use crate::vocabulary::{Dice, Player, Seed};

impl Kind for Match {
    const NAMED: &[NamedGame] = &[NamedGame::new(10, "twenty-one", |seed, _| start(seed))];

    fn view_from(&self, seat: u32) -> GameView {
        GameView::Match(self.view(player_in(seat)))
    }

    fn read(text: &str) -> Option<AnyMove> {
        text.parse::<MatchMove>().ok().map(AnyMove::from)
    }

    fn own_move(choice: AnyMove) -> Option<MatchMove> {
        match choice {
            AnyMove::Action(action) => Some(MatchMove::Play(action)),
            AnyMove::Stake(coins) => Some(MatchMove::Stake(coins)),
            AnyMove::Step(_) | AnyMove::Take(_) => None,
        }
    }

    fn refusal(error: MatchError) -> MoveError {
        error.into()
    }
}

fn start(seed: Seed) -> Option<AnyGame> {
    AnyGame::new(Match::new(Rules::default(), seed, [100, 100]).ok()?).ok()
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

    fn board(&self) -> Board {
        let purse = Purse {
            coins: Player::ALL.map(|player| self.coins(player)),
            stake: self.stake(),
            game_number: self.game_number(),
        };
        let deal = self.latest_game().map(Deal::of);
        Board::Cards(Cards { rules: self.rules().clone(), deal, purse: Some(purse) })
    }

    fn hand(&self) -> Option<&Hand> {
        Some(self.latest_game()?.hand())
    }

    fn offer(&self) -> Offer {
        if self.turn().is_some() { Offer::Actions } else { Offer::StakesUpTo(self.max_stake()) }
    }

    fn choose(&self, call: &mut Call, dice: &mut Dice) -> Result<Option<AnyMove>, ComputerError> {
        match self.latest_game() {
            Some(game) if game.turn().is_some() => KindView::choose(game, call, dice),
            Some(_) | None => {
                let most = self.max_stake();
                Ok(Some(AnyMove::Stake(self.stake().unwrap_or(most / 10).clamp(1, most))))
            }
        }
    }
}
