#![no_main]

use tally_games::cards::Rank;
use tally_games::{Action, Card};
use tally_games_fuzz::parse;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(card) = parse::<Card>(text) {
        assert_eq!(format!("{card:#}").parse(), Ok(card));
    }
    parse::<Rank>(text);
    parse::<Action>(text);
});
