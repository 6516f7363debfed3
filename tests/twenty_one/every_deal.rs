//! Plays every deal of a small pack through the real game, to check the analysis against.

use std::collections::HashMap;

use tally_games::twenty_one::{Role, Rules, Strategy};
use tally_games::{Action, Card, Player, TwentyOne, View};

use crate::common::stacked;

/// Every order of ranks that a game could draw, with how many deals of cards have it.
pub fn deals(rules: &Rules) -> Vec<(TwentyOne, u64)> {
    fn extend(rules: &Rules, top: &[Card], ways: u64, deals: &mut Vec<(TwentyOne, u64)>) {
        if top.len() == 2 * rules.max_cards() {
            return deals.push((stacked(rules, top), ways));
        }
        let free: Vec<Card> = rules.pack().filter(|card| !top.contains(card)).collect();
        for rank in free.chunk_by(|a, b| a.rank() == b.rank()) {
            extend(rules, &[top, &rank[..1]].concat(), ways * rank.len() as u64, deals);
        }
    }
    let mut deals = Vec::new();
    extend(rules, &[], 1, &mut deals);
    deals
}

pub fn after(game: &TwentyOne, action: Action) -> TwentyOne {
    let mut game = game.clone();
    game.play(action).unwrap();
    game
}

/// The banker's chance in one deal.
pub fn banker_wins(game: &TwentyOne, sides: [&dyn Strategy; 2]) -> f64 {
    let Some(mover) = game.turn() else { return f64::from(game.winner() == Some(Player::First)) };
    let hit = sides[mover.index()].hit_chance(&game.view(mover));
    let branch = |action, chance: f64| {
        if chance == 0.0 { 0.0 } else { chance * banker_wins(&after(game, action), sides) }
    };
    branch(Action::Hit, hit) + branch(Action::Stand, 1.0 - hit)
}

/// One thing that a player can know, over all the deals in which they know it.
#[derive(Debug)]
pub struct Knowledge {
    pub view: View,
    pub weight: f64,
    /// The weights of winning by hitting and by standing, with best play after.
    pub wins: [f64; 2],
    pub busts: f64,
    pub makes_target: f64,
}

/// The weight of the `games` that `role` wins by best play against `opponent`. It remembers the
/// order of its cards, so this also checks that the order does not matter.
pub fn best_wins(
    games: Vec<(TwentyOne, f64)>,
    role: Role,
    opponent: &dyn Strategy,
    met: &mut Vec<Knowledge>,
) -> f64 {
    let me = if role == Role::Banker { Player::First } else { Player::Second };
    let (mut won, mut open) = (0.0, games);
    let mut by_knowledge = HashMap::<_, Vec<(TwentyOne, f64)>>::new();
    while let Some((game, weight)) = open.pop() {
        match game.turn() {
            _ if weight == 0.0 => {}
            None => won += weight * f64::from(game.winner() == Some(me)),
            Some(mover) if mover == me => {
                let view = game.view(me);
                let ranks: Vec<_> = view.hand().cards().iter().map(|card| card.rank()).collect();
                let key = (ranks, view.other_card_count(), view.other_has_stood());
                by_knowledge.entry(key).or_default().push((game, weight));
            }
            Some(mover) => {
                let hit = opponent.hit_chance(&game.view(mover));
                open.push((after(&game, Action::Hit), weight * hit));
                open.push((after(&game, Action::Stand), weight * (1.0 - hit)));
            }
        }
    }
    for games in by_knowledge.into_values() {
        let all_after =
            |action| games.iter().map(move |(game, weight)| (after(game, action), *weight));
        let wins = [Action::Hit, Action::Stand]
            .map(|a| best_wins(all_after(a).collect(), role, opponent, met));
        let view = games[0].0.view(me);
        let drawing = |wanted: fn(&u32, &u32) -> bool| {
            let found = all_after(Action::Hit)
                .filter(|(g, _)| wanted(&g.hand(me).total(), &view.rules().target()));
            found.map(|(_, weight)| weight).sum()
        };
        let (busts, makes_target) = (drawing(u32::gt), drawing(u32::eq));
        met.push(Knowledge {
            weight: games.iter().map(|(_, w)| w).sum(),
            view,
            wins,
            busts,
            makes_target,
        });
        won += wins[0].max(wins[1]);
    }
    won
}
