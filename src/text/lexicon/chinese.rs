//! The Chinese words of moves, in simplified characters.

use super::Keyword;

#[rustfmt::skip]
pub(super) fn words(meaning: Keyword) -> &'static [&'static str] {
    use Keyword::*;
    match meaning {
        Hit => &["要", "要牌", "还要", "拿牌", "叫牌", "补牌", "来一张", "要一张", "补一张", "来1张", "要1张", "补1张", "来张牌"],
        Stand => &["不要", "不要牌", "不拿", "不用", "够", "停", "停牌"],
        Yes => &[],
        No => &[],
        Everyday => &["要", "还要", "不要", "不用", "够", "停", "过"],
        Double => &["加倍", "双倍", "翻倍"],
        Split => &["分牌", "拆牌", "分"],
        Surrender => &["投降"],
        Insurance => &["保险", "买保险"],
        Pass => &["过", "不下", "不下注", "不押", "不压", "不跟", "跳过", "这局不下", "这把不下"],
        AllIn => &["梭哈", "梭", "全押", "全压", "全下"],
        Resign => &["认输", "投降"],
        GiveUp => &["放弃"],
        Leave => &["离开", "离桌", "下桌", "退出", "不玩"],
        New => &["开局"],
        Join => &["加入"],
        Computer => &["电脑"],
        Start => &["开始", "开始游戏"],
        Look => &["查看"],
        Rules => &["规则"],
        Wallet => &["金币"],
        Help => &["帮助"],
        Reserved => &["你", "庄家", "电脑"],
        Stake => &["下注", "押注", "压注", "投注"],
        Put => &["下", "押", "压"],
        Next => &["下"],
        Clause => &["的", "太", "要", "是"],
        Most => &["全部", "最大"],
        Half => &["一半"],
        Thousand => &["千"],
        TenThousand => &["万"],
        Million => &[],
        Coins => &["枚金币", "个金币", "金币", "个筹码", "筹码", "枚", "块钱", "块", "元", "个"],
        Say => &["报"],
        And => &["和", "跟"],
        To => &["到", "至"],
        Take => &[],
        TakeOut => &["里", "中", "拿", "取", "走", "出"],
        From => &["从"],
        Heap => &["堆", "行"],
        Ordinal => &["第"],
        Pieces => &["个", "根"],
        LeadIn => &["那就", "那", "再", "还", "也", "就"],
        Myself => &["我"],
        Want => &["要"],
        Particle => &["吧", "啊", "呀", "啦", "呗", "哦", "喔", "了"],
        Past => &["了"],
        Urging => &["吧", "呗", "啦", "哦", "喔"],
        Remark => &["还", "啊", "呀", "[惊讶]", "[偷笑]", "[笑哭]"],
        Cheer => &[],
        Question => &["要不要", "吗", "[疑问]"],
    }
}

/// The traditional characters of these words, of numbers, and of the names of cards and games.
const TRADITIONAL: &str = "點搶過雙認輸註壓補來張從個離開險買夠報裡裏塊幣錢兩萬億紅傑賭場馬遊戲紙還這唄籌碼棄嗎問驚訝電腦規則幫莊";
/// Their simplified forms, in the same order.
const SIMPLIFIED: &str = "点抢过双认输注压补来张从个离开险买够报里里块币钱两万亿红杰赌场马游戏纸还这呗筹码弃吗问惊讶电脑规则帮庄";

pub(crate) fn simplified(c: char) -> char {
    if c.is_ascii() {
        return c;
    }
    let mut pairs = TRADITIONAL.chars().zip(SIMPLIFIED.chars());
    pairs.find(|&(traditional, _)| traditional == c).map_or(c, |(_, simplified)| simplified)
}
