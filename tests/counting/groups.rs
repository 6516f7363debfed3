use tally_games::PlayError;
use tally_games::counting::{Convention, Group, Rules};

use crate::common::{assert_says, counting_rules};

#[test]
fn seats_take_turns_and_the_last_mover_is_named() {
    let mut group = Group::new(counting_rules(9, "2,3", Convention::Misere), 3).unwrap();
    assert_eq!((group.last_mover(), group.seats()), (None, 3));
    for seat in [0, 1, 2, 0] {
        assert_eq!(group.turn(), Some(seat));
        let before = group.clone();
        assert!(group.play(1).is_err());
        assert_eq!(group, before);
        group.play(group.legal_moves().next().unwrap()).unwrap();
        assert_eq!(group.last_mover(), Some(seat));
    }
    assert_eq!((group.count(), group.turn(), group.play(2)), (8, None, Err(PlayError::GameOver)));
}

#[test]
fn a_group_needs_three_seats() {
    assert_says(Group::new(Rules::default(), 2).unwrap_err(), &["3 or more", "cannot be 2"]);
}
