//! One call of a [`Computer`](super::Computer), as the kinds of game are handed it.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::any::Any;

use super::{AnyMove, ComputerError};
use crate::counting::analysis::{Cache, Solvable};
use crate::counting::{Level, Review, Slip, bots};
use crate::twenty_one::Strategy;
use crate::vocabulary::{Dice, Meter};

pub(crate) struct Call<'a> {
    pub level: Level,
    pub strategy: Option<&'a (dyn Strategy + Send + Sync)>,
    pub kept: &'a mut Kept,
    /// All the work of the call is charged here.
    pub meter: Meter,
}

/// A counting game for two, whose solution a computer can keep.
pub(crate) trait Cacheable: Solvable<Move: Into<AnyMove>> + Send + Sync + 'static {}

impl<G: Solvable<Move: Into<AnyMove>> + Send + Sync + 'static> Cacheable for G {}

impl Call<'_> {
    pub fn choose<G: Cacheable>(
        &mut self,
        game: &G,
        dice: &mut Dice,
    ) -> Result<Option<AnyMove>, ComputerError> {
        let level = self.level;
        let choice =
            self.with_cache(|cache, meter| bots::choose(game, level, cache, dice, meter))?;
        Ok(choice.map(Into::into))
    }

    pub fn optimal_move<G: Cacheable>(
        &mut self,
        game: &G,
    ) -> Result<Option<AnyMove>, ComputerError> {
        Ok(self.with_cache(|cache, meter| cache.optimal_move(game, meter))?.map(Into::into))
    }

    pub fn review<G: Cacheable>(
        &mut self,
        start: &G,
        moves: &[G::Move],
    ) -> Result<Review<AnyMove>, ComputerError> {
        let review =
            self.with_cache(|cache, meter| cache.review(start, moves.iter().copied(), meter))?;
        let mut slips = Vec::new();
        for Slip { index, player, count, played, better } in review.slips {
            slips.push(Slip { index, player, count, played: played.into(), better: better.into() });
        }
        Ok(Review { slips })
    }

    pub fn with_cache<G: Cacheable, T>(
        &mut self,
        work: impl FnOnce(&mut Cache<G>, &mut Meter) -> T,
    ) -> T {
        let mut cache = self.kept.take().unwrap_or_default();
        let answer = work(&mut cache, &mut self.meter);
        self.kept.put(cache);
        answer
    }
}

/// What a computer has solved: at most one value of each type, so one for each kind of game.
#[derive(Clone, Default)]
pub(crate) struct Kept(Vec<Arc<dyn Any + Send + Sync>>);

impl Kept {
    /// Takes a value out, so that its memory can be freed before another is solved in its place.
    pub fn take<T: Any + Clone + Send + Sync>(&mut self) -> Option<T> {
        let place = self.0.iter().position(|kept| kept.is::<T>())?;
        self.0.swap_remove(place).downcast().ok().map(Arc::unwrap_or_clone)
    }

    /// Puts a value in the place of one that was taken.
    pub fn put<T: Any + Send + Sync>(&mut self, value: T) {
        self.0.push(Arc::new(value));
    }
}
