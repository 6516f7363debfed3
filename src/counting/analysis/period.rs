use alloc::format;
use core::fmt;

/// How a sequence repeats: term `n + length` equals term `n` for every `n >= start`, with the
/// least such length and then the least start. Terms are indexed by how many numbers are left.
///
/// ```
/// use tally_games::counting::Solver;
///
/// let period = Solver::new().grundy_period(&"2,4,7".parse()?)?;
/// assert_eq!((period.start(), period.length()), (8, 3));
/// assert_eq!(period.to_string(), "period 3, from 8 left onward");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Period {
    pub(crate) start: u64,
    pub(crate) length: u128,
}

impl Period {
    /// The first term that repeats.
    pub fn start(self) -> u64 {
        self.start
    }

    /// The distance between repeats. That of a very wide range of steps passes `u64::MAX`.
    pub fn length(self) -> u128 {
        self.length
    }
}

/// The period of a table, which is short enough for `u64`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cycle {
    pub start: u64,
    pub length: u64,
}

impl Cycle {
    /// The whole turns of the cycle before term `n`, and the first term like it.
    pub fn fold(cycle: Option<Self>, n: u64) -> (u64, u64) {
        match cycle {
            Some(Self { start, length }) if n >= start => {
                ((n - start) / length, start + (n - start) % length)
            }
            _ => (0, n),
        }
    }
}

impl From<Cycle> for Period {
    fn from(cycle: Cycle) -> Self {
        Self { start: cycle.start, length: cycle.length.into() }
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("period {}, from {} left onward", self.length, self.start))
    }
}
