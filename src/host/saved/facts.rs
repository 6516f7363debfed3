//! The facts that a host sends to its clients. They are written, and never loaded.
//! `docs/facts.md` sets them out.

use alloc::string::ToString;
use alloc::vec::Vec;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::counting::{BudgetError, Convention, VariantGame};
use crate::host::{
    AnyMove, Board, CardBoard, Choices, ComputerError, CountBoard, Drawn, Payment, PublicView,
    Report, Showdown, StartError,
};
use crate::record::saved::refusal::{HeapsForm, ends};
use crate::record::saved::{StringU64, fields};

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
                let heaps = HeapsForm::new(
                    sum.heaps(),
                    &sum.steps().iter(),
                    sum.convention() == Convention::Misere,
                );
                serializer.serialize_newtype_variant("Board", 1, "heaps", &heaps)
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
        self.allowed().serialize(serializer)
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
