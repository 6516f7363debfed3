//! What a player's text means in the game that they see.

use alloc::string::ToString;

use super::spoken::{first_number, numbers_said};
use super::{AnyMove, Board, CountBoard, GameView, MoveError, SeatView};
use crate::table::Move;
use crate::vocabulary::{Player, excerpt, parse_number, word};

pub(super) fn is_resignation(view: &SeatView, text: &str) -> bool {
    if let GameView::Table(table) = view.game() {
        if table.rules().surrender() && text.parse() == Ok(Move::Surrender) {
            return false;
        }
    }
    const WORDS: [&str; 8] =
        ["resign", "i resign", "i give up", "认输", "我认输", "認輸", "投降", "我投降"];
    word(text).is_some_and(|word| WORDS.contains(&word.as_str()))
}

pub(super) fn is_move(view: &SeatView, text: &str) -> bool {
    if is_resignation(view, text) {
        return true;
    }
    let choice = view.game().kind().read(view.seat(), text);
    match (view.public().board(), choice) {
        (Board::Count(board), _) => is_numbers_of(board, text),
        (Board::Heaps(sum), Some(AnyMove::Take(take))) => {
            // Two bare numbers may well be a time of day or a score.
            let is_bare = word(text).is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
            !is_bare || take.heap() < sum.heaps().len()
        }
        (Board::Heaps(_) | Board::Cards(_) | Board::Table(_), _) => {
            choice.is_some() && parse_number(text).is_err()
        }
    }
}

/// Whether the text is numbers, and begins with one that this game could use.
fn is_numbers_of(board: &CountBoard, text: &str) -> bool {
    let rules = board.rules();
    let largest_steps = Player::ALL.map(|player| rules.steps(player).largest());
    let largest = largest_steps.into_iter().fold(rules.base().target(), u64::max);
    numbers_said(text, board.count().saturating_add(1)).is_some()
        || first_number(text).is_some_and(|first| first <= largest)
}

/// Reads a move of the seat to move, where a lone number on a count is a step.
pub(super) fn read(view: &SeatView, text: &str) -> Result<AnyMove, MoveError> {
    let choice = view.game().kind().read(view.seat(), text);
    if let Some(count) = view.count() {
        let is_a_run = numbers_said(text, count + 1).is_some_and(|said| said > 1);
        let is_a_wrong_run = choice.is_none() && first_number(text).is_some();
        if is_a_run || is_a_wrong_run {
            return read_spoken(view, text);
        }
    }
    choice.ok_or_else(|| unreadable(view, text))
}

/// Reads a move of the seat to move, where the numbers on a count are the numbers themselves.
pub(super) fn read_spoken(view: &SeatView, text: &str) -> Result<AnyMove, MoveError> {
    let public = view.public();
    let Board::Count(board) = public.board() else { return read(view, text) };
    let next = board.count() + 1;
    let Some(said) = numbers_said(text, next) else {
        return Err(MoveError::WrongNumber { found: excerpt(text), next });
    };
    if said == board.rules().base().left(board.count()) {
        // A step that overshoots says only the numbers up to the target.
        let [_, mut large_enough] = view.choices().steps().split_after(said - 1);
        return Ok(AnyMove::Step(large_enough.next().unwrap_or(said)));
    }
    Ok(AnyMove::Step(said))
}

pub(super) fn unreadable(view: &SeatView, text: &str) -> MoveError {
    let choices = view.choices();
    MoveError::Unreadable {
        found: excerpt(text),
        allowed: choices.to_string(),
        choices: choices.into(),
    }
}
