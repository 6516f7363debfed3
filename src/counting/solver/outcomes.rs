//! Which positions are lost for the mover, indexed by how many numbers are left.
//!
//! A lost position's *rank* is how many others lie below it. A table goes from position to rank and
//! back without walking, which lets the list of winning positions skip to any place.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{ClosedForm, Cycle, Period, Sequence, Sieve, steps_in_play, tabulate};
use crate::counting::{Convention, Shape, Steps};
use crate::{BudgetError, Meter, Moves};

#[derive(Clone)]
pub(crate) enum Outcomes {
    Closed(ClosedForm, Convention),
    Tabulated(Arc<Table>),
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
        let first_candidate = if convention.stuck_player_wins() { steps.smallest() } else { 0 };
        let mut search = Search { sieve: Sieve::new(list), words: Vec::new(), first_candidate };
        let cycle = tabulate(&mut search, steps.largest(), last, meter)?;
        let words = search.words;
        Ok(Self::Tabulated(Arc::new(Table { steps, words, cycle })))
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
            Self::Tabulated(table) => table.is_lost(left),
        }
    }

    pub fn winning_moves(&self, left: u64) -> Moves {
        match self {
            Self::Closed(form, convention) => form.winning_moves(left, *convention),
            Self::Tabulated(table) => Moves::from_list(table.winning_moves(left)),
        }
    }

    pub fn first_winning_move(&self, left: u64) -> Option<u64> {
        match self {
            Self::Closed(form, convention) => form.winning_moves(left, *convention).next(),
            Self::Tabulated(table) => table.winning_moves(left).next(),
        }
    }

    /// How many of the positions `0..left` are lost.
    pub fn losses_below(&self, left: u64) -> u64 {
        match self {
            Self::Closed(form, convention) => form.losses_below(left, *convention),
            Self::Tabulated(table) => table.losses_below(left),
        }
    }

    /// The lost position of this rank.
    pub fn nth_loss(&self, rank: u64) -> u64 {
        match self {
            Self::Closed(form, convention) => form.nth_loss(rank, *convention),
            Self::Tabulated(table) => table.nth_loss(rank),
        }
    }
}

/// The outcomes of a list of steps. Past the end of its words, its cycle gives them.
pub(crate) struct Table {
    steps: Steps,
    words: Vec<Word>,
    cycle: Option<Cycle>,
}

/// 64 positions.
struct Word {
    /// A bit for each that is lost.
    lost: u64,
    /// How many are lost in all the words before this one.
    lost_before: u64,
}

impl Table {
    fn is_lost(&self, left: u64) -> bool {
        lost_bit(&self.words, Cycle::first_like(self.cycle, left)) == 1
    }

    fn winning_moves(&self, left: u64) -> impl Iterator<Item = u64> {
        self.steps.up_to(left).filter(move |step| self.is_lost(left - step))
    }

    fn losses_below(&self, left: u64) -> u64 {
        let losses_per_turn = self.cycle_of_ranks().map_or(0, |ranks| ranks.length);
        let in_whole_turns = Cycle::turns_before(self.cycle, left) * losses_per_turn;
        in_whole_turns + self.rank_in_words(Cycle::first_like(self.cycle, left))
    }

    fn nth_loss(&self, rank: u64) -> u64 {
        let ranks = self.cycle_of_ranks();
        let positions_per_turn = self.cycle.map_or(0, |cycle| cycle.length);
        let in_whole_turns = Cycle::turns_before(ranks, rank) * positions_per_turn;
        in_whole_turns + self.loss_in_words(Cycle::first_like(ranks, rank))
    }

    /// How many positions below `left` are lost, where the words reach that far.
    fn rank_in_words(&self, left: u64) -> u64 {
        let word = &self.words[(left / 64) as usize];
        let bits_below = (1 << (left % 64)) - 1;
        word.lost_before + u64::from((word.lost & bits_below).count_ones())
    }

    /// The lost position of this rank, where the words hold it.
    fn loss_in_words(&self, rank: u64) -> u64 {
        let index = self.words.partition_point(|word| word.lost_before <= rank) - 1;
        let Word { mut lost, lost_before } = self.words[index];
        // Each turn clears the lowest bit, until the lowest is the one wanted.
        for _ in lost_before..rank {
            lost &= lost - 1;
        }
        index as u64 * 64 + u64::from(lost.trailing_zeros())
    }

    /// The cycle, counted in lost positions. Every cycle has one, or nothing in it could be won.
    fn cycle_of_ranks(&self) -> Option<Cycle> {
        let cycle = self.cycle?;
        let start = self.rank_in_words(cycle.start);
        let end = self.rank_in_words(cycle.start + cycle.length);
        Some(Cycle { start, length: end - start })
    }
}

fn lost_bit(words: &[Word], left: u64) -> u64 {
    (words[(left / 64) as usize].lost >> (left % 64)) & 1
}

/// A table in the making.
struct Search<'a> {
    sieve: Sieve<'a, 1>,
    words: Vec<Word>,
    /// The lowest position that can be lost. In misère play the mover wins where no step fits.
    first_candidate: u64,
}

impl Sequence for Search<'_> {
    const BYTES_PER_BATCH: u64 = size_of::<Word>() as u64;

    fn len(&self) -> u64 {
        self.words.len() as u64 * 64
    }

    fn term(&self, n: u64) -> u64 {
        lost_bit(&self.words, n)
    }

    fn extend(&mut self, meter: &mut Meter) -> Result<(), BudgetError> {
        meter.reserve(&mut self.words, 1)?;
        let too_low = self.first_candidate.saturating_sub(self.len());
        let mut candidates = if too_low < 64 { u64::MAX << too_low } else { 0 };
        let [lost] = self.sieve.pick(&mut candidates, meter)?;
        let lost_before = match self.words.last() {
            Some(word) => word.lost_before + u64::from(word.lost.count_ones()),
            None => 0,
        };
        self.words.push(Word { lost, lost_before });
        Ok(())
    }
}
