//! Who starts, what the computer rolls, and taking turns back. The web table shares this file.

use tally_games::record::Recordable;
use tally_games::{Dice, Record, Seed};

/// Each move has its own dice, so a resumed game goes on as the unbroken one would have.
pub fn dice_after<M>(seed: Seed, moves: &[M]) -> Dice {
    Dice::nth(seed, moves.len() as u64)
}

/// A seat from 0, drawn with dice that no move has.
pub fn toss(seed: Seed, seats: u32) -> u32 {
    Dice::nth(seed, u64::MAX).below(seats.into()) as u32
}

/// Steps back to the latest earlier position that is `wanted`, if there is one.
pub fn undo_until<G: Recordable>(record: &mut Record<G>, wanted: impl Fn(&G) -> bool) -> bool {
    let mut earlier = record.clone();
    while earlier.undo().is_some() {
        if wanted(earlier.game()) {
            *record = earlier;
            return true;
        }
    }
    false
}
