//! The turn-by-turn loop.

use tally_games::text::parse_number;

use crate::common::prompt::{Reply, ask};
use crate::common::saves::Saves;
use crate::common::steps::options;
use crate::common::{Result, say};
use crate::session::Session;
use crate::words;

/// A demonstration of a game to 10^18 must end too.
const MAX_DEMONSTRATION: usize = 2000;

enum Command {
    Step(u64),
    Hint,
    Undo,
}

pub fn play(mut session: Session, saves: &Saves) -> Result {
    // A resumed game is never played out for its owner.
    let mut untouched = session.table.moves().is_empty();
    while let Some(seat) = session.table.turn() {
        let step = if session.is_person(seat) {
            match ask_for_move(&session, seat)? {
                Reply::Answer(Command::Step(step)) => step,
                Reply::Answer(Command::Hint) => {
                    say!("{}", words::hint(&session));
                    continue;
                }
                Reply::Answer(Command::Undo) => {
                    say!("{}", if session.undo() { "Taken back." } else { "Nothing to undo." });
                    saves.save(&session.settings, &session.table)?;
                    continue;
                }
                Reply::Ended if untouched => {
                    say!("No input, so the computer plays every seat as a demonstration.");
                    session.demonstration = true;
                    continue;
                }
                Reply::Ended | Reply::Quit => {
                    say!("Stopped at {}. Goodbye.", session.table.count());
                    return Ok(());
                }
            }
        } else if session.demonstration && session.table.moves().len() >= MAX_DEMONSTRATION {
            say!("The demonstration stops here, after {MAX_DEMONSTRATION} moves.");
            return Ok(());
        } else {
            session.computer_move().ok_or("the computer found no move")?
        };
        untouched &= !session.is_person(seat);
        session.table.play(step)?;
        saves.save(&session.settings, &session.table)?;
        say!("{}", words::said(&session, seat, step));
    }

    say!("{}", words::result(&session));
    if let Some(review) = words::review(&session)? {
        let read = |line: &str| match line {
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        };
        if let Reply::Answer(true) = ask("Review the game? (y/n)", "Type y or n.", read)? {
            say!("{review}");
        }
    }
    Ok(())
}

fn ask_for_move(session: &Session, seat: u32) -> Result<Reply<Command>> {
    let (table, options) = (&session.table, options(session.table.legal_moves()));
    let who = if session.settings.people > 1 {
        words::name(session, seat) + ", how"
    } else {
        "How".into()
    };
    let prompt = format!("The count is {}. {who} many numbers ({options})?", table.count());
    let allowed = format!("Type {options}, or ? for a hint, u to undo, q to quit.");
    let is_legal = |step: &u64| {
        table.rules().steps().contains(*step) && table.legal_moves().next_back() >= Some(*step)
    };
    ask(&prompt, &allowed, |line| match line {
        "?" | "hint" => Some(Command::Hint),
        "u" | "undo" => Some(Command::Undo),
        _ => parse_number(line).ok().filter(is_legal).map(Command::Step),
    })
}
