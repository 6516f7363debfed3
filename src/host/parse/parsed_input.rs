//! The one way from what a player typed to the words of a move.

use alloc::format;
use alloc::string::String;

use super::Keyword;
use super::numbers::read_amount;
use crate::table::Move;
use crate::text::{KEYCAP, before_closing, folded};

/// A text that may be a move, with what stands around the move taken off.
pub(crate) struct ParsedInput<'a> {
    /// As it was typed.
    pub text: &'a str,
    /// The move alone, in its normal form. It is empty if the text is too long to be a move.
    pub words: String,
    /// The move with cards that the words name, unless it is a stake.
    pub card_move: Option<Move>,
    /// Whether it began with a slash or an exclamation mark, as a command to a bot does.
    pub is_marked: bool,
    /// Whether "I" or 我 stood before the move.
    pub names_the_speaker: bool,
    /// What the rest of the text adds to the move.
    pub tone: Tone,
    /// Whether it ends in 了, as news of what has happened does.
    pub is_past: bool,
    /// Whether its digits were keycap emoji, which people run together even for two numbers.
    pub has_keycaps: bool,
}

/// Each of these is less likely than the one before to be the speaker's own move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tone {
    /// `all in!`
    Plain,
    /// `ok, all in`
    Joined,
    /// `all in please` and 梭哈吧, which may be urging someone else.
    Soft,
    /// `all in 😂` and 还梭哈, which speak of someone else's move.
    Remark,
    /// `all in?`
    Question,
}

/// How much a stake is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Amount {
    Coins(u64),
    Half,
    All,
}

impl Amount {
    /// The stake of someone who has so many coins, and may stake up to `most`.
    pub fn coins(self, coins: u64, most: u64) -> u64 {
        match self {
            Self::Coins(stake) => stake,
            Self::Half => most.min(coins / 2),
            Self::All => most,
        }
    }
}

/// People copy these from a prompt.
const QUOTES: [char; 10] = ['"', '\'', '`', '“', '”', '‘', '「', '」', '『', '』'];

impl<'a> ParsedInput<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut whole = folded(text).unwrap_or_default().replace('🔟', "10").replace('’', "'");
        let is_marked = whole
            .strip_prefix(['/', '!'])
            .is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
        if is_marked {
            whole = without_the_bots_name(&whole);
        }
        let whole =
            whole.trim_start_matches(|c| matches!(c, '/' | '!' | ' ') || QUOTES.contains(&c));
        let without_ending = before_ending(whole);
        let after_a_lead_in = skip(Keyword::LeadIn, without_ending);
        let after_the_speaker = after_the_speaker(after_a_lead_in);
        let words = match after_the_speaker {
            Some(rest) => skip(Keyword::Want, skip(Keyword::LeadIn, rest)),
            None => after_a_lead_in,
        };
        let lead_in = &whole[..without_ending.len() - words.len()];
        let ending = &whole[without_ending.len()..];
        Self {
            text,
            words: words.into(),
            card_move: Move::from_word(words).filter(|it| !matches!(it, Move::Stake(_))),
            is_marked,
            names_the_speaker: after_the_speaker.is_some(),
            tone: tone_of(whole, lead_in, ending),
            is_past: Keyword::Past.is_in(ending),
            has_keycaps: !whole.is_empty() && text.contains(KEYCAP),
        }
    }

    /// Whether the move is one of the words with this meaning.
    pub fn means(&self, meaning: Keyword) -> bool {
        meaning.is(&self.words)
    }

    /// Whether it is a word that some game has for a move.
    pub fn names_a_move(&self) -> bool {
        let others = [Keyword::AllIn, Keyword::Resign, Keyword::GiveUp, Keyword::Leave];
        let is_a_card_move = self.card_move.is_some() && !self.means(Keyword::YesOrNo);
        let stakes = Keyword::Stake.after(&self.words).is_some();
        is_a_card_move || stakes || others.into_iter().any(|it| self.means(it))
    }

    /// What it stakes, as in `bet 10`, `下注：1万5`, `bet half`, `all in` or just `10`.
    pub fn stake(&self) -> Option<Amount> {
        let amount = self.after_a_stake().unwrap_or(&self.words);
        let amount = amount.trim_start_matches(['$', '£', '€', '¥', '￥']);
        let amount = Keyword::Coins.before(amount).unwrap_or(amount);
        if Keyword::AllIn.is(amount) || Keyword::Most.is(amount) {
            Some(Amount::All)
        } else if Keyword::Half.is(amount) {
            Some(Amount::Half)
        } else {
            read_amount(amount).map(Amount::Coins)
        }
    }

    /// Whether it plainly tries to stake, even if the amount cannot be read. A bare number does
    /// not, and nor does "I bet you lose".
    pub fn tries_to_stake(&self) -> bool {
        let Some(amount) = self.after_a_stake() else { return self.means(Keyword::AllIn) };
        if amount.is_empty() {
            return self.means(Keyword::Stake)
                && self.tone == Tone::Plain
                && !self.names_the_speaker;
        }
        let is_figures = amount.chars().all(|c| c.is_ascii_digit() || c.is_ascii_punctuation());
        let is_short = amount.len() <= 16 && amount.split(' ').count() <= 2;
        let is_like_an_amount = amount.starts_with(|c: char| c.is_ascii_digit())
            || (is_short && Keyword::Clause.after(amount).is_none());
        let is_only_for_stakes = Keyword::Stake.after(&self.words).is_some();
        self.stake().is_some() || is_figures || (is_only_for_stakes && is_like_an_amount)
    }

    fn after_a_stake(&self) -> Option<&str> {
        let words = &self.words;
        // 下一个 is "the next one".
        let counts_what_is_next =
            Keyword::Next.after(words).is_some() && Keyword::Pieces.before(words).is_some();
        let rest = match Keyword::Stake.after(words) {
            Some(rest) => rest,
            None if counts_what_is_next => return None,
            None => Keyword::Put.after(words)?,
        };
        Some(rest.trim_start_matches([':', ' ']))
    }
}

