//! Advice on the hand in front of you.

use serde_json::json;
use tally_games::host::{Language, Words};
use tally_games::twenty_one::{Adviser, Role, Rules};
use tally_games::{Action, Card, View};

use crate::table::Cards;
use crate::terminal::{Result, flags, plural, say, tell};

#[derive(clap::Args)]
#[command(next_help_heading = "Advice on one hand")]
pub struct Position {
    /// Your cards, in the order drawn, as in "7H 8S"
    #[arg(long, value_name = "CARDS", conflicts_with_all = ["stand_at", "gap", "svg"])]
    hand: Option<String>,
    /// In twenty-one, your role: banker or challenger
    #[arg(long, requires_all = ["hand", "other_cards"])]
    role: Option<Role>,
    /// In twenty-one, how many cards the other player holds
    #[arg(long, value_name = "N", value_parser = flags::number::<usize>)]
    #[arg(requires_all = ["hand", "role"])]
    other_cards: Option<usize>,
    /// In twenty-one, the other player has stood
    #[arg(long, requires_all = ["hand", "role"])]
    other_stood: bool,
    /// At an open table, the banker's open card
    #[arg(long, value_name = "CARD", requires = "hand")]
    banker: Option<Card>,
    /// At an open table, every other card that is showing or gone from the shoe, as in "5H 9S"
    #[arg(long, value_name = "CARDS", requires = "hand")]
    showing: Option<String>,
    /// At an open table, how many hands you have split into. This one was split from its first card
    #[arg(long, value_name = "N", value_parser = flags::number::<usize>, requires = "hand")]
    hands: Option<usize>,
}

impl Position {
    /// The position in twenty-one, if a hand was given.
    pub fn view(&self, rules: &Rules) -> Result<Option<View>> {
        let Some(hand) = &self.hand else {
            return Ok(None);
        };
        if self.banker.is_some() || self.showing.is_some() || self.hands.is_some() {
            return Err(
                format!("--hands, --banker and --showing need {}", crate::AN_OPEN_TABLE).into()
            );
        }
        let (Some(role), Some(other_cards)) = (self.role, self.other_cards) else {
            return Err("in twenty-one, --hand needs --role and --other-cards".into());
        };
        Ok(Some(View::new(rules, role, cards(hand)?, other_cards, self.other_stood)?))
    }

    /// The position at an open table, if a hand was given.
    pub fn at_table(&self) -> Result<Option<Cards>> {
        let Some(hand) = &self.hand else {
            return Ok(None);
        };
        if self.role.is_some() {
            return Err(
                "--role is for twenty-one: at an open table, use --banker and --showing".into()
            );
        }
        let showing = cards(self.showing.as_deref().unwrap_or_default())?;
        Ok(Some(Cards {
            hand: cards(hand)?,
            hands: self.hands.unwrap_or(1),
            banker: self.banker,
            showing,
        }))
    }
}

fn cards(text: &str) -> Result<Vec<Card>> {
    flags::items(text).iter().map(|card| Ok(card.parse()?)).collect()
}

pub fn advise(view: &View, json: bool) -> Result {
    let odds = Adviser::new(view.rules())?.advice(view)?;
    if json {
        let object = json!({
            "hit": odds.win_chance(Action::Hit),
            "stand": odds.win_chance(Action::Stand),
            "bust": odds.bust_chance(),
            "target": odds.target_chance(),
            "best": odds.optimal_move(),
        });
        say!("{object}");
        return Ok(());
    }
    let hand = view.hand();
    let cards = plural(view.other_card_count(), "card");
    let other = if view.other_has_stood() { "stood on" } else { "has" };
    say!(
        "As {} you hold {hand:#} ({}), and the other player {other} {cards}.",
        view.role(),
        hand.total()
    );
    tell!("{}", Words::new(Language::English).advice(&odds, view.rules()));
    Ok(())
}
