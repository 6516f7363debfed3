//! The turn-by-turn loop.

use tally_games::counting::PlayError;
use tally_games::host::{MoveError, Outcome, Report};

use crate::common::lesson::lesson;
use crate::common::prompt::{Reply, ask, confirm};
use crate::common::saves::Saves;
use crate::common::{Result, tell};
use crate::session::Session;
use crate::{teach, words};

/// A demonstration of a game to 10^18 must end too.
const MAX_DEMONSTRATION: usize = 2000;

enum Command {
    Moved(Box<Report>),
    Hint,
    Undo,
}

pub fn play(mut session: Session, saves: &Saves) -> Result {
    // A resumed game is never played out for its owner.
    let mut untouched = session.game.moves().len() == 0;
    while play_to_the_end(&mut session, saves, untouched)? && wants_a_rematch(&mut session)? {
        untouched = false;
        session.rematch();
        saves.save(&session.settings, &session.game)?;
        tell!("\n{}", words::who_starts(&session, false));
    }
    Ok(())
}

/// Returns whether the game was finished.
fn play_to_the_end(session: &mut Session, saves: &Saves, mut untouched: bool) -> Result<bool> {
    while let Some(seat) = session.game.turn() {
        let report = if session.is_person(seat) {
            match ask_for_move(session, seat)? {
                Reply::Answer(Command::Moved(report)) => *report,
                Reply::Answer(Command::Hint) => {
                    tell!("{}", teach::hint(session, seat));
                    continue;
                }
                Reply::Answer(Command::Undo) => {
                    let undone = session.undo();
                    saves.save(&session.settings, &session.game)?;
                    tell!("{}", words::undone(session, undone));
                    continue;
                }
                Reply::Ended if untouched => {
                    tell!("No input, so the computer plays every seat as a demonstration.");
                    session.demonstration = true;
                    continue;
                }
                Reply::Ended | Reply::Quit => {
                    tell!("Stopped at {}. Goodbye.", words::position(&session.game));
                    return Ok(false);
                }
            }
        } else if session.demonstration && session.game.moves().len() >= MAX_DEMONSTRATION {
            tell!("The demonstration stops here, after {MAX_DEMONSTRATION} moves.");
            return Ok(false);
        } else {
            session.play_computer()?
        };
        untouched &= !session.is_person(seat);
        saves.save(&session.settings, &session.game)?;
        // A full stop after the numbers would look like a decimal point.
        tell!("{}", report.announce(|seat| words::name(session, seat)).trim_end_matches('.'));
    }
    let result =
        session.game.view(0).and_then(|view| view.result(|seat| words::name(session, seat)));
    tell!("{}", result.unwrap_or_default());
    Ok(true)
}

fn ask_for_move(session: &mut Session, seat: u32) -> Result<Reply<Command>> {
    let view = session.game.view(seat).ok_or("the game has no such seat")?;
    if let Some(preview) = teach::preview(&session.game) {
        tell!("{preview}");
    }
    let allowed = format!("Type {}, or ? for a hint, u to undo, q to quit.", view.choices());
    ask(&words::prompt(session, &view), |line| match line {
        "?" | "hint" => Ok(Command::Hint),
        "u" | "undo" => Ok(Command::Undo),
        _ => match session.game.play(seat, line) {
            Ok(report) => Ok(Command::Moved(report.into())),
            // On one count, the line of what is allowed says all that such an error would.
            Err(MoveError::Counting(PlayError::IllegalStep { .. })) if view.count().is_some() => {
                Err(allowed.clone())
            }
            Err(MoveError::Unreadable { .. }) => Err(allowed.clone()),
            Err(why) => Err(format!("No: {why}.")),
        },
    })
}

/// Teaches a person who has lost, and offers them the other seat if theirs could not win.
fn wants_a_rematch(session: &mut Session) -> Result<bool> {
    let loser = match session.game.outcome() {
        Some(Outcome::Winner(winner)) if session.game.seats() == 2 => 1 - winner,
        _ => return Ok(false),
    };
    let is_person = session.is_person(loser);
    let Some(lesson) =
        is_person.then(|| lesson(&session.game, loser, &mut session.computer)).flatten()
    else {
        return Ok(false);
    };
    if lesson.lost_seat {
        tell!("{}", teach::lost_seat(session, loser, &lesson));
    }
    match confirm("Review the game?")? {
        Reply::Answer(true) => tell!("{}", teach::review(session, loser, &lesson)),
        Reply::Quit => return Ok(false),
        _ => {}
    }
    Ok(lesson.lost_seat
        && matches!(confirm("Play a rematch from the other seat?")?, Reply::Answer(true)))
}
