use std::hash::{BuildHasher, RandomState};

use tally_games::cards::{Rank, Suit};
use tally_games::twenty_one::{Analysis, Expert, Random, Role, Rules, StandAt, Strategy};
use tally_games::{Action, AnalysisError, Bot, Dice, Player, TwentyOne, View};

use crate::common::{assert_close, assert_says, cards, house_rules, rows, stacked};

fn standard() -> Analysis {
    Analysis::new(&Rules::default()).unwrap()
}

#[test]
fn exact_odds_match_the_reference() {
    for row in rows(include_str!("../data/odds.tsv")) {
        let analysis = Analysis::new(&house_rules(&row)).unwrap();
        let banker = StandAt::new(row.parse("banker_stands"));
        let total: u32 = row.parse("challenger_stands");
        let challenger = |view: &View| f64::from(view.hand().total() < total);
        let exact = analysis.exact_banker_win_chance(&banker, &challenger).unwrap();
        assert_eq!(exact.to_string(), row.get("banker_wins"));
        assert_close(
            analysis.banker_win_chance(&banker, &challenger).unwrap(),
            exact.to_f64(),
            1e-13,
        );
    }
}

#[test]
fn the_standard_game_has_the_known_number_of_decisions() {
    let table = standard().best_response(&Random::new()).unwrap();
    let count = |role| table.decisions().filter(|it| it.view().role() == role).count();
    assert_eq!(Role::ALL.map(count), [2196, 2848]);
}

#[test]
fn a_best_response_falls_back_on_what_beats_a_random_opponent() {
    // This opponent never stands, so what to do after it has is left open.
    let analysis = standard();
    let response = analysis.best_response(&StandAt::new(21)).unwrap();
    let fallback = analysis.best_response(&Random::new()).unwrap();
    let open: Vec<_> = fallback.decisions().filter(|it| it.view().other_has_stood()).collect();
    assert!(open.iter().all(|it| response.hit_chance(it.view()) == it.hit_chance()));
    assert_ne!(response, fallback);
}

#[test]
fn a_best_response_stands_where_nothing_can_help() {
    // Every card counts 1, so the challenger can at best tie a banker who has hit.
    let ones = Rank::ALL.into_iter().fold(Rules::builder(), |rules, rank| rules.points(rank, 1));
    let rules = ones.jokers(false).max_cards(2).build().unwrap();
    let response = Analysis::new(&rules).unwrap().best_response(&Random::new()).unwrap();
    let mut game = stacked(&rules, &[]);
    game.play(Action::Hit).unwrap();
    assert_eq!(response.hit_chance(&game.view(Player::Second)), 0.0);
}

#[test]
fn a_number_that_is_not_a_chance_is_refused() {
    struct Unordered(f64);
    impl Strategy for Unordered {
        fn hit_chance(&self, _: &View) -> f64 {
            self.0
        }
        fn ignores_order(&self) -> bool {
            true
        }
    }
    let (analysis, view) = (standard(), stacked(&Rules::default(), &[]).view(Player::First));
    for chance in [f64::NAN, -0.1, 1.5, f64::INFINITY] {
        for strategy in [&(|_: &View| chance) as &dyn Strategy, &Unordered(chance)] {
            assert_says(
                analysis.exploitability(strategy).unwrap_err(),
                &[&chance.to_string(), "0 to 1"],
            );
            assert_eq!(strategy.choose(&view, &mut Dice::new(0)), None);
        }
    }
}

/// Hits when the test holds, and claims to ignore the order or not.
struct Claiming<'a>(&'a dyn Fn(&View) -> bool, bool);

impl Strategy for Claiming<'_> {
    fn hit_chance(&self, view: &View) -> f64 {
        f64::from(self.0(view))
    }

    fn ignores_order(&self) -> bool {
        self.1
    }
}

#[test]
fn a_strategy_that_looks_at_suits_seats_or_like_ranks_is_caught_whatever_it_claims() {
    let analysis = Analysis::new(&Rules::builder().faces(10).build().unwrap()).unwrap();
    for claim in [false, true] {
        let caught = |hits: &dyn Fn(&View) -> bool| {
            let result = analysis.score(&Claiming(hits, claim), &StandAt::default());
            matches!(result, Err(AnalysisError::Inconsistent { .. }))
        };
        let first = |view: &View| view.hand().cards()[0];
        let flush =
            |view: &View| view.hand().cards().iter().all(|c| c.suit() == first(view).suit());
        assert!(Suit::ALL.iter().all(|&suit| caught(&|view| first(view).suit() == Some(suit))));
        assert!(
            Rank::ALL[9..].iter().all(|&rank| caught(&|view| first(view).rank() == Some(rank)))
        );
        assert!(caught(&flush) && caught(&|view| view.player() == Player::First));
        let holds =
            |view: &View, suit| view.hand().cards().iter().any(|it| it.suit() == Some(suit));
        for (place, &one) in Suit::ALL.iter().enumerate() {
            for &other in &Suit::ALL[..place] {
                assert!(caught(
                    &|view| view.hand().total() < 15 && !(holds(view, one) && holds(view, other))
                ));
            }
        }
        // One card in one seat is held in about one game in a hundred.
        for card in analysis.rules().pack().filter(|card| card.rank().is_some()).step_by(5) {
            for seat in Player::ALL {
                assert!(caught(&|view| view.hand().cards() == [card] && view.player() == seat));
            }
        }
        // The order may matter only to a strategy that admits it.
        assert_eq!(caught(&|view| first(view).rank() == Some(Rank::Two)), claim);
    }
}

