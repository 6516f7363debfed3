//! The game-by-game loop.

use std::num::NonZeroU64;

use tally_games::host::AnyMove;
use tally_games::text::parse_number;
use tally_games::{Action, AnyGame};

use crate::common::prompt::{Reply, ask};
use crate::common::saves::Saves;
use crate::common::turns::rewound;
use crate::common::{Result, advice, tell};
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

/// Between games, the seat to move is asked for a stake.
fn is_between_games(game: &AnyGame) -> bool {
    matches!(game.choices().iter().next(), Some(AnyMove::Stake(_)))
}

pub fn play(mut session: Session, saves: &Saves) -> Result {
    // A resumed match is never played out for its owner.
    let mut untouched = session.game.moves().len() == 0;
    let mut games_unasked = 0;
    if session.table()?.turn().is_some() {
        tell!("\n{}", words::heading(&session.table()?));
    }
    while let Some(seat) = session.game.turn() {
        let report = if is_between_games(&session.game) {
            if session.demonstration {
                break;
            } else if games_unasked == MAX_GAMES_UNASKED {
                tell!("\n{MAX_GAMES_UNASKED} games in a row have left you nothing to choose.");
                break;
            }
            games_unasked += 1;
            // The player's stake stands for every game, whoever banks it.
            let stake = session.table()?.max_stake().min(session.settings.stake.get());
            session.game.play_move(seat, AnyMove::Stake(stake))?
        } else if seat == YOU && !session.demonstration {
            match ask_for_action(&mut session, saves)? {
                Reply::Answer(action) => {
                    (untouched, games_unasked) = (false, 0);
                    session.game.play_move(YOU, action.into())?
                }
                Reply::Ended if untouched => {
                    tell!("No input, so the computer plays both sides as a demonstration.");
                    session.demonstration = true;
                    continue;
                }
                Reply::Ended | Reply::Quit => break,
            }
        } else {
            session.play_computer()?
        };
        saves.save(&session.settings, &session.game)?;
        tell!("{}", words::moved(&report, &session.table()?));
    }
    tell!("\nGoodbye. {}", words::score(&session.table()?));
    Ok(())
}

/// Serves every other command on the way to a hit or a stand.
fn ask_for_action(session: &mut Session, saves: &Saves) -> Result<Reply<Action>> {
    let read = |line: &str| match line {
        "?" | "advice" => Some(Command::Advice),
        "u" | "undo" => Some(Command::Undo),
        _ => match line.strip_prefix("stake") {
            Some(coins) => NonZeroU64::new(parse_number(coins).ok()?).map(Command::Stake),
            None => line.parse().ok().map(Command::Play),
        },
    };
    loop {
        let table = session.table()?;
        match ask(&words::prompt(&table), |line| read(line).ok_or(words::COMMANDS.into()))? {
            Reply::Answer(Command::Play(action)) => return Ok(Reply::Answer(action)),
            Reply::Answer(Command::Advice) => match session.advice() {
                Ok(odds) => tell!("{}", advice::describe(&odds, table.rules())),
                Err(why) => tell!("No advice: {why}."),
            },
            Reply::Answer(Command::Stake(stake)) if stake.get() > table.max_stake() => {
                tell!("The stake must be 1 to {}.", table.max_stake());
            }
            Reply::Answer(Command::Stake(stake)) => {
                session.settings.stake = stake;
                tell!("From the next game the stake is {stake}.");
            }
            Reply::Answer(Command::Undo) => {
                match rewound(&session.game, |it| it.turn() == Some(YOU) && !is_between_games(it)) {
                    Some(earlier) => {
                        let moves = session.game.moves().len() - earlier.moves().len();
                        session.game = earlier;
                        tell!("{}", words::undone(moves, &table, &session.table()?));
                    }
                    None => tell!("Nothing to undo."),
                }
            }
            Reply::Quit => return Ok(Reply::Quit),
            Reply::Ended => return Ok(Reply::Ended),
        }
        saves.save(&session.settings, &session.game)?;
    }
}
