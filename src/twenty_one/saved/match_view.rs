//! The saved form of a player's view of a match.

use serde::{Deserialize, Serialize};

use crate::record::saved::{AnyVersion, Refusal, Wide, through_form};
use crate::twenty_one::games::{MatchView, Standings, View, banker_of};
use crate::twenty_one::rules::Rules;
use crate::vocabulary::Player;

/// The game's number and the next banker follow from the rest. They spare a client the rules.
///
/// Its version is that of its rules.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "MatchView")]
pub(super) struct Form {
    pub rules: Rules,
    pub player: Player,
    pub coins: [Wide; 2],
    pub wins: [Wide; 2],
    pub next_banker: Player,
    pub game_number: Option<Wide>,
    pub stake: Option<Wide>,
    pub game: Option<View>,
    pub resigned: Option<Player>,
}

through_form!(MatchView, AnyVersion<Form>, "view", save: save, load: load);

fn save(view: &MatchView) -> Form {
    Form {
        rules: view.rules,
        player: view.player,
        coins: view.standings.coins.map(Wide),
        wins: view.standings.wins.map(Wide),
        next_banker: view.next_banker(),
        game_number: view.game_number().map(Wide),
        stake: view.stake().map(Wide),
        game: view.latest_game().cloned(),
        resigned: view.standings.resigned,
    }
}

fn load(AnyVersion(form): AnyVersion<Form>) -> Result<MatchView, Refusal> {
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
