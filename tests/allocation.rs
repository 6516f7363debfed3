//! Playing allocates nothing. This suite stands alone because it replaces the allocator.

use std::hint::black_box;

use allocation_counter::measure;
use tally_games::counting::{CustomGame, Rules, Solver, Steps, VariantGame, VariantRules};
use tally_games::twenty_one::Expert;
use tally_games::{Bot, Deck, Dice, Grab30, Player, Record, TwentyOne};

#[test]
fn a_game_of_21_allocates_nothing() {
    let used = measure(|| {
        for number in 0..1000 {
            let mut game = TwentyOne::new(Deck::nth_deal(1, number), Player::First).unwrap();
            let mut dice = Dice::nth(1, number);
            while let Some(player) = game.turn() {
                game.play(Expert::new().choose(&game.view(player), &mut dice).unwrap()).unwrap();
            }
            black_box(game.verdict());
        }
    });
    assert_eq!(used.count_total, 0);
}

#[test]
fn a_fixed_counting_game_allocates_nothing() {
    let used = measure(|| {
        let mut game = black_box(Grab30::new());
        while let Some(step) = game.optimal_move().or(game.legal_moves().next()) {
            black_box((
                game.play(3).is_err(),
                game.winning_positions().last(),
                game.view(Player::First),
            ));
            game.play(step).unwrap();
        }
    });
    assert_eq!(used.count_total, 0);
}

#[test]
fn a_search_stays_within_its_memory_budget() {
    for (steps, budget) in
        [("1,10^18", 1000), ("1,3,300000", 100_000), ("2,5,40000,79999", 1_000_000)]
    {
        let rules =
            Rules::builder().target(u64::MAX).steps(steps.parse().unwrap()).build().unwrap();
        let solver = Solver::new().memory_budget(budget);
        let used = measure(|| drop(black_box(solver.grundy_period(rules.steps()))));
        // While a table grows, its old copy is counted too.
        assert!(used.bytes_max < 2 * budget, "{steps}: {used:?}");
    }
}

#[test]
fn a_search_grows_its_tables_by_doubling() {
    let steps = Steps::new((1..=30).map(|root| root * root)).unwrap();
    let allocations = |last| {
        measure(|| drop(black_box(Solver::new().grundy_values(&steps, last).unwrap()))).count_total
    };
    let [short, long] = [20_000, 160_000].map(allocations);
    assert!(long < 2 * short, "{short} {long}");
}

/// The bytes allocated by all that a turn may ask of a game in which `spent` even steps are gone.
fn bytes_for_a_turn(spent: u64) -> u64 {
    let base = Rules::builder().target(u64::MAX).steps("1-10^7".parse().unwrap()).build().unwrap();
    let rules = VariantRules::builder(base).uses(1).die(true).build().unwrap();
    let mut record = Record::new(VariantGame::new(rules)).unwrap();
    for step in 1..=spent {
        record.play(2 * step).unwrap();
    }
    // This leaves room in the record's own list of moves.
    record.undo().unwrap();

    let used = measure(|| {
        let held = record.game().view(record.game().turn().unwrap());
        let moves = held.legal_moves();
        // The die bars one step that is not spent.
        assert_eq!(moves.remaining(), 10_000_000 - (spent - 1) - 1);
        assert_eq!(moves.clone().nth(spent as usize / 2), Some(spent + 1));
        assert_eq!(moves.clone().next_back(), Some(10_000_000));
        assert!(moves.in_words().ends_with("21, 23 … or 10000000"));
        black_box(moves.clone().nth(1_000_000));
        assert!(record.play(2).unwrap_err().to_string().ends_with("39,41,…"));

        record.play(spent + 1).unwrap();
        let also_held = record.game().clone();
        record.undo().unwrap();
        assert_eq!([held.game(), &also_held].map(|it| it.uses_left(spent + 1)), [Some(1), Some(0)]);
    });
    used.bytes_total
}

#[test]
fn a_turn_costs_little_more_after_a_million_scattered_steps_are_spent() {
    let early = bytes_for_a_turn(1000);
    let late = bytes_for_a_turn(1_000_000);
    // The logarithm doubles.
    assert!(late <= 2 * early, "{early} {late}");
}

#[test]
fn a_refusal_prints_only_the_steps_that_it_shows() {
    let bytes = |listed: u64| {
        let steps = Steps::new((0..listed).map(|index| 2 * index + 1)).unwrap();
        let rules = Rules::builder().target(1_000_000).steps(steps).build().unwrap();
        let mut plain = CustomGame::new(rules.clone());
        let mut variant = VariantGame::new(rules.into());
        let refuse = || {
            black_box(plain.play(2).unwrap_err().to_string());
            black_box(variant.play(2).unwrap_err().to_string());
        };
        measure(refuse).bytes_total
    };
    assert_eq!(bytes(65_535), bytes(30));
}
