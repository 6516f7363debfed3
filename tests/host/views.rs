//! Every view and report of every kind of game, against what the moves so far must have left.

use serde_json::json;
use tally_games::counting::Level;
use tally_games::host::{Board, Computer, ComputerError, GameView, Report, SeatView};
use tally_games::{AnyGame, Dice};

use crate::any_game::games;
use crate::common::assert_says;

/// Calls `check` after each of the first moves of every game, played at random.
fn after_each_move(check: impl Fn(&AnyGame, &Report)) {
    let mut computer = Computer::new(Level::Beginner);
    let mut dice = Dice::new(5);
    for mut game in games(5) {
        while game.turn().is_some() && game.moves().len() < 40 {
            let report = game.play_computer(&mut computer, &mut dice).unwrap();
            check(&game, &report);
        }
    }
}

#[test]
fn a_count_names_the_seat_that_said_it() {
    after_each_move(|game, report| {
        if let Board::Count(board) = game.public_view().board() {
            assert_eq!(board.last_mover(), Some(report.seat()));
            assert_eq!(board.count(), *report.numbers().unwrap().end());
        }
    });
    let start = AnyGame::start("grab-30", 0, 2).unwrap().public_view();
    assert!(matches!(start.board(), Board::Count(board) if board.last_mover().is_none()));
}

#[test]
fn the_board_of_a_match_follows_it_from_game_to_game() {
    let mut game = AnyGame::start("twenty-one", 0, 2).unwrap();
    for number in 0..4 {
        let banker = number % 2;
        game.play(banker, "stake 1").unwrap();
        let view = game.view(1).unwrap();
        let public = view.public();
        let (Board::Cards(board), GameView::Match(typed)) = (public.board(), view.game()) else {
            panic!("twenty-one is a match");
        };
        assert_eq!(board.banker(), Some(banker));
        assert_eq!(board.game_number(), Some(number.into()));
        assert_eq!(view.hand(), Some(typed.latest_game().unwrap().hand()));
        while game.choices().stakes().is_none() {
            game.play(game.turn().unwrap(), "stand").unwrap();
        }
    }
}

#[test]
fn choices_are_equal_exactly_when_they_allow_the_same_moves() {
    let all: Vec<_> = games(5).iter().map(AnyGame::choices).collect();
    for ours in &all {
        for theirs in &all {
            assert_eq!(ours == theirs, ours.iter().eq(theirs.iter()), "{ours} and {theirs}");
        }
    }
}

#[test]
fn a_table_has_no_view_for_a_missing_seat_or_a_winner_by_resignation() {
    let view = json!(AnyGame::start("blackjack", 0, 2).unwrap().view(0).unwrap());
    let mut missing_seat = view.clone();
    missing_seat["seat"] = json!(2);
    let mut conceded = view;
    conceded["turn"] = json!(null);
    conceded["outcome"] = json!({ "winner": 0 });
    conceded["resigned"] = json!([1]);
    for damaged in [missing_seat, conceded] {
        let refusal = serde_json::from_value::<SeatView>(damaged).unwrap_err();
        assert_says(refusal, &["does not follow from the game"]);
    }
}

#[test]
fn a_view_loads_for_another_seat_only_if_it_is_that_seats_view() {
    after_each_move(|game, _| {
        let mut saved = json!(game.view(0).unwrap());
        saved["seat"] = json!(1);
        if let Ok(loaded) = serde_json::from_value::<SeatView>(saved) {
            assert_eq!(Some(loaded), game.view(1));
        }
    });
}

#[test]
fn only_two_players_on_a_count_or_heaps_have_an_optimal_move() {
    for game in games(5) {
        let has_best_play = game.seats() == 2
            && matches!(game.public_view().board(), Board::Count(_) | Board::Heaps(_));
        let best = Computer::new(Level::Perfect).optimal_move(&game.view(0).unwrap());
        assert_eq!(best.err(), if has_best_play { None } else { Some(ComputerError::NoBestPlay) });
    }
}

#[test]
fn a_view_shows_exactly_who_has_resigned() {
    for mut game in games(5).into_iter().filter(|game| game.turn().is_some()) {
        game.resign(1).unwrap();
        let view = game.public_view();
        assert!(view.resigned().eq([1]));
        assert!(view.has_resigned(1) && !view.has_resigned(0));
    }
}
