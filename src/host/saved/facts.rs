//! The facts that a host sends to its clients. They are written, and never loaded.
//! `docs/facts.md` sets them out.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::counting::{BudgetError, Moves, Sum, VariantGame};
use crate::host::{
    AnyMove, Board, CardBoard, Choices, ComputerError, CountBoard, Drawn, Payment, PublicView,
    Report, Showdown, StartError,
};
use crate::record::saved::StringU64;
use crate::{Obstacle, PlayError, Restriction};

/// Writes a struct of the fields given, without a type having to be declared for it.
macro_rules! fields {
    ($serializer:expr, $name:literal { $($field:ident: $value:expr),+ $(,)? }) => {{
        let mut fields = $serializer.serialize_struct($name, [$(stringify!($field)),+].len())?;
        $(fields.serialize_field(stringify!($field), &$value)?;)+
        fields.end()
    }};
}

fn ends(range: RangeInclusive<u64>) -> [StringU64; 2] {
    [StringU64(*range.start()), StringU64(*range.end())]
}

fn ranges(steps: &Moves) -> Vec<[StringU64; 2]> {
    steps.ranges().map(ends).collect()
}

/// A move is sent as it is printed.
impl Serialize for AnyMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for PublicView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let coins: Option<Vec<StringU64>> =
            (0..self.seats()).map(|seat| self.coins(seat).map(StringU64)).collect();
        fields!(serializer, "PublicView" {
            seats: self.seats(),
            turn: self.turn(),
            outcome: self.outcome(),
            resigned: self.resigned().collect::<Vec<_>>(),
            coins: coins,
            board: self.board(),
        })
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Count(board) => serializer.serialize_newtype_variant("Board", 0, "count", board),
            Self::Heaps(sum) => {
                serializer.serialize_newtype_variant("Board", 1, "heaps", &Heaps(sum))
            }
            Self::Cards(board) => serializer.serialize_newtype_variant("Board", 2, "cards", board),
            Self::Table(view) => serializer.serialize_newtype_variant("Board", 3, "table", view),
        }
    }
}

impl Serialize for CountBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let played = self.variant().into_iter().flat_map(|game| game.played.iter());
        let played: Vec<_> =
            played.map(|(&step, &times)| [StringU64(step), StringU64(times)]).collect();
        fields!(serializer, "CountBoard" {
            rules: self.rules(),
            count: StringU64(self.count()),
            last_mover: self.last_mover(),
            last_step: self.variant().and_then(VariantGame::last_move).map(StringU64),
            played: played,
        })
    }
}

struct Heaps<'a>(&'a Sum);

impl Serialize for Heaps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(sum) = self;
        fields!(serializer, "Heaps" {
            left: sum.heaps().iter().copied().map(StringU64).collect::<Vec<_>>(),
            steps: ranges(&sum.steps().iter()),
            convention: sum.convention(),
        })
    }
}

impl Serialize for CardBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fields!(serializer, "CardBoard" {
            rules: self.rules(),
            game_number: self.game_number().map(StringU64),
            stake: self.stake().map(StringU64),
            banker: self.banker(),
            card_counts: [0, 1].map(|seat| self.card_count(seat)),
            stood: [0, 1].map(|seat| self.has_stood(seat)),
            showdown: self.showdown(),
        })
    }
}

impl Serialize for Showdown {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fields!(serializer, "Showdown" { hands: self.hands(), winner: self.winner(), reason: self.reason() })
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let take = if let AnyMove::Take(take) = self.played() { Some(take) } else { None };
        fields!(serializer, "Report" {
            seat: self.seat(),
            played: self.played(),
            numbers: self.numbers().map(ends),
            take: take,
            dealt: self.dealt(),
            settled: self.settled(),
            showdown: self.showdown(),
            table: self.table(),
            payments: self.payments().collect::<Vec<_>>(),
            outcome: self.outcome(),
            drawn: self.drawn().collect::<Vec<_>>(),
        })
    }
}

impl Serialize for Drawn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fields!(serializer, "Drawn" { hand: self.hand(), card: self.card() })
    }
}

