/// Makes a double-ended iterator of a type with a `places: Range<u64>` and an `at(place) -> u64`.
///
/// There may be 2^64 - 1 items, so every method that need not walk them is overridden.
macro_rules! indexed_iterator {
    ($type:ty) => {
        impl $type {
            /// How many items remain. Unlike `count`, this is exact on every platform.
            #[inline]
            pub fn remaining(&self) -> u64 {
                self.places.end - self.places.start
            }
        }

        impl Iterator for $type {
            type Item = u64;

            #[inline]
            fn next(&mut self) -> Option<u64> {
                self.places.next().map(|place| self.at(place))
            }

            #[inline]
            fn nth(&mut self, n: usize) -> Option<u64> {
                self.places.nth(n).map(|place| self.at(place))
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.places.size_hint()
            }

            fn count(self) -> usize {
                self.size_hint().0
            }

            fn last(mut self) -> Option<u64> {
                self.next_back()
            }

            fn min(mut self) -> Option<u64> {
                self.next()
            }

            fn max(mut self) -> Option<u64> {
                self.next_back()
            }
        }

        impl DoubleEndedIterator for $type {
            #[inline]
            fn next_back(&mut self) -> Option<u64> {
                self.places.next_back().map(|place| self.at(place))
            }

            fn nth_back(&mut self, n: usize) -> Option<u64> {
                self.places.nth_back(n).map(|place| self.at(place))
            }
        }

        impl core::iter::FusedIterator for $type {}
    };
}
pub(crate) use indexed_iterator;
