//! The Chinese words of moves, in simplified characters.

use super::Keyword;

#[rustfmt::skip]
pub(super) fn words(meaning: Keyword) -> &'static [&'static str] {
    use Keyword::*;
    match meaning {
        YesOrNo => &[],
        Everyday => &["要", "还要", "不要", "不用", "够", "停", "过"],
        Insurance => &["保险", "买保险"],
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
        Top => &["排行榜", "排行"],
        Hint => &["提示"],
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
        Pieces => &["个", "根"],
        LeadIn => &["那就", "那", "再", "还", "也", "就"],
        Myself => &["我"],
        Want => &["要"],
        Please => &[],
        Past => &["了"],
        Urging => &["吧", "呗", "啦", "哦", "喔"],
        Remark => &["还", "啊", "呀", "[惊讶]", "[偷笑]", "[笑哭]"],
        Cheer => &[],
        Question => &["要不要", "吗", "[疑问]"],
    }
}
