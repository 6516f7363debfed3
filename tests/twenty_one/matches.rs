use proptest::prelude::*;
use tally_games::twenty_one::{Match, MatchMove, Rules, StandAt};
use tally_games::{Action, Bot, Deck, Dice, PlayError, Player, Setting, SetupError, TwentyOne};

use crate::common::{assert_says, seeded};

#[test]
fn coins_are_checked() {
    let start = |coins| Match::new(Rules::default(), 0, coins).err();
    for coins in [[0, 5], [5, 0]] {
        assert_says(start(coins).unwrap(), &["coins cannot be 0"]);
    }
    assert!(matches!(
        start([u64::MAX, 1]),
        Some(SetupError::TooMany { setting: Setting::CoinsInAll, .. })
    ));
    assert_eq!(start([u64::MAX - 1, 1]), None);
}

#[test]
fn a_move_out_of_its_time_or_a_bad_stake_changes_nothing() {
    let mut table = Match::new(Rules::default(), 0, [7, 20]).unwrap();
    let refused = |table: &mut Match, choice: MatchMove| {
        let before = table.clone();
        let error = table.play(choice).unwrap_err();
        assert_eq!(*table, before);
        error
    };
    assert_eq!(refused(&mut table, Action::Hit.into()).code(), "not_dealt");
    for stake in [0, 8, u64::MAX] {
        assert_says(refused(&mut table, MatchMove::Stake(stake)), &["must be 1 to 7"]);
    }
    table.play(MatchMove::Stake(3)).unwrap();
    assert_eq!(refused(&mut table, MatchMove::Stake(1)).code(), "hand_in_play");
    table.play(Action::Stand).unwrap();
    table.play(Action::Stand).unwrap();
    assert_eq!(refused(&mut table, Action::Hit.into()).code(), "not_dealt");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_game_has_its_deal_and_banker_and_pays_until_a_player_cannot(
        seed: u64, mut coins in prop_oneof![[1..50_u64, 1..50_u64], [u64::MAX / 4..u64::MAX / 2, 1..u64::MAX / 2]]
    ) {
        let mut table = Match::new(Rules::default(), seed, coins).unwrap();
        let (mut dice, mut wins) = (Dice::new(seed), [0, 0]);
        for number in 0.. {
            let stake = table.max_stake() - dice.below(table.max_stake().div_ceil(2)) * dice.below(2);
            table.play(MatchMove::Stake(stake)).unwrap();
            let banker = if number % 2 == 0 { Player::First } else { Player::Second };
            let mut game = TwentyOne::new(Deck::nth_deal(seed, number), banker).unwrap();
            while let Some(player) = table.turn() {
                let action = StandAt::default().choose(&game.view(player), &mut dice).unwrap();
                game.play(action).unwrap();
                table.play(action).unwrap();
            }
            prop_assert_eq!((table.latest_game(), table.stake()), (Some(&game), Some(stake)));

            let winner = game.winner().unwrap();
            wins[winner.index()] += 1;
            coins[winner.index()] += stake;
            coins[winner.other().index()] -= stake;
            prop_assert_eq!(Player::ALL.map(|player| table.coins(player)), coins);
            prop_assert_eq!(Player::ALL.map(|player| table.wins(player)), wins);
            prop_assert_eq!(table.winner(), coins.contains(&0).then_some(winner));
            if coins.contains(&0) {
                break;
            }
        }
        prop_assert_eq!(table.play(MatchMove::Stake(1)), Err(PlayError::GameOver));
    }
}
