//! The English words of moves.

use super::Keyword;

#[rustfmt::skip]
pub(super) fn words(meaning: Keyword) -> &'static [&'static str] {
    use Keyword::*;
    match meaning {
        YesOrNo => &["yes", "y", "no", "n"],
        Everyday => &[],
        Insurance => &["insurance"],
        AllIn => &["all in", "all-in", "allin"],
        Resign => &["resign"],
        GiveUp => &["give up", "quit"],
        Leave => &["leave"],
        New => &["new game", "new"],
        Join => &["join"],
        Computer => &["computer", "add computer"],
        Start => &["start", "start game"],
        Look => &["look"],
        Rules => &["rules"],
        Wallet => &["coins"],
        Top => &["top"],
        Hint => &["hint"],
        Help => &["help"],
        Reserved => &["you", "the banker", "the computer"],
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
        Pieces => &[],
        LeadIn => &["okay", "ok", "then"],
        Myself => &["i'll", "i will", "i'm", "im", "i am", "i"],
        Want => &["want to", "go", "going"],
        Please => &[" please", " pls", " plz"],
        Past => &[],
        Urging => &["please", "pls", "plz"],
        Remark => &["😂", "🤣", "😅", "😏", "🙄", "😱", "😳", "😮", "😲", "💀", "🤡", "👀"],
        Cheer => &["🔥", "💰", "🤑", "💪", "😎", "👍", "👋", "🙏", "🤞", "🍀"],
        Question => &["?", "❓", "❔", "⁉", "🤔", "🤨", "🧐"],
    }
}
