//! What there is to say in a hint and in a lesson.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Heap, Phrase, Words};
use crate::PlayError;
use crate::counting::Convention;
use crate::host::{AnyMove, Board, Lesson, Pattern, PublicView};

pub(super) fn hint(words: &Words, view: &PublicView, best: Option<AnyMove>) -> String {
    let Some(best) = best else {
        let is_over = view.outcome().is_some();
        return if is_over {
            words.refusal(&PlayError::GameOver)
        } else {
            words.say(Phrase::NoWinningMove)
        };
    };
    let wins_now = match (view.board(), best) {
        (Board::Count(board), AnyMove::Step(step)) => {
            let rules = board.rules().base();
            rules.convention() == Convention::Normal && step >= rules.target() - board.count()
        }
        _ => false,
    };
    words.say(Phrase::Hint { doing: doing(words, view, best), wins_now })
}

/// What a move does in this position.
fn doing(words: &Words, view: &PublicView, choice: AnyMove) -> String {
    words.say(match (view.board(), choice) {
        (Board::Count(board), AnyMove::Step(step)) => {
            let last = board.count().saturating_add(step).min(board.rules().base().target());
            let numbers = board.count().saturating_add(1).min(last)..=last;
            Phrase::Saying { step, numbers, is_spoken: words.is_spoken }
        }
        (Board::Heaps(sum), AnyMove::Take(take)) => {
            Phrase::Taking { step: take.step(), heap: Heap::new(take.heap(), sum.heaps().len()) }
        }
        // The caller may hand over a move of any other game.
        _ => Phrase::MoveWord(choice),
    })
}

pub(super) fn review(words: &Words, lesson: &Lesson) -> String {
    let who = words.who(lesson.seat());
    let mut phrases = Vec::new();
    if !lesson.had_the_winning_seat() {
        phrases.push(Phrase::HadTheLosingSeat(who.clone()));
        if lesson.slip().is_some() {
            phrases.push(Phrase::GaveAChance(words.who(1 - lesson.seat())));
        }
    }
    phrases.push(match lesson.slip().zip(lesson.before_slip()) {
        Some((slip, before)) => Phrase::Slipped {
            who,
            number: slip.index() + 1,
            count: if let Board::Count(board) = before.board() {
                Some(board.count())
            } else {
                None
            },
            played: doing(words, before, slip.played()),
            better: doing(words, before, slip.better()),
        },
        None => Phrase::MadeNoMistake(who),
    });
    words.say_all(phrases)
}

pub(super) fn pattern(words: &Words, lesson: &Lesson) -> String {
    // A game in which no first move is possible has a result, and no way to play it.
    if let Some(result) = words.result(lesson.start()) {
        return result;
    }
    rule_of(words, lesson.pattern(), lesson.start())
}

pub(super) fn rule_of(words: &Words, pattern: &Pattern, start: &PublicView) -> String {
    words.say(match *pattern {
        Pattern::Counts { ref first, more, pair, .. } => {
            Phrase::LandOn { counts: first, more, pair }
        }
        Pattern::Balance { misere, .. } => Phrase::Balance { misere },
        Pattern::Fibonacci => Phrase::Fibonacci,
        Pattern::Opening { best: Some(best), .. } => Phrase::BeginBy(doing(words, start, best)),
        Pattern::Opening { best: None, .. } => Phrase::NoFirstMoveWins,
    })
}
