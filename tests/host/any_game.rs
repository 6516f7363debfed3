//! Any game, through the one hosting type.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::json;
use tally_games::counting::{
    BudgetError, Convention, CustomGame, Group, Level, Solver, Steps, Sum, VariantGame,
};
use tally_games::host::{AnyMove, Board, Computer, ComputerError, Language, Outcome, Words};
use tally_games::table::{self, Table};
use tally_games::twenty_one::{Match, Rules, View};
use tally_games::{Action, AnyGame, Dice, Grab30, PlayError, Player, Record, Redeal, TwentyOne};

use crate::common::{assert_says, cards, counting_rules, stacked, stacked_table, variants};

pub const LEVELS: [Level; 4] = [Level::Beginner, Level::Casual, Level::Skilled, Level::Perfect];

/// Every kind of game, with a match and tables poor enough to play out.
pub fn games(seed: u64) -> Vec<AnyGame> {
    let named = AnyGame::names().take_while(|game| game.name() != "twenty-one");
    let others = [
        AnyGame::start("matchsticks", 0, 5).unwrap(),
        AnyGame::new(CustomGame::at(Grab30::new().into(), 17, Player::Second).unwrap()).unwrap(),
        AnyGame::new(variants(19).last().unwrap()).unwrap(),
        AnyGame::new(TwentyOne::nth_deal(&Rules::default(), seed, 0, Player::Second)).unwrap(),
        AnyGame::new(Match::new(Rules::default(), seed, [2, 2]).unwrap()).unwrap(),
        AnyGame::new(Table::new(table::Rules::blackjack(), seed, [2, 1, 2]).unwrap()).unwrap(),
        AnyGame::new(Table::new(table::Rules::ten_and_a_half(), seed, [1, 1]).unwrap()).unwrap(),
        AnyGame::new(stacked_table(
            &table::Rules::casino_blackjack(),
            &[3, 2],
            "8S 8S 6H 8D 8C KH 8H",
        ))
        .unwrap(),
    ];
    named.map(|game| AnyGame::start(game.name(), seed, 2).unwrap()).chain(others).collect()
}

#[test]
fn the_named_games_are_the_known_ones() {
    // The winners are those of the books, and the numbers of first moves follow from the rules.
    let expected = [
        ("Grab 30", 2, None),
        ("GRAB_50", 2, Some("2")),
        ("BaskinRobbins３１", 3, Some("2")),
        (" matchsticks\r\n", 3, None),
        ("Bachet", 10, Some("1")),
        ("nim", 12, Some("0:2")),
        ("Marienbad", 16, None),
        ("fibonacci  nim", 19, Some("2")),
        ("Thirty one", 6, Some("1")),
        ("die-31", 6, Some("4")),
    ];
    assert_eq!(
        AnyGame::names()
            .filter(|game| Words::new(Language::English).about(game).len() <= 60)
            .count(),
        expected.len() + 4
    );
    for (name, moves, best) in expected {
        let game = AnyGame::start(name, 0, 2).unwrap();
        let found = Computer::new(Level::Beginner).optimal_move(&game.view(0).unwrap()).unwrap();
        assert_eq!(
            (game.choices().iter().count(), found.map(|it| it.to_string()).as_deref()),
            (moves, best),
            "{name}"
        );
    }
    let mut computer =
        Computer::new(Level::Perfect).with_solver(Solver::new().work_budget(1_000_000));
    for mut game in AnyGame::names().map(|it| AnyGame::start(it.name(), 0, 2).unwrap()) {
        (0..2).for_each(|_| drop(game.play_computer(&mut computer, &mut Dice::new(0)).unwrap()));
    }
    let table = Match::new(Rules::default(), 7, [100, 100]).unwrap();
    assert_eq!(
        AnyGame::start("twenty one", 7, 2).unwrap().record::<Match>().unwrap().game(),
        &table
    );
    assert_says(
        AnyGame::start("chess\u{1b}", 0, 2).unwrap_err(),
        &["chess\\u{1b}", "grab-30, grab-50"],
    );
    for (name, seats) in [("nim", 3), ("grab-30", 1), ("grab-30", 0), ("twenty-one", 4)] {
        assert_says(AnyGame::start(name, 0, seats).unwrap_err(), &[name, &format!("for {seats}:")]);
    }
}

