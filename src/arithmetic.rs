//! Arithmetic that `core` lacks.

use core::ops::Range;

/// The greatest common divisor, by Euclid's method.
pub(crate) fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The first number of `range` that is not `is_before`, or else its end. All that are must come
/// first.
pub(crate) fn bisect(range: Range<u64>, is_before: impl Fn(u64) -> bool) -> u64 {
    let Range { start: mut low, end: mut high } = range;
    while low < high {
        let middle = low + (high - low) / 2;
        if is_before(middle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}
