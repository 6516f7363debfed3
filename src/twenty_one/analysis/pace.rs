//! How a long computation tells its caller of the work that it does, and learns that it must stop.

use core::convert::Infallible;

use crate::vocabulary::{BudgetError, Meter};

/// About a millisecond.
const OPERATIONS_BETWEEN_POLLS: u64 = 1_000_000;

/// Hears of work a little at a time, and may end it with an error.
pub(crate) trait Pace {
    type Error;

    /// Tells of some more operations. One is about as slow as reading a coefficient.
    fn tick(&mut self, operations: usize) -> Result<(), Self::Error>;
}

/// The pace of the public methods, which have no budget. It compiles to nothing.
pub(crate) struct Unmetered;

impl Pace for Unmetered {
    type Error = Infallible;

    #[inline]
    fn tick(&mut self, _: usize) -> Result<(), Infallible> {
        Ok(())
    }
}

/// A pace that charges a [`Meter`].
///
/// A solve has parts: the set-up, each step, and the completion. Each part has a *price*, which
/// follows from the size of the rules alone. The meter is never charged more than the prices of the
/// parts begun so far, so a budget that is enough for some rules stays enough if the code changes.
///
/// Within that cap, the meter is charged a unit for each operation as it is done:
///
/// | after | operations so far | prices so far | charged so far |
/// |---|---|---|---|
/// | a part with a price of 100, which takes 150 operations | 150 | 100 | 100 |
/// | a part with a price of 100, which takes 20 | 170 | 200 | 170 |
///
/// The charges stand still while the operations are past the cap. So it is the operations, and not
/// the charges, that say when to ask whether to stop.
pub(crate) struct Metered<'a> {
    meter: &'a mut Meter,
    /// The operations done so far.
    done: u64,
    /// The price of all the parts begun so far.
    price: u64,
    /// What the meter has been charged.
    paid: u64,
    /// The value of `done` at which the stop is next asked.
    next_poll: u64,
}

impl<'a> Metered<'a> {
    pub fn new(meter: &'a mut Meter) -> Self {
        Self { meter, done: 0, price: 0, paid: 0, next_poll: OPERATIONS_BETWEEN_POLLS }
    }

    /// Takes the memory for a job, or refuses it at once if its work or its memory will not fit.
    pub fn admit(&mut self, work: u64, bytes: u64) -> Result<(), BudgetError> {
        let spent = self.meter.work_budget - self.meter.work_left();
        self.meter.foresee(spent.saturating_add(work), 0)?;
        self.meter.hold(bytes)
    }

    /// Notes how far the solve has come, for the listener's next report.
    pub fn note_positions(&mut self, solved: u64) {
        self.meter.note_positions(solved);
    }

    /// Pays for the work so far, and begins a part that costs at most `price`.
    pub fn begin(&mut self, price: u64) -> Result<(), BudgetError> {
        self.pay()?;
        self.price += price;
        Ok(())
    }

    /// Charges the meter for the work so far.
    pub fn pay(&mut self) -> Result<(), BudgetError> {
        let due = self.done.min(self.price) - self.paid;
        self.paid += due;
        self.meter.spend(due)
    }

    #[cold]
    fn pay_and_poll(&mut self) -> Result<(), BudgetError> {
        self.next_poll = self.done + OPERATIONS_BETWEEN_POLLS;
        self.pay()?;
        self.meter.poll()
    }
}

impl Pace for Metered<'_> {
    type Error = BudgetError;

    #[inline]
    fn tick(&mut self, operations: usize) -> Result<(), BudgetError> {
        self.done += operations as u64;
        if self.done < self.next_poll { Ok(()) } else { self.pay_and_poll() }
    }
}
