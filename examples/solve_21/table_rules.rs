//! The rules of an open table, in a few lines.

use tally_games::table::{Payout, Rules, Ties};

use common::house_rules::describe_cards;
use common::plural;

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