impl Serialize for Payment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fields!(serializer, "Payment" { seat: self.seat(), gain: self.gain().to_string() })
    }
}

impl Serialize for Choices {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fields!(serializer, "Choices" {
            steps: ranges(&self.steps()),
            heaps: self.heaps().map(Heaps),
            stakes: self.stakes().map(ends),
            others: self.others().collect::<Vec<_>>(),
        })
    }
}

impl Serialize for PlayError {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let code = self.code();
        match *self {
            Self::NoSuchSeat { seat, seats } | Self::NoSeatToJoin { seat, seats } => {
                fields!(to, "Refusal" { code: code, seat: seat, seats: seats })
            }
            Self::SeatOut { seat, .. } | Self::SeatTaken { seat } => {
                fields!(to, "Refusal" { code: code, seat: seat })
            }
            Self::OutOfTurn { turn, .. } => fields!(to, "Refusal" { code: code, turn: turn }),
            Self::Unreadable { ref found, ref choices } => {
                fields!(to, "Refusal" { code: code, found: found, choices: choices })
            }
            Self::WrongNumber { ref found, next, .. } => {
                fields!(to, "Refusal" { code: code, found: found, next: StringU64(next) })
            }
            Self::IllegalStep { step, rule, left, ref legal, .. } => fields!(to, "Refusal" {
                code: code,
                step: StringU64(step),
                rule: name_of(rule),
                left: StringU64(left),
                legal: ranges(legal),
            }),
            Self::NoSuchHeap { heap, heaps } => {
                fields!(to, "Refusal" { code: code, heap: StringU64(heap as u64), heaps: heaps })
            }
            Self::IllegalStake { stake, min, max } => {
                fields!(to, "Refusal" { code: code, stake: StringU64(stake), max: StringU64(max), min: StringU64(min) })
            }
            Self::StakeOverflow { stake, max } => {
                fields!(to, "Refusal" { code: code, stake: StringU64(stake), max: StringU64(max) })
            }
            Self::Full { limit } | Self::SeatLimit { limit } => {
                fields!(to, "Refusal" { code: code, limit: limit })
            }
            Self::IllegalPlay { obstacle, .. } => match obstacle {
                Obstacle::TooManyHands { limit } => {
                    fields!(to, "Refusal" { code: code, limit: limit })
                }
                Obstacle::TooPoorToDouble { needed, coins }
                | Obstacle::TooPoorToSplit { needed, coins } => {
                    fields!(to, "Refusal" { code: code, needed: needed.to_string(), coins: StringU64(coins) })
                }
                _ => fields!(to, "Refusal" { code: code }),
            },
            Self::GameOver
            | Self::NotATable
            | Self::RoundInPlay
            | Self::GameInProgress
            | Self::CoinsAtStake => {
                fields!(to, "Refusal" { code: code })
            }
        }
    }
}

fn name_of(rule: Restriction) -> &'static str {
    match rule {
        Restriction::Steps => "steps",
        Restriction::NoRepeat => "no_repeat",
        Restriction::Die => "die",
        Restriction::Growth => "growth",
        Restriction::Uses => "uses",
        Restriction::Target => "target",
    }
}

impl Serialize for StartError {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let code = self.code();
        match self {
            Self::UnknownName { found } => fields!(to, "Refusal" { code: code, found: found }),
            Self::Seats { name, seats, .. } => {
                fields!(to, "Refusal" { code: code, name: name, seats: seats })
            }
        }
    }
}

impl Serialize for ComputerError {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let code = self.code();
        match self {
            Self::Move(refusal) => refusal.serialize(to),
            Self::Budget(BudgetError::Work { budget } | BudgetError::Memory { budget }) => {
                fields!(to, "Refusal" { code: code, budget: StringU64(*budget) })
            }
            Self::TooLarge { limit } => fields!(to, "Refusal" { code: code, limit: limit }),
            Self::Budget(BudgetError::Stopped)
            | Self::NotToMove
            | Self::NoBestPlay
            | Self::NotAChance => {
                fields!(to, "Refusal" { code: code })
            }
        }
    }
}
