//! A match of twenty-one against the computer, game by game.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};
use tally_games::host::{AnyMove, Computer, GameView, Language, Report, SeatView, Words};
use tally_games::text::parse_number;
use tally_games::twenty_one::{Match, MatchView};
use tally_games::{Action, AnyGame, Player, Record, Seed};

use crate::terminal::common::level::Level;
use crate::terminal::common::turns::dice_for;
use crate::terminal::labels::Label;
use crate::terminal::play::{announce, introduce, reveal, take_back, tell_hint};
use crate::terminal::prompt::{Reply, ask, asks_for_help, is_undo};
use crate::terminal::saves::Saves;
use crate::terminal::{Result, say, tell};

const YOU: u32 = 0;

/// Under some house rules round 1 ends every game, and the player is never asked anything.
const MAX_GAMES_UNASKED: u32 = 100;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub level: Level,
    pub stake: NonZeroU64,
}

enum Command {
    Play(Action),
    Stake(NonZeroU64),
    Advice,
    Undo,
}

pub struct HiddenMatch {
    settings: Settings,
    game: AnyGame,
    seed: Seed,
    words: Words,
    computer: Computer,
}

impl HiddenMatch {
    pub fn new(settings: Settings, record: Record<Match>, language: Language) -> Result<Self> {
        let strategy = settings.level.strategy(record.game().rules());
        let strategy = strategy.map_err(|why| format!("{why}, or choose another level"))?;
        let seed = record.game().seed();
        let names = [Label::You, Label::TheComputer].map(|name| name.text(language));
        let words = Words::new(language).with_names(names);
        // A computer that is given a strategy plays 21 by that, whatever its level.
        let computer = Computer::new(tally_games::Level::Perfect).with_strategy(strategy);
        Ok(Self { settings, game: record.into(), seed, words, computer })
    }

    pub fn play(mut self, saves: &mut Saves, resumed_note: Option<String>) -> Result {
        self.save(saves)?;
        let level = self.settings.level.to_string();
        introduce(&self.game, &self.words, Label::MatchKeys, &level)?;
        if let Some(note) = resumed_note {
            tell!("{note}");
        }
        // A resumed match is never played out for its owner.
        let mut may_demonstrate = self.game.moves().len() == 0;
        let mut is_demonstration = false;
        let mut games_unasked = 0;
        while let Some(seat) = self.game.turn() {
            let report = if is_between_games(&self.game) {
                if is_demonstration {
                    break;
                }
                say!();
                if games_unasked == MAX_GAMES_UNASKED {
                    self.tell(Label::NothingAsked(MAX_GAMES_UNASKED))?;
                    break;
                }
                games_unasked += 1;
                // The player's stake stands for every game, whoever banks it.
                let stake = self.match_view()?.max_stake().min(self.settings.stake.get());
                self.game.play_move(seat, AnyMove::Stake(stake))?
            } else if seat == YOU && !is_demonstration {
                match self.ask_for_action(saves)? {
                    Reply::Answer(action) => {
                        may_demonstrate = false;
                        games_unasked = 0;
                        self.game.play_move(YOU, action.into())?
                    }
                    Reply::Ended if may_demonstrate => {
                        self.tell(Label::Demonstration)?;
                        is_demonstration = true;
                        continue;
                    }
                    Reply::Ended | Reply::Quit => break,
                }
            } else {
                self.play_computer()?
            };
            self.save(saves)?;
            announce(&report, &self.words)?;
            if report.showdown().is_some() {
                self.tell_score()?;
            }
        }
        if self.game.turn().is_none() || is_between_games(&self.game) {
            tell!("{}", self.words.position(&self.view()?));
        }
        self.tell(Label::Goodbye)?;
        reveal(self.seed, self.words.language())
    }

    /// Serves every other command on the way to a hit or a stand.
    fn ask_for_action(&mut self, saves: &mut Saves) -> Result<Reply<Action>> {
        let keys = Label::MatchKeys.text(self.words.language());
        loop {
            let view = self.view()?;
            let prompt = format!("{}\n{}\n>", self.words.position(&view), self.words.prompt(&view));
            match ask(&prompt, |line| read(line).ok_or_else(|| keys.clone()))? {
                Reply::Answer(Command::Play(action)) => return Ok(Reply::Answer(action)),
                Reply::Answer(Command::Advice) => {
                    tell_hint(&mut self.computer, &view, &self.words)?
                }
                Reply::Answer(Command::Stake(stake)) => self.change_stake(stake)?,
                Reply::Answer(Command::Undo) => self.undo()?,
                Reply::Quit => return Ok(Reply::Quit),
                Reply::Ended => return Ok(Reply::Ended),
            }
            self.save(saves)?;
        }
    }

    fn change_stake(&mut self, stake: NonZeroU64) -> Result {
        let most = self.match_view()?.max_stake();
        if stake.get() > most {
            return self.tell(Label::StakeMustBe { most });
        }
        self.settings.stake = stake;
        self.tell(Label::StakeIs(stake.get()))
    }

    /// Goes back to the player's last choice, which may be in an earlier game.
    fn undo(&mut self) -> Result {
        let is_a_choice = |game: &AnyGame| game.turn() == Some(YOU) && !is_between_games(game);
        let game_number = self.match_view()?.game_number();
        let undone = take_back(&mut self.game, 1, is_a_choice);
        self.tell(undone)?;
        if self.match_view()?.game_number() != game_number {
            self.tell_score()?;
        }
        Ok(())
    }

    fn play_computer(&mut self) -> Result<Report> {
        let mut dice = dice_for(self.seed, &self.game);
        Ok(self.game.play_computer(&mut self.computer, &mut dice)?)
    }

    /// Every hand that is shown during a game comes from this, so no card can be given away.
    fn view(&self) -> Result<SeatView> {
        Ok(self.game.view(YOU).ok_or("the match has no seats")?)
    }

    fn match_view(&self) -> Result<MatchView> {
        match self.view()?.game() {
            GameView::Match(view) => Ok(view.clone()),
            _ => Err("the game is not a match".into()),
        }
    }

    fn save(&self, saves: &mut Saves) -> Result {
        saves.save(&self.settings, &self.game, self.words.language())
    }

    fn tell_score(&self) -> Result {
        let view = self.match_view()?;
        self.tell(Label::Score { won: view.wins(Player::First), lost: view.wins(Player::Second) })
    }

    fn tell(&self, label: Label) -> Result {
        label.tell(self.words.language())
    }
}

/// Between games, the seat to move is asked for a stake.
fn is_between_games(game: &AnyGame) -> bool {
    game.choices().stakes().is_some()
}

fn read(line: &str) -> Option<Command> {
    if asks_for_help(line) {
        return Some(Command::Advice);
    }
    if is_undo(line) {
        return Some(Command::Undo);
    }
    match line.strip_prefix("stake").or(line.strip_prefix("下注")) {
        Some(coins) => NonZeroU64::new(parse_number(coins).ok()?).map(Command::Stake),
        None => line.parse().ok().map(Command::Play),
    }
}
