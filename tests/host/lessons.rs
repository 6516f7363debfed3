//! What a lesson teaches is true.

use proptest::prelude::*;
use tally_games::AnyGame;
use tally_games::counting::{Convention, CustomGame, Level, Solver, Steps};
use tally_games::host::{AnyMove, Computer, Language, Lesson, Pattern, Words};

use crate::common::{assert_says, counting_rules, seeded};

fn lesson(game: &AnyGame, seat: u32) -> Lesson {
    Computer::new(Level::Beginner).lesson(game, seat).unwrap()
}

fn plain(target: u64, steps: &str) -> AnyGame {
    AnyGame::new(CustomGame::new(counting_rules(target, steps, Convention::Normal))).unwrap()
}

#[test]
fn each_kind_of_game_has_its_pattern() {
    let named = |name| AnyGame::start(name, 0, 2).unwrap();
    for (game, first_wins, said) in [
        (
            named("grab-30"),
            false,
            "land on 3, 6, 9, 12, 15, 18 …: whatever they say, you can bring the two moves to 3.",
        ),
        (
            plain(30, "2,4"),
            false,
            "land on 6, 12, 18, 24, 30: whatever they say, you can reach another",
        ),
        (plain(1_000_000, "1000,2000"), true, "land on 1000, 4000, "),
        (plain(u64::MAX, "1-10^18"), true, "land on 446744073709551597, "),
        (plain(1, "2"), false, "nobody can move. Seat 1 wins!"),
        (plain(10, "2-9"), true, "land on 9, 10: whatever they say, you can reach another"),
        (
            named("nim"),
            true,
            "leave an even number of every size. Any reply breaks a pair, and you can mend it.",
        ),
        (named("marienbad"), false, "leave an odd number"),
        (named("fibonacci-nim"), true, "1, 2, 3, 5, 8, 13"),
        (named("die-31"), true, "by first saying 4 numbers to land on 4"),
    ] {
        assert_says(Words::new(Language::English).pattern(&lesson(&game, 0)), &[said]);
        assert_eq!(
            [0, 1].map(|seat| lesson(&game, seat).had_the_winning_seat()),
            [first_wins, !first_wins]
        );
    }
}

#[test]
fn a_review_names_the_slip_and_a_hint_the_way_on() {
    let words = Words::new(Language::English).with_names(["You", "Bo"]).spoken();
    let mut game = AnyGame::start("grab-30", 0, 2).unwrap();
    assert_says(words.hint(&game.public_view(), None), &["no move wins"]);
    game.say(0, "1").unwrap();
    assert_says(words.hint(&game.public_view(), Some(AnyMove::Step(2))), &["by saying 2, 3."]);
    game.say(1, "2").unwrap();
    assert_says(
        words.review(&lesson(&game, 0)),
        &["You had the losing seat", "You made no mistake."],
    );
    assert_eq!(
        words.review(&lesson(&game, 1)),
        "Bo had a forced win at 1 (move 2), but lost it by saying 2. The winning move was saying 2, 3."
    );
    assert_eq!(Computer::new(Level::Beginner).lesson(&game, 2).unwrap_err().code(), "no_such_seat");

    game.say(0, "3, 4").unwrap();
    assert_says(
        words.review(&lesson(&game, 0)),
        &["always wins. But Bo slipped. You had a forced"],
    );
}

#[test]
fn a_first_player_who_wins_by_having_no_move_is_told_so_in_both_languages() {
    let rules = counting_rules(2, "4,5", Convention::Misere);
    let lesson = lesson(&AnyGame::new(CustomGame::new(rules)).unwrap(), 0);
    assert_says(Words::new(Language::English).pattern(&lesson), &["Seat 0 wins!"]);
    assert_says(Words::new(Language::Chinese).pattern(&lesson), &["0 号赢了！"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_counts_are_the_winning_ones_that_play_can_reach(
        target in 1..80_u64,
        steps in prop::collection::btree_set(1..12_u64, 1..4),
        misere: bool,
    ) {
        let convention = if misere { Convention::Misere } else { Convention::Normal };
        let rules = counting_rules(target, &Steps::new(steps.clone()).unwrap().to_string(), convention);
        let mut reached = vec![true];
        for count in 1..=target {
            reached.push(steps.iter().any(|&step| step <= count && reached[(count - step) as usize]));
        }
        let winning = Solver::new().solve(&rules).unwrap().winning_positions();
        let expected: Vec<_> = winning.filter(|&count| reached[count as usize]).collect();
        match lesson(&AnyGame::new(CustomGame::new(rules)).unwrap(), 0).pattern() {
            Pattern::Counts { first, more, .. } => {
                prop_assert_eq!((&first[..], *more), (&expected[..expected.len().min(6)], expected.len() > 6));
            }
            _ => prop_assert!(expected.is_empty()),
        }
    }
}
