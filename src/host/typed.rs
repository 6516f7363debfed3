//! What a player's text means in the game that they see.
//!
//! In a room one rule holds. A text that risks coins or gives up must say just that, and a text
//! that plainly tries to move always gets an answer.

use super::spoken::{Numbers, numbers_in};
use super::{AnyMove, Board, CountBoard, GameView, SeatView};
use crate::counting::{Sum, SumMove};
use crate::table::Move;
use crate::twenty_one::{Action, MatchMove};
use crate::vocabulary::{
    Amount, Meaning, Obstacle, PlayError, Player, Tone, Utterance, excerpt, read_number,
};

/// Where a text comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// It answers a prompt, so it is taken for a move if it can be. A lone number is a step.
    Prompt,
    /// It was said in a room, where it may be talk, or a resignation. Numbers are the numbers of
    /// the count.
    Room,
}

/// What a text turns out to be.
pub(super) enum Reading {
    /// It names this move, which may not be legal.
    Move(AnyMove),
    /// It tries to move, and fails.
    Mistake(PlayError),
    Chatter,
}

/// Reads a text for the view's seat.
pub(super) fn read(view: &SeatView, text: &str, source: Source) -> Reading {
    let said = Utterance::new(text);
    let public = view.public();
    let reading = match public.board() {
        board if source == Source::Room && is_resignation(&said, board) => {
            Reading::Move(AnyMove::Resign)
        }
        Board::Count(board) => read_numbers(view, board, &said, text, source),
        Board::Heaps(sum) => read_take(view, sum, &said, text, source),
        Board::Table(_) if said.means(Meaning::Insurance) => {
            Reading::Mistake(Obstacle::NoInsurance.refusal(view.choices()))
        }
        Board::Cards(_) | Board::Table(_) => read_cards(view, &said, text, source),
    };
    if source == Source::Prompt || is_meant(&said) {
        reading
    } else if said.tone == Tone::Joined && matches!(reading, Reading::Move(_)) {
        // "Ok, all in" is not safe to play, but its speaker may be waiting for an answer.
        Reading::Mistake(not_a_move(view, text, source))
    } else {
        Reading::Chatter
    }
}

/// Whether words that are said in a room are the speaker's own move, if they are a move at all. The
/// more a move risks, the less may stand around it.
pub(super) fn is_meant(said: &Utterance) -> bool {
    let is_any_of = |meanings: &[Meaning]| meanings.iter().any(|&it| said.means(it));
    // "+1" is how people agree.
    if is_any_of(&[Meaning::Yes, Meaning::No]) || said.words.starts_with('+') {
        return false;
    }
    let gives_up = is_any_of(&[Meaning::Resign, Meaning::Surrender, Meaning::Leave]);
    let allowed = if said.means(Meaning::Everyday) {
        Tone::Joined
    } else if said.names_the_speaker {
        Tone::Remark
    } else if gives_up || said.stake() == Some(Amount::All) {
        Tone::Plain
    } else if said.tries_to_stake() || is_any_of(&[Meaning::Double, Meaning::Split]) {
        Tone::Soft
    } else {
        Tone::Remark
    };
    said.tone <= allowed
}

pub(super) fn is_resignation(said: &Utterance, board: &Board) -> bool {
    let resigns =
        said.means(Meaning::Resign) || (said.names_the_speaker && said.means(Meaning::GiveUp));
    if matches!(board, Board::Table(_)) {
        // 投降 means both, and at a table gives up only the hand.
        said.means(Meaning::Leave) || (resigns && !said.means(Meaning::Surrender))
    } else {
        resigns
    }
}

