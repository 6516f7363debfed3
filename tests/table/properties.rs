//! What holds at any table, whatever is played.

use proptest::prelude::*;
use tally_games::table::{Move, Payout, Rules, Seat, SeatHand, SeatMove, Table, Ties, View};
use tally_games::twenty_one::Hand;
use tally_games::{Card, Dice, Record, twenty_one};

use crate::common::seeded;

fn any_rules() -> impl Strategy<Value = Rules> {
    let base = (5..60u32, 2..12usize, any::<[bool; 3]>()).prop_map(|(target, max_cards, flags)| {
        let [jokers, soft_aces, full_hand_wins] = flags;
        let rules = twenty_one::Rules::builder().target(target).max_cards(max_cards);
        rules.jokers(jokers).soft_aces(soft_aces).full_hand_wins(full_hand_wins).build().unwrap()
    });
    let ties = prop::sample::select(vec![Ties::Banker, Ties::Seat, Ties::Push]);
    let house = (base, 1..=2usize, 0..5u32, ties, any::<[bool; 2]>(), 2..9u32).prop_map(
        |(base, opening, under, ties, [hits_soft, doubling], halves_paid)| {
            let stands_at = base.target() - under;
            let rules = Rules::builder(base).opening(opening).banker_stands_at(stands_at);
            let rules = rules.ties(ties).hits_soft(hits_soft).doubling(doubling);
            rules.full_hand_pays(Payout::new(halves_paid, 2).unwrap()).build().unwrap()
        },
    );
    let casino = (house.clone(), 1..=8usize, 1..=4usize, any::<[bool; 2]>()).prop_filter_map(
        "the shoe could run out",
        |(rules, packs, hands, [doubles, surrender])| {
            let rules = rules.to_builder().packs(packs).max_hands(hands);
            rules.double_after_split(doubles).surrender(surrender).build().ok()
        },
    );
    let named = vec![Rules::blackjack(), Rules::ten_and_a_half(), Rules::casino_blackjack()];
    prop_oneof![prop::sample::select(named), house, casino]
}

/// A move by any seat, or by one that is not there, which is often not legal.
fn any_move(view: &View, dice: &mut Dice) -> SeatMove {
    let stake = Move::Stake(dice.below(30));
    let moves = [
        stake,
        stake,
        Move::Pass,
        Move::Hit,
        Move::Stand,
        Move::Double,
        Move::Split,
        Move::Surrender,
    ];
    let anyone = dice.below(view.seats().len() as u64 + 1) as u32;
    let seat = view.turn().filter(|_| dice.chance(0.7)).unwrap_or(anyone);
    // Pairs are too rare to leave their splits to chance.
    if view.legal_moves(seat).take(5).any(|it| it == Move::Split) && dice.chance(0.7) {
        return SeatMove::new(seat, Move::Split);
    }
    SeatMove::new(seat, moves[dice.below(moves.len() as u64) as usize])
}

fn showing(view: &View) -> Vec<Card> {
    let hands = view.seats().iter().flat_map(Seat::hands).map(SeatHand::hand);
    hands.chain([view.banker()]).flat_map(Hand::cards).copied().collect()
}