#[test]
fn every_level_plays_every_game_by_its_text_and_a_refusal_changes_nothing() {
    for (level, seed) in LEVELS.into_iter().zip(0..) {
        // One computer serves all the games, so it must notice each change of rules.
        let (mut computer, mut dice) = (Computer::new(level), Dice::new(seed));
        for mut game in games(seed) {
            let mut earlier = Vec::new();
            while let Some(seat) = game.turn() {
                let (before, seats) = (game.clone(), game.seats());
                let choice = computer.choose(&game.view(seat).unwrap(), &mut dice).unwrap();
                let (text, other) = (choice.to_string(), (seat + 1) % seats);
                assert!(game.choices().iter().any(|it| it == choice) && game.outcome().is_none());
                // At a table another seat may be free to stake, or out. Its own tests try those.
                if game.record::<Table>().is_none() {
                    assert_eq!(
                        computer.choose(&game.view(other).unwrap(), &mut dice),
                        Err(ComputerError::NotToMove)
                    );
                    assert_says(
                        game.play(other, &text).unwrap_err(),
                        &[&format!("seat {seat}'s turn")],
                    );
                }
                assert_says(
                    game.play(seats, &text).unwrap_err(),
                    &[&format!("0 to {}", seats - 1)],
                );
                assert_says(
                    game.play(seat, "\u{1b}?").unwrap_err(),
                    &["\\u{1b}?", &before.choices().to_string()],
                );
                assert!(["0", "0:0", "999"].iter().all(|text| game.play(seat, text).is_err()));
                assert!(
                    game.play_move(seat, AnyMove::Stake(0)).is_err() && game.view(seats).is_none()
                );
                assert_eq!(game, before);

                let report = game.play(seat, &text).unwrap();
                assert_eq!(
                    (report.seat(), report.played(), game.moves().last()),
                    (seat, choice, Some(choice))
                );
                earlier.push(before);
            }
            assert!(game.outcome().is_some() && game.choices().iter().next().is_none());
            assert_eq!(game.play(0, "1"), Err(PlayError::GameOver));
            while game.rewind().is_some() {
                assert_eq!(Some(&game), earlier.pop().as_ref());
            }
        }
    }
}

#[test]
fn each_level_does_better_than_the_beginner_in_a_group_and_at_21() {
    let score = |start: &dyn Fn(u64) -> AnyGame, level, games: u64| -> i64 {
        let mut computers = [level, Level::Beginner].map(Computer::new);
        let play = |seed| {
            let (mut game, mut dice) = (start(seed), Dice::new(seed));
            while let Some(seat) = game.turn() {
                game.play_computer(&mut computers[usize::from(seat > 0)], &mut dice).unwrap();
            }
            i64::from(game.outcome() == Some(Outcome::Winner(0)))
                - i64::from(game.outcome() == Some(Outcome::Loser(0)))
        };
        (0..games).map(play).sum()
    };
    for name in ["grab-30", "matchsticks"] {
        let scores =
            LEVELS.map(|level| score(&|_| AnyGame::start(name, 0, 3).unwrap(), level, 3000));
        assert!(scores[0] < scores[1] && scores[1] < scores[3], "{name}: {scores:?}");
    }
    let deal = |seed| {
        AnyGame::new(TwentyOne::nth_deal(&Rules::default(), seed, 0, Player::First)).unwrap()
    };
    let scores = LEVELS.map(|level| score(&deal, level, 1000));
    assert!(scores[1..].iter().all(|&score| score > scores[0] + 100), "{scores:?}");
}

