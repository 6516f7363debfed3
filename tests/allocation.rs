//! Playing allocates nothing, and refusing little. This suite stands alone because it replaces the allocator.

use std::hint::black_box;

use allocation_counter::measure;
use tally_games::counting::{CustomGame, Rules, Solver, Steps, VariantGame};
use tally_games::twenty_one::Expert;
use tally_games::{AnyGame, Bot, Deck, Dice, Grab30, Player, TwentyOne};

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
    assert!(bytes(65_535) < 2 * bytes(30));
}

#[test]
fn too_many_moves_are_refused_in_little_memory_whatever_the_order_of_the_fields() {
    for choice in [r#""1","#, r#"{"seat":0,"move":"hit"},"#] {
        let moves = format!(r#""moves":[{}"1"]"#, choice.repeat(24_000_000 / choice.len() + 2));
        let text = format!(r#"{{{moves},"version":6,"game":"counting"}}"#);
        let mut refusal = String::new();
        let used = measure(|| {
            refusal = serde_json::from_str::<AnyGame>(&text).unwrap_err().to_string();
        });
        assert!(refusal.contains("the limit is 1000000"), "{refusal}");
        assert!(used.bytes_max < 50_000_000, "{}", used.bytes_max);
    }
}
