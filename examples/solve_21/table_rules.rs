//! The flags for the rules of an open table, and the same rules in words.

use tally_games::table::{Payout, Rules, Ties};

use crate::common::house_rules::{HouseRules, describe_cards};
use crate::common::{Result, flags, plural};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Rules of an open table")]
pub struct TableRules {
    /// How many cards each hand is dealt, 1 or 2
    #[arg(long, value_name = "N", value_parser = flags::number::<usize>)]
    opening: Option<usize>,
    /// The total from which the banker draws no more
    #[arg(long, value_name = "N", value_parser = flags::number::<u32>)]
    banker_stands_at: Option<u32>,
    /// The banker also draws to a soft total that equals that one
    #[arg(long)]
    hits_soft: bool,
    /// A seat's first choice may be to double
    #[arg(long, conflicts_with = "no_doubling")]
    doubling: bool,
    /// No seat may double
    #[arg(long)]
    no_doubling: bool,
    /// What a natural wins, as in 6:5
    #[arg(long, value_name = "PAYOUT")]
    natural_pays: Option<Payout>,
    /// What a winning total on the target wins, as in 2
    #[arg(long, value_name = "PAYOUT")]
    target_pays: Option<Payout>,
    /// What a winning hand at the hand limit wins, as in 3
    #[arg(long, value_name = "PAYOUT")]
    full_hand_pays: Option<Payout>,
}

impl TableRules {
    /// The named game, with what these flags and the house rules change.
    pub fn change(&self, named: &Rules, house: &HouseRules) -> Result<Rules> {
        let rules = named
            .to_builder()
            .base(house.change(named.base()).build()?)
            .ties(house.ties.unwrap_or(named.ties()))
            .opening(self.opening.unwrap_or(named.opening()))
            .banker_stands_at(self.banker_stands_at.unwrap_or(named.banker_stands_at()))
            .hits_soft(self.hits_soft || named.hits_soft())
            .doubling(self.doubling || (named.doubling() && !self.no_doubling))
            .natural_pays(self.natural_pays.unwrap_or(named.natural_pays()))
            .target_pays(self.target_pays.unwrap_or(named.target_pays()))
            .full_hand_pays(self.full_hand_pays.unwrap_or(named.full_hand_pays()));
        Ok(rules.build()?)
    }
}

pub fn describe(rules: &Rules) -> String {
    let base = rules.base();
    let ties = match rules.ties() {
        Ties::Push => "a tie is a push".into(),
        winner => format!("ties to the {winner}"),
    };
    let mut text = format!(
        "Target {}, an opening of {} and up to {}, {ties}.\n{}\n",
        rules.show_points(base.target()),
        rules.opening(),
        plural(base.max_cards(), "card"),
        describe_cards(base, |points| rules.show_points(points)),
    );
    text += &format!("The banker stands at {}", rules.show_points(rules.banker_stands_at()));
    text += if rules.hits_soft() { ", unless it is soft." } else { "." };
    text += if rules.doubling() { " A seat may double." } else { " There is no doubling." };
    if rules.opening() == 2 {
        text += &format!(" A natural pays {}.", rules.natural_pays());
    }
    if rules.target_pays() > Payout::EVEN {
        text += &format!(" The target pays {}.", rules.target_pays());
    }
    if rules.full_hand_pays() > Payout::EVEN {
        text += &format!(" A full hand pays {}.", rules.full_hand_pays());
    }
    text
}
