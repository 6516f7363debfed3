//! What there is to learn from a counting game for two. The web table shares this file.

use serde::Serialize;
use tally_games::counting::{
    Convention, CustomGame, Solver, Steps, Sum, VariantGame, VariantRules,
};
use tally_games::host::{AnyMove, Computer, GameView};
use tally_games::{AnyGame, Player};

use super::turns::rewound;

/// Enough winning counts to show how they go on.
const SHOWN: usize = 6;

/// How to win, as far as a person can keep it in mind.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Pattern {
    /// Land on these counts. With a range of steps, every reply can bring two moves to `pair`.
    Counts {
        first: Vec<u64>,
        more: bool,
        pair: Option<u64>,
    },
    Nim {
        misere: bool,
    },
    Fibonacci,
    /// Only the hints can show the way.
    Unknown,
}

pub struct Lesson {
    /// Whether this seat would have lost to best play whatever it did.
    pub lost_seat: bool,
    /// The position before its first slip, the slip, and what was better.
    pub slip: Option<(AnyGame, AnyMove, AnyMove)>,
    pub pattern: Pattern,
}

/// The rules of a game on one count.
pub fn rules_of(game: &AnyGame) -> Option<VariantRules> {
    match game.view(0)?.game() {
        GameView::Counting(view) => Some(view.rules().clone().into()),
        GameView::Variant(view) => Some(view.game().rules().clone()),
        GameView::Group(group) => Some(group.rules().clone().into()),
        _ => None,
    }
}

/// The game before its first move.
pub fn start_of(game: &AnyGame) -> AnyGame {
    rewound(game, |it| it.moves().len() == 0).unwrap_or_else(|| game.clone())
}

/// The name of a counting game that has one.
pub fn name_of(game: &AnyGame) -> Option<&'static str> {
    let start = start_of(game);
    let is_it = |name: &&str| AnyGame::start(name, 0, game.seats()).is_ok_and(|it| it == start);
    AnyGame::names().map(|it| it.name()).find(is_it)
}

/// `None` for a group, or past the solver's budget.
pub fn lesson(game: &AnyGame, seat: u32, computer: &mut Computer) -> Option<Lesson> {
    let start = start_of(game);
    let mover_wins = computer.optimal_move(&start.view(seat)?).ok()?.is_some();
    let review = computer.review(game).ok()?;
    let slip = review.first_slip_by(Player::ALL[seat as usize]).and_then(|slip| {
        Some((rewound(game, |it| it.moves().len() == slip.index())?, slip.played(), slip.better()))
    });
    // A game that is over at once has no mover, and its loser never had a chance.
    let lost_seat = start.turn().is_none_or(|mover| (mover == seat) != mover_wins);
    Some(Lesson { lost_seat, slip, pattern: pattern(&start).unwrap_or(Pattern::Unknown) })
}

fn pattern(start: &AnyGame) -> Option<Pattern> {
    if let Some(sum) = start.record::<Sum>().map(|record| record.game()) {
        let misere = sum.convention() == Convention::Misere;
        return (*sum.steps() == Steps::any()).then_some(Pattern::Nim { misere });
    }
    if let Some(rules) = start.record::<VariantGame>().map(|record| record.game().rules()) {
        let base = rules.base().to_builder().convention(Convention::Normal);
        let base = base.steps(Steps::range(1..=rules.base().target() - 1).ok()?).build().ok()?;
        return (VariantRules::builder(base).growth(2).build().ok()? == *rules)
            .then_some(Pattern::Fibonacci);
    }
    let game = start.record::<CustomGame>()?.game();
    let (steps, mut counts) =
        (game.rules().steps(), Solver::new().solve(game.rules()).ok()?.winning_positions());
    let is_range = steps.iter().remaining() - 1 == steps.largest() - steps.smallest();
    let first: Vec<u64> = counts.by_ref().take(SHOWN).collect();
    let pair =
        steps.smallest().checked_add(steps.largest()).filter(|_| is_range && first.len() > 1);
    (!first.is_empty()).then(|| Pattern::Counts { first, more: counts.next().is_some(), pair })
}
