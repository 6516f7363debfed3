//! The saved form of a player's view of a match.

use serde::{Deserialize, Serialize};

use crate::record::saved::{Refusal, Wide, through_form};
use crate::twenty_one::games::{MatchView, Standings, View, banker_of};
use crate::twenty_one::rules::Rules;
use crate::vocabulary::Player;

/// The game's number and the next banker follow from the rest. They spare a client the rules.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "MatchView", expecting = "a view of a match")]
struct Form {
    rules: Rules,
    player: Player,
    coins: [Wide; 2],
    wins: [Wide; 2],
    next_banker: NextBanker,
    game_number: Option<Wide>,
    stake: Option<Wide>,
    game: Option<View>,
}

/// Version 4 has a player here. A resignation puts more in its place, which version 4 refuses.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Player", rename_all = "lowercase")]
enum NextBanker {
    First,
    Second,
    #[serde(rename = "version_5")]
    Version5 {
        next_banker: Player,
        resigned: Player,
    },
}

through_form!(MatchView, Form, "view", save: save, load: load);

fn save(view: &MatchView) -> Form {
    let next_banker = match (view.next_banker(), view.standings.resigned) {
        (Player::First, None) => NextBanker::First,
        (Player::Second, None) => NextBanker::Second,
        (next_banker, Some(resigned)) => NextBanker::Version5 { next_banker, resigned },
    };
    Form {
        rules: view.rules,
        player: view.player,
        coins: view.standings.coins.map(Wide),
        wins: view.standings.wins.map(Wide),
        next_banker,
        game_number: view.game_number().map(Wide),
        stake: view.stake().map(Wide),
        game: view.latest_game().cloned(),
    }
}

fn load(form: Form) -> Result<MatchView, Refusal> {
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
    let resigned = match form.next_banker {
        NextBanker::First | NextBanker::Second => None,
        NextBanker::Version5 { resigned, .. } => Some(resigned),
    };
    let standings = Standings { coins, wins, resigned };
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
