use alloc::format;

use serde::{Deserialize, Serialize};

use crate::counting::games::{Position, VariantGame, VariantView};
use crate::counting::rules::{Finish, Rules, Steps, VariantRules};
use crate::record::MAX_MOVES;
use crate::record::saved::{Capped, Refusal, Saved, Version, Wide, saved_record, through_form};
use crate::vocabulary::Player;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "VariantRules", expecting = "the rules of a variant")]
struct RulesForm {
    base: Rules,
    second_steps: Option<Steps>,
    no_repeat: bool,
    die: bool,
    growth: Option<Wide>,
    uses: Option<Wide>,
    finish: Finish,
}

through_form!(
    VariantRules, RulesForm, "rules",
    save: |rules| RulesForm {
        base: rules.base.clone(),
        second_steps: (!rules.is_impartial()).then(|| rules.second_steps.clone()),
        no_repeat: rules.no_repeat,
        die: rules.die,
        growth: rules.growth.map(Wide),
        uses: rules.uses.map(Wide),
        finish: rules.finish,
    },
    load: |form| {
        let second_steps = form.second_steps.unwrap_or_else(|| form.base.steps().clone());
        let rules = VariantRules::builder(form.base).second_steps(second_steps);
        let rules = rules.no_repeat(form.no_repeat).die(form.die).finish(form.finish);
        Ok(rules.growth(form.growth.map(u64::from)).uses(form.uses.map(u64::from)).build()?)
    },
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the start of a variant")]
pub(crate) struct VariantStart {
    rules: VariantRules,
}

impl Saved for VariantGame {
    const KIND: &str = "counting-variant";
    type Start = VariantStart;
    type SavedMove = Wide;

    fn version(&self) -> Version {
        Version::SECOND
    }

    fn save(&self) -> VariantStart {
        VariantStart { rules: self.rules().clone() }
    }

    fn load(start: VariantStart) -> Result<Self, Refusal> {
        Ok(Self::new(start.rules))
    }
}
saved_record!([] VariantGame);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "VariantView", expecting = "a view of a variant")]
struct Form {
    rules: VariantRules,
    player: Player,
    count: Wide,
    next: Player,
    last: Option<LastMove>,
    /// Each step that has been played, and how often. It is empty unless uses are limited.
    played: Capped<[Wide; 2], MAX_MOVES>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step and the count before it")]
struct LastMove {
    step: Wide,
    from: Wide,
}

through_form!(VariantView, Form, "view", save: save, load: load);

fn save(view: &VariantView) -> Form {
    let game = view.game();
    let last =
        |step| LastMove { step: Wide(step), from: Wide(game.count() - (step - game.unsaid)) };
    Form {
        rules: game.rules().clone(),
        player: view.player(),
        count: game.count().into(),
        next: game.position.mover,
        last: game.last.map(last),
        played: game.usage.played.iter().map(|(&step, &times)| [Wide(step), Wide(times)]).collect(),
    }
}

/// Whether some order of moves leads here is a search as large as solving. So this checks the last
/// move, and that the uses add up to the count and the turn.
fn load(form: Form) -> Result<VariantView, Refusal> {
    let Form { rules, player, count: Wide(count), next, last, played } = form;
    let unreachable = || format!("play cannot reach {count} with the {next} player next");
    let mut game = VariantGame::new(rules);
    if let Some(LastMove { step: Wide(last), from: Wide(from) }) = last {
        let (mut said, mut moves) = (0_u128, 0_u128);
        for &[Wide(step), Wide(times)] in &played.0 {
            let before = times.checked_sub((step == last).into()).ok_or_else(unreachable)?;
            if game.usage.of(step) > 0 || game.uses_left(step) < Some(before) {
                return Err(format!("a step of {step} cannot be played {times} times").into());
            }
            game.set_usage(step, before);
            said = said.saturating_add(u128::from(step) * u128::from(before));
            moves += u128::from(before);
        }
        game.position = Position { count: from, mover: next.other() };
        let adds_up = said == from.into() && moves % 2 == next.other().index() as u128;
        let is_possible = match game.rules().uses {
            Some(_) => adds_up,
            None => game.position.may_be_reached_in(game.rules()),
        };
        if from >= game.rules().base.target() || !is_possible {
            return Err(unreachable().into());
        }
        game.replay_last(last).ok_or_else(unreachable)?;
    }
    let is_same = game.position == Position { count, mover: next }
        && game.usage.played.len() == played.0.len();
    Ok(is_same.then(|| game.view(player)).ok_or_else(unreachable)?)
}

impl VariantGame {
    /// Plays `step` without knowing the move before it, which may have barred every step that fits.
    fn replay_last(&mut self, step: u64) -> Option<()> {
        let is_the_rest = self.rules().finish == Finish::Short && step == self.left();
        if is_the_rest {
            self.apply(step);
            return Some(());
        }
        self.play(step).ok()
    }
}

impl Position {
    /// Whether the steps allow it, whatever else a variant forbids.
    fn may_be_reached_in(self, rules: &VariantRules) -> bool {
        if rules.is_impartial() {
            return self.may_be_reached(rules.base.steps());
        }
        let [first, second] = Player::ALL.map(|player| rules.steps(player));
        // Whole rounds, and then one move more if the second player is next.
        let [least, most] = [Steps::smallest, Steps::largest].map(|end| {
            let (first, second) = (u128::from(end(first)), u128::from(end(second)));
            (first * self.mover.index() as u128, first + second)
        });
        let count = u128::from(self.count);
        count.checked_sub(least.0).is_some_and(|rest| {
            count <= (rest / least.1).saturating_mul(most.1).saturating_add(most.0)
        })
    }
}
