use tally_games::twenty_one::{Advice, Analysis, Expert, Random, Role, Rules, StandAt, Strategy};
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

/// Each action that the expert may take is, to within 0.1%, a best reply to itself. Where its own
/// play never leads, it is a best reply to one of the simple opponents that do go there.
#[test]
fn the_expert_plays_sensibly_everywhere() {
    let (analysis, expert) = (Analysis::new(&Rules::default()).unwrap(), Expert::new());
    let simple: [&dyn Strategy; 4] =
        [&Random::new(), &StandAt::new(13), &StandAt::new(11), &StandAt::new(8)];
    let mut never_reached = 0;
    for decision in analysis.best_response(&Random::new()).unwrap().decisions() {
        let (view, hit) = (decision.view(), expert.hit_chance(decision.view()));
        let against_itself = analysis.advice(view, &expert).ok();
        never_reached += usize::from(against_itself.is_none());
        for (action, chance) in [(Action::Hit, hit), (Action::Stand, 1.0 - hit)] {
            let is_sound = |advice: &Advice| {
                chance * (advice.win_chance(advice.optimal_move()) - advice.win_chance(action))
                    < 1e-3
            };
            let sound = against_itself.as_ref().map_or_else(
                || simple.iter().any(|&it| analysis.advice(view, it).is_ok_and(|a| is_sound(&a))),
                is_sound,
            );
            assert!(sound, "{action} with chance {chance} in {view:?}");
        }
    }
    assert!(never_reached > 1000);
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
