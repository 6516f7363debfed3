use core::fmt;
use core::str::FromStr;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{ParseError, parse_number, word};

/// Where randomness comes from: a `u64`, or a full 32-byte key.
///
/// A function that takes `impl Into<Seed>` accepts either. A `u64` stands for the key made of its
/// little-endian bytes and 24 zeros. A seed reads from a number, or from a key as 64 hex digits,
/// with or without the `seed:` that it is saved with.
///
/// A small seed can be guessed from the cards that it deals. When something is at stake, fill
/// all 32 bytes from the operating system and keep them secret. `Debug` never prints them.
///
/// ```
/// use tally_games::Seed;
///
/// let mut key = [0; 32];
/// key[0] = 7;
/// assert_eq!(Seed::from(7), Seed::from(key));
/// assert_eq!(Seed::from(key).to_u64(), Some(7));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed([u8; 32]);

impl Seed {
    /// The 32-byte key.
    pub const fn to_key(self) -> [u8; 32] {
        self.0
    }

    /// The `u64` that stands for this key, if there is one.
    pub fn to_u64(self) -> Option<u64> {
        let small = u64::from_le_bytes(*self.0.first_chunk()?);
        (self == Self::from(small)).then_some(small)
    }

    /// Lends the stream, since returning it would copy its buffer for every deal.
    #[inline]
    pub(crate) fn with_stream<T>(self, number: u64, read: impl FnOnce(&mut ChaCha8Rng) -> T) -> T {
        let mut stream = ChaCha8Rng::from_seed(self.0);
        stream.set_stream(number);
        read(&mut stream)
    }
}

impl From<u64> for Seed {
    #[inline]
    fn from(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(key)
    }
}

impl From<[u8; 32]> for Seed {
    #[inline]
    fn from(key: [u8; 32]) -> Self {
        Self(key)
    }
}

impl FromStr for Seed {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim().strip_prefix("seed:").unwrap_or(text);
        let seed = match word(text) {
            Some(digits) if digits.len() == 64 => read_key(&digits),
            Some(_) | None => parse_number(text).ok().map(Self::from),
        };
        // A refusal may end up in a log, so it quotes none of the text.
        seed.ok_or_else(|| ParseError::new("…", "a seed: expected a whole number or 64 hex digits"))
    }
}

fn read_key(text: &str) -> Option<Seed> {
    let mut key = [0; 32];
    let mut digits = text.chars().map(|digit| digit.to_digit(16));
    for byte in &mut key {
        *byte = (digits.next()?? * 16 + digits.next()??) as u8;
    }
    Some(key.into())
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}
