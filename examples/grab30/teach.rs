//! What the program says to help a player learn.

use tally_games::counting::CustomGame;
use tally_games::host::{AnyMove, ComputerError};
use tally_games::{AnyGame, Player};

use crate::common::lesson::{Lesson, Pattern, rules_of, start_of};
use crate::common::{GLUE, plural};
use crate::session::Session;
use crate::words::{name, position};

/// More answers than this are cut short.
const MAX_PREVIEWED: usize = 10;

/// What each answer would say, since a child's first guess is to type the numbers themselves.
pub fn preview(game: &AnyGame) -> Option<String> {
    let (count, target) = (game.view(0)?.count()?, rules_of(game)?.base().target());
    let choices = game.choices();
    let mut each = choices.iter().filter_map(|choice| {
        let AnyMove::Step(step) = choice else { return None };
        let (first, last) = (count + 1, count.saturating_add(step).min(target));
        Some(match last - first {
            0 => format!("{step} says \"{first}\""),
            1 => format!("{step} says \"{first}, {last}\""),
            _ => format!("{step} says \"{first} to {last}\""),
        })
    });
    let shown: Vec<String> =
        each.by_ref().take(MAX_PREVIEWED).map(|it| it.replace(' ', GLUE)).collect();
    Some(format!(
        "Typing {}{}.",
        shown.join(", "),
        if each.next().is_some() { ", and so on" } else { "" }
    ))
}

pub fn hint(session: &mut Session, seat: u32) -> String {
    let Some(view) = session.game.view(seat) else { return String::new() };
    match (session.computer.optimal_move(&view), view.count().zip(rules_of(&session.game))) {
        (Ok(Some(AnyMove::Step(step))), Some((count, rules))) => {
            let lands = count.saturating_add(step).min(rules.base().target());
            let why = match session.game.record::<CustomGame>() {
                _ if lands == rules.base().target() => "and win",
                Some(_) => "from where you can answer whatever they say",
                None => "which keeps a forced win",
            };
            format!("Hint: say {} to land on {lands}, {why}.", plural(step, "number"))
        }
        (Ok(Some(choice)), _) => {
            format!("Hint: type {choice}, {}, to keep a forced win.", doing(choice))
        }
        (Ok(None), _) => "Hint: no move wins against best play from here. Hope for a slip.".into(),
        (Err(ComputerError::NoBestPlay), _) => "No hint: a group has no best play.".into(),
        (Err(_), _) => "No hint: these rules are past the solver's budget.".into(),
    }
}

fn doing(choice: AnyMove) -> String {
    match choice {
        AnyMove::Take(it) => match ('A'..='Z').nth(it.heap()) {
            Some(letter) => format!("taking {} from heap {letter}", it.step()),
            None => format!("taking {} from heap {}", it.step(), it.heap()),
        },
        _ => format!("saying {choice}"),
    }
}

pub fn lost_seat(session: &Session, seat: u32, lesson: &Lesson) -> String {
    let (name, winner) = (name(session, seat), Player::ALL[1 - seat as usize]);
    format!(
        "{name} had the losing seat: with best play the {winner} player always wins.\n{}",
        pattern(session, &lesson.pattern)
    )
}

pub fn review(session: &Session, seat: u32, lesson: &Lesson) -> String {
    let name = name(session, seat);
    let Some((before, played, better)) = &lesson.slip else {
        return format!("{name} made no mistake: the other side never gave up its win.");
    };
    let (at, number) = (position(before), before.moves().len() + 1);
    let slip = match played {
        AnyMove::Step(step) => {
            format!("but said {}.\nSaying {better} would have kept it.", plural(step, "number"))
        }
        _ => format!("but lost it by {}.\nIt needed {}.", doing(*played), doing(*better)),
    };
    let how = if lesson.lost_seat {
        String::new()
    } else {
        format!("\n{}", pattern(session, &lesson.pattern))
    };
    format!("{name} had a forced win at {at} (move {number}), {slip}{how}")
}

fn pattern(session: &Session, pattern: &Pattern) -> String {
    match pattern {
        Pattern::Counts { first, more, pair } => {
            let counts: Vec<String> = first.iter().map(u64::to_string).collect();
            let why = match pair {
                Some(pair) => format!("whatever they say, you can bring the two moves to {pair}"),
                None => "whatever they say, you can reach another of these, or have won".into(),
            };
            format!(
                "To win, land on {}{}:\n{why}.",
                counts.join(", "),
                if *more { " …" } else { "" }
            )
        }
        Pattern::Nim { misere } => format!(
            "To win, split each heap into 1s, 2s, 4s and so on, at most one of each, and leave an \
             even number of every size. Any reply breaks a pair, and you can mend it.{}",
            if *misere {
                " When only single ones would be left, leave an odd number of them."
            } else {
                ""
            }
        ),
        Pattern::Fibonacci => {
            "To win, write what is left as a sum of 1, 2, 3, 5, 8, 13 …, always taking \
             the largest that fits, and say the smallest part. They can never take the next."
                .into()
        }
        Pattern::Unknown => {
            let start = start_of(&session.game).view(0);
            match start.map(|view| session.computer.clone().optimal_move(&view)) {
                Some(Ok(Some(first))) => {
                    format!("To win, start by {}, and type ? to see how it goes on.", doing(first))
                }
                _ => "Every first move has a winning reply. Type ? during a game to see it.".into(),
            }
        }
    }
}
