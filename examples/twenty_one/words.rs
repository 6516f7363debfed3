//! Everything that the program says about the match.

use tally_games::twenty_one::{Reason, Role};
use tally_games::{Action, Hand, Player, View};

use crate::common::house_rules::describe;
use crate::common::{Result, plural, seed_text};
use crate::session::{COMPUTER, Session, YOU};

/// "You win", "The computer wins".
fn does(player: Player, verb: &str) -> String {
    if player == YOU { format!("You {verb}") } else { format!("The computer {verb}s") }
}

fn shown(hand: &Hand) -> String {
    format!("{hand:#} ({}{})", if hand.is_soft() { "soft " } else { "" }, hand.total())
}

pub fn introduction(session: &Session) -> String {
    let rules = session.table().rules();
    format!(
        "Twenty-one (not blackjack: both hands are hidden)\n{}\n\
         Each round the banker and then the challenger hits or stands for good.\n\
         The game ends after a round in which a hand reaches {target}, or when nobody can draw.\n\
         The higher total wins unless it is over {target}. If both are, the lower wins.\n\
         Type y or h to hit, n or s to stand, ? for advice, u to undo or q to quit.\n\
         Seed {}, level {}.",
        describe(rules),
        seed_text(session.table().seed()),
        session.settings.level,
        target = rules.target(),
    )
}

pub fn heading(session: &Session) -> Result<String> {
    let (table, view) = (session.table(), session.view(YOU)?);
    let number = table.wins(YOU) + table.wins(COMPUTER) + u64::from(table.turn().is_some());
    let banker = if view.role() == Role::Banker { YOU } else { COMPUTER };
    Ok(format!(
        "Game {number}, for {}. {}. You hold {}.",
        plural(table.stake().unwrap_or(0), "coin"),
        does(banker, "bank"),
        shown(view.hand())
    ))
}

pub fn prompt(view: &View) -> String {
    format!(
        "You have {}; the computer {} {}. Hit? (y/n)",
        view.hand().total(),
        if view.other_has_stood() { "stood on" } else { "has" },
        plural(view.other_card_count(), "card")
    )
}

pub fn acted(session: &Session, mover: Player, action: Action) -> Result<String> {
    Ok(match (mover, action) {
        (YOU, Action::Hit) => format!("You hit and hold {}.", shown(session.view(YOU)?.hand())),
        _ => format!("{}.", does(mover, &action.to_string())),
    })
}

pub fn showdown(session: &Session) -> Result<String> {
    let view = session.view(YOU)?;
    let (verdict, theirs) = view.verdict().zip(view.other_hand()).ok_or("the game is not over")?;
    let (rules, totals) = (view.rules(), [view.hand().total(), theirs.total()]);
    let (won, lost) = (totals[verdict.winner().index()], totals[verdict.winner().other().index()]);
    let why = match verdict.reason() {
        Reason::Tie => format!("both have {won}, and ties go to the {}", rules.ties()),
        Reason::Bust => format!("{lost} is over {}", rules.target()),
        Reason::BothBust => format!("both are over {}, and {won} is the lower", rules.target()),
        Reason::FullHand => format!("a full hand of {won} beats {lost}"),
        _ => format!("{won} beats {lost}"),
    };
    Ok(format!(
        "You show {}. The computer shows {}.\n{}: {why}.\n{}",
        shown(view.hand()),
        shown(theirs),
        does(verdict.winner(), "win"),
        score(session)
    ))
}

fn score(session: &Session) -> String {
    let table = session.table();
    format!(
        "Score: you {}, computer {}. Coins: you {}, computer {}.",
        table.wins(YOU),
        table.wins(COMPUTER),
        table.coins(YOU),
        table.coins(COMPUTER)
    )
}

pub fn farewell(session: &Session) -> String {
    match session.table().winner() {
        Some(winner) => format!("{} the match, with all the coins.", does(winner, "take")),
        None => format!("Goodbye. {}", score(session)),
    }
}