/// Telegram writes a command for one bot as `/bet@SomeBot 10`.
fn without_the_bots_name(text: &str) -> String {
    let (command, rest) = text.split_once(' ').unwrap_or((text, ""));
    match command.split_once('@') {
        Some((command, _)) => format!("{command} {rest}"),
        None => text.into(),
    }
}

/// What follows a word with this meaning, or else the whole text.
fn skip(meaning: Keyword, text: &str) -> &str {
    // 要 is "want" in 要分牌, but is part of the move in 要牌.
    if Move::from_word(text) == Some(Move::Hit) {
        return text;
    }
    meaning.after(text).map_or(text, |rest| rest.trim_start_matches([',', ' ']))
}

fn after_the_speaker(text: &str) -> Option<&str> {
    let rest = Keyword::Myself.after(text)?;
    // In "i 2" the letter names a heap.
    let names_a_heap = text.is_ascii() && !rest.starts_with(char::is_alphabetic);
    if names_a_heap { None } else { Some(rest) }
}

fn tone_of(whole: &str, lead_in: &str, ending: &str) -> Tone {
    let is_a_doubtful_emoji =
        |c: char| c == '[' || (is_an_emoji(c) && !Keyword::Cheer.is(&format!("{c}")));
    if Keyword::Question.is_in(whole) {
        Tone::Question
    } else if Keyword::Remark.is_in(lead_in) || Keyword::Remark.is_in(ending) {
        Tone::Remark
    } else if Keyword::Urging.is_in(ending) || ending.contains(is_a_doubtful_emoji) {
        Tone::Soft
    } else if Keyword::LeadIn.is_in(lead_in) {
        Tone::Joined
    } else {
        Tone::Plain
    }
}

/// The text without its closing punctuation, particles and emoji, in whatever order they come.
fn before_ending(mut text: &str) -> &str {
    loop {
        let shorter =
            before_closing(text).trim_end_matches(|c| QUOTES.contains(&c) || is_an_emoji(c));
        let shorter = before_a_named_emoji(shorter).unwrap_or(shorter);
        let shorter = Keyword::Please.before(shorter).unwrap_or(shorter);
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