#[test]
fn a_computer_keeps_its_solution_and_stays_within_its_budget() {
    let squares = Steps::new((1..=100).map(|root| root * root)).unwrap();
    let rules = counting_rules(2_000_000, &squares.to_string(), Convention::Normal);
    let house = Rules::builder().jokers(false).build().unwrap();
    for mut game in [
        AnyGame::new(CustomGame::new(rules.clone())),
        AnyGame::new(VariantGame::new(rules.into())),
        AnyGame::new(Sum::new(squares, [900_000, 9]).unwrap()),
        AnyGame::new(TwentyOne::nth_deal(&house, 42, 0, Player::First)),
    ]
    .map(Result::unwrap)
    {
        let (before, mut dice) = (game.clone(), Dice::new(0));
        let mut hurried = Computer::new(Level::Perfect).with_solver(Solver::new().work_budget(99));
        let refusal = game.play_computer(&mut hurried, &mut dice);
        assert!(
            matches!(refusal, Err(ComputerError::Budget(BudgetError::Work { .. })))
                && game == before
        );

        let polls = Arc::new(AtomicU32::new(0));
        let count = Arc::clone(&polls);
        let solver =
            Solver::new().stop_when(move || count.fetch_add(1, Ordering::Relaxed) == u32::MAX);
        let mut computer = Computer::new(Level::Perfect).with_solver(solver);
        game.play_computer(&mut computer, &mut dice).unwrap();
        assert!(polls.swap(0, Ordering::Relaxed) > 0);
        game.play_computer(&mut computer.clone(), &mut dice).unwrap();
        assert_eq!(polls.load(Ordering::Relaxed), 0);
    }
}

