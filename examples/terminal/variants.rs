//! The flags for the variants of a counting game.

use tally_games::Player;
use tally_games::counting::{Finish, Steps, VariantRules};

use super::{Result, flags};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Variants")]
pub struct Variants {
    /// The second player's own steps
    #[arg(long, value_name = "STEPS", allow_hyphen_values = true)]
    second_steps: Option<Steps>,
    /// A move may not equal the move before it
    #[arg(long)]
    no_repeat: bool,
    /// A move may be neither the move before it nor its opposite on a die
    #[arg(long)]
    die: bool,
    /// A move may be at most K times the move before it
    #[arg(long, value_name = "K", value_parser = flags::number::<u64>)]
    growth: Option<u64>,
    /// Each step may be played N times in all
    #[arg(long, value_name = "N", value_parser = flags::number::<u64>)]
    uses: Option<u64>,
    /// For a step past the target: exact, overshoot or short [default: exact]
    #[arg(long)]
    finish: Option<Finish>,
}

impl Variants {
    /// Adds the variants that were given to any that the rules have.
    pub fn add_to(&self, rules: &VariantRules) -> Result<VariantRules> {
        let second_steps = self.second_steps.as_ref().unwrap_or(rules.steps(Player::Second));
        let builder = rules
            .to_builder()
            .second_steps(second_steps.clone())
            .no_repeat(self.no_repeat || rules.no_repeat())
            .die(self.die || rules.die())
            .growth(self.growth.or(rules.growth()))
            .uses(self.uses.or(rules.uses()))
            .finish(self.finish.unwrap_or(rules.finish()));
        Ok(builder.build()?)
    }

    /// The first of these flags that was given.
    pub fn first_given(&self) -> Option<&'static str> {
        let given = [
            ("--second-steps", self.second_steps.is_some()),
            ("--no-repeat", self.no_repeat),
            ("--die", self.die),
            ("--growth", self.growth.is_some()),
            ("--uses", self.uses.is_some()),
            ("--finish", self.finish.is_some()),
        ];
        for (flag, is_given) in given {
            if is_given {
                return Some(flag);
            }
        }
        None
    }
}
