//! A refusal as a fact for a client: it is written, and never loaded. `docs/facts.md` sets it out.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::{StringU64, fields};
use crate::{AllowedMoves, Moves, Obstacle, PlayError, Restriction};

pub(crate) fn ends(range: RangeInclusive<u64>) -> [StringU64; 2] {
    [StringU64(*range.start()), StringU64(*range.end())]
}

fn ranges(steps: &Moves) -> Vec<[StringU64; 2]> {
    steps.ranges().map(ends).collect()
}

#[derive(Serialize)]
#[serde(rename = "Heaps")]
pub(crate) struct HeapsForm {
    left: Vec<StringU64>,
    steps: Vec<[StringU64; 2]>,
    convention: ConventionForm,
}

#[derive(Serialize)]
#[serde(rename = "Convention", rename_all = "lowercase")]
enum ConventionForm {
    Normal,
    Misere,
}

impl HeapsForm {
    pub(crate) fn new(left: &[u64], steps: &Moves, is_misere: bool) -> Self {
        let left = left.iter().copied().map(StringU64).collect();
        let convention = if is_misere { ConventionForm::Misere } else { ConventionForm::Normal };
        Self { left, steps: ranges(steps), convention }
    }
}

#[derive(Default, Serialize)]
#[serde(rename = "Choices")]
struct ChoicesForm<'a> {
    steps: Vec<[StringU64; 2]>,
    heaps: Option<HeapsForm>,
    stakes: Option<[StringU64; 2]>,
    others: &'a [&'static str],
}

impl Serialize for AllowedMoves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut form = ChoicesForm::default();
        match self {
            Self::Steps(steps) => form.steps = ranges(steps),
            Self::Heaps { left, steps, is_misere } => {
                form.heaps = Some(HeapsForm::new(left, steps, *is_misere));
            }
            Self::Cards { stakes, others } => {
                form.stakes = stakes.clone().map(ends);
                form.others = others;
            }
        }
        form.serialize(serializer)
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
            Self::TooFewCoins { needed, coins } => {
                fields!(to, "Refusal" { code: code, needed: StringU64(needed), coins: StringU64(coins) })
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
