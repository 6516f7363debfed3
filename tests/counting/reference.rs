use tally_games::counting::{Convention, Period, Solver, Steps, Sum};

use crate::common::{Row, counting_rules, rows};

fn convention(row: &Row) -> Convention {
    if row.get("play") == "misere" { Convention::Misere } else { Convention::Normal }
}

fn pair(period: Period) -> Vec<u128> {
    vec![period.start().into(), period.length()]
}

#[test]
fn the_solver_matches_the_reference_table() {
    let solver = Solver::new();
    for row in rows(include_str!("../data/counting.tsv")) {
        let rules = counting_rules(row.parse("target"), row.get("steps"), convention(&row));
        let (steps, target) = (rules.steps(), rules.target());
        let solution = solver.solve(&rules).unwrap();
        assert_eq!(solution.winner_from_start().to_string(), row.get("winner"), "{row:?}");
        assert_eq!(
            solution.winning_moves(0).collect::<Vec<_>>(),
            row.list::<u64>("moves"),
            "{row:?}"
        );
        let period = solver.outcome_period(steps, rules.convention()).unwrap();
        assert_eq!(pair(period), [row.parse("outcome_start"), row.parse("outcome_length")]);
        if rules.convention() == Convention::Normal {
            let value = solver.grundy_values(steps, target).unwrap().get(target);
            assert_eq!(value, Some(row.parse("grundy")), "{row:?}");
            let period = solver.grundy_period(steps).unwrap();
            assert_eq!(pair(period), [row.parse("grundy_start"), row.parse("grundy_length")]);
        }
    }
}

#[test]
fn the_solver_matches_the_published_facts() {
    let solver = Solver::new();
    for row in rows(include_str!("../data/published.tsv")) {
        let steps: Steps = row.parse("steps");
        let end = || row.get("left").strip_prefix("0..").unwrap().parse::<u64>().unwrap();
        let outcome_period = || solver.outcome_period(&steps, convention(&row)).unwrap();
        let found: Vec<u128> = match row.get("fact") {
            "winner" => {
                let solution =
                    solver.solve_sum(&Sum::new(steps, row.list("left")).unwrap()).unwrap();
                assert_eq!(solution.predicted_winner().to_string(), row.get("expected"), "{row:?}");
                continue;
            }
            "grundy" => {
                let values = solver.grundy_values(&steps, end()).unwrap();
                (0..end()).map(|left| values.get(left).unwrap().into()).collect()
            }
            "losing" => {
                let rules = counting_rules(end(), row.get("steps"), convention(&row));
                let counts = solver.solve(&rules).unwrap().winning_positions();
                counts.rev().map(|count| (end() - count).into()).collect()
            }
            "grundy_period" => pair(solver.grundy_period(&steps).unwrap()),
            "outcome_period" => pair(outcome_period()),
            "outcome_length" => vec![outcome_period().length()],
            other => panic!("unknown fact {other}"),
        };
        assert_eq!(found, row.list::<u128>("expected"), "{row:?}");
    }
}

#[test]
fn a_suggested_move_is_always_legal() {
    let solution = Solver::new().solve(&counting_rules(4, "2,3", Convention::Normal)).unwrap();
    assert_eq!(solution.optimal_move(0), Some(3));
}
