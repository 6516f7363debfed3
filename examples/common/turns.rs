//! Who starts, what the computer rolls, and undoing whole turns.

use tally_games::{AnyGame, Dice, Seed};

/// Each move has its own dice, so a resumed game goes on as the unbroken one would have.
pub fn dice_for(seed: Seed, game: &AnyGame) -> Dice {
    Dice::nth(seed, game.moves().len() as u64)
}

/// A seat from 0, drawn with dice that no move has.
pub fn toss(seed: Seed, seats: u32) -> u32 {
    Dice::nth(seed, u64::MAX).below(seats.into()) as u32
}

/// The latest earlier position that is `wanted`, if there is one. Only a person who plays alone may
/// go back past a card that was seen.
pub fn rewound(game: &AnyGame, people: u32, wanted: impl Fn(&AnyGame) -> bool) -> Option<AnyGame> {
    let mut earlier = game.clone();
    loop {
        if people == 1 {
            earlier.rewind()?;
        } else {
            earlier.undo()?;
        }
        if wanted(&earlier) {
            return Some(earlier);
        }
    }
}
