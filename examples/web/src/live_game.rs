use tally_games::host::{Computer, ComputerError, Report, Words};
use tally_games::table::Move;
use tally_games::{AnyGame, PlayError, Seed};

use crate::common::turns::dice_for;

/// A game, and the report of its latest move. The page needs that report at every drawing, and the
/// game can give it only by replaying every move.
pub struct LiveGame {
    game: AnyGame,
    latest: Option<Report>,
}

impl LiveGame {
    pub fn new(game: AnyGame) -> Self {
        let latest = game.history().last();
        Self { game, latest }
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn latest(&self) -> Option<&Report> {
        self.latest.as_ref()
    }

    pub fn move_count(&self) -> usize {
        self.game.moves().len()
    }

    /// Plays a move, or returns why not: a sentence, or the name of a label.
    pub fn play(&mut self, seat: u32, text: &str, words: &Words) -> Option<String> {
        match self.game.play(seat, text) {
            Ok(report) => {
                self.latest = Some(report);
                None
            }
            // The library's sentences for these two say what to type, and the page has buttons.
            Err(PlayError::IllegalPlay { obstacle, .. }) => Some(words.obstacle(obstacle)),
            Err(PlayError::Unreadable { .. }) => Some("badStake".into()),
            Err(error) => Some(words.refusal(&error)),
        }
    }

    pub fn play_computer(
        &mut self,
        computer: &mut Computer,
        seed: Seed,
    ) -> Result<(), ComputerError> {
        let mut dice = dice_for(seed, &self.game);
        self.latest = Some(self.game.play_computer(computer, &mut dice)?);
        Ok(())
    }

    /// Seats a table anew, and gives these answers again.
    pub fn reseat(&mut self, coins: Vec<u64>, answers: Vec<(u32, Move)>) -> Result<(), PlayError> {
        self.game.reseat(coins)?;
        self.latest = None;
        for (seat, answer) in answers {
            self.latest = Some(self.game.play_move(seat, answer.into())?);
        }
        Ok(())
    }

    /// Takes back every move.
    pub fn restart(&mut self) {
        while self.game.rewind().is_some() {}
        self.latest = None;
    }
}
