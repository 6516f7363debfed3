//! What a player's text means in the game that they see.
//!
//! In a room one rule holds. A text that risks coins or gives up must say just that, and a text
//! that plainly tries to move always gets an answer.

use super::numbers::{Numbers, numbers_in};
use super::{Amount, Keyword, ParsedInput, Tone};
use crate::counting::{Sum, SumMove};
use crate::host::{AnyMove, Board, CountBoard, GameView, SeatView};
use crate::table::Move;
use crate::text::excerpt;
use crate::{Obstacle, PlayError, Player, read_number};

/// Where a text comes from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    /// It answers a prompt, so it is taken for a move if it can be. A lone number is a step.
    Prompt,
    /// It was said in a room, where it may be talk, or a resignation. Numbers are the numbers of
    /// the count.
    Room,
}

/// What a text turns out to be.
pub(crate) enum Reading {
    /// It names this move, which is no stake, and may not be legal.
    Move(AnyMove),
    Stake(Amount),
    /// It tries to move, and fails.
    Mistake(PlayError),
    /// It names a move that is not safe to play, as `ok, all in` does, but whose speaker may be
    /// waiting for an answer.
    Doubtful,
    Chatter,
}

impl Reading {
    /// The move for the view's seat, or the refusal of a text that names none.
    pub fn into_move(
        self,
        view: &SeatView,
        input: &ParsedInput,
        source: Source,
    ) -> Result<AnyMove, PlayError> {
        match self {
            Self::Move(choice) => Ok(choice),
            Self::Stake(amount) => Ok(AnyMove::Stake(coins_staked(view, amount))),
            Self::Mistake(why) => Err(why),
            Self::Doubtful | Self::Chatter => Err(not_a_move(view, input.text, source)),
        }
    }
}

/// Reads a text for the view's seat.
pub(crate) fn read(view: &SeatView, input: &ParsedInput, source: Source) -> Reading {
    let public = view.public();
    let reading = match public.board() {
        board if source == Source::Room && is_resignation(input, board) => {
            Reading::Move(AnyMove::Resign)
        }
        Board::Count(board) => read_numbers(view, board, input, source),
        Board::Heaps(sum) => read_take(view, sum, input, source),
        Board::Table(_) if input.means(Keyword::Insurance) => {
            let choices = view.choices().allowed().into();
            Reading::Mistake(PlayError::IllegalPlay { obstacle: Obstacle::NoInsurance, choices })
        }
        Board::Cards(_) | Board::Table(_) => read_cards(view, input, source),
    };
    if source == Source::Prompt || is_meant(input) {
        return reading;
    }
    let names_a_move = matches!(reading, Reading::Move(_) | Reading::Stake(_));
    let is_nearly_meant =
        input.tone == Tone::Joined || (is_news(input) && input.tone <= Tone::Soft);
    if names_a_move && is_nearly_meant { Reading::Doubtful } else { Reading::Chatter }
}

/// Whether words that are said in a room are the speaker's own move, if they are a move at all. The
/// more a move risks, the less may stand around it.
pub(crate) fn is_meant(input: &ParsedInput) -> bool {
    // "+1" is how people agree.
    if input.means(Keyword::YesOrNo) || input.words.starts_with('+') || is_news(input) {
        return false;
    }
    let gives_up = input.card_move == Some(Move::Surrender)
        || [Keyword::Resign, Keyword::GiveUp, Keyword::Leave].into_iter().any(|it| input.means(it));
    let allowed = if input.means(Keyword::Everyday) {
        Tone::Joined
    } else if gives_up || input.stake() == Some(Amount::All) {
        Tone::Plain
    } else if risks_coins(input) {
        Tone::Soft
    } else {
        Tone::Remark
    };
    input.tone <= allowed
}

fn risks_coins(input: &ParsedInput) -> bool {
    input.tries_to_stake() || matches!(input.card_move, Some(Move::Double | Move::Split))
}

/// A stake, double or split that ends in 了 may be about something else: 我分了 is "I broke up".
fn is_news(input: &ParsedInput) -> bool {
    input.is_past && risks_coins(input)
}

fn is_resignation(input: &ParsedInput, board: &Board) -> bool {
    // Without "I", "give up" is what one says to an opponent.
    let resigns =
        input.means(Keyword::Resign) || (input.names_the_speaker && input.means(Keyword::GiveUp));
    if matches!(board, Board::Table(_)) {
        // 投降 means both, and at a table gives up only the hand.
        input.means(Keyword::Leave) || (resigns && input.card_move != Some(Move::Surrender))
    } else {
        resigns
    }
}

fn read_cards(view: &SeatView, input: &ParsedInput, source: Source) -> Reading {
    let is_for_coins = view.coins(view.seat()).is_some();
    if let Some(amount) = input.stake().filter(|_| is_for_coins) {
        // In a room a bare number may be slang, and "100 coins!" tells of a balance.
        let is_talk = source == Source::Room && !input.tries_to_stake();
        return if is_talk { Reading::Chatter } else { Reading::Stake(amount) };
    }
    let is_at_a_table = matches!(view.game(), GameView::Table(_));
    match input.card_move {
        Some(choice @ (Move::Hit | Move::Stand)) => Reading::Move(choice.into()),
        _ if !is_for_coins => Reading::Chatter,
        Some(choice) if is_at_a_table || choice == Move::Pass => Reading::Move(choice.into()),
        _ if input.tries_to_stake() || input.card_move == Some(Move::Surrender) => {
            Reading::Mistake(unreadable(view, input.text))
        }
        Some(_) | None => Reading::Chatter,
    }
}

fn coins_staked(view: &SeatView, amount: Amount) -> u64 {
    let most = match view.game() {
        GameView::Table(table) => table.max_stake(view.seat()),
        GameView::Match(game) => game.max_stake(),
        _ => 0,
    };
    amount.coins(view.coins(view.seat()).unwrap_or(0), most)
}

fn read_take(view: &SeatView, sum: &Sum, input: &ParsedInput, source: Source) -> Reading {
    let Some(take) = SumMove::from_words(&input.words) else {
        let lacks_a_heap = Keyword::Take.after(&input.words).and_then(read_number).is_some();
        return if lacks_a_heap {
            Reading::Mistake(unreadable(view, input.text))
        } else {
            Reading::Chatter
        };
    };
    // Two bare numbers may well be a time of day, and a letter against a number may be slang, as v5
    // is. So those are moves only on a heap that is there.
    let could_be_talk = input.words.chars().take(2).any(|c| c.is_ascii_digit());
    if source == Source::Room && could_be_talk && take.heap() >= sum.heaps().len() {
        return Reading::Chatter;
    }
    Reading::Move(take.into())
}

fn read_numbers(
    view: &SeatView,
    board: &CountBoard,
    input: &ParsedInput,
    source: Source,
) -> Reading {
    let next = board.count().saturating_add(1);
    let numbers = numbers_in(&input.words, input.has_keycaps, next);
    let is_a_run = matches!(numbers, Some(Numbers::InOrder(2..)));
    if source == Source::Prompt && !is_a_run {
        if let Some(step) = read_number(&input.words) {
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
            let found = excerpt(input.text);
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
pub(crate) fn move_in(view: &SeatView, text: &str, source: Source) -> Result<AnyMove, PlayError> {
    let input = ParsedInput::new(text);
    read(view, &input, source).into_move(view, &input, source)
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

pub(crate) fn unreadable(view: &SeatView, text: &str) -> PlayError {
    PlayError::Unreadable { found: excerpt(text), choices: view.choices().allowed().into() }
}
