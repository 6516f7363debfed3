//! Rules that go back into a builder, and views that are loaded.

use std::collections::HashSet;

use proptest::prelude::*;
use serde_json::{Value, json};
use tally_games::counting::{
    Convention, Rules, Steps, VariantRules, VariantRulesBuilder, VariantView,
};
use tally_games::{Dice, Player};

use crate::common::{assert_says, counting_rules, pick, seeded};
use crate::variant_minimax::{Spec, small_steps, specs};

fn base(steps: &str) -> Rules {
    counting_rules(31, steps, Convention::Normal)
}

fn builder() -> VariantRulesBuilder {
    VariantRules::builder(base("1-6"))
}

fn steps(text: &str) -> Steps {
    text.parse().unwrap()
}

#[test]
fn turning_a_die_off_takes_back_only_its_own_no_repeat() {
    let die = builder().die(true).build().unwrap();
    let both = builder().no_repeat(true).die(true).build().unwrap();
    assert_eq!(die.to_builder().die(false).build(), builder().build());
    assert_eq!(both.to_builder().die(false).build(), builder().no_repeat(true).build());

    let still_a_die = both.to_builder().no_repeat(false).build().unwrap();
    assert!(still_a_die.no_repeat());
    assert!(still_a_die.to_builder().die(false).build().unwrap().is_plain());
    assert_eq!(HashSet::from([die, both, still_a_die]).len(), 1);
}

#[test]
fn a_die_is_saved_with_no_repeat_and_loads_as_a_die_alone() {
    let die = builder().die(true).build().unwrap();
    let saved = serde_json::to_value(&die).unwrap();
    assert_eq!(saved["no_repeat"], true);
    let loaded: VariantRules = serde_json::from_value(saved).unwrap();
    assert_eq!(loaded, die);
    assert!(loaded.to_builder().die(false).build().unwrap().is_plain());

    let no_repeat = builder().no_repeat(true).build().unwrap();
    let loaded: VariantRules = serde_json::from_value(json!(no_repeat)).unwrap();
    let with_a_die = loaded.to_builder().die(true).build().unwrap();
    assert_eq!(with_a_die.to_builder().die(false).build(), Ok(no_repeat));
}

#[test]
fn the_second_players_own_steps_outlast_a_base_that_equals_them() {
    let uneven = builder().second_steps(steps("1-3")).build().unwrap();
    let even = uneven.to_builder().base(base("1-3")).build().unwrap();
    assert!(even.is_plain());
    assert_eq!(even.to_builder().base(base("1-6")).build().as_ref(), Ok(&uneven));

    let shared = uneven.to_builder().second_steps(steps("1-6")).base(base("2,5")).build().unwrap();
    assert_eq!(shared.steps(Player::Second), &steps("2,5"));
}

fn saved_view(spec: Spec, moves: &[u64]) -> Value {
    let mut game = spec.game();
    for &step in moves {
        game.play(step).unwrap();
    }
    json!(game.view(Player::First))
}

fn load(view: &Value) -> serde_json::Result<VariantView> {
    serde_json::from_value(view.clone())
}

#[test]
fn a_view_lists_exactly_the_steps_that_were_played() {
    let thirty_one = Spec { uses: Some(4), ..Spec::plain(31, 1..=6) };
    let mut view = saved_view(thirty_one, &[4]);
    assert_eq!(view["played"], json!([["4", "1"]]));
    for (played, cause) in [
        (json!([["999", "0"]]), "999 is listed as played, but 0 times"),
        (json!([["3", "0"]]), "3 is listed as played, but 0 times"),
        (json!([["4", "1"], ["3", "0"]]), "0 times"),
        (json!([["4", "1"], ["4", "1"]]), "more than once"),
        (json!([["999", "1"]]), "999 cannot be played 1 times"),
        (json!([["2", "2"]]), "cannot reach 4"),
        (json!([]), "cannot reach 4"),
    ] {
        view["played"] = played;
        assert_says(load(&view).unwrap_err(), &[cause]);
    }
}

#[test]
fn a_view_may_not_finish_short_while_a_step_fits() {
    let short = Spec { finish: "short", ..Spec::plain(7, [2, 3]) };
    let mut view = saved_view(short, &[3, 3, 1]);
    assert!(load(&view).is_ok());
    view["last"] = json!({ "step": "4", "from": "3" });
    view["next"] = json!("first");
    assert_says(load(&view).unwrap_err(), &["cannot reach 7"]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_view_loads_only_as_its_game_would_save_it(spec in specs(1..30, small_steps), seed: u64) {
        let mut dice = Dice::new(seed);
        let mut game = spec.game();
        while let Some(step) = pick(game.legal_moves(), &mut dice) {
            game.play(step).unwrap();
            let mut view = json!(game.view(Player::First));
            view["played"].as_array_mut().unwrap().reverse();
            prop_assert_eq!(load(&view).unwrap(), game.view(Player::First));

            // One pair is then replaced or added at random.
            let played = view["played"].as_array_mut().unwrap();
            let pair = json!([dice.below(12).to_string(), dice.below(3).to_string()]);
            let index = dice.below(played.len() as u64 + 1) as usize;
            match played.get_mut(index) {
                Some(old) => *old = pair,
                None => played.push(pair),
            }
            played.sort_by_key(|pair| pair[0].as_str().unwrap().parse::<u64>().unwrap());
            if let Ok(loaded) = load(&view) {
                prop_assert_eq!(json!(loaded), view);
            }
        }
    }
}
