//! What the program says about the rules and the position.

use tally_games::AnyGame;
use tally_games::counting::{Convention, Steps, Sum};
use tally_games::host::SeatView;

use crate::common::lesson::{name_of, rules_of};
use crate::common::{plural, seed_text, variants};
use crate::session::Session;

pub fn name(session: &Session, seat: u32) -> String {
    let (place, people) = (session.place(seat), session.settings.people);
    match place {
        0 if people == 1 && session.demonstration => "Your stand-in".into(),
        0 if people == 1 => "You".into(),
        _ if place < people => format!("Player {}", place + 1),
        _ if session.game.seats() - people == 1 => "The computer".into(),
        _ => format!("Computer {}", place - people + 1),
    }
}

fn fate(convention: Convention) -> &'static str {
    if convention == Convention::Misere { "loses" } else { "wins" }
}

/// The name of a named game, as in "Grab 30".
fn title(game: &AnyGame) -> Option<String> {
    let (first, rest) = name_of(game)?.split_at(1);
    Some(first.to_uppercase() + &rest.replace('-', " "))
}

pub fn introduction(session: &Session) -> String {
    let (game, settings) = (&session.game, &session.settings);
    let (usual_title, rules, answer) = match (rules_of(game), game.record::<Sum>()) {
        (Some(rules), _) => {
            let (target, steps, fate) =
                (rules.base().target(), rules.base().steps(), fate(rules.base().convention()));
            let ending = match steps.smallest() {
                1 if rules.is_plain() => format!("Whoever says {target} {fate}."),
                _ => {
                    format!("The count stops at {target}, and whoever makes the last move {fate}.")
                }
            };
            let numbers = if steps.largest() == 1 { "number" } else { "numbers" };
            let counting = format!(
                "Take turns to count up from 1, saying the next {} {numbers}.",
                steps.iter().in_words()
            );
            let lines: Vec<_> =
                [counting].into_iter().chain(variants::describe(&rules)).chain([ending]).collect();
            (format!("Grab {target}"), lines.join("\n"), "how many numbers to say")
        }
        (None, sum) => {
            let rules = sum.map(|record| record.game()).map(|sum| {
                let steps = if *sum.steps() == Steps::any() {
                    "any number".into()
                } else {
                    sum.steps().iter().in_words()
                };
                format!(
                    "Take turns to take {steps} from one heap.\nWhoever makes the last move {}.",
                    fate(sum.convention())
                )
            });
            ("Heaps".into(), rules.unwrap_or_default(), "a heap and how many to take")
        }
    };
    format!(
        "{}, for {} players\n{rules}\nType {answer}, ? for a hint, u to undo or q to quit.\nSeed {}, level {}.",
        title(game).unwrap_or(usual_title),
        game.seats(),
        seed_text(settings.seed),
        settings.level,
    )
}

pub fn who_starts(session: &Session, by_chance: bool) -> String {
    let how = match session.game.seats() {
        _ if !by_chance => "",
        2 => "A coin is tossed. ",
        _ => "Lots are drawn. ",
    };
    let name = name(session, session.game.turn().unwrap_or(0));
    format!("{how}{name} start{}.", if name == "You" { "" } else { "s" })
}

pub fn prompt(session: &Session, view: &SeatView) -> String {
    let how = match session.settings.people {
        1 => "How".into(),
        _ => name(session, view.seat()) + ", how",
    };
    let position = view.describe(|seat| name(session, seat));
    match view.count() {
        None => format!(
            "{position}\n{} {}.",
            how.replace("How", "Type").replace("how", "type"),
            view.choices()
        ),
        Some(_) => format!("{position} {how} many numbers ({})?", view.choices()),
    }
}

/// The count, or the heaps.
pub fn position(game: &AnyGame) -> String {
    match game.record::<Sum>().map(|record| record.game().heaps()) {
        Some(heaps) if heaps.len() <= 10 => format!("heaps {heaps:?}"),
        Some(_) => format!("move {}", game.moves().len()),
        None => game.view(0).and_then(|view| view.count()).unwrap_or(0).to_string(),
    }
}

pub fn undone(session: &Session, moves: Option<usize>) -> String {
    match moves {
        Some(moves) => {
            format!("Taken back {}, to {}.", plural(moves, "move"), position(&session.game))
        }
        None => "Nothing to undo.".into(),
    }
}