#[test]
fn rules_that_differ_only_in_what_no_hand_can_show_are_the_same_rules() {
    let hasher = RandomState::new();
    let (no_kings, no_aces) =
        (Rules::builder().without(Rank::King), Rules::builder().without(Rank::Ace));
    let small = Rules::builder().target(10);
    for pair in [
        [no_kings.clone(), no_kings.points(Rank::King, 10)],
        [no_aces.clone(), no_aces.soft_aces(true)],
        [small.clone(), small.soft_aces(true)],
    ] {
        let [a, b] = pair.map(|rules| rules.max_cards(3).build().unwrap());
        assert_eq!((&a, hasher.hash_one(a)), (&b, hasher.hash_one(b)));
        let view = stacked(&b, &[]).view(Player::First);
        assert!(Analysis::new(&a).unwrap().advice(&view, &Random::new()).is_ok());
    }
    let eleven = Rules::builder().target(11);
    assert_ne!(eleven.clone().build(), eleven.soft_aces(true).build());
    assert_ne!(Rules::builder().points(Rank::King, 10).build().unwrap(), Rules::default());
}

#[test]
fn the_built_in_strategies_are_analysed_the_quick_way() {
    let table = standard().best_response(&Random::new()).unwrap();
    let all: [&dyn Strategy; 4] = [&Expert::new(), &Random::new(), &StandAt::new(17), &table];
    assert!(all.iter().all(|strategy| strategy.ignores_order()));
}

#[test]
fn asking_about_every_order_of_long_hands_gives_the_same_odds() {
    let rules = Rank::ALL[2..].iter().fold(Rules::builder(), |rules, &rank| rules.points(rank, 2));
    let analysis = Analysis::new(&rules.max_cards(12).build().unwrap()).unwrap();
    let quick = StandAt::new(18);
    let slow = |view: &View| f64::from(view.hand().total() < quick.total());
    let odds = |both: &dyn Strategy| analysis.exact_banker_win_chance(both, both).unwrap();
    assert_eq!(odds(&slow), odds(&quick));
}

#[test]
fn a_random_strategy_has_no_exact_fraction() {
    let (analysis, classic) = (standard(), StandAt::default());
    assert_eq!(
        analysis.exact_banker_win_chance(&Random::new(), &classic),
        Err(AnalysisError::Random)
    );
    assert_eq!(
        analysis.exact_banker_win_chance(&classic, &Random::new()),
        Err(AnalysisError::Random)
    );
}

#[test]
fn very_long_hands_are_refused_only_where_they_must_be() {
    let ones_and_twos = Rank::ALL.into_iter().zip([1, 2].into_iter().cycle());
    let rules =
        ones_and_twos.fold(Rules::builder(), |rules, (rank, points)| rules.points(rank, points));
    let analysis =
        Analysis::new(&rules.target(50).max_cards(26).jokers(false).build().unwrap()).unwrap();
    let bold = StandAt::new(48);
    assert!(analysis.banker_win_chance(&bold, &bold).unwrap() > 0.5);
    assert_eq!(
        analysis.exact_banker_win_chance(&bold, &bold),
        Err(AnalysisError::FractionTooLarge)
    );
    assert_says(analysis.exploitability(&|_: &View| 1.0).unwrap_err(), &["20000000 orders"]);
}

#[test]
fn rules_too_large_to_solve_are_refused_and_still_play() {
    for (target, max_cards) in [(1000, 27), (100, 5), (31, 6)] {
        let rules = Rules::builder().target(target).max_cards(max_cards).build().unwrap();
        let error = Analysis::new(&rules).unwrap_err();
        assert_says(&error, &["too large", "25000000"]);
        assert!(matches!(error, AnalysisError::TooLarge { limit: 25_000_000, .. }));
        assert!(TwentyOne::nth_deal(&rules, 0, 0, Player::First).play(Action::Hit).is_ok());
    }
}

#[test]
fn advice_needs_a_decision_that_can_arise() {
    let (analysis, classic) = (standard(), StandAt::default());
    let mut game = stacked(&Rules::default(), &cards("KS 5H"));
    let advice = |game: &TwentyOne, player| analysis.advice(&game.view(player), &classic);
    assert_eq!(advice(&game, Player::Second), Err(AnalysisError::NotToMove));
    assert_eq!(classic.choose(&game.view(Player::Second), &mut Dice::new(0)), None);
    game.play(Action::Stand).unwrap();
    assert_eq!(advice(&game, Player::Second), Err(AnalysisError::Unreachable));
    let other_rules = stacked(&Rules::builder().target(22).build().unwrap(), &[]);
    assert_eq!(advice(&other_rules, Player::First), Err(AnalysisError::OtherRules));
}
