//! The analysis against every deal of small packs.

use std::collections::HashSet;

use tally_games::cards::Rank::{self, *};
use tally_games::twenty_one::{
    Analysis, Random, Role, Rules, RulesBuilder, Solver, StandAt, Strategy,
};
use tally_games::{Action, Player, TwentyOne, View};

use crate::common::assert_close;
use crate::every_deal::{after, banker_wins, best_wins, deals};

pub fn only(ranks: &[Rank]) -> RulesBuilder {
    let others = Rank::ALL.into_iter().filter(|rank| !ranks.contains(rank));
    others.fold(Rules::builder().jokers(false).max_cards(3), RulesBuilder::without)
}

/// Each with its analysis, and its deals with their chances.
pub fn small_games() -> impl Iterator<Item = (Analysis, Vec<(TwentyOne, f64)>)> {
    let rules = [
        only(&[Ace, Two, Four]).target(9).max_cards(4),
        only(&[Ace, Three, Five]).target(14).soft_aces(true).ties(Role::Challenger).max_cards(4),
        only(&[Three, Jack, King]).faces(10).jokers(true).target(24),
        only(&[Ace, Two, Nine]).points(Ace, 2).soft_aces(true).target(14).jokers(true),
        only(&[Two, Three]).target(11).max_cards(4),
        only(&[Two, Three]).target(5).max_cards(4),
        only(&[Two, Three]).max_cards(1),
        only(&[Ace, Nine]).target(6).max_cards(4),
        only(&[Ace, Two, Four]).target(8).full_hand_wins(true),
        only(&[Ace, Three])
            .target(9)
            .max_cards(4)
            .jokers(true)
            .joker_points(1)
            .full_hand_wins(true),
        only(&[Two, Five]).target(12).jokers(true).joker_points(1000).ties(Role::Challenger),
    ];
    rules.into_iter().map(|rules| {
        let rules = rules.build().unwrap();
        let deals = deals(&rules);
        let all = deals.iter().map(|(_, ways)| ways).sum::<u64>() as f64;
        let chances = deals.into_iter().map(|(game, ways)| (game, ways as f64 / all));
        (Analysis::new(&rules).unwrap(), chances.collect())
    })
}

/// Depends on everything that a strategy may: the order of the points too.
fn quirky(view: &View) -> f64 {
    let points = view.hand().cards().iter().map(|&card| view.rules().points(card) as usize);
    let start =
        view.other_card_count() + usize::from(view.other_has_stood()) + view.role() as usize;
    (points.fold(start, |mixed, points| mixed * 3 + points) % 5) as f64 / 4.0
}

fn pure_quirky(view: &View) -> f64 {
    quirky(view).ceil()
}

#[test]
fn win_chances_agree_with_playing_every_deal() {
    for (analysis, deals) in small_games() {
        let cautious = StandAt::new(analysis.rules().target() / 2);
        let strategies: [&dyn Strategy; 3] = [&quirky, &Random::new(), &cautious];
        for (banker, challenger) in strategies.into_iter().flat_map(|a| strategies.map(|b| (a, b)))
        {
            let played =
                deals.iter().map(|(game, chance)| chance * banker_wins(game, [banker, challenger]));
            assert_close(
                analysis.banker_win_chance(banker, challenger).unwrap(),
                played.sum(),
                1e-12,
            );
        }
    }
}

#[test]
fn fractions_agree_exactly_with_playing_every_deal() {
    for (analysis, _) in small_games() {
        let (deals, bold) = (deals(analysis.rules()), StandAt::new(analysis.rules().target() - 1));
        let won = deals.iter().filter(|(game, _)| banker_wins(game, [&pure_quirky, &bold]) == 1.0);
        let won: u128 = won.map(|&(_, ways)| u128::from(ways)).sum();
        let all: u128 = deals.iter().map(|&(_, ways)| u128::from(ways)).sum();
        let exact = analysis.exact_banker_win_chance(&pure_quirky, &bold).unwrap();
        assert_eq!(exact.numerator() * all, exact.denominator() * won);
        assert_close(exact.to_f64(), won as f64 / all as f64, 1e-15);
    }
}

