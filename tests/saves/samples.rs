//! Saved files mean for ever what they mean now.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tally_games::counting::{self, Convention, CustomGame, Group, Sum, VariantGame, VariantView};
use tally_games::host::SeatView;
use tally_games::table::Table;
use tally_games::twenty_one::{Analysis, Match, Reason, StrategyTable};
use tally_games::{Player, Record, Tally, TwentyOne, View};

use crate::common::pins::{Check, check_all, from_hex};
use crate::common::{Row, cards, counting_rules, reloaded, sample};

/// Also checks that it survives being saved again.
fn load<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str) -> T {
    reloaded(&serde_json::from_str(&sample(name)).unwrap())
}

#[test]
fn the_counting_samples_load() {
    let record: Record<CustomGame> = load("counting");
    assert_eq!(*record.game().rules(), counting_rules(u64::MAX, "1,3,4", Convention::Misere));
    assert_eq!((record.game().count(), record.game().turn()), (8, Some(Player::Second)));

    let record: Record<Group> = load("counting-group");
    assert_eq!((record.game().turn(), record.game().last_mover()), (None, Some(2)));

    let record: Record<Sum> = load("counting-sum");
    assert_eq!(
        (record.game().heaps(), record.game().turn()),
        (&[5, 4, 8][..], Some(Player::First))
    );

    let view: counting::View = load("counting-view");
    assert_eq!((view.count(), view.legal_moves().to_string()), (29, "1".into()));
}

#[test]
fn the_counting_samples_of_version_2_load() {
    let record: Record<VariantGame> = load("counting-variant");
    assert_eq!(
        (record.game().count(), record.game().legal_moves().to_string()),
        (7, "2,3,5,6".into())
    );
    assert_eq!(load::<VariantView>("counting-variant-view"), record.game().view(Player::Second));
    let record: Record<Sum> = load("counting-sum-misere");
    assert_eq!((record.game().heaps(), record.game().winner()), (&[0][..], Some(Player::Second)));
}

#[test]
fn the_sample_of_an_open_table_loads() {
    let record: Record<Table> = load("table");
    let view = record.game().view();
    let [doubler, leaver, _] = view.seats() else { panic!("{view:?}") };
    assert_eq!((view.rounds(), view.turn(), doubler.stake()), (1, Some(0), Some(20)));
    assert!(leaver.has_resigned() && record.resigned().eq([1]));
}

#[test]
fn the_samples_of_a_casino_table_load() {
    let record: Record<Table> = load("casino");
    let view = record.game().view();
    assert_eq!(load::<tally_games::table::View>("casino-view"), *view);
    let [quitter, splitter] = view.seats() else { panic!("{view:?}") };
    assert!(quitter.hands()[0].is_surrendered() && splitter.hands()[0].is_doubled());
    assert_eq!((splitter.hands().len(), view.turn(), view.hand_turn()), (3, Some(1), Some(1)));
}

#[test]
fn the_sample_of_a_reseated_table_loads() {
    let record: Record<Table> = load("reseated");
    let start = record.start().view();
    assert_eq!((start.rounds(), start.turn(), start.rules().stakes()), (1, Some(2), 10..=200));
    assert!(start.seats()[0].answer().is_some() && start.seats()[1].is_out());
    assert_eq!(record.game().view().rounds(), 2);
}

#[test]
fn the_samples_of_21_load() {
    let record: Record<TwentyOne> = load("twenty-one");
    assert_eq!(record.game().hand(Player::Second).cards(), cards("7S 2C"));
    assert_eq!(record.game().winner(), Some(Player::First));

    // Deal 0 of seed 0 gives a three and a king against a queen and a nine.
    let record: Record<Match> = load("twenty-one-match");
    assert_eq!(Player::ALL.map(|player| record.game().coins(player)), [70, 130]);
    assert_eq!((record.game().turn(), record.game().stake()), (Some(Player::Second), Some(5)));

    let record: Record<Match> = load("twenty-one-match-key");
    let key: [u8; 32] = std::array::from_fn(|place| place as u8);
    let expected = TwentyOne::nth_deal(record.game().rules(), key, 0, Player::First);
    assert_eq!(record.game().latest_game(), Some(&expected));
    assert_eq!((expected.rules().pack().count(), expected.rules().soft_aces()), (44, true));

    let view: View = load("twenty-one-view");
    assert_eq!(view.verdict().unwrap().reason(), Reason::BothBust);
}

#[test]
fn the_family_rules_of_version_2_load() {
    let record: Record<Match> = load("twenty-one-match-family");
    let game = record.game().latest_game().unwrap();
    assert_eq!(game.rules().points(tally_games::Card::BLACK_JOKER), 1);
    assert_eq!(game.verdict().map(|it| it.reason()), Some(Reason::FullHand));
}

#[test]
fn the_strategy_and_tally_samples_load() {
    let table: StrategyTable = load("strategy");
    assert!(Analysis::new(table.rules()).unwrap().exploitability(&table).unwrap() < 1e-6);
    let tally: Tally = load("tally");
    assert_eq!((tally.games(), tally.wins(), tally.draws()), (200, [109, 86], 5));
}

#[test]
fn every_saved_type_loads_its_released_bytes_and_no_more() {
    struct Bytes;
    impl Check for Bytes {
        fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, pin: &Row) {
            let bytes = from_hex(pin.get("postcard"));
            assert_eq!(postcard::take_from_bytes::<T>(&bytes).unwrap(), (value, &[][..]));
        }
    }
    check_all::<Bytes>();
}

#[test]
fn the_views_of_version_5_say_who_resigned() {
    for name in ["seat-view-group", "seat-view-match", "seat-view-sum"] {
        assert!(load::<SeatView>(name).public().resigned().eq([1]), "{name}");
    }
}
