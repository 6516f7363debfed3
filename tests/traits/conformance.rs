//! One suite for every game.

use std::fmt::Debug;

use tally_games::cards::Rank;
use tally_games::counting::{self, Convention, CustomGame, Sum, SumMove};
use tally_games::twenty_one::{self, Rules};
use tally_games::{Action, Dice, Encode, Game, Grab30, Grab50, Player, Redeal, Tally, TwentyOne};

use crate::common::{counting_rules, random_move, variants};
use crate::kuhn::{self, Kuhn};

/// Every position of 60 random games.
fn positions<G: Game + Clone>(deal: impl Fn(u64) -> G) -> Vec<G> {
    let mut positions = Vec::new();
    for seed in 0..60 {
        let (mut game, mut dice) = (deal(seed), Dice::new(seed));
        for _ in 0..100 {
            positions.push(game.clone());
            let Some(choice) = random_move(&game, &mut dice) else { break };
            game.play(choice).unwrap();
        }
        assert_eq!(game.turn(), None, "the game did not end");
    }
    positions
}

/// `tries` holds every move that could be legal, and some that could not.
fn plays_by_the_trait<G>(positions: &[G], tries: &[G::Move])
where
    G: Game<Move: Clone + PartialEq + Debug> + Clone + PartialEq + Debug,
{
    for game in positions {
        let legal: Vec<_> = game.legal_moves().collect();
        assert_eq!(legal.is_empty(), game.turn().is_none());
        assert_eq!(game.winner().is_some(), game.turn().is_none());
        let accepted = tries.iter().filter(|&choice| {
            let mut tried = game.clone();
            let accepted = tried.play(choice.clone()).is_ok();
            assert_eq!(tried != *game, accepted, "{choice:?} in {game:?}");
            accepted
        });
        assert_eq!(accepted.cloned().collect::<Vec<_>>(), legal);
    }
}

fn conforms<G>(deal: impl Fn(u64) -> G, tries: &[G::Move])
where
    G: Redeal<Move: Clone + PartialEq + Debug, View: Encode + PartialEq + Debug>,
    G: Clone + PartialEq + Debug,
{
    let positions = positions(deal);
    plays_by_the_trait(&positions, tries);
    for (game, seed) in positions.iter().zip(0_u64..) {
        for player in Player::ALL {
            let view = game.view(player);
            let again = G::redeal(&view, seed).unwrap();
            assert_eq!(G::redeal(&view, seed).as_ref(), Some(&again));
            assert_eq!((&again.view(player), again.turn()), (&view, game.turn()));
            assert!(again.legal_moves().eq(game.legal_moves()));
            assert_eq!(view.encode().filter(|number| number.is_finite()).count(), G::View::LEN);
        }
    }
}

#[test]
fn the_counting_games_conform() {
    let steps: Vec<u64> = (0..10).chain([u64::MAX]).collect();
    conforms(|_| Grab30::new(), &steps);
    conforms(|_| Grab50::new(), &steps);
    for convention in [Convention::Normal, Convention::Misere] {
        conforms(|seed| CustomGame::new(counting_rules(seed + 1, "2,5,7", convention)), &steps);
    }
}

#[test]
fn the_variants_conform() {
    let steps: Vec<u64> = (0..10).chain([u64::MAX]).collect();
    variants(19).for_each(|game| conforms(|_| game.clone(), &steps));
}

#[test]
fn a_variants_view_is_encoded_as_documented() {
    let mut game = variants(19).nth(5).unwrap();
    [3, 4].into_iter().for_each(|step| game.play(step).unwrap());
    let set = game
        .view(Player::Second)
        .encode()
        .zip(0..)
        .filter(|&(number, _)| number != 0.0)
        .collect::<Vec<_>>();
    // 12 are left, the last move was 4, and half the uses of 3 and of 4 are gone.
    assert_eq!(set, [(1.0, 2), (1.0, 3), (1.0, 67), (1.0, 70), (0.5, 133), (0.5, 134), (0.5, 197)]);
}

#[test]
fn a_sum_conforms() {
    let tries: Vec<_> =
        (0..4).flat_map(|heap| (0..6).map(move |step| SumMove::new(heap, step))).collect();
    let positions = positions(|seed| {
        let convention = [Convention::Normal, Convention::Misere][seed as usize % 2];
        Sum::new("2,3".parse().unwrap(), [seed % 9, 7, 1]).unwrap().with_convention(convention)
    });
    plays_by_the_trait(&positions, &tries);
    assert!(positions.iter().all(|sum| sum.view(Player::Second) == *sum));
}

#[test]
fn twenty_one_conforms_under_house_rules_too() {
    let house = Rules::builder().soft_aces(true).without(Rank::King).target(31).max_cards(7);
    for rules in [Rules::default(), house.build().unwrap()] {
        let deal = |seed| TwentyOne::nth_deal(&rules, seed, 0, Player::ALL[seed as usize % 2]);
        conforms(deal, &[Action::Hit, Action::Stand]);
        for game in positions(deal) {
            for view in Player::ALL.map(|player| game.view(player)) {
                let own = game.legal_moves().filter(|_| game.turn() == Some(view.player()));
                assert!(view.legal_moves().eq(own));
            }
        }
    }
}

#[test]
fn kuhn_poker_conforms() {
    conforms(|seed| Kuhn::deal(seed.into(), 0), &[kuhn::Move::Pass, kuhn::Move::Bet]);
}

#[test]
fn public_types_can_cross_threads_and_be_printed() {
    fn check<T: Send + Sync + Clone + Debug + 'static>(value: T, name: &str) {
        let shown = std::thread::spawn(move || format!("{value:?}")).join().unwrap();
        assert!(shown.starts_with(name), "{shown}");
    }
    let (solver, game) = (counting::Solver::new(), Grab30::new());
    check(game.legal_moves(), "Moves");
    check(game.winning_positions(), "WinningPositions");
    check(game.rules().steps().clone(), "Steps");
    check(solver.solve(game.rules()).unwrap(), "Solution");
    check(solver.grundy_values(game.rules().steps(), 9).unwrap(), "GrundyValues");
    check(solver.solve_variant(&variants(9).next().unwrap()).unwrap(), "VariantSolution");
    check(solver, "Budget");

    let rules = Rules::builder().max_cards(2).build().unwrap();
    let analysis = twenty_one::Analysis::new(&rules).unwrap();
    let game = TwentyOne::nth_deal(&rules, 0, 0, Player::First);
    check(twenty_one::Solver::new(&analysis), "Solver");
    check(twenty_one::Solver::new(&analysis).strategy(), "StrategyTable");
    check(analysis, "Analysis");
    check(*game.hand(Player::First), "Hand(3H");
    check(game.hand(Player::First).cards()[0], "3H");
    check(game, "TwentyOne");
    check(tally_games::Deck::from_seed(0), "Deck");
    check(tally_games::Seed::from(0), "Seed");
    check(Dice::new(0), "Dice");
    check(Tally::default(), "Tally");
    check(tally_games::Tournament::new(0, Kuhn::deal), "Tournament");
}