#[test]
fn best_responses_and_advice_agree_with_searching_every_deal() {
    for (analysis, deals) in small_games() {
        let mut met = Vec::new();
        let best = Role::ALL.map(|role| best_wins(deals.clone(), role, &quirky, &mut met));
        let response = analysis.best_response(&quirky).unwrap();
        assert_close(analysis.banker_win_chance(&response, &quirky).unwrap(), best[0], 1e-12);
        assert_close(analysis.banker_win_chance(&quirky, &response).unwrap(), 1.0 - best[1], 1e-12);
        assert_close(
            analysis.exploitability(&quirky).unwrap(),
            (best[0] + best[1] - 1.0) / 2.0,
            1e-12,
        );

        assert_eq!(met.is_empty(), analysis.rules().max_cards() == 1);
        for known in met {
            let advice = analysis.advice(&known.view, &quirky).unwrap();
            let [hit, stand] = [Action::Hit, Action::Stand].map(|action| advice.win_chance(action));
            assert_close(hit, known.wins[0] / known.weight, 1e-11);
            assert_close(stand, known.wins[1] / known.weight, 1e-11);
            assert_close(advice.bust_chance(), known.busts / known.weight, 1e-11);
            assert_close(advice.target_chance(), known.makes_target / known.weight, 1e-11);
            assert_eq!(advice.optimal_move() == Action::Hit, hit > stand);
        }
    }
}

#[test]
fn the_bracket_is_what_searching_every_deal_gets_against_the_solver() {
    for (analysis, deals) in small_games() {
        let mut solver = Solver::new(&analysis);
        for steps in [1, 2, 7, 1000] {
            while solver.steps() < steps {
                solver.step();
            }
            let (bracket, table) = (solver.bracket(), solver.strategy());
            let best =
                Role::ALL.map(|role| best_wins(deals.clone(), role, &table, &mut Vec::new()));
            assert!(best[0] <= bracket.high() + 1e-8 && 1.0 - best[1] >= bracket.low() - 1e-8);
        }
        assert!(solver.bracket().gap() < 1e-6, "{solver:?}");
    }
}

#[test]
fn a_tables_frequencies_count_the_decisions_of_self_play() {
    /// How many decisions with this many cards `player` can expect to face.
    fn faced(game: &TwentyOne, table: &dyn Strategy, player: Player, cards: usize) -> f64 {
        let Some(mover) = game.turn() else { return 0.0 };
        let hit = table.hit_chance(&game.view(mover));
        let later = |action| faced(&after(game, action), table, player, cards);
        let now = f64::from(mover == player && game.hand(mover).cards().len() == cards);
        now + hit * later(Action::Hit) + (1.0 - hit) * later(Action::Stand)
    }
    for (analysis, deals) in small_games() {
        let mut solver = Solver::new(&analysis);
        (0..3).for_each(|_| solver.step());
        let table = solver.strategy();
        assert!(table.decisions().all(|d| d.hit_chance() == table.hit_chance(d.view())));
        for (role, player) in Role::ALL.into_iter().zip(Player::ALL) {
            for cards in 1..4 {
                let listed = table
                    .decisions()
                    .filter(|d| (d.view().role(), d.view().hand().cards().len()) == (role, cards));
                let played =
                    deals.iter().map(|(game, chance)| chance * faced(game, &table, player, cards));
                assert_close(listed.map(|d| d.frequency()).sum(), played.sum(), 1e-12);
            }
        }
    }
}

#[test]
fn tables_list_and_strategies_are_asked_only_what_some_game_poses() {
    let decision = |view: &View| {
        let mut points: Vec<_> =
            view.hand().cards().iter().map(|&c| view.rules().points(c)).collect();
        points.sort_unstable();
        (view.role(), points, view.hand().total(), view.other_card_count(), view.other_has_stood())
    };
    for (analysis, deals) in small_games() {
        let mut met = Vec::new();
        for role in Role::ALL {
            best_wins(deals.clone(), role, &Random::new(), &mut met);
        }
        let posed: HashSet<_> = met.iter().map(|known| decision(&known.view)).collect();
        let fussy = |view: &View| if posed.contains(&decision(view)) { 0.5 } else { f64::NAN };
        let table = analysis.best_response(&fussy).unwrap();
        assert_eq!(table.decisions().map(|it| decision(it.view())).collect::<HashSet<_>>(), posed);
        assert!(table.decisions().all(|it| it.frequency().is_sign_positive()));
    }
}

/// The worked example in the analysis module's own documentation.
#[test]
fn two_players_who_stand_on_one_card_of_eight_leave_the_banker_five_games_in_seven() {
    let analysis =
        Analysis::new(&only(&[Ace, Two]).target(3).max_cards(2).build().unwrap()).unwrap();
    let chance = analysis.exact_banker_win_chance(&StandAt::new(1), &StandAt::new(1)).unwrap();
    assert_eq!(chance.to_string(), "5/7");
    assert_eq!(analysis.best_response(&Random::new()).unwrap().decisions().count(), 2 + 4);
}
