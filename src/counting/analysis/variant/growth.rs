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

use alloc::vec;
use alloc::vec::Vec;

use crate::counting::games::VariantGame;
use crate::counting::rules::{Moves, Shape};
use crate::vocabulary::{BudgetError, Meter};

pub(crate) struct Terms {
    growth: u64,
    /// Ascending, and all that are at most `last`.
    terms: Vec<u64>,
    last: u64,
}

impl Terms {
    /// The growth, if it is the only variant and the steps stop no move short of taking all.
    pub fn growth_of(game: &VariantGame) -> Option<u64> {
        let (rules, steps) = (game.rules(), game.rules().base.steps());
        let is_range = matches!(steps.0, Shape::Span(_)) && steps.smallest() == 1;
        let is_wide = is_range && steps.largest() >= game.left().saturating_sub(1);
        rules.growth.filter(|_| is_wide && rules.is_impartial() && !rules.no_repeat)
    }

    pub fn new(growth: u64, last: u64, meter: &mut Meter) -> Result<Self, BudgetError> {
        // The terms begin with every number up to the growth.
        meter
            .foresee(growth.min(last), growth.min(last).saturating_mul(size_of::<u64>() as u64))?;
        let (mut terms, mut added) = (vec![1_u64], 0);
        loop {
            let latest = terms[terms.len() - 1];
            while terms[added].saturating_mul(growth) < latest {
                added += 1;
            }
            let Some(next) = latest.checked_add(terms[added]).filter(|&next| next <= last) else {
                return Ok(Self { growth, terms, last });
            };
            meter.spend(1)?;
            meter.note_positions(terms.len() as u64);
            meter.reserve(&mut terms, 1)?;
            terms.push(next);
        }
    }

    /// The winning steps that fit, or `None` for a position before the one that was solved.
    pub fn winning_moves(&self, game: &VariantGame) -> Option<Moves> {
        // To leave the other player the last number is to win a normal game without it.
        let spared = u64::from(game.rules().base.convention().stuck_player_wins());
        let mut rest = Some(game.left()).filter(|&left| left <= self.last)? - spared;
        let most = game.legal_moves().next_back()?;
        let (mut winning, mut part_above) = (Vec::new(), None);
        while rest > 0 {
            let is_safe = part_above.is_none_or(|part| rest.saturating_mul(self.growth) < part);
            if rest <= most && is_safe {
                winning.push(rest);
            }
            let part = self.terms[self.terms.partition_point(|&term| term <= rest) - 1];
            (rest, part_above) = (rest - part, Some(part));
        }
        Some(Moves::from_list(winning.into_iter().rev()))
    }
}
