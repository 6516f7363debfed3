use proptest::prelude::*;
use tally_games::counting::{
    Convention, Level, Restriction, Solver, VariantGame, VariantOpponent, VariantRules,
};
use tally_games::{AnalysisError, Dice, PlayError, Player, Record, Tournament};

use crate::common::{assert_says, counting_rules, pick, seeded};
use crate::variant_minimax::{Known, Spec, small_steps, specs};

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn play_undo_and_the_review_follow_the_rules(spec in specs(1..30, small_steps), seed: u64) {
        let (mut record, mut state) = (Record::new(spec.game()).unwrap(), spec.start());
        let (mut dice, mut known) = (Dice::new(seed), Known::new());
        let rules = record.game().rules();
        let stated = (rules.no_repeat(), rules.die(), rules.growth(), rules.uses(), rules.finish().to_string());
        prop_assert_eq!(stated, (spec.no_repeat || spec.die, spec.die, spec.growth, spec.uses, spec.finish.into()));
        let (mut earlier, mut slips) = (Vec::new(), Vec::new());
        loop {
            let (game, legal) = (record.game().clone(), spec.legal(&state));
            prop_assert_eq!(game.count(), spec.target - state.left);
            prop_assert!(game.legal_moves().eq(legal.clone()));
            prop_assert!((0..13).filter(|&step| game.clone().play(step).is_ok()).eq(legal));
            let Some(step) = pick(game.legal_moves(), &mut dice) else {
                let winner = if spec.misere { state.mover } else { 1 - state.mover };
                prop_assert_eq!(game.winner(), Some(Player::ALL[winner]));
                break;
            };
            let winning = spec.winning(&state, &mut known);
            if !winning.is_empty() && !winning.contains(&step) {
                slips.push((state.mover, earlier.len(), game.count(), step, winning[0]));
            }
            record.play(step).unwrap();
            state = spec.after(&state, step);
            earlier.push(game);
        }
        let solution = Solver::new().solve_variant(record.start()).unwrap();
        let review = solution.review(record.moves().iter().copied(), &Solver::new()).unwrap();
        let found = review.slips().map(|it| (it.player().index(), it.index(), it.count(), it.played(), it.better()));
        prop_assert_eq!(found.collect::<Vec<_>>(), slips);
        while record.undo().is_some() {
            prop_assert_eq!(Some(record.game()), earlier.last());
            earlier.pop();
        }
    }
}

#[test]
fn a_refusal_names_the_rule_and_the_legal_steps() {
    let spec = Spec { die: true, growth: Some(3), uses: Some(1), ..Spec::plain(10, 1..=9) };
    for (before, step, rule, told) in [
        (
            &[2][..],
            0,
            Restriction::Steps,
            "not allowed: with 8 left, the legal steps are 1 or 3 to 6",
        ),
        (&[2], 2, Restriction::NoRepeat, "may not repeat"),
        (&[4], 6, Restriction::Die, "opposite face: with 6 left, the legal steps are 1, 2, 3 or 5"),
        (&[2], 7, Restriction::Growth, "too small for it"),
        (&[2, 3], 2, Restriction::Uses, "no uses left"),
        (
            &[2, 3],
            6,
            Restriction::Target,
            "more than is left: with 5 left, the legal steps are 1, 4 or 5",
        ),
    ] {
        let mut game = spec.game();
        before.iter().for_each(|&step| game.play(step).unwrap());
        let why = game.play(step).unwrap_err();
        assert!(
            matches!(why, PlayError::IllegalStep { step: tried, rule: found, .. } if (tried, found) == (step, rule))
        );
        assert_says(why, &[told]);
        assert_eq!(game.last_move(), before.last().copied());
        assert_eq!(
            [2, 9, 10].map(|it| game.uses_left(it).unwrap()),
            [u64::from(before[0] != 2), 1, 0]
        );
    }
    let solution = Solver::new().solve_variant(&spec.game()).unwrap();
    let error = solution.review([2, 2], &Solver::new()).unwrap_err();
    assert!(matches!(error, AnalysisError::IllegalMove { index: 1, .. }));
}

#[test]
fn rules_turn_back_into_a_builder() {
    let spec = Spec { die: true, uses: Some(2), ..Spec::plain(10, 1..=6) };
    let longer = Spec { die: true, ..Spec::plain(20, 1..=4) }.game();
    let base = spec.game().rules().base().to_builder().target(20).steps("1-4".parse().unwrap());
    let rebuilt = spec.game().rules().to_builder().base(base.build().unwrap()).uses(None).build();
    assert_eq!(rebuilt.as_ref(), Ok(longer.rules()));
}

#[test]
fn each_level_beats_the_one_below() {
    let levels = [Level::Beginner, Level::Casual, Level::Skilled, Level::Perfect];
    for spec in [
        Spec { uses: Some(4), ..Spec::plain(51, 1..=6) },
        Spec { growth: Some(2), ..Spec::plain(20, 1..20) },
    ] {
        let game = spec.game();
        let tournament = Tournament::new(1, |_, _| game.clone());
        for pair in levels.map(|level| VariantOpponent::new(&game, level).unwrap()).windows(2) {
            let tally = tournament.play(&pair[1], &pair[0], 0..400).unwrap();
            assert!(*tally.confidence_interval().start() > 0.5, "{pair:?}: {tally:?}");
            assert_eq!(pair[0].choose(&game.view(Player::Second), &mut Dice::new(0)), None);
        }
    }
}

/// Walking the spent steps at every move would keep this test running for many minutes.
#[test]
fn the_steps_of_a_huge_range_are_spent_one_by_one() {
    let base = counting_rules(u64::MAX, "1-10^18", Convention::Normal);
    let mut game = VariantGame::new(VariantRules::builder(base).uses(1).build().unwrap());
    for _ in 0..200_000 {
        let step = game.view(game.turn().unwrap()).legal_moves().next().unwrap();
        game.play(step).unwrap();
    }
    game.play(200_003).unwrap();
    assert_eq!(game.legal_moves().to_string(), "200001,200002,200004-1000000000000000000");
    assert_eq!(game.legal_moves().nth(1_000_000_002), Some(1_000_200_004));
}
