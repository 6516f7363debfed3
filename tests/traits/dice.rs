use tally_games::{Dice, Seed};

use crate::common::assert_close;

#[test]
fn dice_are_fair() {
    let mut dice = Dice::new(1);
    let mut faces = [0.0; 6];
    (0..60_000).for_each(|_| faces[dice.below(6) as usize] += 1.0);
    faces.into_iter().for_each(|count| assert_close(count, 10_000.0, 300.0));
    assert_close((0..10_000).filter(|_| dice.chance(0.2)).count() as f64, 2000.0, 130.0);
}

#[test]
fn what_is_certain_takes_no_roll() {
    let mut dice = Dice::new(1);
    assert_eq!([dice.below(0), dice.below(1)], [0, 0]);
    assert_eq!(
        [0.0, -1.0, f64::NAN, 1.0, 2.0].map(|chance| dice.chance(chance)),
        [false, false, false, true, true]
    );
    assert_eq!(dice.below(u64::MAX), Dice::nth(1, 0).below(u64::MAX));
}

#[test]
fn only_a_small_key_has_a_number() {
    assert_eq!(Seed::from(u64::MAX).to_u64(), Some(u64::MAX));
    assert_eq!(Seed::from([1; 32]).to_u64(), None);
}
