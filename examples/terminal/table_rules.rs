//! The flags for the rules of an open table.

use tally_games::table::{Payout, Rules, Ties};

use super::house_rules::HouseRules;
use super::{Result, flags};

pub const AN_OPEN_TABLE: &str =
    "an open table: add --game blackjack, casino-blackjack or ten-and-a-half";

pub const ABOUT_TABLES: &str = "\
The defaults shown are those of twenty-one. At an open table the rules start as those of the \
named game, and --joker also puts the jokers in the pack.

Ten and a half prints its totals as players say them, as in 7 or 10½. Its flags take points and \
totals as a whole number of halves: --banker-stands-at 12 means 6, and --target 21 means 10½.";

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
    /// How many packs are shuffled together, 1 to 8
    #[arg(long, value_name = "N", value_parser = flags::number::<usize>)]
    packs: Option<usize>,
    /// How many hands a seat may split into, 1 to 4. With 1 there is no splitting
    #[arg(long, value_name = "N", value_parser = flags::number::<usize>)]
    max_hands: Option<usize>,
    /// A split hand may double
    #[arg(long, conflicts_with = "no_double_after_split")]
    double_after_split: bool,
    /// A split hand may not double
    #[arg(long)]
    no_double_after_split: bool,
    /// A seat's first choice may be to give up half its stake
    #[arg(long, conflicts_with = "no_surrender")]
    surrender: bool,
    /// No seat may surrender
    #[arg(long)]
    no_surrender: bool,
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
            .packs(self.packs.unwrap_or(named.packs()))
            .max_hands(self.max_hands.unwrap_or(named.max_hands()))
            .double_after_split(
                self.double_after_split
                    || (named.double_after_split() && !self.no_double_after_split),
            )
            .surrender(self.surrender || (named.surrender() && !self.no_surrender))
            .natural_pays(self.natural_pays.unwrap_or(named.natural_pays()))
            .target_pays(self.target_pays.unwrap_or(named.target_pays()))
            .full_hand_pays(self.full_hand_pays.unwrap_or(named.full_hand_pays()));
        Ok(rules.build()?)
    }

    /// Twenty-one has none of these rules.
    pub fn refuse_if_given(&self) -> Result {
        if *self != Self::default() {
            let given = "the opening, the banker's rule, doubling, payouts and casino rules";
            return Err(format!("{given} need {AN_OPEN_TABLE}").into());
        }
        Ok(())
    }
}

/// Lets `--ties` name a push, which only an open table has.
pub fn with_pushes(ties: clap::Arg) -> clap::Arg {
    let help = "Who wins ties: banker or challenger, or at an open table banker, seat or push \
                [default: banker]";
    ties.value_parser(str::parse::<Ties>).value_name("WHO").help(help)
}
