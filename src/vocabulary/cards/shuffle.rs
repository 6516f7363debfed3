//! The deal. It is part of the saved format, so it must not depend on `rand`'s own shuffle or
//! range sampling, which may change between versions.

use rand::Rng;

use crate::vocabulary::cards::card::Card;
use crate::vocabulary::seed::Seed;

/// Gives the top `wanted` cards their places in deal `number`. The rest are left half mixed.
#[inline]
pub(crate) fn shuffle_deal(cards: &mut [Card], seed: Seed, number: u64, wanted: usize) {
    seed.with_stream(number, |stream| {
        shuffle(cards, wanted, |bound| below(bound, || stream.next_u32()))
    });
}

/// The Fisher–Yates shuffle, stopped once the top `wanted` cards have their places.
#[inline]
pub(crate) fn shuffle(cards: &mut [Card], wanted: usize, mut below: impl FnMut(u32) -> u32) {
    for place in 0..wanted.min(cards.len().saturating_sub(1)) {
        let offset = below((cards.len() - place) as u32);
        cards.swap(place, place + offset as usize);
    }
}

/// Lemire's unbiased multiply-and-reject.
#[inline]
fn below(bound: u32, mut next_word: impl FnMut() -> u32) -> u32 {
    loop {
        let product = u64::from(next_word()) * u64::from(bound);
        let low = product as u32;
        // The first test only spares the division, since the remainder is below `bound`.
        if low >= bound || low >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::below;

    #[test]
    fn a_word_is_rejected_exactly_below_the_remainder() {
        // 2^32 mod 7 is 4. Times 7, these words have the low halves 3 and 4.
        let (rejected, accepted) = (0x2492_4925, 0xdb6d_b6dc);
        let mut words = [rejected, accepted, 1].into_iter();
        assert_eq!(below(7, || words.next().unwrap()), 6);
    }
}
