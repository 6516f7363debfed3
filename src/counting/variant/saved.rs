//! The saved forms of a variant's rules, record and view.

use alloc::format;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Finish, VariantGame, VariantRules, VariantView};
use crate::counting::{Position, Rules, Steps};
use crate::record::MAX_MOVES;
use crate::record::saved::{
    BoundedVec, LoadError, SavedGame, StringU64, saved_record, through_form, through_name,
};
use crate::{PlayError, Player};

through_name!(Finish, "Finish": Exact, Overshoot, Short);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "VariantRules", expecting = "the rules of a variant")]
struct RulesForm {
    base: Rules,
    second_steps: Option<Steps>,
    no_repeat: bool,
    die: bool,
    growth: Option<StringU64>,
    uses: Option<StringU64>,
    finish: Finish,
}

through_form!(VariantRules, RulesForm, "rules", save: save_rules, load: load_rules);

/// Every rule is named, so that a new one fails to compile until it is saved.
fn save_rules(rules: &VariantRules) -> RulesForm {
    let VariantRules { base, second_steps, no_repeat, die, growth, uses, finish, chosen: _ } =
        rules.clone();
    RulesForm {
        base,
        second_steps: (!rules.is_impartial()).then_some(second_steps),
        no_repeat,
        die,
        growth: growth.map(StringU64),
        uses: uses.map(StringU64),
        finish,
    }
}

