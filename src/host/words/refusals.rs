//! What there is to say of a refusal.

use super::{Heap, Phrase, Teller};
use crate::AnyGame;
use crate::counting::{BudgetError, PlayError, Restriction};
use crate::host::{ComputerError, MoveError, ReseatError, StartError};
use crate::table::PlayError as TableError;
use crate::twenty_one::MatchError;

pub(super) fn of_a_move<'e>(teller: Teller, error: &'e MoveError) -> Phrase<'e> {
    match *error {
        MoveError::NoSuchSeat { seat, seats, .. }
        | MoveError::Table(TableError::NoSuchSeat { seat, seats, .. }) => {
            Phrase::NoSuchSeat { seat, seats }
        }
        MoveError::GameOver
        | MoveError::Counting(PlayError::GameOver)
        | MoveError::Match(MatchError::MatchOver)
        | MoveError::Table(TableError::GameOver) => Phrase::GameOver,
        MoveError::OutOfTurn { turn, has_answered: true, .. }
        | MoveError::Table(TableError::OutOfTurn { turn, has_answered: true, .. }) => {
            Phrase::HasAnswered { waiting_for: teller.who(turn) }
        }
        MoveError::OutOfTurn { turn, .. }
        | MoveError::Table(TableError::OutOfTurn { turn, .. }) => {
            Phrase::OutOfTurn(teller.who(turn))
        }
        MoveError::Out { seat, .. } | MoveError::Table(TableError::Out { seat, .. }) => {
            Phrase::IsOut(teller.who(seat))
        }
        MoveError::Unreadable { ref found, ref choices, .. } => {
            Phrase::Unreadable { found, choices: teller.choices(choices) }
        }
        MoveError::WrongNumber { ref found, next, is_numbers: false, .. } => {
            Phrase::NotNumbers { found, next }
        }
        MoveError::WrongNumber { ref found, next, .. } => Phrase::WrongNumber { found, next },
        MoveError::Counting(PlayError::IllegalStep { left: 0, .. }) => Phrase::HeapIsEmpty,
        MoveError::Counting(PlayError::IllegalStep { step, left, ref steps, heap, .. }) => {
            let rule = if steps.contains(step) { Restriction::Target } else { Restriction::Steps };
            Phrase::IllegalStep {
                step,
                rule,
                left,
                legal: steps.up_to(left),
                always: steps.largest() <= left,
                is_a_heap: heap.is_some(),
            }
        }
        MoveError::Counting(PlayError::Forbidden(ref it)) => Phrase::IllegalStep {
            step: it.step(),
            rule: it.restriction(),
            left: it.left(),
            legal: it.legal_moves(),
            always: false,
            is_a_heap: false,
        },
        MoveError::Counting(PlayError::NoSuchHeap { heap, heaps, .. }) => Phrase::NoSuchHeap {
            heap: Heap::new(heap, heaps),
            first: Heap::new(0, heaps),
            last: Heap::new(heaps - 1, heaps),
        },
        MoveError::Match(MatchError::GameInProgress) | MoveError::Table(TableError::HandInPlay) => {
            Phrase::HandInPlay
        }
        MoveError::Match(MatchError::NoGame) | MoveError::Table(TableError::NotDealt) => {
            Phrase::NotDealt
        }
        MoveError::Match(MatchError::Stake { stake, max, .. }) => {
            Phrase::IllegalStake { stake, min: 1, max }
        }
        MoveError::Table(TableError::Stake { stake, min, max, .. }) => {
            Phrase::IllegalStake { stake, min, max }
        }
        MoveError::Table(TableError::Overflow { stake, max, .. }) => {
            Phrase::StakeCouldOverflow { stake, max }
        }
        MoveError::Table(TableError::NoDoubling) => Phrase::NoDoubling,
        MoveError::Table(TableError::TooLateToDouble) => Phrase::TooLateToDouble,
        MoveError::Table(TableError::TooPoorToDouble { needed, coins, .. }) => {
            Phrase::TooPoorToDouble { needed, coins }
        }
        MoveError::Table(TableError::NoDoubleAfterSplit) => Phrase::NoDoubleAfterSplit,
        MoveError::Table(TableError::NoSplitting) => Phrase::NoSplitting,
        MoveError::Table(TableError::NotAPair) => Phrase::NotAPair,
        MoveError::Table(TableError::NoSurrender) => Phrase::NoSurrender,
        MoveError::Table(TableError::TooLateToSurrender) => Phrase::TooLateToSurrender,
        MoveError::Table(TableError::TooManyHands { max, .. }) => Phrase::TooManyHands { max },
        MoveError::Table(TableError::TooPoorToSplit { needed, coins, .. }) => {
            Phrase::TooPoorToSplit { needed, coins }
        }
        MoveError::NoInsurance => Phrase::NoInsurance,
        MoveError::Full { limit, .. } => Phrase::RecordFull { limit },
    }
}

pub(super) fn of_a_start(error: &StartError) -> Phrase<'_> {
    match *error {
        StartError::UnknownName { ref found, .. } => {
            Phrase::UnknownGame { found, games: AnyGame::names().collect() }
        }
        StartError::Seats { name: "twenty-one", seats: seats @ 3.., .. } => {
            Phrase::TwentyOneIsForTwo { seats }
        }
        StartError::Seats { name, seats, .. } => {
            let game = AnyGame::names().find(|game| game.name() == name);
            Phrase::WrongSeats { game: name, seats, allowed: game.map_or(2..=2, |it| it.seats()) }
        }
    }
}

pub(super) fn of_reseating(error: &ReseatError) -> Phrase<'static> {
    match *error {
        ReseatError::NotATable => Phrase::NotATable,
        ReseatError::Taken { seat, .. } => Phrase::SeatIsTaken { seat },
        ReseatError::NoSuchSeat { seat, seats, .. } => Phrase::NoSeatToJoin { seat, next: seats },
        ReseatError::InPlay => Phrase::RoundInPlay,
        ReseatError::Seats { max, .. } => Phrase::SeatLimit { max },
    }
}

pub(super) fn of_a_computer<'e>(teller: Teller, error: &'e ComputerError) -> Phrase<'e> {
    match error {
        ComputerError::NotToMove => Phrase::NothingToChoose,
        ComputerError::Budget(BudgetError::Work { .. } | BudgetError::Memory { .. })
        | ComputerError::TooLarge(_) => Phrase::TooLargeToSolve,
        ComputerError::Budget(BudgetError::Stopped) => Phrase::Stopped,
        ComputerError::NoBestPlay => Phrase::NoBestPlay,
        ComputerError::NotAChance => Phrase::BadStrategy,
        ComputerError::Move(error) => of_a_move(teller, error),
    }
}
