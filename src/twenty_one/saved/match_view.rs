//! The saved form of a player's view of a match.

use serde::de::{Error, SeqAccess};
use serde::{Deserialize, Serialize};

use super::rules::{self, Ties};
use crate::Player;
use crate::record::saved::{AnyVersion, LoadError, StringU64, next_field, through_form, versioned};
use crate::twenty_one::{MatchView, Rules, Standings, View, banker_of};

/// The game's number and the next banker follow from the rest. They spare a client the rules.
///
/// Its version is that of its rules.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "MatchView")]
struct Form {
    rules: Rules,
    player: Player,
    coins: [StringU64; 2],
    wins: [StringU64; 2],
    next_banker: Player,
    game_number: Option<StringU64>,
    stake: Option<StringU64>,
    game: Option<View>,
    resigned: Option<Player>,
}

through_form!(MatchView, AnyVersion<Form>, "view", save: save, load: load);

fn save(view: &MatchView) -> Form {
    Form {
        rules: view.rules,
        player: view.player,
        coins: view.standings.coins.map(StringU64),
        wins: view.standings.wins.map(StringU64),
        next_banker: view.next_banker(),
        game_number: view.game_number().map(StringU64),
        stake: view.stake().map(StringU64),
        game: view.latest_game().cloned(),
        resigned: view.standings.resigned,
    }
}

fn load(AnyVersion(form): AnyVersion<Form>) -> Result<MatchView, LoadError> {
    let coins = form.coins.map(u64::from);
    let wins = form.wins.map(u64::from);
    let in_all = |[first, second]: [u64; 2]| first.checked_add(second);
    // Each player starts with a coin or more, and the game in progress needs a number too.
    let coins_fit = in_all(coins).is_some_and(|all| all >= 2);
    let wins_fit = in_all(wins).is_some_and(|all| all < u64::MAX);
    if !coins_fit || !wins_fit {
        return Err("no match has those coins and wins".into());
    }
    let latest = form.game.clone().zip(form.stake.map(u64::from));
    let standings = Standings { coins, wins, resigned: form.resigned };
    let view = MatchView { rules: form.rules, player: form.player, standings, latest };
    if !latest_game_fits(&view) || save(&view) != form {
        return Err("the game, its stake or its number does not fit the match".into());
    }
    Ok(view)
}

fn latest_game_fits(view: &MatchView) -> bool {
    let Some((game, stake)) = &view.latest else {
        return view.standings.finished_games() == 0 && view.max_stake() > 0;
    };
    // The stake of a game that was finished or given up is already among the winner's coins.
    let max_stake = match game.winner().or(view.standings.resigned.map(Player::other)) {
        Some(winner) => view.coins(winner),
        None => view.max_stake(),
    };
    game.rules() == view.rules()
        && game.player() == view.player()
        && Some(game.banker) == view.game_number().map(banker_of)
        && (1..=max_stake).contains(stake)
}

// A view of a match had no `resigned`.
versioned!(
    Form, "MatchView", "a view of a match",
    leading: [rules] from rules_first,
    always: [player, coins, wins, next_banker, game_number, stake, game],
    if_new: [resigned],
);

/// Reads whether some rules have a version tag, and the rules.
fn rules_first<'de, A: SeqAccess<'de>>(fields: &mut A) -> Result<(bool, Rules), A::Error> {
    let form: AnyVersion<rules::Form<Ties>> = next_field(fields)?;
    Ok((form.0.version.is_there(), rules::load(form).map_err(Error::custom)?))
}