fn read_cards(view: &SeatView, said: &Utterance, text: &str, source: Source) -> Reading {
    let (choice, most) = match view.game() {
        GameView::Table(table) => {
            (Move::said_in(said).map(AnyMove::from), table.max_stake(view.seat()))
        }
        GameView::Match(game) => (MatchMove::said_in(said).map(AnyMove::from), game.max_stake()),
        _ => return Action::said_in(said).map_or(Reading::Chatter, |it| Reading::Move(it.into())),
    };
    let coins = match (said.stake(), choice) {
        // In a room a bare number may be slang, and "100 coins!" tells of a balance.
        (Some(_), _) if source == Source::Room && !said.tries_to_stake() => {
            return Reading::Chatter;
        }
        (Some(Amount::Coins(coins)), _) => coins,
        (Some(Amount::Half), _) => most.min(view.coins(view.seat()).unwrap_or(0) / 2),
        (Some(Amount::All), _) => most,
        (None, Some(choice)) => return Reading::Move(choice),
        (None, None) if said.tries_to_stake() || said.means(Meaning::Surrender) => {
            return Reading::Mistake(unreadable(view, text));
        }
        (None, None) => return Reading::Chatter,
    };
    Reading::Move(AnyMove::Stake(coins))
}

fn read_take(view: &SeatView, sum: &Sum, said: &Utterance, text: &str, source: Source) -> Reading {
    let Some(take) = SumMove::said_in(said) else {
        let lacks_a_heap = Meaning::Take.after(&said.words).and_then(read_number).is_some();
        return if lacks_a_heap {
            Reading::Mistake(unreadable(view, text))
        } else {
            Reading::Chatter
        };
    };
    // Two bare numbers may well be a time of day, and a letter against a number may be slang, as v5
    // is. So those are moves only on a heap that is there.
    let could_be_talk = said.words.chars().take(2).any(|c| c.is_ascii_digit());
    if source == Source::Room && could_be_talk && take.heap() >= sum.heaps().len() {
        return Reading::Chatter;
    }
    Reading::Move(take.into())
}

fn read_numbers(
    view: &SeatView,
    board: &CountBoard,
    said: &Utterance,
    text: &str,
    source: Source,
) -> Reading {
    let next = board.count().saturating_add(1);
    let numbers = numbers_in(said, next);
    let is_a_run = matches!(numbers, Some(Numbers::InOrder(2..)));
    if source == Source::Prompt && !is_a_run && !said.names_the_speaker {
        if let Some(step) = read_number(&said.words) {
            return Reading::Move(AnyMove::Step(step));
        }
    }
    match numbers {
        Some(Numbers::InOrder(all)) if all == board.rules().base().left(board.count()) => {
            // A step that overshoots says only the numbers up to the target.
            let steps = view.game().choices(view.seat()).steps();
            let [_too_small, mut large_enough] = steps.split_after(all - 1);
            Reading::Move(AnyMove::Step(large_enough.next().unwrap_or(all)))
        }
        Some(Numbers::InOrder(how_many)) => Reading::Move(AnyMove::Step(how_many)),
        Some(Numbers::Wrong { first }) if source == Source::Prompt || could_say(board, first) => {
            let found = excerpt(text);
            Reading::Mistake(PlayError::WrongNumber { found, next, is_numbers: true })
        }
        Some(Numbers::Wrong { .. }) | None => Reading::Chatter,
    }
}

/// Whether any move of this game could name the number.
fn could_say(board: &CountBoard, number: u64) -> bool {
    let rules = board.rules();
    number <= rules.base().target()
        || Player::ALL.iter().any(|&player| number <= rules.steps(player).largest())
}

/// The move that a text names, or the refusal of a text that names none.
pub(super) fn move_in(view: &SeatView, text: &str, source: Source) -> Result<AnyMove, PlayError> {
    match read(view, text, source) {
        Reading::Move(choice) => Ok(choice),
        Reading::Mistake(why) => Err(why),
        Reading::Chatter => Err(not_a_move(view, text, source)),
    }
}

/// The refusal of a text that names no move. A room that counts is told which number is next.
fn not_a_move(view: &SeatView, text: &str, source: Source) -> PlayError {
    match view.count() {
        Some(count) if source == Source::Room => {
            let next = count.saturating_add(1);
            PlayError::WrongNumber { found: excerpt(text), next, is_numbers: false }
        }
        Some(_) | None => unreadable(view, text),
    }
}

pub(super) fn unreadable(view: &SeatView, text: &str) -> PlayError {
    PlayError::Unreadable { found: excerpt(text), choices: view.choices().into() }
}