#[test]
fn nothing_given_to_a_seat_depends_on_hidden_cards_or_the_key() {
    let told = |game: &AnyGame, seat| {
        let view = game.view(seat).unwrap();
        let choice = Computer::new(Level::Perfect).choose(&view, &mut Dice::new(0));
        let refusal = game.clone().play(seat, "?").unwrap_err();
        let public = game.public_view();
        let mut resigned = game.clone();
        resigned.resign(seat).ok();
        let history: Vec<_> = resigned.history().map(|it| (format!("{it} {it:?}"), it)).collect();
        format!(
            "{view} {view:?} {public} {public:?} {} {} {choice:?} {refusal}",
            json!([json!(view), json!(public), json!(refusal), json!(history)]),
            game.choices()
        )
    };
    for seed in 0..60 {
        let mut game = TwentyOne::nth_deal(&Rules::default(), seed, 0, Player::First);
        let other = TwentyOne::redeal(&game.view(Player::Second), seed).unwrap();
        let mut both = [game.clone(), other].map(|game| AnyGame::new(game).unwrap());
        assert_eq!(told(&both[0], 1), told(&both[1], 1));
        if game.play(Action::Hit).is_ok() {
            let reports = both.each_mut().map(|game| format!("{:?}", game.play(0, "hit")));
            assert_eq!((&reports[0], told(&both[0], 1)), (&reports[1], told(&both[1], 1)));
        }
    }
    // Among this many keys, some deal seat 0 the same card and seat 1 another.
    let mut seen = std::collections::HashMap::new();
    let mut compared = 0;
    for key in 0..=255 {
        let mut game = AnyGame::start("twenty-one", [key; 32], 2).unwrap();
        let report = game.play(0, "stake 7").unwrap();
        let dealt = game.record::<Match>().unwrap().game().latest_game().unwrap();
        if dealt.turn().is_some() {
            let told = format!("{report} {report:?} {}", told(&game, 0));
            let hidden = *dealt.hand(Player::Second);
            let first = seen.entry(*dealt.hand(Player::First));
            let (other_hidden, other_told) = first.or_insert((hidden, told.clone()));
            assert_eq!(*other_told, told);
            compared += u32::from(*other_hidden != hidden);
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn typed_games_go_in_and_come_out() {
    let mut record = Record::new(Grab30::at(17, Player::Second).unwrap()).unwrap();
    record.play(2).unwrap();
    let game = AnyGame::from(record.clone());
    let typed = game.record::<CustomGame>().unwrap();
    assert!(
        typed.positions().map(|it| it.count()).eq([17, 19]) && game.record::<Group>().is_none()
    );
    let slip =
        *Computer::new(Level::Casual).review(&game).unwrap().first_slip_by(Player::Second).unwrap();
    assert_eq!(
        (slip.player().index(), slip.index(), slip.played(), slip.better()),
        (1, 0, AnyMove::Step(2), AnyMove::Step(1))
    );
    assert!(AnyGame::new(*record.game()).is_err());
    assert_says(Grab30::at(31, Player::First).unwrap_err(), &["0 to 30"]);
    assert_says(Grab30::at(1, Player::First).unwrap_err(), &["no even number"]);
    let group = AnyGame::start("grab-30", 0, 3).unwrap();
    assert_eq!(Computer::new(Level::Perfect).review(&group).err(), Some(ComputerError::NoBestPlay));
}

#[test]
fn a_move_as_text_meets_the_same_answer_as_the_move_itself() {
    let moves = [
        AnyMove::Stake(10),
        AnyMove::Stake(0),
        AnyMove::Pass,
        AnyMove::Double,
        AnyMove::Action(Action::Hit),
        AnyMove::Action(Action::Stand),
    ];
    let (mut computer, mut dice) = (Computer::new(Level::Beginner), Dice::new(0));
    for mut game in games(1) {
        while let Some(seat) = game.turn() {
            for choice in moves {
                let typed = game.clone().play(seat, &choice.to_string());
                assert_eq!(typed, game.clone().play_move(seat, choice));
            }
            game.play_computer(&mut computer, &mut dice).unwrap();
        }
    }
    let mut game = AnyGame::start("twenty-one", 0, 2).unwrap();
    game.play(0, "stake 10").unwrap();
    assert_eq!(game.play(0, "stake 10").unwrap_err().code(), "hand_in_play");
}

#[test]
fn a_strategy_plays_21_in_place_of_the_level() {
    let start = AnyGame::new(stacked(&Rules::default(), &cards("KC 2C"))).unwrap();
    let view = start.view(0).unwrap();
    for level in LEVELS {
        let choose = |chance: f64| {
            let mut computer = Computer::new(level).with_strategy(move |_: &View| chance);
            computer.choose(&view, &mut Dice::new(0))
        };
        assert_eq!(choose(1.0), Ok(Action::Hit.into()));
        assert_eq!(choose(0.0), Ok(Action::Stand.into()));
        assert_eq!(choose(f64::NAN), Err(ComputerError::NotAChance));
    }
}

#[test]
fn a_review_of_a_variant_or_a_sum_finds_the_known_slips() {
    // Fibonacci nim is won by leaving a Fibonacci number, and Nim by balancing the heaps.
    for (name, moves, slips) in [
        ("fibonacci-nim", "1 2", [(0, "1", "2"), (1, "2", "1")]),
        ("nim", "2:5 1:4 0:3", [(0, "2:5", "0:2"), (1, "1:4", "1:1")]),
    ] {
        let mut game = AnyGame::start(name, 0, 2).unwrap();
        for text in moves.split(' ') {
            game.play(game.turn().unwrap(), text).unwrap();
        }
        let review = Computer::new(Level::Beginner).review(&game).unwrap();
        for (player, (index, played, better)) in Player::ALL.into_iter().zip(slips) {
            let slip = review.first_slip_by(player).unwrap();
            assert_eq!((slip.player().index(), slip.index()), (player.index(), index), "{name}");
            assert_eq!([slip.played(), slip.better()].map(|it| it.to_string()), [played, better]);
        }
    }
}

/// How many cards have left the deck and how many lie open, and each seat's coins.
fn cards_and_coins(game: &AnyGame) -> (Vec<usize>, Vec<Option<u64>>) {
    let view = game.public_view();
    let cards = match view.board() {
        Board::Cards(board) => vec![
            board.game_number().map_or(0, |number| number as usize + 1),
            board.card_count(0),
            board.card_count(1),
            board.showdown().iter().count(),
        ],
        Board::Table(table) => {
            let hands = table.seats().iter().flat_map(|seat| seat.hands());
            let held = hands.map(|it| it.hand().cards().len()).sum();
            vec![table.rounds() as usize, held, table.banker().cards().len()]
        }
        _ => Vec::new(),
    };
    (cards, (0..view.seats()).map(|seat| view.coins(seat)).collect())
}

#[test]
fn undo_takes_back_exactly_the_moves_that_show_no_card_and_move_no_coin() {
    let mut computer = Computer::new(Level::Beginner);
    let mut dice = Dice::new(5);
    let mut refused = 0;
    for mut game in (0..20).flat_map(games) {
        for _ in 0..60 {
            let before = game.clone();
            let report = if dice.chance(0.05) {
                game.resign(dice.below(3) as u32).ok()
            } else {
                game.play_computer(&mut computer, &mut dice).ok()
            };
            let Some(report) = report else { continue };
            let mut undone = game.clone();
            if cards_and_coins(&game) == cards_and_coins(&before) {
                assert_eq!((undone.undo(), undone), (Some(report.played()), before));
            } else {
                assert_eq!((undone.undo(), &undone), (None, &game));
                refused += 1;
            }
        }
    }
    assert!(refused > 100, "{refused}");
}
