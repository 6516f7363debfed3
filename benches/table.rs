//! Playing and solving the open table, beside a plain loop and the hidden 21.

mod common;

use std::hint::black_box;
use std::time::Instant;

use common::{blackjack_to, plain, race, report, solve_21, solve_table};
use tally_games::cards::{Rank, Suit};
use tally_games::table::{Advice, Move, Rules, Table};
use tally_games::{Budget, Card};

const ROUNDS: u64 = 200_000;

/// The coins that a lone seat gains by staking 2 and standing at 17, with every move checked.
fn checked_rounds() -> i64 {
    const COINS: u64 = 1 << 40;
    let mut table = Table::new(Rules::blackjack(), black_box(1), [COINS]).unwrap();
    for _ in 0..ROUNDS {
        table.play(0, Move::Stake(2)).unwrap();
        while table.view().is_in_play() {
            let low = table.view().seats()[0].hand().unwrap().total() < 17;
            table.play(0, if low { Move::Hit } else { Move::Stand }).unwrap();
        }
    }
    table.view().seats()[0].coins() as i64 - COINS as i64
}

fn plain_rounds() -> i64 {
    (0..ROUNDS).map(plain::round_of_blackjack).sum()
}

fn playing() {
    assert!(checked_rounds().abs_diff(plain_rounds()) < ROUNDS / 40);
    let [checked, plain] = race([&mut || checked_rounds() as u64, &mut || plain_rounds() as u64])
        .map(|time| time / ROUNDS as f64);
    report("A checked round of blackjack", checked, "shuffling a Vec", plain);
}

/// Two cards for the seat, and the banker's open card.
type Opening = ([Card; 2], Card);

fn advise(rules: &Rules, (hand, banker): Opening) -> u64 {
    let advice = Advice::for_hand(rules, &hand, Some(banker), &[], &Budget::new());
    advice.map_or(0, |advice| advice.hit().to_bits())
}

/// More cards in the hand or on the table only leave less to solve, so the slowest is an opening.
fn slowest_opening(rules: &Rules) -> Opening {
    let mut openings = Vec::new();
    let ranks = &Rank::ALL[..10];
    for (place, &first) in ranks.iter().enumerate() {
        for &second in &ranks[place..] {
            let hand = [Card::new(first, Suit::Clubs), Card::new(second, Suit::Diamonds)];
            openings.extend(ranks.iter().map(|&open| (hand, Card::new(open, Suit::Spades))));
        }
    }
    let time = |opening| {
        let start = Instant::now();
        black_box(advise(rules, opening));
        start.elapsed()
    };
    openings.into_iter().max_by_key(|&opening| (0..5).map(|_| time(opening)).min()).unwrap()
}

fn solve(rules: &Rules) -> u64 {
    solve_table(black_box(rules)).value().to_bits()
}

fn advising() {
    for (name, rules) in
        [("blackjack", Rules::blackjack()), ("casino blackjack", Rules::casino_blackjack())]
    {
        let slowest = slowest_opening(&rules);
        let [advice, blackjack] =
            race([&mut || advise(&rules, black_box(slowest)), &mut || solve(&Rules::blackjack())]);
        let ([first, second], banker) = slowest;
        let work = format!("The slowest advice in {name}, on {first} {second} against {banker}");
        report(&work, advice, "solving blackjack", blackjack);
    }
}

fn solving() {
    let eight_packs = Rules::casino_blackjack().to_builder().packs(8).build().unwrap();
    let [hidden, blackjack, halves, casino, largest_shoe] = race([
        &mut || solve_21(21).steps(),
        &mut || solve(&Rules::blackjack()),
        &mut || solve(&Rules::ten_and_a_half()),
        &mut || solve(&Rules::casino_blackjack()),
        &mut || solve(&eight_packs),
    ]);
    report("Solving blackjack", blackjack, "solving the hidden 21", hidden);
    report("Solving ten and a half", halves, "solving the hidden 21", hidden);
    report("Solving casino blackjack", casino, "solving blackjack", blackjack);
    report("Solving it for eight packs", largest_shoe, "solving blackjack", blackjack);

    // A seat has ten times the hands at this target.
    let [hidden, larger] = race([&mut || solve_21(21).steps(), &mut || solve(&blackjack_to(34))]);
    report("Solving blackjack to 34", larger, "solving the hidden 21", hidden);
}

fn main() {
    playing();
    solving();
    advising();
}
