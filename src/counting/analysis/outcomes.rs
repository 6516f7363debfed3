//! Which positions are lost for the mover, indexed by how many numbers are left.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{ClosedForm, Cycle, Period, Sequence, Sieve, steps_in_play, tabulate};
use crate::counting::rules::{Convention, Moves, Shape, Steps};
use crate::vocabulary::{BudgetError, Meter};

#[derive(Clone)]
pub(crate) enum Outcomes {
    Closed(ClosedForm, Convention),
    Tabulated(Arc<Table>),
}

pub(crate) struct Table {
    steps: Steps,
    words: Vec<Word>,
    cycle: Option<Cycle>,
}

/// 64 positions.
struct Word {
    lost: u64,
    lost_before: u64,
}

impl Outcomes {
    /// Solves the positions `0..=last`.
    pub fn solve(
        steps: &Steps,
        convention: Convention,
        last: u64,
        meter: &mut Meter,
    ) -> Result<Self, BudgetError> {
        let steps = steps_in_play(steps, last, meter)?;
        let list = match &steps.0 {
            Shape::Span(span) => return Ok(Self::Closed(ClosedForm::new(*span), convention)),
            Shape::List(list) => list,
        };
        let won_at_once = if convention.stuck_player_wins() { steps.smallest() } else { 0 };
        let mut search = Search { sieve: Sieve::new(list), words: Vec::new(), won_at_once };
        let cycle = tabulate(&mut search, steps.largest(), last, meter)?;
        Ok(Self::Tabulated(Arc::new(Table { steps: steps.clone(), words: search.words, cycle })))
    }

    pub fn period(&self) -> Option<Period> {
        match self {
            Self::Closed(form, _) => Some(form.period()),
            Self::Tabulated(table) => table.cycle.map(Period::from),
        }
    }

    pub fn is_lost(&self, left: u64) -> bool {
        match self {
            Self::Closed(form, convention) => form.is_lost(left, *convention),
            Self::Tabulated(table) => bit(&table.words, Cycle::fold(table.cycle, left).1) == 1,
        }
    }

    pub fn winning_moves(&self, left: u64) -> Moves {
        match self {
            Self::Closed(form, convention) => form.winning_moves(left, *convention),
            Self::Tabulated(table) => {
                Moves::from_list(table.steps.up_to(left).filter(|s| self.is_lost(left - s)))
            }
        }
    }

    pub fn first_winning_move(&self, left: u64) -> Option<u64> {
        match self {
            Self::Closed(form, convention) => form.winning_moves(left, *convention).next(),
            Self::Tabulated(table) => {
                table.steps.up_to(left).find(|step| self.is_lost(left - step))
            }
        }
    }

    /// How many of the positions `0..left` are lost.
    pub fn losses_below(&self, left: u64) -> u64 {
        match self {
            Self::Closed(form, convention) => form.losses_below(left, *convention),
            Self::Tabulated(table) => {
                let (turns, first) = Cycle::fold(table.cycle, left);
                turns * table.cycle_of_ranks().map_or(0, |ranks| ranks.length) + table.rank(first)
            }
        }
    }

    /// The lost position that has `rank` others below it.
    pub fn nth_loss(&self, rank: u64) -> u64 {
        match self {
            Self::Closed(form, convention) => form.nth_loss(rank, *convention),
            Self::Tabulated(table) => {
                let (turns, first) = Cycle::fold(table.cycle_of_ranks(), rank);
                turns * table.cycle.map_or(0, |cycle| cycle.length) + table.select(first)
            }
        }
    }
}

fn bit(words: &[Word], n: u64) -> u64 {
    words[(n / 64) as usize].lost >> (n % 64) & 1
}

impl Table {
    fn rank(&self, n: u64) -> u64 {
        let word = &self.words[(n / 64) as usize];
        word.lost_before + u64::from((word.lost & ((1 << (n % 64)) - 1)).count_ones())
    }

    fn select(&self, rank: u64) -> u64 {
        let index = self.words.partition_point(|word| word.lost_before <= rank) - 1;
        let word = &self.words[index];
        let rest = (word.lost_before..rank).fold(word.lost, |lost, _| lost & (lost - 1));
        index as u64 * 64 + u64::from(rest.trailing_zeros())
    }

    /// The cycle, counted in lost positions. Every cycle has one, or nothing in it could be won.
    fn cycle_of_ranks(&self) -> Option<Cycle> {
        let cycle = self.cycle?;
        let start = self.rank(cycle.start);
        Some(Cycle { start, length: self.rank(cycle.start + cycle.length) - start })
    }
}

struct Search<'a> {
    sieve: Sieve<'a, 1>,
    words: Vec<Word>,
    /// In misère play the mover wins where no step fits: below this.
    won_at_once: u64,
}

impl Sequence for Search<'_> {
    const BYTES_PER_BATCH: u64 = size_of::<Word>() as u64;

    fn len(&self) -> u64 {
        self.words.len() as u64 * 64
    }

    fn term(&self, n: u64) -> u64 {
        bit(&self.words, n)
    }

    fn extend(&mut self, meter: &mut Meter) -> Result<(), BudgetError> {
        meter.reserve(&mut self.words, 1)?;
        let won = self.won_at_once.saturating_sub(self.len());
        let mut candidates = if won < 64 { u64::MAX << won } else { 0 };
        let [lost] = self.sieve.pick(&mut candidates, meter)?;
        let last = self.words.last();
        let lost_before = last.map_or(0, |w| w.lost_before + u64::from(w.lost.count_ones()));
        self.words.push(Word { lost, lost_before });
        Ok(())
    }
}
