use tally_games::twenty_one::{Adviser, Analysis, Expert, Random, Role, Rules, StandAt, Strategy};
use tally_games::{Action, Player, View};

use crate::common::{cards, stacked};

#[test]
fn the_expert_cannot_be_exploited() {
    // As a closure it is asked about every order of every hand.
    let expert = |view: &View| Expert::new().hit_chance(view);
    let both_roles =
        2.0 * Analysis::new(&Rules::default()).unwrap().exploitability(&expert).unwrap();
    assert!(both_roles < 1e-6, "{both_roles}");
}

#[test]
fn the_expert_bluffs_by_standing_low() {
    let mut game = stacked(&Rules::default(), &cards("AC 2C AD 2D AH 3C AS 3D"));
    (0..6).for_each(|_| game.play(Action::Hit).unwrap());
    let view = game.view(Player::First);
    assert_eq!((view.role(), view.hand().total()), (Role::Banker, 4));
    assert!(Expert::new().hit_chance(&view) < 0.5);
}

/// Wherever its own play leads, each action that the expert may take is, to within 0.1%, a best
/// reply to itself.
#[test]
fn the_expert_replies_well_to_itself_even_after_a_mistake_of_its_own() {
    let (analysis, expert) = (Analysis::new(&Rules::default()).unwrap(), Expert::new());
    let (adviser, mut reached) = (Adviser::new(analysis.rules()).unwrap(), 0);
    for view in analysis.decisions().filter(|it| !it.other_has_stood() || it.other_card_count() > 1)
    {
        let (advice, hit) = (adviser.advice(&view).unwrap(), expert.hit_chance(&view));
        for (action, chance) in [(Action::Hit, hit), (Action::Stand, 1.0 - hit)] {
            let loss = advice.win_chance(advice.optimal_move()) - advice.win_chance(action);
            assert!(chance * loss < 1e-3, "{action} with chance {chance} in {view:?}");
        }
        reached += 1;
    }
    assert!(reached > 3500);
}

#[test]
fn the_expert_punishes_sensible_people() {
    let analysis = Analysis::new(&Rules::default()).unwrap();
    let score = |total| analysis.score(&Expert::new(), &StandAt::new(total)).unwrap();
    assert!((12..=19).map(score).sum::<f64>() / 8.0 >= 0.5277);
    let eleven = View::new(analysis.rules(), Role::Challenger, cards("5H 6S"), 1, true).unwrap();
    assert!(Expert::new().hit_chance(&eleven) > 0.5);
}

#[test]
fn a_table_shown_other_rules_stands_a_little_under_the_target() {
    let standard = Analysis::new(&Rules::default()).unwrap().best_response(&Random::new()).unwrap();
    for (target, stands_at) in [(25, 19), (9, 6)] {
        let analysis =
            Analysis::new(&Rules::builder().target(target).max_cards(3).build().unwrap()).unwrap();
        let odds = |banker: &dyn Strategy| {
            analysis.exact_banker_win_chance(banker, &StandAt::new(5)).unwrap()
        };
        assert_eq!(odds(&Expert::new()), odds(&StandAt::new(stands_at)));
        assert_eq!(odds(&standard), odds(&StandAt::new(stands_at)));
    }
}
