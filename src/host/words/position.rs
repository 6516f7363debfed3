//! What there is to say of a position and of a result.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::phrase::Shown;
use super::{Heap, Phrase, Who, Words, lines, table};
use crate::Player;
use crate::counting::{Convention, Steps, Sum};
use crate::host::{Board, CardBoard, Choices, CountBoard, PublicView, SeatView, Showdown};
use crate::twenty_one::Hand;

/// More heaps or steps than this would bury the line.
const MAX_LISTED: usize = 26;

pub(super) fn goal(words: &Words, view: &PublicView) -> String {
    let mut phrases = Vec::new();
    let convention = match view.board() {
        Board::Count(board) => {
            phrases.push(Phrase::TargetIs(board.rules().base().target()));
            board.rules().base().convention()
        }
        Board::Heaps(sum) => sum.convention(),
        Board::Cards(_) | Board::Table(_) => Convention::Normal,
    };
    if convention == Convention::Misere {
        phrases.push(Phrase::LastMoveLoses);
    }
    words.say_all(phrases)
}

pub(super) fn board(words: &Words, view: &PublicView, reader: Option<&SeatView>) -> String {
    match view.board() {
        Board::Count(board) => words.say_all(count(board)),
        Board::Heaps(sum) => words.say(heaps(sum)),
        Board::Cards(board) => words.say_all(cards(words, view, board, reader)),
        Board::Table(view) if view.is_in_play() => {
            words.say_lines(table::hands(words, view, reader.map(SeatView::seat)))
        }
        Board::Table(view) => {
            let mut seats = Vec::new();
            for (number, seat) in (0..).zip(view.seats()) {
                let who = words.who_for(number, reader.map(SeatView::seat));
                seats.push(words.say_all(table::coins(&who, seat, view.rules())));
            }
            lines(seats)
        }
    }
}

fn cards<'v>(
    words: &Words,
    view: &PublicView,
    board: &CardBoard,
    reader: Option<&'v SeatView>,
) -> Vec<Phrase<'v>> {
    let own_seat = reader.map(SeatView::seat);
    let who = |seat| words.who_for(seat, own_seat);
    let own_seat_first = if own_seat == Some(1) { [1, 0] } else { [0, 1] };
    let mut phrases = Vec::new();
    for seat in own_seat_first {
        phrases.extend(view.coins(seat).map(|coins| Phrase::HasCoins(who(seat), coins)));
    }
    if !board.is_in_play() || view.outcome().is_some() {
        return phrases;
    }
    phrases.extend(board.stake().map(Phrase::GameIsFor));
    phrases.extend(board.banker().map(|seat| Phrase::Banks(who(seat))));
    for seat in own_seat_first {
        phrases.push(match reader.and_then(SeatView::hand) {
            Some(hand) if own_seat == Some(seat) => Phrase::Holds(Who::You, shown(hand, board)),
            Some(_) | None => Phrase::HasCards {
                who: who(seat),
                cards: board.card_count(seat),
                stood: board.has_stood(seat),
            },
        });
    }
    phrases
}

/// Asks for one of the choices, in a game that stands at `count` if it has a count.
pub(super) fn call_on(words: &Words, who: Who, count: Option<u64>, choices: &Choices) -> String {
    words.say(match count {
        Some(count) if words.is_spoken => {
            Phrase::TurnToSay { who, steps: choices.steps(), next: count + 1 }
        }
        _ => Phrase::Turn { who, choices: words.choices(choices), is_a_step: count.is_some() },
    })
}

/// The end of a game from which everyone but the winner has resigned.
pub(super) fn walkover(words: &Words, view: &PublicView, winner: u32) -> Vec<Phrase<'static>> {
    let mut phrases = vec![Phrase::LastOneLeft(words.who(winner))];
    if let Board::Cards(board) = view.board() {
        if let Some(stake) = board.stake().filter(|_| board.is_in_play()) {
            phrases.push(Phrase::TakesTheStake(words.who(winner), stake));
        }
    }
    phrases
}

pub(super) fn why_the_count_ended(words: &Words, board: &CountBoard) -> Phrase<'static> {
    let count = board.count();
    let target = board.rules().base().target();
    let Some(seat) = board.last_mover() else { return Phrase::NobodyCanMove { target } };
    if count == target {
        return Phrase::Said(words.who(seat), count);
    }
    let some_step_fits = next_steps(board).smallest() <= target - count;
    Phrase::EndedShort { who: words.who(seat), count, target, some_step_fits }
}

pub(super) fn showdown<'v>(
    words: &Words,
    board: &CardBoard,
    showdown: &'v Showdown,
) -> Vec<Phrase<'v>> {
    let target = board.rules().target();
    let mut phrases = Vec::new();
    for (seat, hand) in (0..).zip(showdown.hands()) {
        phrases.push(Phrase::Shows(words.who(seat), shown(hand, board)));
    }
    let ends_on_a_joker = |hand: &Hand| {
        hand.total() >= target && hand.cards().last().is_some_and(|card| card.rank().is_none())
    };
    if showdown.hands().iter().any(ends_on_a_joker) {
        phrases.push(Phrase::JokerEndedIt);
    }
    let [first, second] = showdown.hands();
    let (won, lost) = if showdown.winner() == 0 { (first, second) } else { (second, first) };
    phrases.push(Phrase::WinsTheGame {
        who: words.who(showdown.winner()),
        loser: words.who(1 - showdown.winner()),
        stake: board.stake(),
        reason: showdown.reason(),
        max_cards: board.rules().max_cards(),
        won: won.total(),
        lost: lost.total(),
        target,
        ties: board.rules().ties(),
    });
    phrases
}

fn count(board: &CountBoard) -> Vec<Phrase<'static>> {
    let rules = board.rules();
    let mut phrases = vec![Phrase::CountIs(board.count())];
    let Some(game) = board.variant() else { return phrases };
    if let Some(last) = game.last_move() {
        if rules.die() {
            phrases.push(Phrase::DieShows(last));
        } else if rules.no_repeat() || rules.growth().is_some() {
            phrases.push(Phrase::LastStepWas(last));
        }
    }
    if rules.uses().is_some() {
        let mut steps = next_steps(board).iter();
        let listed = steps.by_ref().take(MAX_LISTED);
        let each = listed.map(|step| (step, game.uses_left(step).unwrap_or(0))).collect();
        phrases.push(Phrase::UsesLeft { each, more: steps.remaining() > 0 });
    }
    phrases
}

/// The steps of whoever moves next, or would.
fn next_steps(board: &CountBoard) -> &Steps {
    let next = if board.last_mover() == Some(0) { Player::Second } else { Player::First };
    board.rules().steps(next)
}

fn heaps(sum: &Sum) -> Phrase<'static> {
    let count = sum.heaps().len();
    let listed = sum.heaps().iter().enumerate().take(MAX_LISTED);
    let each = listed.map(|(heap, &left)| (Heap::new(heap, count), left)).collect();
    Phrase::HeapsHold { each, more: count > MAX_LISTED }
}

fn shown<'h>(hand: &'h Hand, board: &CardBoard) -> Shown<'h> {
    Shown {
        hand,
        total: hand.total().to_string(),
        is_bust: hand.total() > board.rules().target(),
        is_natural: false,
    }
}
