//! Advice on the hand in front of you.

use serde_json::json;
use tally_games::twenty_one::{Adviser, Role, Rules};
use tally_games::{Action, Card, View};

use crate::common::house_rules::describe;
use crate::common::{Result, advice, flags, plural, say, tell};

#[derive(clap::Args)]
#[command(next_help_heading = "Advice on one hand")]
pub struct Position {
    /// Your cards, in the order drawn, as in "7H 8S"
    #[arg(long, value_name = "CARDS", requires_all = ["role", "other_cards"])]
    #[arg(conflicts_with_all = ["stand_at", "gap", "svg"])]
    hand: Option<String>,
    /// Your role: banker or challenger
    #[arg(long, requires = "hand")]
    role: Option<Role>,
    /// How many cards the other player holds
    #[arg(long, value_name = "N", value_parser = flags::number::<usize>, requires = "hand")]
    other_cards: Option<usize>,
    /// The other player has stood
    #[arg(long, requires = "hand")]
    other_stood: bool,
}

impl Position {
    pub fn view(&self, rules: &Rules) -> Result<Option<View>> {
        let (Some(hand), Some(role), Some(other_cards)) = (&self.hand, self.role, self.other_cards)
        else {
            return Ok(None);
        };
        let cards = flags::items(hand)
            .iter()
            .map(|card| Ok(card.parse()?))
            .collect::<Result<Vec<Card>>>()?;
        Ok(Some(View::new(rules, role, cards, other_cards, self.other_stood)?))
    }
}

pub fn advise(view: &View, json: bool) -> Result {
    let odds = Adviser::new(view.rules())?.advice(view)?;
    if json {
        let [hit, stand] = [Action::Hit, Action::Stand].map(|action| odds.win_chance(action));
        let (bust, target, best) = (odds.bust_chance(), odds.target_chance(), odds.optimal_move());
        say!(
            "{}",
            json!({ "hit": hit, "stand": stand, "bust": bust, "target": target, "best": best })
        );
        return Ok(());
    }
    let (hand, cards) = (view.hand(), plural(view.other_card_count(), "card"));
    let other = if view.other_has_stood() { "stood on" } else { "has" };
    tell!("{}\n", describe(view.rules()));
    say!(
        "As {} you hold {hand:#} ({}), and the other player {other} {cards}.",
        view.role(),
        hand.total()
    );
    say!("{}", advice::describe(&odds, view.rules()));
    Ok(())
}
