//! A wrapper that keeps a field out of a derived comparison.

use core::hash::{Hash, Hasher};

/// A note on how a value came to be, which is no part of what the value is. All notes are equal
/// and hash alike, so the value can still derive `PartialEq` and `Hash`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct IgnoredByEq<T>(pub T);

impl<T> PartialEq for IgnoredByEq<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for IgnoredByEq<T> {}

impl<T> Hash for IgnoredByEq<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
