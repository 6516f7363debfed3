//! The turn-by-turn loop.

use tally_games::host::Outcome;

use crate::screen;
use crate::session::Session;
use crate::terminal::labels::Label;
use crate::terminal::play::{Command, announce, ask_for_move, tell_hint};
use crate::terminal::prompt::{Reply, confirm};
use crate::terminal::saves::Saves;
use crate::terminal::{Result, tell};

/// A demonstration of a game to 10^18 must end too.
const MAX_DEMONSTRATION: usize = 2000;

pub fn play(mut session: Session, saves: &mut Saves) -> Result {
    // A resumed game is never played out for its owner.
    let mut may_demonstrate = session.game.moves().len() == 0;
    loop {
        play_one_game(&mut session, saves, may_demonstrate)?;
        if !wants_a_rematch(&mut session)? {
            return Ok(());
        }
        may_demonstrate = false;
        session.rematch();
        session.save(saves)?;
        tell!("\n{}", screen::who_starts(&session, false));
    }
}

/// Plays until the game is over or the person leaves.
fn play_one_game(session: &mut Session, saves: &mut Saves, mut may_demonstrate: bool) -> Result {
    let language = session.language;
    if let Some(result) = session.words().result(&session.game.public_view()) {
        tell!("{result}");
    }
    while let Some(seat) = session.game.turn() {
        let words = session.words();
        let report = if session.is_person(seat) {
            let view = session.game.view(seat).ok_or("the game has no such seat")?;
            let prompt = screen::prompt(session, &view);
            match ask_for_move(&mut session.game, seat, &words, &prompt, Label::CountingKeys)? {
                Reply::Answer(Command::Moved(report)) => {
                    may_demonstrate = false;
                    *report
                }
                Reply::Answer(Command::Help) => {
                    tell_hint(&mut session.computer, &view, &words)?;
                    continue;
                }
                Reply::Answer(Command::Undo) => {
                    let undone = session.undo();
                    session.save(saves)?;
                    undone.tell(language)?;
                    continue;
                }
                Reply::Ended if may_demonstrate => {
                    Label::Demonstration.tell(language)?;
                    session.demonstration = true;
                    continue;
                }
                Reply::Ended | Reply::Quit => return Label::Goodbye.tell(language),
            }
        } else if session.demonstration && session.game.moves().len() >= MAX_DEMONSTRATION {
            return Label::DemonstrationStops(MAX_DEMONSTRATION).tell(language);
        } else {
            session.play_computer()?
        };
        session.save(saves)?;
        announce(&report, &words)?;
    }
    Ok(())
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
