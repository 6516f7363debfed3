//! The game-by-game loop.

use std::num::NonZeroU64;

use tally_games::Action;
use tally_games::text::parse_number;
use tally_games::twenty_one::MatchMove;

use crate::common::prompt::{Reply, ask};
use crate::common::saves::Saves;
use crate::common::turns::undo_until;
use crate::common::{Result, advice, say};
use crate::session::{Session, YOU};
use crate::words;

/// Under some house rules round 1 ends every game, and the player is never asked anything.
const MAX_GAMES_UNASKED: u32 = 100;

enum Command {
    Play(Action),
    Stake(NonZeroU64),
    Advice,
    Undo,
}

pub fn play(mut session: Session, saves: &Saves) -> Result {
    // A resumed match is never played out for its owner.
    let mut untouched = session.record.moves().is_empty();
    let mut games_unasked = 0;
    if session.table().turn().is_some() {
        say!("\n{}", words::heading(&session)?);
    }
    while session.table().winner().is_none() {
        let mover = session.table().turn();
        let choice = match mover {
            None if session.demonstration => break,
            None if games_unasked == MAX_GAMES_UNASKED => {
                say!("\n{MAX_GAMES_UNASKED} games in a row have left you nothing to choose.");
                break;
            }
            None => {
                games_unasked += 1;
                MatchMove::Stake(session.table().max_stake().min(session.settings.stake.get()))
            }
            Some(YOU) if !session.demonstration => match ask_for_action(&mut session, saves)? {
                Reply::Answer(action) => {
                    (untouched, games_unasked) = (false, 0);
                    action.into()
                }
                Reply::Ended if untouched => {
                    say!("No input, so the computer plays both sides as a demonstration.");
                    session.demonstration = true;
                    continue;
                }
                Reply::Ended | Reply::Quit => break,
            },
            Some(player) => session.computer_move(player)?.into(),
        };
        session.record.play(choice)?;
        saves.save(&session.settings, &session.record)?;
        match (mover, choice) {
            (Some(mover), MatchMove::Play(action)) => {
                say!("{}", words::acted(&session, mover, action)?)
            }
            _ => say!("\n{}", words::heading(&session)?),
        }
        if session.table().turn().is_none() {
            say!("{}", words::showdown(&session)?);
        }
    }
    say!("\n{}", words::farewell(&session));
    Ok(())
}

/// Serves every other command on the way to a hit or a stand.
fn ask_for_action(session: &mut Session, saves: &Saves) -> Result<Reply<Action>> {
    let allowed = "Type y or h to hit, n or s to stand, ? for advice, u to undo, \
                   stake N to change the stake, or q to quit.";
    loop {
        let command = ask(&words::prompt(&session.view(YOU)?), allowed, |line| match line {
            "?" | "advice" => Some(Command::Advice),
            "u" | "undo" => Some(Command::Undo),
            _ => match line.strip_prefix("stake") {
                Some(coins) => NonZeroU64::new(parse_number(coins).ok()?).map(Command::Stake),
                None => line.parse().ok().map(Command::Play),
            },
        })?;
        match command {
            Reply::Answer(Command::Play(action)) => return Ok(Reply::Answer(action)),
            Reply::Answer(Command::Advice) => match session.advice() {
                Ok(odds) => say!("{}", advice::describe(&odds, session.table().rules())),
                Err(why) => say!("No advice: {why}."),
            },
            Reply::Answer(Command::Stake(stake)) => match session.table().max_stake() {
                max if stake.get() > max => say!("The stake must be 1 to {max}."),
                _ => {
                    session.settings.stake = stake;
                    say!("From the next game the stake is {stake}.");
                }
            },
            Reply::Answer(Command::Undo) => {
                if undo_until(&mut session.record, |table| table.turn() == Some(YOU)) {
                    say!("Taken back.\n{}", words::heading(session)?);
                } else {
                    say!("Nothing to undo.");
                }
            }
            Reply::Quit => return Ok(Reply::Quit),
            Reply::Ended => return Ok(Reply::Ended),
        }
        saves.save(&session.settings, &session.record)?;
    }
}
