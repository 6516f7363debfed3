//! What a call may spend on solving, and the meter that holds it to that.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

/// The work and memory that one call may spend on solving a game of any kind. It is also named
/// `counting::Solver`.
///
/// The default is 500 million units of work and 256 MiB. A unit is about one position, and a later
/// release may need fewer for the same answer. In an optimised build the whole budget lasts from a
/// fifth of a second to a few seconds. While a table grows it may be held twice.
///
/// ```
/// use tally_games::Budget;
/// use tally_games::twenty_one::{Adviser, Rules};
///
/// assert!(Adviser::within(&Rules::default(), &Budget::new().work_budget(1000)).is_err());
/// ```
#[derive(Clone)]
#[must_use]
pub struct Budget {
    /// Each call starts from a copy of this.
    unspent: Meter,
}

impl Budget {
    /// The default budget.
    pub fn new() -> Self {
        let unspent = Meter {
            work_budget: 500_000_000,
            memory_budget: 256 << 20,
            listener: None,
            stop: None,
            work: 0,
            memory: 0,
            positions: 0,
            until_poll: WORK_BETWEEN_POLLS,
            next_report: WORK_BETWEEN_REPORTS,
        };
        Self { unspent }
    }

    /// No limit, for a call that promises to finish however long it takes.
    pub(crate) fn unlimited() -> Self {
        Self::new().work_budget(u64::MAX).memory_budget(u64::MAX)
    }

    /// Sets the work that each call may spend.
    pub fn work_budget(mut self, units: u64) -> Self {
        self.unspent.work_budget = units;
        self
    }

    /// Sets the memory that each call's tables may take.
    pub fn memory_budget(mut self, bytes: u64) -> Self {
        self.unspent.memory_budget = bytes;
        self
    }

    /// Calls `listener` now and then during a long search, and never during a short one.
    pub fn on_progress(mut self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.unspent.listener = Some(Arc::new(listener));
        self
    }

    /// Ends a search with [`BudgetError::Stopped`] once `stop` returns true. It is asked every few
    /// milliseconds during a long search, and never during a short one. It cannot be asked while a
    /// table is cleared, moved or freed, or while 21 is set up, which for the largest takes a few
    /// tenths of a second.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use tally_games::counting::{BudgetError, Solver, Steps};
    ///
    /// let deadline = Instant::now() + Duration::from_millis(5);
    /// let solver = Solver::new().stop_when(move || Instant::now() > deadline);
    /// let cubes = Steps::new((1..=200).map(|root| root * root * root))?;
    /// assert_eq!(solver.grundy_period(&cubes), Err(BudgetError::Stopped));
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn stop_when(mut self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.unspent.stop = Some(Arc::new(stop));
        self
    }

    /// A meter with the whole budget, for one call.
    pub(crate) fn meter(&self) -> Meter {
        self.unspent.clone()
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("work_budget", &self.unspent.work_budget)
            .field("memory_budget", &self.unspent.memory_budget)
            .finish_non_exhaustive()
    }
}

/// A search gave up: the answer lies past its [`Budget`], or it was stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BudgetError {
    /// The search needs more work than is allowed.
    #[error(
        "the search needs more than its work budget of {budget} units: \
         raise the budget, or use smaller rules, such as a lower target"
    )]
    #[non_exhaustive]
    Work {
        /// The budget in force.
        budget: u64,
    },
    /// The search needs more memory than is allowed, or than the machine would give.
    #[error(
        "the search needs more than its memory budget of {budget} bytes: \
         raise the budget, or use smaller rules, such as a lower target"
    )]
    #[non_exhaustive]
    Memory {
        /// The budget in force, in bytes.
        budget: u64,
    },
    /// The caller [stopped](Budget::stop_when) the search.
    #[error("the search was stopped before it found the answer")]
    Stopped,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    positions: u64,
    work: u64,
    work_budget: u64,
}

impl Progress {
    /// How many positions are solved.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// How much work is spent.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The work at which the search will give up.
    pub fn work_budget(&self) -> u64 {
        self.work_budget
    }
}

type Listener = Arc<dyn Fn(Progress) + Send + Sync>;
type Stop = Arc<dyn Fn() -> bool + Send + Sync>;

/// About a hundredth of a second.
const WORK_BETWEEN_REPORTS: u64 = 10_000_000;
/// From half a millisecond to a few.
const WORK_BETWEEN_POLLS: u64 = 500_000;

