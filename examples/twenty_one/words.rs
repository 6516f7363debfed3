//! What the program says about the match.

use tally_games::host::{AnyMove, Report};
use tally_games::twenty_one::{MatchView, Role};
use tally_games::{Action, Player};

use crate::common::house_rules::describe;
use crate::common::{Result, plural, seed_text};
use crate::session::{Session, YOU};

pub const COMMANDS: &str = "Type y or h to hit, n or s to stand, ? for advice, u to undo,\n\
                            stake N to change the stake, or q to quit.";

fn name(seat: u32) -> String {
    if seat == YOU { "You" } else { "The computer" }.into()
}

fn hand(table: &MatchView) -> String {
    let shown = table.latest_game().map(|view| view.hand()).map(|hand| {
        format!("{hand:#} ({}{})", if hand.is_soft() { "soft " } else { "" }, hand.total())
    });
    shown.unwrap_or_default()
}

pub fn introduction(session: &Session) -> Result<String> {
    let table = session.table()?;
    Ok(format!(
        "Twenty-one (not blackjack: both hands are hidden)\n{}\n\
         Each round the banker and then the challenger hits, or stands for good.\n\
         The game ends after a round in which a hand reaches or passes {target}, or when nobody can \
         draw. The higher total wins unless it is over {target}. If both are, the lower wins.\n\
         {COMMANDS}\nSeed {}, level {}.",
        describe(table.rules()),
        seed_text(session.seed),
        session.settings.level,
        target = table.rules().target(),
    ))
}

fn game_number(table: &MatchView) -> u64 {
    table.game_number().map_or(0, |number| number + 1)
}

pub fn heading(table: &MatchView) -> String {
    let banks = table.latest_game().is_some_and(|view| view.role() == Role::Banker);
    format!(
        "Game {}, for {}. {}. You hold {}.",
        game_number(table),
        plural(table.stake().unwrap_or(0), "coin"),
        if banks { "You bank" } else { "The computer banks" },
        hand(table)
    )
}

pub fn prompt(table: &MatchView) -> String {
    let prompt = table.latest_game().map(|view| {
        format!(
            "You have {}; the computer {} {}. Hit? (y/n)",
            view.hand().total(),
            if view.other_has_stood() { "stood on" } else { "has" },
            plural(view.other_card_count(), "card")
        )
    });
    prompt.unwrap_or_default()
}

/// A move, and the showdown if it ended the game.
pub fn moved(report: &Report, table: &MatchView) -> String {
    let told = match (report.seat(), report.played()) {
        (_, AnyMove::Stake(_)) => format!("\n{}", heading(table)),
        (YOU, AnyMove::Action(Action::Hit)) => format!("You hit and hold {}.", hand(table)),
        _ => report.announce(name),
    };
    match report.result(name) {
        Some(result) => format!("{told}\n{}\n{}", result.replace(". ", ".\n"), score(table)),
        None => told,
    }
}

pub fn undone(moves: usize, before: &MatchView, now: &MatchView) -> String {
    let how_far = match game_number(before) - game_number(now) {
        0 => "in this game.".into(),
        games => format!("{} ago. The coins go back too.\n{}", plural(games, "game"), score(now)),
    };
    format!("Taken back {}, to your last choice {how_far}\n{}", plural(moves, "move"), heading(now))
}

pub fn score(table: &MatchView) -> String {
    let ([won, lost], [yours, theirs]) =
        (Player::ALL.map(|it| table.wins(it)), Player::ALL.map(|it| table.coins(it)));
    format!("Score: you {won}, computer {lost}. Coins: you {yours}, computer {theirs}.")
}
