//! The flags for the rules of 21.

use tally_games::cards::Rank;
use tally_games::table::Ties;
use tally_games::twenty_one::{Role, Rules, RulesBuilder};

use super::{Result, flags};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "House rules")]
pub struct HouseRules {
    /// The total to aim for [default: 21]
    #[arg(long, value_name = "T", value_parser = flags::number::<u32>)]
    target: Option<u32>,
    /// The hand limit [default: 5]
    #[arg(long, value_name = "N", value_parser = flags::number::<usize>)]
    max_cards: Option<usize>,
    /// Leave the jokers out
    #[arg(long)]
    no_jokers: bool,
    /// Leave these ranks out, as in J,Q,K
    #[arg(long, value_name = "RANKS", value_delimiter = ',')]
    without: Vec<Rank>,
    /// What J, Q and K all count [default: 11, 12 and 13]
    #[arg(long, value_name = "N", value_parser = flags::number::<u32>)]
    faces: Option<u32>,
    /// What each rank counts: thirteen numbers, from the ace to the king
    #[arg(long, value_name = "A,…,K", value_parser = thirteen, allow_hyphen_values = true)]
    points: Option<[u32; 13]>,
    /// What a joker counts [default: 21]
    #[arg(long, value_name = "N", value_parser = flags::number::<u32>)]
    joker: Option<u32>,
    /// A hand at the limit that is not over the target beats any other
    #[arg(long)]
    full_hand_wins: bool,
    /// One ace counts ten more when that fits
    #[arg(long)]
    soft_aces: bool,
    /// Who wins ties: banker or challenger [default: banker]
    #[arg(long, value_name = "ROLE", value_parser = winner_of_ties)]
    pub ties: Option<Ties>,
}

/// A program that also knows the open table replaces this with a parser that reads `push`.
fn winner_of_ties(text: &str) -> Result<Ties> {
    Ok(match text.parse()? {
        Role::Banker => Ties::Banker,
        Role::Challenger => Ties::Seat,
    })
}

fn thirteen(text: &str) -> Result<[u32; 13]> {
    let wrong = |found: Vec<_>| {
        format!("expected 13 numbers, from the ace to the king, not {}", found.len())
    };
    Ok(flags::numbers(text)?.try_into().map_err(wrong)?)
}

impl HouseRules {
    pub fn build(&self) -> Result<Rules> {
        let ties = match self.ties {
            None | Some(Ties::Banker) => Role::Banker,
            Some(Ties::Seat) => Role::Challenger,
            Some(other) => {
                let why = "in twenty-one, ties go to the banker or the challenger";
                return Err(format!("--ties {other} needs an open table: {why}").into());
            }
        };
        Ok(self.change(&Rules::default()).ties(ties).build()?)
    }

    /// `start`, with all that the flags change except for ties.
    pub fn change(&self, start: &Rules) -> RulesBuilder {
        let mut rules = start
            .to_builder()
            .target(self.target.unwrap_or(start.target()))
            .max_cards(self.max_cards.unwrap_or(start.max_cards()))
            .full_hand_wins(self.full_hand_wins || start.full_hand_wins())
            .soft_aces(self.soft_aces || start.soft_aces());
        if let Some(points) = self.joker {
            rules = rules.jokers(true).joker_points(points);
        }
        if self.no_jokers {
            rules = rules.jokers(false);
        }
        for (rank, points) in Rank::ALL.into_iter().zip(self.points.into_iter().flatten()) {
            rules = rules.points(rank, points);
        }
        if let Some(points) = self.faces {
            rules = rules.faces(points);
        }
        for &rank in &self.without {
            rules = rules.without(rank);
        }
        rules
    }
}
