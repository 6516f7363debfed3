//! How long a chat room takes to answer, beside the work that it has to do.

mod common;

use common::{race, report, solve_21};
use tally_games::AnyGame;
use tally_games::counting::Level;
use tally_games::host::{Computer, Language, Room};
use tally_games::twenty_one::{Match, Rules};

/// A room with a perfect computer and so many wallets.
fn room(wallets: u64) -> Room {
    let mut room = Room::new([7; 32], Language::English);
    room.set_computer(Computer::new(Level::Perfect));
    for id in 0..wallets {
        room.add_coins(&id.to_string(), 1 << 40);
    }
    room
}

/// The first person says each of these, and then stands for as long as they may.
fn play(room: &mut Room, texts: &[&str]) -> u64 {
    let mut messages = 0;
    for text in texts {
        messages += room.hear("0", "Ada", text).len() as u64;
    }
    while room.choices("0").iter().any(|it| it == "stand") {
        messages += room.hear("0", "Ada", "stand").len() as u64;
    }
    assert!(messages > 0);
    messages
}

fn main() {
    let [mut small, mut large] = [10, 100_000].map(room);
    for room in [&mut small, &mut large] {
        play(room, &["new twenty-one", "start"]);
    }
    let [few, many] =
        race([&mut || play(&mut small, &["bet 2"]), &mut || play(&mut large, &["bet 2"])]);
    report("A game of 21 in a room of 100,000 wallets", many, "of 10 wallets", few);

    let mut casino = room(1);
    casino.set_starting_coins(1 << 40);
    play(&mut casino, &["new casino-blackjack"]);
    play(&mut casino, &["computer"; 6]);
    play(&mut casino, &["start"]);
    // These are the slowest known house rules. They use up the whole budget, and are then refused.
    let rules = Rules::builder().target(24).max_cards(6).build().unwrap();
    let house = AnyGame::new(Match::new(rules, 0, [100; 2]).unwrap()).unwrap();
    let mut first_game = || {
        let mut room = room(1);
        room.open(&house).unwrap();
        play(&mut room, &["join", "start", "bet 2"])
    };
    let mut ten_rounds = || (0..10).map(|_| play(&mut casino, &["bet 2"])).sum();
    let [rounds, first_game, solving] =
        race([&mut ten_rounds, &mut first_game, &mut || solve_21(21).steps()]);
    report("A round of casino blackjack with six computers", rounds / 10.0, "solving 21", solving);
    report("The first game of 21 to 24 with six cards", first_game, "solving 21", solving);
}
