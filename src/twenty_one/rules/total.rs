pub(crate) const SOFT_BONUS: u16 = 10;

/// What a hand counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Total {
    pub value: u16,
    /// Whether `value` includes an ace's extra ten.
    pub soft: bool,
}

impl Total {
    #[inline]
    pub fn hard(self) -> u16 {
        self.value - SOFT_BONUS * u16::from(self.soft)
    }
}
