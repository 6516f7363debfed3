//! The English words of moves.

use super::Meaning;

#[rustfmt::skip]
pub(super) fn words(meaning: Meaning) -> &'static [&'static str] {
    use Meaning::*;
    match meaning {
        Hit => &["hit", "hit me", "h", "yes", "y"],
        Stand => &["stand", "stay", "s", "no", "n"],
        Double => &["double", "double down", "d"],
        Split => &["split"],
        Surrender => &["surrender"],
        Insurance => &["insurance"],
        Pass => &["pass", "p"],
        AllIn => &["all in", "all-in", "allin"],
        Resign => &["resign", "i resign", "i give up"],
        Leave => &["leave", "i leave"],
        Stake => &["stake", "bet"],
        Most => &["max", "all"],
        Thousand => &["k"],
        TenThousand => &["w"],
        Coins => &["coins", "coin"],
        Units => &[],
        Say => &[],
        And => &["and"],
        To => &["to"],
        Take => &["take"],
        TakeOut => &[],
        From => &["from"],
        Heap => &["heap"],
        Ordinal => &[],
        Pieces => &[],
        LeadIn => &[],
        Myself => &[],
        Want => &[],
        Particle => &[],
        Urging => &[],
        Question => &["?", "❓", "❔", "⁉"],
    }
}
