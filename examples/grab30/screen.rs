//! Lays out the library's sentences and the program's labels.

use tally_games::host::{Board, SeatView};

use crate::session::Session;
use crate::terminal::GLUE;
use crate::terminal::labels::Label;

/// More answers than this are cut short.
const MAX_PREVIEWED: usize = 10;

pub fn who_starts(session: &Session, by_chance: bool) -> String {
    let how = match session.game.seats() {
        _ if !by_chance => String::new(),
        2 => session.label(Label::CoinIsTossed),
        _ => session.label(Label::LotsAreDrawn),
    };
    how + &session.words().turn(&session.game.public_view())
}

pub fn prompt(session: &Session, view: &SeatView) -> String {
    let words = session.words();
    let mut lines = vec![words.position(view), words.prompt(view)];
    lines.extend(preview(session, view));
    let name = if session.settings.people > 1 { session.name(view.seat()) } else { String::new() };
    lines.push(name + ">");
    lines.join("\n")
}

/// What each answer would say, since a child's first guess is to type the numbers themselves.
fn preview(session: &Session, view: &SeatView) -> Option<String> {
    let public = view.public();
    let Board::Count(board) = public.board() else { return None };
    let mut steps = view.choices().steps();
    let mut answers = Vec::new();
    for step in steps.by_ref().take(MAX_PREVIEWED) {
        let last = board.count().saturating_add(step).min(board.rules().base().target());
        let answer = Label::Answer { step, says: board.count() + 1..=last };
        answers.push(session.label(answer).replace(' ', GLUE));
    }
    Some(session.label(Label::Preview { answers: &answers, more: steps.remaining() > 0 }))
}
