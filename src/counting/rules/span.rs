/// The steps from `min` to `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    pub min: u64,
    pub max: u64,
}

impl Span {
    pub fn width(&self) -> u64 {
        self.max - self.min + 1
    }
}
