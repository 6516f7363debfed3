//! What a player's text means in the game that they see.

use super::spoken::{first_number, numbers_said};
use super::{AnyMove, Board, CountBoard, GameView, SeatView};
use crate::counting::{Sum, SumMove};
use crate::table::Move;
use crate::twenty_one::{Action, MatchMove};
use crate::vocabulary::{Meaning, PlayError, Player, Utterance, excerpt, read_amount, read_number};

/// Where a text comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// It answers a prompt, so it is taken for a move if it can be. A lone number is a step.
    Prompt,
    /// It was said in a room, where it may be talk, or a resignation. Numbers are the numbers of
    /// the count.
    Room,
}

/// The move that a text names for the view's seat, whether or not it is legal.
pub(super) fn read(view: &SeatView, text: &str, source: Source) -> Result<AnyMove, PlayError> {
    let said = Utterance::new(text);
    let public = view.public();
    let board = public.board();
    if source == Source::Room && is_talk(&said) {
        return Err(not_a_move(view, text, source));
    }
    if source == Source::Room && is_resignation(&said, board) {
        return Ok(AnyMove::Resign);
    }
    match board {
        Board::Count(count) => read_numbers(view, count, &said, text, source),
        Board::Table(_) if said.means(Meaning::Insurance) => Err(PlayError::NoInsurance),
        Board::Heaps(_) | Board::Cards(_) | Board::Table(_) => {
            read_words(view, &said).ok_or_else(|| unreadable(view, text))
        }
    }
}

/// The move that the words name, in a game that is not on a count.
fn read_words(view: &SeatView, said: &Utterance) -> Option<AnyMove> {
    match view.game() {
        GameView::Counting(_) | GameView::Variant(_) | GameView::Group(_) => None,
        GameView::Sum(_) => SumMove::said_in(said).map(AnyMove::from),
        GameView::TwentyOne(_) => Action::said_in(said).map(AnyMove::from),
        GameView::Match(game) if said.is_all_in() => Some(AnyMove::Stake(game.max_stake())),
        GameView::Match(_) => MatchMove::said_in(said).map(AnyMove::from),
        GameView::Table(table) if said.is_all_in() => {
            Some(AnyMove::Stake(table.max_stake(view.seat())))
        }
        GameView::Table(_) => Move::said_in(said).map(AnyMove::from),
    }
}

/// Whether a text that is said in a room is meant as a move. It is stricter than [`read`], since
/// people type numbers and letters for many reasons.
pub(super) fn is_move(view: &SeatView, text: &str) -> bool {
    let said = Utterance::new(text);
    match (read(view, text, Source::Room), view.public().board()) {
        (Ok(AnyMove::Take(take)), Board::Heaps(sum)) => is_meant_for(sum, take, &said),
        (Ok(AnyMove::Stake(_)), _) => is_meant_as_a_stake(&said),
        (Ok(_) | Err(PlayError::NoInsurance), _) => true,
        (Err(PlayError::WrongNumber { is_numbers: true, .. }), Board::Count(count)) => {
            first_number(&said).is_some_and(|first| first <= largest_number(count))
        }
        (Err(_), _) => false,
    }
}

/// Whether words that would otherwise be a move are not this speaker's move.
fn is_talk(said: &Utterance) -> bool {
    // People often urge someone else to give up or to stake all, and taking that for the speaker's
    // own move would cost them the game. Other moves may end in the same way: 要牌吧 asks for a card.
    let gives_up =
        [Meaning::Resign, Meaning::Surrender, Meaning::Leave].iter().any(|&it| said.means(it));
    let is_a_taunt = said.urges_another && (gives_up || said.is_all_in());
    // "+1" is how people agree.
    said.is_a_question || is_a_taunt || said.words.starts_with('+')
}

fn is_resignation(said: &Utterance, board: &Board) -> bool {
    let Board::Table(table) = board else { return said.means(Meaning::Resign) };
    // 投降 means both, and gives up only the hand wherever the rules allow that.
    let surrenders = table.rules().surrender() && said.means(Meaning::Surrender);
    (said.means(Meaning::Resign) && !surrenders) || said.means(Meaning::Leave)
}

fn read_numbers(
    view: &SeatView,
    board: &CountBoard,
    said: &Utterance,
    text: &str,
    source: Source,
) -> Result<AnyMove, PlayError> {
    let next = board.count().saturating_add(1);
    let in_order = numbers_said(said, next);
    let is_a_run = in_order.is_some_and(|numbers| numbers > 1);
    if source == Source::Prompt && !is_a_run && !said.names_the_speaker {
        if let Some(step) = read_number(&said.words) {
            return Ok(AnyMove::Step(step));
        }
    }
    let Some(numbers) = in_order else {
        return Err(match first_number(said) {
            Some(_) => PlayError::WrongNumber { found: excerpt(text), next, is_numbers: true },
            None => not_a_move(view, text, source),
        });
    };
    if numbers == board.rules().base().left(board.count()) {
        // A step that overshoots says only the numbers up to the target.
        let steps = view.game().choices(view.seat()).steps();
        let [_too_small, mut large_enough] = steps.split_after(numbers - 1);
        return Ok(AnyMove::Step(large_enough.next().unwrap_or(numbers)));
    }
    Ok(AnyMove::Step(numbers))
}

/// No move of this game names a larger number.
fn largest_number(board: &CountBoard) -> u64 {
    let rules = board.rules();
    let largest_steps = Player::ALL.map(|player| rules.steps(player).largest());
    largest_steps.into_iter().fold(rules.base().target(), u64::max)
}

/// Two bare numbers may well be a time of day, and a letter against a number may be slang, as v5
/// is. So those are moves only on a heap that is there.
fn is_meant_for(sum: &Sum, take: SumMove, said: &Utterance) -> bool {
    let could_be_talk = said.words.chars().take(2).any(|c| c.is_ascii_digit());
    !could_be_talk || take.heap() < sum.heaps().len()
}

/// Without a word for staking, a bare number may be slang, and 我150金币了 tells of a balance.
fn is_meant_as_a_stake(said: &Utterance) -> bool {
    let is_a_bare_number = read_amount(&said.words).is_some();
    let is_a_remark = said.names_the_speaker || said.has_a_particle;
    said.says_stake() || said.is_all_in() || !(is_a_bare_number || is_a_remark)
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