/// What one call may spend, and has spent. All the work of a call is charged to one meter.
#[derive(Clone)]
pub(crate) struct Meter {
    pub work_budget: u64,
    pub memory_budget: u64,
    listener: Option<Listener>,
    stop: Option<Stop>,
    work: u64,
    memory: u64,
    /// How many positions are solved, for the listener.
    positions: u64,
    /// How much more work may be done before the stop is asked.
    until_poll: u64,
    /// The work at which the listener is next told.
    next_report: u64,
}

impl Meter {
    /// Refuses a search at once if it is known to need at least this much.
    pub fn foresee(&self, work: u64, memory: u64) -> Result<(), BudgetError> {
        if work > self.work_budget {
            Err(self.out_of_work())
        } else if memory > self.memory_budget {
            Err(self.out_of_memory())
        } else {
            Ok(())
        }
    }

    /// Charges for work, and asks whether to stop when that is due. No work can be charged
    /// without that question, so a caller need only charge a little at a time.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), BudgetError> {
        self.work = self.work.saturating_add(work);
        self.foresee(self.work, 0)?;
        self.pace(work)
    }

    /// Counts work towards the next question whether to stop, and charges nothing for it. This is
    /// for a pass over what is already paid for.
    #[inline]
    pub fn pace(&mut self, work: u64) -> Result<(), BudgetError> {
        if work < self.until_poll {
            self.until_poll -= work;
            return Ok(());
        }
        self.until_poll = WORK_BETWEEN_POLLS;
        self.tell_listener_if_due();
        if self.stop.as_ref().is_some_and(|stop| stop()) {
            Err(BudgetError::Stopped)
        } else {
            Ok(())
        }
    }

    /// Notes how far the search has come, for the listener's next report.
    #[inline]
    pub fn note_positions(&mut self, solved: u64) {
        self.positions = solved;
    }

    pub fn out_of_work(&self) -> BudgetError {
        BudgetError::Work { budget: self.work_budget }
    }

    pub fn out_of_memory(&self) -> BudgetError {
        BudgetError::Memory { budget: self.memory_budget }
    }

    pub fn work_left(&self) -> u64 {
        self.work_budget.saturating_sub(self.work)
    }

    /// Charges for memory that the caller allocates itself.
    pub fn hold(&mut self, bytes: u64) -> Result<(), BudgetError> {
        self.foresee(0, self.memory.saturating_add(bytes))?;
        self.memory += bytes;
        Ok(())
    }

    /// Says that all that was held has been freed.
    pub fn free_all(&mut self) {
        self.memory = 0;
    }

    /// Does work that frees all the memory that it holds before it ends.
    pub fn with_scratch_memory<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let held_before = self.memory;
        let result = work(self);
        self.memory = held_before;
        result
    }

    /// A table of `len` zeros.
    pub fn zeros<T: Clone + Default>(&mut self, len: u64) -> Result<Vec<T>, BudgetError> {
        self.hold(len.saturating_mul(size_of::<T>() as u64))?;
        let len = usize::try_from(len).map_err(|_| self.out_of_memory())?;
        let mut vec = Vec::new();
        vec.try_reserve_exact(len).map_err(|_| self.out_of_memory())?;
        vec.resize(len, T::default());
        Ok(vec)
    }

    /// Makes room for `extra` items, doubling the capacity while the budget allows.
    #[inline]
    pub fn reserve<T>(&mut self, vec: &mut Vec<T>, extra: usize) -> Result<(), BudgetError> {
        if vec.capacity() - vec.len() >= extra { Ok(()) } else { self.grow(vec, extra) }
    }

    fn grow<T>(&mut self, vec: &mut Vec<T>, extra: usize) -> Result<(), BudgetError> {
        let size = size_of::<T>() as u64;
        // Half of what is free, since a search grows several tables side by side.
        let share = (self.memory_budget - self.memory) / size / 2;
        let growth = share.min(vec.capacity() as u64).max(extra as u64);
        self.foresee(0, self.memory + growth * size)?;
        vec.try_reserve_exact(vec.capacity() - vec.len() + growth as usize)
            .map_err(|_| self.out_of_memory())?;
        self.memory += growth * size;
        Ok(())
    }

    fn tell_listener_if_due(&mut self) {
        if self.work < self.next_report || self.work > self.work_budget {
            return;
        }
        self.next_report =
            (self.work / WORK_BETWEEN_REPORTS + 1).saturating_mul(WORK_BETWEEN_REPORTS);
        if let Some(listener) = &self.listener {
            let Self { positions, work, work_budget, .. } = *self;
            listener(Progress { positions, work, work_budget });
        }
    }
}
