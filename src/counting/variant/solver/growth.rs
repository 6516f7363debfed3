//! The closed form for growth `k` when any number may be taken (Schwenk, 1970).
//!
//! The *terms* start at 1, and each next one adds to the last the least term that is at least a
//! `k`th of it. Every number is one sum of terms that are each more than `k` times the one below,
//! found by taking the largest term that fits again and again. For `k` = 2 the terms are the
//! Fibonacci numbers, and this is Zeckendorf's representation.
//!
//! The mover wins if the smallest part may be taken. With 20 = 2 + 5 + 13 left and `k` = 2, taking
//! 2 wins, since the reply is at most 4 and cannot take the 5. Taking 2 + 5 loses, since the reply
//! may then be 13.

use alloc::vec::Vec;

use crate::counting::Shape;
use crate::counting::variant::{VariantGame, VariantRules};
use crate::{BudgetError, Meter, Moves};

/// A term costs one unit. That is less than charging for it would, so they are charged in batches.
const TERMS_PER_CHARGE: usize = 64;

pub(crate) struct Terms {
    growth: u64,
    /// Every term that is at most `most_left`, ascending.
    terms: Vec<u64>,
    /// How many numbers are left at the root.
    most_left: u64,
}

impl Terms {
    /// The growth, if it is the only variant and the steps stop no move short of taking all.
    pub fn growth_of(game: &VariantGame) -> Option<u64> {
        // Every rule is named, so that a new one fails to compile until it is weighed here. The
        // finish makes no difference, since a step that passes the target could have stopped on it.
        let rules = game.rules();
        let VariantRules {
            base,
            second_steps,
            no_repeat,
            die,
            growth,
            uses: _,
            finish: _,
            chosen: _,
        } = rules;
        let Shape::Span(span) = &base.steps().0 else { return None };
        let takes_any_number = span.min == 1 && span.max >= game.left().saturating_sub(1);
        let has_other_variants =
            base.steps() != second_steps || *no_repeat || *die || rules.uses_bind();
        if takes_any_number && !has_other_variants { *growth } else { None }
    }

    /// The terms up to `most_left`, which must be at least 1.
    pub fn new(growth: u64, most_left: u64, meter: &mut Meter) -> Result<Self, BudgetError> {
        // The terms begin with every number up to the growth.
        let least_terms = growth.min(most_left);
        meter.foresee(least_terms, least_terms.saturating_mul(size_of::<u64>() as u64))?;

        let mut terms = Vec::new();
        meter.reserve(&mut terms, 1)?;
        terms.push(1_u64);
        let mut latest = 1;
        // The least term that is at least a `k`th of the latest, and its index.
        let mut addend = 1_u64;
        let mut index = 0;
        loop {
            while addend.saturating_mul(growth) < latest {
                index += 1;
                addend = terms[index];
            }
            if addend > most_left - latest {
                return Ok(Self { growth, terms, most_left });
            }
            latest += addend;
            if terms.len() % TERMS_PER_CHARGE == 0 {
                meter.spend(TERMS_PER_CHARGE as u64)?;
                meter.note_positions(terms.len() as u64);
            }
            meter.reserve(&mut terms, 1)?;
            terms.push(latest);
        }
    }

    /// The winning steps that fit, or `None` for a position with more left than the root.
    ///
    /// Each part is more than the one below it, times the growth, so there are at most 64.
    pub fn winning_moves(&self, game: &VariantGame) -> Option<Moves> {
        if game.left() > self.most_left {
            return None;
        }
        let largest_move = game.legal_moves().next_back()?;
        // To leave the other player the last number is to win a normal game without it.
        let is_misere = game.rules().base().convention().stuck_player_wins();
        let mut rest = game.left() - u64::from(is_misere);

        // The parts are set aside from the largest down. Taking all the rest wins if the reply
        // cannot take the smallest part that was set aside.
        let mut winning = Vec::new();
        let mut set_aside = None;
        while rest > 0 {
            let largest_reply = rest.saturating_mul(self.growth);
            if rest <= largest_move && set_aside.is_none_or(|part| largest_reply < part) {
                winning.push(rest);
            }
            let part = self.largest_term_within(rest);
            rest -= part;
            set_aside = Some(part);
        }
        Some(Moves::from_list(winning.into_iter().rev()))
    }

    /// The largest term that is at most `number`, which must be at least 1.
    fn largest_term_within(&self, number: u64) -> u64 {
        self.terms[self.terms.partition_point(|&term| term <= number) - 1]
    }
}