fn load_rules(form: RulesForm) -> Result<VariantRules, LoadError> {
    let RulesForm { base, second_steps, no_repeat, die, growth, uses, finish } = form;
    let mut builder = VariantRules::builder(base);
    if let Some(steps) = second_steps {
        builder = builder.second_steps(steps);
    }
    let rules = builder
        // Every die is saved with no-repeat, which is therefore taken to be the die's own.
        .no_repeat(no_repeat && !die)
        .die(die)
        .growth(growth.map(u64::from))
        .uses(uses.map(u64::from))
        .finish(finish)
        .build()?;
    Ok(rules)
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the start of a variant")]
pub(crate) struct VariantStart {
    rules: VariantRules,
}

impl SavedGame for VariantGame {
    const KIND: &str = "counting-variant";
    type Start = VariantStart;
    type SavedMove = StringU64;
    type EarlierMove = StringU64;

    fn save_start(&self) -> VariantStart {
        VariantStart { rules: self.rules().clone() }
    }

    fn load_start(start: VariantStart) -> Result<Self, LoadError> {
        Ok(Self::new(start.rules))
    }
}
saved_record!([] VariantGame);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "VariantView", expecting = "a view of a variant")]
struct ViewForm {
    rules: VariantRules,
    player: Player,
    count: StringU64,
    next: Player,
    last: Option<LastMove>,
    /// Each step that has been played, and how often. It is empty unless uses are limited.
    played: BoundedVec<[StringU64; 2], MAX_MOVES>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step and the count before it")]
struct LastMove {
    step: StringU64,
    from: StringU64,
}

through_form!(VariantView, ViewForm, "view", save: save_view, load: load_view);

fn save_view(view: &VariantView) -> ViewForm {
    let game = view.game();
    let last = game.last.map(|step| {
        let said = step - game.unsaid;
        LastMove { step: StringU64(step), from: StringU64(game.count() - said) }
    });
    ViewForm {
        rules: game.rules().clone(),
        player: view.player(),
        count: game.count().into(),
        next: game.position.mover,
        last,
        played: game
            .played
            .iter()
            .map(|(&step, &times)| [StringU64(step), StringU64(times)])
            .collect(),
    }
}

/// Sets up the position before the last move and plays that move. The view loads only if it is
/// what the resulting game would save, though the steps played may come in any order.
///
/// Whether some order of the earlier moves is legal is a search as large as solving, so of those
/// it is only checked that they add up to the count and the turn. The move before the last is not
/// saved, so the last one loads even if no-repeat, the die or growth would have barred it.
fn load_view(form: ViewForm) -> Result<VariantView, LoadError> {
    let ViewForm { rules, player, count: StringU64(count), next, last, played } = form;
    let unreachable = || format!("play cannot reach {count} with the {next} player next");
    let mut played: Vec<(u64, u64)> =
        played.0.into_iter().map(|[StringU64(step), StringU64(times)]| (step, times)).collect();
    played.sort_unstable();

    let mut game = VariantGame::new(rules);
    if let Some(LastMove { step: StringU64(last), from: StringU64(from) }) = last {
        let earlier = plays_before(last, &played, &game)?;
        game.position = Position { count: from, mover: next.other() };
        if !may_be_reached(game.position, &earlier, game.rules()) {
            return Err(unreachable().into());
        }
        for (step, times) in earlier {
            game.set_times_played(step, times);
        }
        replay_last(&mut game, last).map_err(|_| unreachable())?;
    }

    let would_save = game.played.iter().map(|(&step, &times)| (step, times));
    if game.position != (Position { count, mover: next }) || !would_save.eq(played) {
        return Err(unreachable().into());
    }
    Ok(game.view(player))
}

/// Each step with how often it was played before the move `last`, if the rules of the `unplayed`
/// game allow that many. `played` is sorted.
fn plays_before(
    last: u64,
    played: &[(u64, u64)],
    unplayed: &VariantGame,
) -> Result<Vec<(u64, u64)>, LoadError> {
    let mut earlier: Vec<(u64, u64)> = Vec::new();
    for &(step, times) in played {
        if times == 0 {
            return Err(format!("a step of {step} is listed as played, but 0 times").into());
        }
        if earlier.last().is_some_and(|&(previous, _)| previous == step) {
            return Err(format!("a step of {step} is listed as played more than once").into());
        }
        // The last move is checked when it is replayed, since a short finish needs no use.
        let before = if step == last { times - 1 } else { times };
        if unplayed.uses_left(step).is_none_or(|uses| before > uses) {
            return Err(format!("a step of {step} cannot be played {times} times").into());
        }
        earlier.push((step, before));
    }
    Ok(earlier)
}

/// Whether the steps and their `plays` allow an unfinished position, whatever else a variant
/// forbids.
fn may_be_reached(position: Position, plays: &[(u64, u64)], rules: &VariantRules) -> bool {
    if position.count >= rules.base().target() {
        false
    } else if rules.uses().is_some() {
        adds_up(position, plays)
    } else if rules.is_impartial() {
        position.may_be_reached(rules.base().steps())
    } else {
        fits_whole_rounds(position, rules)
    }
}

/// Whether these plays say exactly the count, and leave the mover to move.
fn adds_up(position: Position, plays: &[(u64, u64)]) -> bool {
    let mut said = 0_u128;
    let mut moves = 0_u128;
    for &(step, times) in plays {
        said = said.saturating_add(u128::from(step) * u128::from(times));
        moves += u128::from(times);
    }
    said == position.count.into() && moves % 2 == position.mover.index() as u128
}

/// Whether the count lies between the least and the most that some number of rounds can say,
/// with one more move by the first player if the second is to move.
fn fits_whole_rounds(position: Position, rules: &VariantRules) -> bool {
    let first = rules.steps(Player::First);
    let second = rules.steps(Player::Second);
    let smallest_round = u128::from(first.smallest()) + u128::from(second.smallest());
    let largest_round = u128::from(first.largest()) + u128::from(second.largest());
    let (smallest_extra, largest_extra) = match position.mover {
        Player::First => (0, 0),
        Player::Second => (first.smallest(), first.largest()),
    };
    let Some(in_rounds) = position.count.checked_sub(smallest_extra) else { return false };
    let most_rounds = u128::from(in_rounds) / smallest_round;
    let most_said = most_rounds.saturating_mul(largest_round).saturating_add(largest_extra.into());
    u128::from(position.count) <= most_said
}

/// Plays `step` without knowing the move before it.
fn replay_last(game: &mut VariantGame, step: u64) -> Result<(), PlayError> {
    // Under no-repeat, the unknown move may have barred every step that fits.
    let may_have_been_barred = game.rules().no_repeat() && game.count() > 0;
    if may_have_been_barred && game.rules().finish() == Finish::Short && step == game.left() {
        game.apply(step);
        return Ok(());
    }
    game.play(step)
}
