//! The words that moves are typed in. Each language has one table, and every parser reads them all.

mod chinese;
mod english;

/// What a word does in a move. A new meaning does not compile until every language has a row for it.
#[derive(Clone, Copy)]
pub(crate) enum Keyword {
    // Whole moves, beyond those that the games themselves read.
    /// It hits or stands at a prompt, and is chatter in a room.
    YesOrNo,
    /// A move that is also a word of everyday talk, as 不要 is "don't".
    Everyday,
    Insurance,
    AllIn,
    /// Before a step, where a heap should be named too.
    Take,
    Resign,
    /// It resigns only after the speaker is named.
    GiveUp,
    /// It resigns only at an open table.
    Leave,

    // The commands of a room.
    New,
    Join,
    Computer,
    Start,
    Look,
    Rules,
    Wallet,
    Top,
    Hint,
    Help,
    /// A name that a room uses itself, so that no person may be shown under it.
    Reserved,

    // The parts of a stake, as in "bet 5k coins" and "bet max".
    Stake,
    /// It stakes only before an amount, since it begins many other words.
    Put,
    /// A word for putting that also means "next".
    Next,
    /// What is counted after it, as in 下一个.
    Pieces,
    /// After a word for staking it begins a sentence, as in "bet you lose".
    Clause,
    Most,
    Half,
    Thousand,
    TenThousand,
    Million,
    Coins,

    // The parts of a move on a count, as in "4 and 5" and "4 to 6".
    Say,
    And,
    To,

    // What may stand around any move.
    /// At the start, where it only joins the move to what went before, as in 再押50.
    LeadIn,
    /// The speaker, at the start.
    Myself,
    /// After the speaker, as in "I want to split".
    Want,
    /// At the end, where it only sets the tone.
    Please,
    /// At the end, where it tells of what has happened.
    Past,
    /// At the end, where it may be urging someone else.
    Urging,
    /// At either end, where it speaks of someone else's move.
    Remark,
    /// An emoji that adds nothing but zeal.
    Cheer,
    /// Anywhere, where it makes the whole text a question.
    Question,
}

impl Keyword {
    /// Its words in every language, in their normal form. Of two that begin or end alike, the longer
    /// is first.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        english::words(self).iter().chain(chinese::words(self)).copied()
    }

    /// Whether the whole text is one of its words.
    pub fn is(self, text: &str) -> bool {
        self.words().any(|word| word == text)
    }

    /// Whether one of its words is anywhere in the text.
    pub fn is_in(self, text: &str) -> bool {
        self.words().any(|word| text.contains(word))
    }

    /// What follows one of its words at the start of the text.
    pub fn after(self, text: &str) -> Option<&str> {
        let is_a_letter = |c: char| c.is_ascii_alphabetic();
        for word in self.words() {
            let Some(rest) = text.strip_prefix(word) else { continue };
            // The word "better" does not begin with the word "bet".
            if !(word.ends_with(is_a_letter) && rest.starts_with(is_a_letter)) {
                return Some(rest.trim_start());
            }
        }
        None
    }

    /// What comes before one of its words at the end of the text.
    pub fn before(self, text: &str) -> Option<&str> {
        self.words().find_map(|word| text.strip_suffix(word)).map(str::trim_end)
    }

    /// What comes before and after one of its words, anywhere in the text.
    pub fn around(self, text: &str) -> Option<(&str, &str)> {
        let (before, after) = self.words().find_map(|word| text.split_once(word))?;
        Some((before.trim_end(), after.trim_start()))
    }
}
