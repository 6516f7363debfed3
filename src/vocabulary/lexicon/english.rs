//! The English words of moves.

use super::Meaning;

#[rustfmt::skip]
pub(super) fn words(meaning: Meaning) -> &'static [&'static str] {
    use Meaning::*;
    match meaning {
        Hit => &["hit", "hit me", "h"],
        Stand => &["stand", "stay", "s"],
        Yes => &["yes", "y"],
        No => &["no", "n"],
        Everyday => &[],
        Double => &["double", "double down", "double it", "d"],
        Split => &["split", "split it", "split them"],
        Surrender => &["surrender"],
        Insurance => &["insurance"],
        Pass => &["pass", "p"],
        AllIn => &["all in", "all-in", "allin"],
        Resign => &["resign"],
        GiveUp => &["give up", "quit"],
        Leave => &["leave"],
        Stake => &["stake", "bet"],
        Put => &[],
        Next => &[],
        Clause => &["you", "u", "he", "she", "they", "we", "i", "it", "that", "this", "not", "so", "on"],
        Most => &["max", "all", "it all", "everything"],
        Half => &["half"],
        Thousand => &["k"],
        TenThousand => &["w"],
        Million => &["m"],
        Coins => &["coins", "coin", "chips", "chip"],
        Say => &["say"],
        And => &["and"],
        To => &["to"],
        Take => &["take"],
        TakeOut => &[],
        From => &["from"],
        Heap => &["heap"],
        Ordinal => &[],
        Pieces => &[],
        LeadIn => &["okay", "ok", "then"],
        Myself => &["i'll", "i will", "i'm", "im", "i am", "i"],
        Want => &["want to", "go", "going"],
        Particle => &[" please", " pls", " plz"],
        Urging => &["please", "pls", "plz"],
        Remark => &["😂", "🤣", "😅", "😏", "🙄", "😱", "😳", "😮", "😲", "💀", "🤡", "👀"],
        Cheer => &["🔥", "💰", "🤑", "💪", "😎", "👍", "👋", "🙏", "🤞", "🍀"],
        Question => &["?", "❓", "❔", "⁉", "🤔", "🤨", "🧐"],
    }
}
