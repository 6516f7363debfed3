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
    next_banker: Player,
    game_number: Option<Wide>,
    stake: Option<Wide>,
    game: Option<View>,
}

through_form!(MatchView, Form, "view", save: save, load: load);

fn save(view: &MatchView) -> Form {
    Form {
        rules: view.rules.clone(),
        player: view.player,
        coins: view.standings.coins.map(Wide),
        wins: view.standings.wins.map(Wide),
        next_banker: view.next_banker(),
        game_number: view.game_number().map(Wide),
        stake: view.stake().map(Wide),
        game: view.latest_game().cloned(),
    }
}

fn load(form: Form) -> Result<MatchView, Refusal> {
    let [coins, wins] = [form.coins, form.wins].map(|pair| pair.map(u64::from));
    let in_all = |[first, second]: [u64; 2]| first.checked_add(second);
    if in_all(coins).is_none_or(|all| all < 2) || in_all(wins).is_none_or(|all| all == u64::MAX) {
        return Err("no match has those coins and wins".into());
    }
    let latest = form.game.clone().zip(form.stake.map(u64::from));
    let standings = Standings { coins, wins };
    let view = MatchView { rules: form.rules.clone(), player: form.player, standings, latest };
    let fits = match &view.latest {
        None => wins == [0; 2] && view.winner().is_none(),
        Some((game, stake)) => {
            let most = game.winner().map_or(view.max_stake(), |winner| view.coins(winner));
            let expected = (&view.rules, view.player, view.game_number().map(banker_of));
            (game.rules(), game.player(), Some(game.banker)) == expected
                && (1..=most).contains(stake)
        }
    };
    if !fits || save(&view) != form {
        return Err("the game, its stake or its number does not fit the match".into());
    }
    Ok(view)
}
