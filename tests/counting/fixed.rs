use tally_games::counting::{Convention, CustomGame, Rules};
use tally_games::{CountingGame, Encode, Grab30, Grab50, PlayError, Player, Redeal};

use crate::common::{assert_says, counting_rules};
use crate::minimax;

const MAX: u64 = u64::MAX;

fn agrees_with_induction<const TARGET: u64, const MAX_STEP: u64>() {
    let steps: Vec<u64> = (1..=MAX_STEP).collect();
    let wins = minimax::wins(&steps, false, TARGET);
    let lost_at = |count: u64| !wins[(TARGET - count) as usize];
    let mut game = CountingGame::<TARGET, MAX_STEP>::new();
    assert!(game.winning_positions().eq((1..=TARGET).filter(|&count| lost_at(count))));
    while let Some(mover) = game.turn() {
        let count = game.count();
        let legal = || steps.iter().copied().filter(|step| count + step <= TARGET);
        assert!(game.legal_moves().eq(legal()));
        assert_eq!(game.optimal_move(), legal().find(|step| lost_at(count + step)));
        assert_eq!(game.predicted_winner() == mover, !lost_at(count));
        game.play(1).unwrap();
    }
    assert_eq!((game.optimal_move(), game.winner()), (None, Some(game.predicted_winner())));
}

#[test]
fn the_closed_form_agrees_with_backward_induction() {
    macro_rules! grid {
        ($($target:literal)* ; $steps:tt) => { $(grid!(@row $target $steps);)* };
        (@row $target:literal [$($step:literal)*]) => { $(agrees_with_induction::<$target, $step>();)* };
    }
    grid!(1 2 3 7 30 50 100; [1 2 3 10 101]);
}

#[test]
fn the_largest_numbers_take_no_longer() {
    let mut one_move = CountingGame::<MAX, MAX>::new();
    assert!(one_move.winning_positions().eq([MAX]));
    assert_eq!(one_move.legal_moves().remaining(), MAX);
    assert_eq!(one_move.optimal_move(), Some(MAX));
    one_move.play(MAX).unwrap();
    assert_eq!(one_move.winner(), Some(Player::First));

    let lost = CountingGame::<MAX, { MAX - 1 }>::new();
    assert_eq!((lost.optimal_move(), lost.predicted_winner()), (None, Player::Second));

    let by_ones = CountingGame::<MAX, 1>::new().winning_positions();
    assert_eq!(by_ones.remaining(), 1 << 63);
    assert_eq!((by_ones.clone().min(), by_ones.clone().max()), (Some(1), Some(MAX)));
    assert_eq!(by_ones.clone().nth_back(1_000_000_000), Some(MAX - 2_000_000_000));
    assert_eq!(by_ones.last(), Some(MAX));
    assert_eq!(CountingGame::<5, MAX>::new().optimal_move(), Some(5));
}

#[test]
fn the_iterators_meet_in_the_middle_and_stay_ended() {
    let mut moves = CountingGame::<9, 4>::new().legal_moves();
    assert_eq!((moves.size_hint(), moves.clone().count()), ((4, Some(4)), 4));
    assert_eq!((moves.next(), moves.next_back()), (Some(1), Some(4)));
    assert_eq!((moves.remaining(), moves.to_string()), (2, "2,3".into()));
    assert_eq!((moves.nth(2), moves.next(), moves.next_back()), (None, None, None));
    assert_eq!(moves.to_string(), "");
}

#[test]
fn the_iterators_borrow_nothing() {
    let mut game = Grab30::new();
    for step in game.legal_moves() {
        game.play(step).unwrap();
    }
    assert_eq!(game.count(), 3);
}

#[test]
fn a_refused_step_changes_nothing_and_names_the_legal_ones() {
    let mut game = CountingGame::<4, 3>::new();
    game.play(2).unwrap();
    for step in [0, 3, 4, MAX] {
        let before = game;
        assert_says(game.play(step).unwrap_err(), &[&step.to_string(), "2 left", "are 1 or 2"]);
        assert_eq!(game, before);
    }
    game.play(2).unwrap();
    assert_eq!((game.play(1), game.count()), (Err(PlayError::GameOver), 4));
}

#[test]
fn a_refusal_cuts_a_long_list_of_steps_short() {
    let odd: Vec<String> = (1..100).step_by(2).map(|step| step.to_string()).collect();
    let mut game = CustomGame::new(counting_rules(100, &odd.join(","), Convention::Normal));
    assert!(game.play(2).unwrap_err().to_string().ends_with("21, 23 … or 99"));
}

#[test]
fn games_are_equal_when_count_and_turn_are() {
    let after = |steps: &[u64]| {
        let mut game = Grab30::default();
        steps.iter().for_each(|&step| game.play(step).unwrap());
        game
    };
    assert_eq!(after(&[1, 2]), after(&[2, 1]));
    assert_ne!(after(&[1, 1]), after(&[2]));
}

#[test]
fn a_fixed_game_converts_with_its_position() {
    let mut fixed = Grab50::new();
    fixed.play(2).unwrap();
    let mut custom = CustomGame::new(Rules::from(fixed));
    custom.play(2).unwrap();
    assert_eq!(CustomGame::from(fixed), custom);
    assert_eq!(*custom.rules(), counting_rules(50, "1,2", Convention::Normal));
    assert_eq!(Grab30::redeal(&custom.view(Player::First), 0), None);
}

#[test]
fn a_view_encodes_as_documented() {
    let ones = |game: &CountingGame<6, 5>, player| -> Vec<usize> {
        game.view(player).encode().enumerate().filter(|&(_, x)| x == 1.0).map(|(i, _)| i).collect()
    };
    let mut game = CountingGame::<6, 5>::new();
    game.play(1).unwrap();
    assert_eq!(
        (ones(&game, Player::First), ones(&game, Player::Second)),
        (vec![0, 2], vec![0, 2, 64])
    );
    game.play(5).unwrap();
    assert_eq!((ones(&game, Player::First), ones(&game, Player::Second)), (vec![66], vec![65]));
    assert_eq!(game.view(Player::Second).player(), Player::Second);
}
