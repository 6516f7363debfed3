/// Bounds on the banker's win chance under best play, each proven by a best response.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Bracket {
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Bracket {
    /// What the solver's banker wins against the challenger that does best against it.
    pub fn low(&self) -> f64 {
        self.low
    }

    /// What the best banker wins against the solver's challenger.
    pub fn high(&self) -> f64 {
        self.high
    }

    /// The middle of the bracket.
    pub fn value(&self) -> f64 {
        (self.low + self.high) / 2.0
    }

    /// The width of the bracket, which is twice the exploitability of the solver's strategy.
    pub fn gap(&self) -> f64 {
        self.high - self.low
    }
}
