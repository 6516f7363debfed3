//! The one way from what a player typed to the words of a move.

use alloc::string::String;

use super::text::{KEYCAP, before_closing, folded};
use super::{Meaning, read_amount};

/// A text that may be a move, with what stands around the move taken off.
pub(crate) struct Utterance {
    /// The move alone, in its normal form. It is empty if the text is too long to be a move.
    pub words: String,
    /// Whether 我 stood before the move.
    pub names_the_speaker: bool,
    pub is_a_question: bool,
    /// Whether it ended with a particle such as 吧 and did not name the speaker, as in 认输吧: "do
    /// give up".
    pub urges_another: bool,
    /// Whether it ended with any particle, as a remark does.
    pub has_a_particle: bool,
    /// Whether its digits were keycap emoji, which people run together even for two numbers.
    pub has_keycaps: bool,
}

impl Utterance {
    pub fn new(text: &str) -> Self {
        let whole = folded(text).unwrap_or_default().replace('🔟', "10");
        let without_ending = before_ending(&whole);
        let ending = &whole[without_ending.len()..];

        // Many chat services mark a command with a slash, and people copy the quotes from a prompt.
        let mut words = without_ending.trim_start_matches(['/', ' ', '“']);
        words = Meaning::LeadIn.after(words).unwrap_or(words);
        let after_the_speaker = Meaning::Myself.after(words);
        if let Some(rest) = after_the_speaker {
            let rest = Meaning::LeadIn.after(rest).unwrap_or(rest);
            // 要 is "want" in 我要分牌, but is itself the move in 我要 and 我要牌.
            let is_a_move = Meaning::Hit.is(rest);
            words = if is_a_move { rest } else { Meaning::Want.after(rest).unwrap_or(rest) };
        }
        Self {
            words: words.into(),
            names_the_speaker: after_the_speaker.is_some(),
            is_a_question: Meaning::Question.is_in(&whole),
            urges_another: after_the_speaker.is_none() && Meaning::Urging.is_in(ending),
            has_a_particle: Meaning::Particle.is_in(ending),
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
            Some(rest) => Meaning::Units.before(rest).unwrap_or(rest),
            None => &self.words,
        };
        read_amount(Meaning::Coins.before(amount).unwrap_or(amount))
    }

    /// Whether it stakes the most that is allowed, as `all in` and `bet max` do.
    pub fn is_all_in(&self) -> bool {
        self.means(Meaning::AllIn)
            || self.after_a_stake().is_some_and(|rest| Meaning::Most.is(rest))
    }

    /// Whether it begins with a word for staking, such as `bet`.
    pub fn says_stake(&self) -> bool {
        self.after_a_stake().is_some()
    }

    fn after_a_stake(&self) -> Option<&str> {
        Some(Meaning::Stake.after(&self.words)?.trim_start_matches([':', ' ']))
    }
}

/// The text without its closing punctuation, particles and emoji, in whatever order they come.
fn before_ending(mut text: &str) -> &str {
    loop {
        let shorter = before_closing(text).trim_end_matches(|c| c == '”' || is_an_emoji(c));
        let shorter = before_a_named_emoji(shorter).unwrap_or(shorter);
        if shorter.len() == text.len() {
            return text;
        }
        text = shorter;
    }
}

/// `WeChat` and QQ send their own emoji as a name in brackets, such as `[捂脸]`.
fn before_a_named_emoji(text: &str) -> Option<&str> {
    let (before, name) = text.strip_suffix(']')?.rsplit_once('[')?;
    name.chars().all(char::is_alphabetic).then_some(before)
}

/// Whether a character is in one of the blocks of Unicode that emoji come from.
fn is_an_emoji(c: char) -> bool {
    let is_a_symbol = matches!(c, '‼' | '⁉' | '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}');
    is_a_symbol || matches!(c, '\u{1f000}'..='\u{1faff}')
}
