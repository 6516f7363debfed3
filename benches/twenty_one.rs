//! Playing and solving 21, beside plain loops.

mod common;

use std::hint::black_box;
use std::ops::Range;

use common::{plain, race, report, shown, solve_21};
use tally_games::twenty_one::{Expert, Rules, StandAt, Strategy};
use tally_games::{Action, Bot, Deck, Dice, Player, Tournament, TwentyOne, View};

const GAMES: u64 = 200_000;

fn checked_game(number: u64) -> bool {
    let mut game = TwentyOne::new(Deck::nth_deal(black_box(1), number), Player::First).unwrap();
    while let Some(player) = game.turn() {
        let low = game.hand(player).total() < 15;
        game.play(if low { Action::Hit } else { Action::Stand }).unwrap();
    }
    game.winner() == Some(Player::First)
}

fn tournament(deals: Range<u64>) -> u64 {
    play([StandAt::new(15), StandAt::new(15)], deals)
}

fn boxed_tournament(deals: Range<u64>) -> u64 {
    play([15, 15].map(|total| -> Box<dyn Strategy> { Box::new(StandAt::new(total)) }), deals)
}

fn play(bots: [impl Strategy; 2], deals: Range<u64>) -> u64 {
    let (rules, [a, b]) = black_box((Rules::default(), bots));
    let deal = |seed, number| TwentyOne::nth_deal(&rules, seed, number, Player::First);
    Tournament::new(black_box(1), deal).play(&a, &b, deals).unwrap().wins()[0]
}

fn games() {
    let banker_wins = |game: fn(u64) -> bool| (0..GAMES).filter(|&n| game(n)).count() as u64;
    assert!(banker_wins(checked_game).abs_diff(banker_wins(plain::game_of_21)) < GAMES / 100);
    let [plain, checked, one_core, boxed, two_cores] = race([
        &mut || banker_wins(plain::game_of_21),
        &mut || banker_wins(checked_game),
        &mut || tournament(0..GAMES / 2),
        &mut || boxed_tournament(0..GAMES / 2),
        &mut || {
            let halves =
                rayon::join(|| tournament(0..GAMES / 4), || tournament(GAMES / 4..GAMES / 2));
            halves.0 + halves.1
        },
    ])
    .map(|time| time / GAMES as f64);
    report("A checked game", checked, "shuffling a Vec", plain);
    report("A tournament game", one_core, "shuffling a Vec", plain);
    report("A tournament game with boxed bots", boxed, "shuffling a Vec", plain);
    report("A tournament game on two cores", two_cores, "on one", one_core);
}

fn moves() {
    let mut views: Vec<View> = Vec::new();
    for number in 0..20_000 {
        let mut game = TwentyOne::new(Deck::nth_deal(1, number), Player::First).unwrap();
        while let Some(player) = game.turn() {
            views.push(game.view(player));
            game.play(Expert::new().choose(&game.view(player), &mut Dice::new(number)).unwrap())
                .unwrap();
        }
    }
    fn hits(bot: impl Bot<TwentyOne>, views: &[View]) -> u64 {
        let mut dice = Dice::new(1);
        views
            .iter()
            .filter(|view| bot.choose(black_box(view), &mut dice) == Some(Action::Hit))
            .count() as u64
    }
    let [expert, classic] =
        race([&mut || hits(Expert::new(), &views), &mut || hits(StandAt::new(15), &views)])
            .map(|time| time / views.len() as f64);
    println!(
        "A move by the expert: {}\n    by the stand-at bot: {}",
        shown(expert),
        shown(classic)
    );
}

fn solving() {
    const PRODUCTS: usize = 100;
    let (matrix, vector, mut product) = (vec![0.5; 1_200_000], vec![0.5; 1200], vec![0.0; 1000]);
    for target in [21, 31] {
        let [solve, products] = race([&mut || solve_21(target).steps(), &mut || {
            for _ in 0..PRODUCTS {
                plain::matrix_times_vector(
                    black_box(&matrix),
                    black_box(&vector),
                    black_box(&mut product),
                );
            }
            0
        }]);
        let one = products / PRODUCTS as f64;
        println!(
            "Solving target {target} to 1e-6: {}, {} steps",
            shown(solve),
            solve_21(target).steps()
        );
        println!(
            "    one dense product: {}\n    the time of {:.0} of them",
            shown(one),
            solve / one
        );
    }
}

fn main() {
    games();
    moves();
    solving();
}
