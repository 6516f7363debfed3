//! The turn-by-turn loop.

use tally_games::host::{MoveError, Outcome, Report};

use crate::screen;
use crate::session::Session;
use common::labels::Label;
use common::prompt::{Reply, ask, asks_for_help, confirm, is_undo};
use common::saves::Saves;
use common::{Result, tell};

/// A demonstration of a game to 10^18 must end too.
const MAX_DEMONSTRATION: usize = 2000;

enum Command {
    Moved(Box<Report>),
    Hint,
    Undo,
}

pub fn play(mut session: Session, saves: &mut Saves) -> Result {
    // A resumed game is never played out for its owner.
    let mut untouched = session.game.moves().len() == 0;
    while play_to_the_end(&mut session, saves, untouched)? && wants_a_rematch(&mut session)? {
        untouched = false;
        session.rematch();
        session.save(saves)?;
        tell!("\n{}", screen::who_starts(&session, false));
    }
    Ok(())
}

/// Returns whether the game was finished.
fn play_to_the_end(session: &mut Session, saves: &mut Saves, mut untouched: bool) -> Result<bool> {
    while let Some(seat) = session.game.turn() {
        let report = if session.is_person(seat) {
            match ask_for_move(session, seat)? {
                Reply::Answer(Command::Moved(report)) => *report,
                Reply::Answer(Command::Hint) => {
                    tell!("{}", hint(session, seat)?);
                    continue;
                }
                Reply::Answer(Command::Undo) => {
                    let undone = session.undo().map_or(Label::NothingToUndo, Label::TakenBack);
                    session.save(saves)?;
                    tell!("{}", session.label(undone));
                    continue;
                }
                Reply::Ended if untouched => {
                    tell!("{}", session.label(Label::Demonstration));
                    session.demonstration = true;
                    continue;
                }
                Reply::Ended | Reply::Quit => {
                    tell!("{}", session.label(Label::Goodbye));
                    return Ok(false);
                }
            }
        } else if session.demonstration && session.game.moves().len() >= MAX_DEMONSTRATION {
            tell!("{}", session.label(Label::DemonstrationStops(MAX_DEMONSTRATION)));
            return Ok(false);
        } else {
            session.play_computer()?
        };
        untouched &= !session.is_person(seat);
        session.save(saves)?;
        let told = session.words().announce(&report);
        // A full stop after the numbers would look like a decimal point.
        tell!("{}", if report.numbers().is_some() { told.trim_end_matches('.') } else { &told });
    }
    tell!("{}", session.words().result(&session.game.public_view()).unwrap_or_default());
    Ok(true)
}

fn ask_for_move(session: &mut Session, seat: u32) -> Result<Reply<Command>> {
    let view = session.game.view(seat).ok_or("the game has no such seat")?;
    let words = session.words();
    let keys = session.label(Label::CountingKeys);
    ask(&screen::prompt(session, &view), |line| {
        if asks_for_help(line) {
            return Ok(Command::Hint);
        }
        if is_undo(line) {
            return Ok(Command::Undo);
        }
        match session.game.play(seat, line) {
            Ok(report) => Ok(Command::Moved(report.into())),
            // The question comes again, and it says which moves there are.
            Err(MoveError::Unreadable { .. }) => Err(keys.clone()),
            Err(why) => Err(words.refusal(&why)),
        }
    })
}

fn hint(session: &mut Session, seat: u32) -> Result<String> {
    let view = session.game.view(seat).ok_or("the game has no such seat")?;
    Ok(match session.computer.optimal_move(&view) {
        Ok(best) => session.words().hint(&view.public(), best),
        Err(why) => session.words().computer_refusal(&why),
    })
}

/// Teaches a person who has lost, and offers them the other seat if theirs could not win.
fn wants_a_rematch(session: &mut Session) -> Result<bool> {
    let loser = match session.game.outcome() {
        Some(Outcome::Winner(winner)) if session.game.seats() == 2 => 1 - winner,
        _ => return Ok(false),
    };
    if !session.is_person(loser) {
        return Ok(false);
    }
    // Rules past the solver's budget have no lesson.
    let Ok(lesson) = session.computer.lesson(&session.game, loser) else { return Ok(false) };
    let words = session.words();
    let could_have_won = lesson.had_the_winning_seat();
    if !could_have_won {
        tell!("{}", words.pattern(&lesson));
    }
    match confirm(Label::Review, session.language)? {
        Reply::Answer(true) => {
            tell!("{}", words.review(&lesson));
            if could_have_won {
                tell!("{}", words.pattern(&lesson));
            }
        }
        Reply::Answer(false) | Reply::Ended => {}
        Reply::Quit => return Ok(false),
    }
    Ok(!could_have_won && matches!(confirm(Label::Rematch, session.language)?, Reply::Answer(true)))
}
