use proptest::prelude::*;
use tally_games::counting::{Level, Opponent};
use tally_games::{CountingGame, Dice, Grab30, Grab50, Player};

use crate::common::seeded;

/// The perfect opponent sits as `hero`, and the other side plays `steps`, cut to what is legal.
fn winner_against<const TARGET: u64>(
    mut game: CountingGame<TARGET, 2>,
    hero: Player,
    steps: &[u64],
) -> Option<Player> {
    let perfect = Opponent::new(game.rules(), Level::Perfect).unwrap();
    let mut steps = steps.iter();
    while let Some(player) = game.turn() {
        let step = if player == hero {
            perfect.choose(&game.view(hero), &mut Dice::new(0)).unwrap()
        } else {
            (TARGET - game.count()).min(*steps.next().unwrap())
        };
        game.play(step).unwrap();
    }
    game.winner()
}

/// Walks every line that the other side has, asserts that `hero` wins it, and counts the lines.
fn lines_won<const TARGET: u64>(game: CountingGame<TARGET, 2>, hero: Player) -> u64 {
    let after = |step| {
        let mut game = game;
        game.play(step).unwrap();
        lines_won(game, hero)
    };
    assert_eq!(game.predicted_winner(), hero);
    match game.turn() {
        None => {
            assert_eq!(game.winner(), Some(hero));
            1
        }
        Some(player) if player == hero => after(game.optimal_move().unwrap()),
        Some(_) => game.legal_moves().map(after).sum(),
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_second_player_wins_at_30(steps in prop::collection::vec(1..=2_u64, 30)) {
        prop_assert_eq!(winner_against(Grab30::new(), Player::Second, &steps), Some(Player::Second));
    }

    #[test]
    fn the_first_player_wins_at_50(steps in prop::collection::vec(1..=2_u64, 50)) {
        prop_assert_eq!(winner_against(Grab50::new(), Player::First, &steps), Some(Player::First));
    }
}

#[test]
fn the_second_player_wins_at_30_on_every_line() {
    assert_eq!(lines_won(Grab30::new(), Player::Second), 1 << 10);
}

#[test]
fn the_first_player_wins_at_50_on_every_line() {
    assert_eq!(lines_won(Grab50::new(), Player::First), 1 << 16);
}

#[test]
fn one_slip_hands_the_win_over() {
    fn slips<const TARGET: u64>(mut game: CountingGame<TARGET, 2>) -> usize {
        let mut found = 0;
        while let Some(mover) = game.turn() {
            let best = game.optimal_move();
            for slip in game.legal_moves().filter(|&step| best.is_some_and(|best| best != step)) {
                let mut slipped = game;
                slipped.play(slip).unwrap();
                assert!(lines_won(slipped, mover.other()) > 0);
                found += 1;
            }
            game.play(best.unwrap_or(1)).unwrap();
        }
        found
    }
    assert_eq!(slips(Grab30::new()), 10);
    assert_eq!(slips(Grab50::new()), 17);
}