/// What the banker gains from a seat, written straight from the table in the rules.
fn bankers_gain(rules: &Rules, played: &SeatHand, is_split: bool, banker: &Hand) -> i128 {
    let base = rules.base();
    let hand = played.hand();
    let stake = played.stake();
    if played.is_surrendered() {
        return (stake - stake / 2).into();
    }
    let is_on_target = |hand: &Hand| hand.total() == base.target();
    let is_natural = |it: &Hand| {
        let was_split = is_split && std::ptr::eq(it, hand);
        rules.opening() == 2 && it.cards().len() == 2 && is_on_target(it) && !was_split
    };
    assert_eq!(
        (played.is_natural(), played.is_bust()),
        (is_natural(hand), hand.total() > base.target())
    );
    let is_full = |hand: &Hand| hand.cards().len() == base.max_cards();
    let rank = |hand: &Hand| {
        let is_live = hand.total() <= base.target();
        (is_natural(hand), is_live, base.full_hand_wins() && is_full(hand), hand.total())
    };
    let is_tied = rank(hand) == rank(banker);
    let is_beaten = rank(hand) < rank(banker) || is_tied && rules.ties() == Ties::Banker;
    if hand.total() > base.target() || is_beaten {
        return stake.into();
    }
    if is_tied && rules.ties() == Ties::Push {
        return 0;
    }
    let mut paid = stake;
    for (is_earned, payout) in [
        (is_natural(hand), rules.natural_pays()),
        (is_on_target(hand), rules.target_pays()),
        (is_full(hand), rules.full_hand_pays()),
    ] {
        if is_earned {
            paid = paid.max(stake * u64::from(payout.pays()) / u64::from(payout.staked()));
        }
    }
    -i128::from(paid)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn coins_and_cards_are_kept_and_every_move_can_be_undone(rules in any_rules(), seats in 1..=7usize, seed: u64) {
        let seats = seats.min(rules.max_seats());
        let mut record = Record::new(Table::new(rules.clone(), seed, vec![40; seats]).unwrap()).unwrap();
        let mut dice = Dice::new(seed);
        let mut earlier = Vec::new();
        let mut bank = 0;
        for _ in 0..200 {
            let before = record.clone();
            let tried = any_move(before.game().view(), &mut dice);
            let is_listed = before.game().legal_moves(tried.seat()).any(|it| it == tried.choice());
            prop_assert_eq!(record.play(tried).is_ok(), is_listed);
            if !is_listed {
                prop_assert_eq!(&record, &before);
                continue;
            }
            let (was, view) = (before.game().view(), record.game().view());
            if !view.is_in_play() && (was.is_in_play() || view.rounds() > was.rounds()) {
                for seat in view.seats() {
                    for hand in seat.hands() {
                        bank += bankers_gain(&rules, hand, seat.hands().len() > 1, view.banker());
                    }
                }
            }
            let coins: u64 = view.seats().iter().map(|seat| seat.coins()).sum();
            prop_assert_eq!(i128::from(coins) + bank, 40 * seats as i128);
            let mut cards = showing(view);
            cards.sort_unstable();
            prop_assert!(cards.chunk_by(Card::eq).all(|copies| copies.len() <= rules.packs()));
            prop_assert_eq!(&serde_json::from_value::<View>(serde_json::json!(view)).unwrap(), view);
            earlier.push(before);
        }
        let saved = serde_json::to_string(&record).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Record<Table>>(&saved).unwrap(), &record);
        while record.undo().is_some() {
            prop_assert_eq!(Some(record.clone()), earlier.pop());
        }
    }

    /// Low cards first and everyone splitting and hitting is the longest that a round can be.
    #[test]
    fn a_round_never_draws_more_cards_than_its_save_holds(rules in any_rules(), seats in 1..=7usize, seed: u64) {
        let seats = seats.min(rules.max_seats());
        let mut table = Table::new(rules.clone(), 0, vec![9; seats]).unwrap();
        let mut dice = Dice::new(seed);
        let mut shoe: Vec<_> = (0..rules.packs()).flat_map(|_| rules.base().pack()).collect();
        shoe.sort_by_cached_key(|&card| u64::from(rules.base().points(card)) + dice.below(seed % 4 + 1));
        table.stack_next_deal([]).unwrap();
        let saved = serde_json::json!(Record::new(table.clone()).unwrap());
        let fewest = saved["start"]["cards"].as_array().unwrap().len();
        table.stack_next_deal(shoe[..fewest].iter().copied()).unwrap();
        for seat in 0..seats as u32 {
            table.play(seat, Move::Stake(1)).unwrap();
        }
        while let (Some(seat), Some(hand)) = (table.view().turn(), table.view().hand_in_play()) {
            // One seat stands short of the target, so that the banker has to draw too.
            let stands = seat == 0 && hand.hand().total() + 4 >= rules.base().target();
            if table.play(seat, Move::Split).is_err() {
                table.play(seat, if stands { Move::Stand } else { Move::Hit }).unwrap();
            }
        }
        let mut drawn = showing(table.view());
        prop_assert!(drawn.len() <= fewest);
        shoe.truncate(drawn.len());
        shoe.sort_unstable();
        drawn.sort_unstable();
        prop_assert_eq!(drawn, shoe);
    }
}
