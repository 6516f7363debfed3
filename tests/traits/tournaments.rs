use std::convert::Infallible;

use proptest::prelude::*;
use serde_json::json;
use tally_games::counting::{self, Level, Opponent};
use tally_games::tournament::TournamentError;
use tally_games::twenty_one::{Analysis, Expert, Random, Rules, StandAt};
use tally_games::{Bot, Dice, Game, Grab30, Player, Seed, Tally, Tournament, TwentyOne};

use crate::common::{assert_close, assert_says, seeded};
use crate::kuhn::{self, Kuhn, Playouts};

fn deal(seed: Seed, number: u64) -> TwentyOne {
    TwentyOne::nth_deal(&Rules::default(), seed, number, Player::First)
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn the_result_is_the_same_however_the_range_is_split(
        seed: u64, start in 0..=u64::MAX - 200, cuts in prop::collection::btree_set(0..200_u64, 0..6)
    ) {
        let play = |deals| Tournament::new(seed, deal).play(&Random::new(), &Expert::new(), deals).unwrap();
        let ends: Vec<u64> = [0].into_iter().chain(cuts).chain([200]).map(|cut| start + cut).collect();
        let parts = ends.windows(2).rev().map(|ends| play(ends[0]..ends[1]));
        let merged = parts.fold(Tally::default(), |all, part| all.merge(&part).unwrap());
        prop_assert_eq!(merged.games(), 400);
        prop_assert_eq!(merged, play(start..start + 200));
    }
}

#[test]
fn the_interval_covers_the_exact_score_about_95_times_in_100() {
    let (analysis, a, b) =
        (Analysis::new(&Rules::default()).unwrap(), StandAt::new(17), Random::new());
    let exact = analysis.score(&a, &b).unwrap();
    let tallies = (0..1000).map(|seed| Tournament::new(seed, deal).play(&a, &b, 0..300).unwrap());
    let covered = tallies.filter(|tally| tally.confidence_interval().contains(&exact)).count();
    assert!((930..=975).contains(&covered), "{covered}");
}

#[test]
fn pairing_cancels_the_luck_of_the_cards() {
    let classic = StandAt::default();
    let tally = Tournament::new(3, deal).play(&classic, &classic, 0..1000).unwrap();
    assert_eq!(tally.wins(), [1000, 1000]);
    // 2,000 unpaired games would give 0.022 either way.
    assert_close(*tally.confidence_interval().end(), 0.502, 0.0005);
}

#[test]
fn the_interval_is_agresti_and_coulls_when_each_deal_goes_one_way() {
    let tally = |lost: u64, won: u64| -> Tally {
        serde_json::from_value(
            json!({ "deals": [[lost.to_string(), 0, 0], [0, 0, 0], [0, 0, won]] }),
        )
        .unwrap()
    };
    let z = 1.959_963_984_540_054_f64;
    let (deals, won) = (100.0 + z * z, 30.0 + z * z / 2.0);
    let margin = z * (won / deals * (1.0 - won / deals) / deals).sqrt();
    let (low, high) = tally(70, 30).confidence_interval().into_inner();
    assert_close(low, won / deals - margin, 1e-12);
    assert_close(high, won / deals + margin, 1e-12);
    assert_eq!((Tally::default().score(), tally(70, 30).score()), (0.5, 0.3));
    let (low, high) = Tally::default().confidence_interval().into_inner();
    assert_close(high - low, 1.0, 1e-12);

    let full = tally(u64::MAX / 2, 0);
    assert!(*full.confidence_interval().end() < 1e-17);
    assert_says(full.merge(&tally(0, 1)).unwrap_err(), &["deals is too large"]);
}

struct Always(Option<u64>);

impl Bot<Grab30> for Always {
    fn choose(&self, _: &counting::View, _: &mut Dice) -> Option<u64> {
        self.0
    }
}

#[test]
fn a_bots_illegal_or_missing_move_is_reported() {
    let tournament = Tournament::new(0, |_, _| Grab30::new());
    let fair = Opponent::new(Grab30::new().rules(), Level::Perfect).unwrap();
    let error = tournament.play(&fair, &Always(Some(3)), 7..9).unwrap_err();
    assert_says(error, &["deal 7", "bot 1 in the second seat", "a step of 3"]);
    let error = tournament.play(&Always(None), &fair, 7..9).unwrap_err();
    assert!(matches!(
        error,
        TournamentError::NoMove { deal: 7, bot: 0, player: Player::First, .. }
    ));
}

#[test]
fn a_game_past_the_limit_on_moves_is_reported() {
    let play = |limit| {
        Tournament::new(0, |_, _| Grab30::new()).max_moves(limit).play(
            &Always(Some(1)),
            &Always(Some(1)),
            0..1,
        )
    };
    assert!(play(30).is_ok());
    assert_says(play(29).unwrap_err(), &["limit of 29 moves"]);
}

/// The first player moves twice, and wins only by saying yes both times. Anything else is a draw.
#[derive(Clone)]
struct TwoGuesses(Vec<bool>);

impl Game for TwoGuesses {
    type View = ();
    type Move = bool;
    type Error = Infallible;

    fn turn(&self) -> Option<Player> {
        (self.0.len() < 2).then_some(Player::First)
    }
    fn view(&self, _: Player) {}
    fn legal_moves(&self) -> impl Iterator<Item = bool> {
        self.turn().into_iter().flat_map(|_| [false, true])
    }
    fn play(&mut self, guess: bool) -> Result<(), Infallible> {
        self.0.push(guess);
        Ok(())
    }
    fn winner(&self) -> Option<Player> {
        (self.0 == [true, true]).then_some(Player::First)
    }
}

impl Bot<TwoGuesses> for bool {
    fn choose(&self, (): &(), _: &mut Dice) -> Option<bool> {
        Some(*self)
    }
}

#[test]
fn a_game_may_have_draws_and_turns_that_do_not_alternate() {
    let tally =
        Tournament::new(0, |_, _| TwoGuesses(Vec::new())).play(&true, &false, 0..1000).unwrap();
    assert_eq!((tally.wins(), tally.draws(), tally.score()), ([1000, 0], 1000, 0.75));
    assert!(
        tally.confidence_interval().contains(&0.75) && !tally.confidence_interval().contains(&0.74)
    );
}

#[test]
fn one_search_bot_plays_all_three_games_from_their_views() {
    struct Timid;
    impl Bot<Kuhn> for Timid {
        fn choose(&self, view: &kuhn::View, _: &mut Dice) -> Option<kuhn::Move> {
            Some(if view.card == 2 { kuhn::Move::Bet } else { kuhn::Move::Pass })
        }
    }
    let beginner = Opponent::new(Grab30::new().rules(), Level::Beginner).unwrap();
    for tally in [
        Tournament::new(0, deal).play(&Playouts(10), &Random::new(), 0..100).unwrap(),
        Tournament::new(0, |_, _| Grab30::new()).play(&Playouts(10), &beginner, 0..30).unwrap(),
        Tournament::new(0, Kuhn::deal).play(&Playouts(10), &Timid, 0..100).unwrap(),
    ] {
        assert!(*tally.confidence_interval().start() > 0.5, "{tally:?}");
    }
}
