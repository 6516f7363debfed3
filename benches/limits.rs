//! Refusing input far past a limit, beside accepting input that is just within it.

mod common;

use std::hint::black_box;

use common::{blackjack_to, race, refuse_cubes, report, squares};
use tally_games::counting::{self, CustomGame, Solver, Steps, Sum};
use tally_games::twenty_one::{Analysis, Rules};
use tally_games::{Card, Record, table};

fn compare<T>(what: &str, [within, past]: [T; 2], accepts: impl Fn(&T) -> bool) {
    assert!(accepts(&within) && !accepts(&past));
    let [accepting, refusing] = race([&mut || accepts(black_box(&within)).into(), &mut || {
        accepts(black_box(&past)).into()
    }]);
    report(&format!("Refusing {what}"), refusing, "accepting one within the limit", accepting);
}

fn record(moves: usize) -> String {
    let rules = r#"{"target":"10^18","steps":"1","convention":"normal"}"#;
    let moves = r#""1","#.repeat(moves - 1) + r#""1""#;
    format!(r#"{{"version":1,"game":"counting","start":{{"rules":{rules}}},"moves":[{moves}]}}"#)
}

fn main() {
    let rules = squares(150_000_000);
    let [cubes, squares] =
        race([&mut refuse_cubes, &mut || Solver::new().solve(&rules).is_ok().into()]);
    report("Spending the default budget on cubes", cubes, "on who wins with squares", squares);

    let padded = |text: &str, bytes: usize| " ".repeat(bytes - text.len()) + text;
    let cards = [1024, 100 << 20].map(|bytes| padded("AC", bytes));
    compare("a card of 100 MiB", cards, |text| text.parse::<Card>().is_ok());
    let steps = [2 << 20, 100 << 20].map(|bytes| padded("1,3", bytes));
    compare("steps of 100 MiB", steps, |text| text.parse::<Steps>().is_ok());
    compare("a record of 20 million moves", [1_000_000, 20_000_000].map(record), |text| {
        serde_json::from_str::<Record<CustomGame>>(text).is_ok()
    });
    compare("a sum of 10^18 heaps", [1_000_000, 10_u64.pow(18)], |&heaps| {
        Sum::new(Steps::range(1..=3).unwrap(), 0..heaps).is_ok()
    });
    compare("to solve steps 1,10^18", [1_000_000, 10_u64.pow(18)], |&step| {
        let rules =
            counting::Rules::builder().target(u64::MAX).steps(Steps::new([1, step]).unwrap());
        Solver::new().solve(&rules.build().unwrap()).is_ok()
    });
    compare(
        "to solve 21 with target 1,000 and 27 cards",
        [(31, 5), (1000, 27)],
        |&(target, cards)| {
            Analysis::new(&Rules::builder().target(target).max_cards(cards).build().unwrap())
                .is_ok()
        },
    );
    compare("to solve blackjack to 200", [30, 200].map(blackjack_to), |rules| {
        table::Analysis::new(rules, &Solver::new()).is_ok()
    });
}
