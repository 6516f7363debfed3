//! The one way from what a player typed to the words of a move.

use alloc::string::String;

use super::text::{KEYCAP, before_closing, folded};
use super::{Meaning, read_amount};

/// A text that may be a move, with what stands around the move taken off.
pub(crate) struct Utterance {
    /// The move alone, in its normal form. It is empty if the text is too long to be a move.
    pub words: String,
    /// Whether it began with 我, and so is about the speaker.
    pub names_the_speaker: bool,
    pub is_a_question: bool,
    /// Whether it ended with 吧 and did not name the speaker, as in 认输吧: "do give up".
    pub urges_another: bool,
    /// Whether its digits were keycap emoji, which people run together even for two numbers.
    pub has_keycaps: bool,
}

impl Utterance {
    pub fn new(text: &str) -> Self {
        let whole = folded(text).unwrap_or_default().replace('🔟', "10");
        let without_ending = before_ending(&whole);
        let ending = &whole[without_ending.len()..];

        // Many chat services mark a command with a slash.
        let mut words = without_ending.trim_start_matches(['/', ' ']);
        let after_the_speaker = Meaning::Myself.after(words);
        if let Some(rest) = after_the_speaker {
            // 要 is "want" in 我要分牌, but is itself the move in 我要 and 我要牌.
            let is_a_move = Meaning::Hit.is(rest);
            words = if is_a_move { rest } else { Meaning::Want.after(rest).unwrap_or(rest) };
        }
        Self {
            words: words.into(),
            names_the_speaker: after_the_speaker.is_some(),
            is_a_question: Meaning::Question.around(&whole).is_some(),
            urges_another: after_the_speaker.is_none() && Meaning::Urging.around(ending).is_some(),
            has_keycaps: !whole.is_empty() && text.contains(KEYCAP),
        }
    }

    /// Whether the move is one of the words with this meaning.
    pub fn means(&self, meaning: Meaning) -> bool {
        meaning.is(&self.words)
    }

    /// The coins that it stakes, as in `bet 10`, `下注：1万5`, `10 coins` or just `10`.
    pub fn stake(&self) -> Option<u64> {
        let amount = match self.after_a_stake() {
            Some(rest) => Meaning::Money.before(rest).unwrap_or(rest),
            None => &self.words,
        };
        read_amount(Meaning::Coins.before(amount).unwrap_or(amount))
    }

    /// Whether it stakes the most that is allowed, as `all in` and `bet max` do.
    pub fn is_all_in(&self) -> bool {
        self.means(Meaning::AllIn)
            || self.after_a_stake().is_some_and(|rest| Meaning::Most.is(rest))
    }

    fn after_a_stake(&self) -> Option<&str> {
        Some(Meaning::Stake.after(&self.words)?.trim_start_matches([':', ' ']))
    }
}

/// The text without its closing punctuation, particles and emoji, in whatever order they come.
fn before_ending(mut text: &str) -> &str {
    loop {
        let shorter = before_closing(text).trim_end_matches(is_an_emoji);
        if shorter.len() == text.len() {
            return text;
        }
        text = shorter;
    }
}

/// Whether a character is in one of the blocks of Unicode that emoji come from.
fn is_an_emoji(c: char) -> bool {
    let is_a_symbol = matches!(c, '‼' | '⁉' | '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}');
    is_a_symbol || matches!(c, '\u{1f000}'..='\u{1faff}')
}
