//! Everything that the program says about the game.

use tally_games::counting::Convention;

use crate::common::steps::options;
use crate::common::{Result, plural, seed_text};
use crate::session::{Session, Table};

/// A longer move shows its first and last numbers only.
const MAX_SHOWN: u64 = 1000;

pub fn name(session: &Session, seat: u32) -> String {
    let (place, people) = (session.place(seat), session.settings.people);
    match place {
        0 if people == 1 && session.demonstration => "Your stand-in".into(),
        0 if people == 1 => "You".into(),
        _ if place < people => format!("Player {}", place + 1),
        _ if session.table.seats() - people == 1 => "The computer".into(),
        _ => format!("Computer {}", place - people + 1),
    }
}

/// "You win", "The computer wins".
fn does(session: &Session, seat: u32, verb: &str) -> String {
    let name = name(session, seat);
    format!("{name} {verb}{}", if name == "You" { "" } else { "s" })
}

pub fn introduction(session: &Session) -> String {
    let (rules, settings) = (session.table.rules(), &session.settings);
    let target = rules.target();
    let fate = if rules.convention() == Convention::Misere { "loses" } else { "wins" };
    let ending = match rules.steps().smallest() {
        1 => format!("Whoever says {target} {fate}."),
        _ => format!("Nobody may pass {target}, and whoever makes the last move {fate}."),
    };
    format!(
        "Grab {target}, for {} players\n\
         Take turns to count up from 1, saying the next {} number{}.\n{ending}\n\
         Type how many numbers to say, ? for a hint, u to undo or q to quit.\n\
         Seed {}, level {}.",
        session.table.seats(),
        options(rules.steps().iter()),
        if rules.steps().largest() == 1 { "" } else { "s" },
        seed_text(settings.seed),
        settings.level,
    )
}

pub fn who_starts(session: &Session, by_chance: bool) -> String {
    let how = match session.table.seats() {
        _ if !by_chance => "",
        2 => "A coin is tossed. ",
        _ => "Lots are drawn. ",
    };
    format!("{how}{}.", does(session, 0, "start"))
}

/// The move that has just been made.
pub fn said(session: &Session, seat: u32, step: u64) -> String {
    let last = session.table.count();
    let first = last - step + 1;
    let numbers = match step {
        ..=MAX_SHOWN => (first..=last).map(|n| n.to_string()).collect::<Vec<_>>().join(", "),
        _ => format!("{first} … {last}"),
    };
    format!("{} {numbers}", does(session, seat, "say"))
}

pub fn hint(session: &Session) -> String {
    let count = session.table.count();
    match session.solution.as_ref().map(|solution| solution.optimal_move(count)) {
        Some(Some(step)) => format!(
            "Hint: say {} to land on {}, a winning position.",
            plural(step, "number"),
            count + step
        ),
        Some(None) => "Hint: no move wins against best play from here. Hope for a slip.".into(),
        None if session.table.seats() > 2 => "No hint: a group has no best play.".into(),
        None => "No hint: these rules are past the solver's budget.".into(),
    }
}

pub fn result(session: &Session) -> String {
    let (rules, count) = (session.table.rules(), session.table.count());
    let misere = rules.convention() == Convention::Misere;
    let (last_mover, winner) = match &session.table {
        Table::Group(record) => (record.game().last_mover(), None),
        Table::Pair(record) => {
            let winner = record.game().winner().map(|player| player.index() as u32);
            (winner.filter(|_| count > 0).map(|seat| seat ^ u32::from(misere)), winner)
        }
    };
    let why = match last_mover.map(|seat| name(session, seat)) {
        None => format!("No step fits under {}, so nobody can move.", rules.target()),
        Some(name) if count == rules.target() => format!("{name} said {count}."),
        Some(name) => format!("{name} made the last move: from {count}, no step fits."),
    };
    match (winner, last_mover) {
        (Some(seat), _) => format!("{why} {}!", does(session, seat, "win")),
        (None, Some(seat)) => {
            format!("{why} {}!", does(session, seat, if misere { "lose" } else { "win" }))
        }
        (None, None) => why,
    }
}

/// Where a person lost a finished game, if one did.
pub fn review(session: &Session) -> Result<Option<String>> {
    let (Table::Pair(record), Some(solution)) = (&session.table, &session.solution) else {
        return Ok(None);
    };
    let loser = record.game().winner().map(|winner| winner.other());
    let Some(loser) = loser.filter(|loser| session.is_person(loser.index() as u32)) else {
        return Ok(None);
    };
    let name = name(session, loser.index() as u32);
    let review = solution.review(record.moves().iter().copied())?;
    Ok(Some(match review.first_slip_by(loser) {
        Some(slip) => format!(
            "{name} had a forced win at {} (move {}), but said {}. Saying {} would have kept it.",
            slip.count(),
            slip.index() + 1,
            plural(slip.step(), "number"),
            options(slip.winning_moves()),
        ),
        None => format!(
            "{name} made no mistake: with best play the {} player wins, and it never slipped.",
            loser.other()
        ),
    }))
}
