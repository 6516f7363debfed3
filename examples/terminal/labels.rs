//! The labels of the terminal games' own controls, in both languages. Every sentence about a game
//! comes from the library's `Words`.

use std::ops::RangeInclusive;
use std::path::Path;

use tally_games::Seed;
use tally_games::host::Language;

use super::flags::seed_text;
use super::{Result, plural, tell};

#[derive(clap::Args)]
pub struct LanguageFlag {
    /// The language to play in: en or zh (中文)
    #[arg(long, default_value = "en")]
    pub language: Language,
}

pub enum Label<'a> {
    You,
    StandIn,
    Player(u32),
    TheComputer,
    Computer(u32),

    OwnRules,
    Heading { title: &'a str, seats: u32 },
    Level(&'a str),
    Replay(Seed),
    CoinIsTossed,
    LotsAreDrawn,
    Score { won: u64, lost: u64 },
    Goodbye,

    CountingKeys,
    MatchKeys,
    TableKeys { doubling: bool },
    Preview { answers: &'a [String], more: bool },
    Answer { step: u64, says: RangeInclusive<u64> },
    TakenBack(usize),
    NothingToUndo,
    CardsWereSeen,
    AdviceNeedsAHand,
    StakeIs(u64),
    StakeMustBe { most: u64 },
    Review,
    Rematch,
    YesOrNo,

    Demonstration,
    DemonstrationStops(usize),
    NothingAsked(u32),

    Resuming,
    FlagsOverruled,
    NotSaving,
    WaitingForTheLock(&'a Path),
    OldFileKept { path: &'a Path, kept: &'a Path },
    SavingElsewhere { path: &'a Path, own: &'a Path },
}

impl Label<'_> {
    pub fn text(&self, language: Language) -> String {
        if language == Language::Chinese { self.chinese() } else { self.english() }
    }

    pub fn tell(&self, language: Language) -> Result {
        tell!("{}", self.text(language));
        Ok(())
    }

    /// One label to a line reads better than the formatter's way.
    #[rustfmt::skip]
    fn english(&self) -> String {
        use Label::*;
        match self {
            You => "You".into(),
            StandIn => "Your stand-in".into(),
            Player(number) => format!("Player {number}"),
            TheComputer => "The computer".into(),
            Computer(number) => format!("Computer {number}"),

            OwnRules => "Your own rules".into(),
            Heading { title, seats } => format!("{title}, for {}", plural(seats, "player")),
            Level(level) => format!("Level: {level}."),
            Replay(seed) => format!("Seed {}", seed_text(*seed)),
            CoinIsTossed => "A coin is tossed. ".into(),
            LotsAreDrawn => "Lots are drawn. ".into(),
            Score { won, lost } => format!("Score: you {won}, computer {lost}."),
            Goodbye => "Goodbye.".into(),

            CountingKeys => "Type ? for a hint, u to undo or q to quit.".into(),
            MatchKeys => "Type y or h to hit, n or s to stand, ? for advice, u to undo,\nstake N to change the stake, or q to quit.".into(),
            TableKeys { doubling } => format!(
                "Type a number to stake, p to pass, h to hit, s to stand, {}? for advice, u to undo or q to quit.",
                if *doubling { "d to double, " } else { "" },
            ),
            Preview { answers, more } => format!("Typing {}{}.", answers.join(", "), if *more { ", and so on" } else { "" }),
            Answer { step, says } => format!("{step} says \"{}\"", numbers(says, ", ", " to ")),
            TakenBack(moves) => format!("Taken back {}.", plural(moves, "move")),
            NothingToUndo => "Nothing to undo.".into(),
            CardsWereSeen => "With several people, a card that was seen cannot be taken back.".into(),
            AdviceNeedsAHand => "Advice comes once you hold cards.".into(),
            StakeIs(stake) => format!("From the next game the stake is {stake}."),
            StakeMustBe { most } => format!("The stake must be 1 to {most}."),
            Review => "Review the game?".into(),
            Rematch => "Play a rematch from the other seat, which can force a win?".into(),
            YesOrNo => "Type y or n.".into(),

            Demonstration => "No input, so the computer plays every seat as a demonstration.".into(),
            DemonstrationStops(moves) => format!("The demonstration stops here, after {moves} moves."),
            NothingAsked(games) => format!("{games} games in a row have left you nothing to choose."),

            Resuming => "Resuming the saved game.".into(),
            FlagsOverruled => "It keeps its own rules and settings, whatever the other flags say.".into(),
            NotSaving => "Add --save FILE to keep saving it.".into(),
            WaitingForTheLock(folder) => format!("Waiting to save, since another program has locked {folder:?}."),
            OldFileKept { path, kept } => format!("{path:?} held something else, which is kept as:\n{kept:?}"),
            SavingElsewhere { path, own } => format!("Another program has changed {path:?}, so this game is saved in:\n{own:?}"),
        }
    }

    #[rustfmt::skip]
    fn chinese(&self) -> String {
        use Label::*;
        match self {
            You => "你".into(),
            StandIn => "你的替身".into(),
            Player(number) => format!("玩家 {number}"),
            TheComputer => "电脑".into(),
            Computer(number) => format!("电脑 {number}"),

            OwnRules => "自定义规则".into(),
            Heading { title, seats } => format!("{title}（{seats} 人）"),
            Level(level) => format!("难度：{}。", chinese_level(level)),
            Replay(seed) => format!("种子 {}", seed_text(*seed)),
            CoinIsTossed => "抛硬币决定先后。".into(),
            LotsAreDrawn => "抽签决定先后。".into(),
            Score { won, lost } => format!("比分：你 {won}，电脑 {lost}。"),
            Goodbye => "再见。".into(),

            CountingKeys => "输入 ? 看提示，u 悔棋，q 退出。".into(),
            MatchKeys => "输入 y 或 h 要牌，n 或 s 停牌，? 看建议，u 悔棋，\n“下注 N”改赌注，q 退出。".into(),
            TableKeys { doubling } => format!(
                "输入数字下注，p 过，h 要牌，s 停牌，{}? 看建议，u 悔棋，q 退出。",
                if *doubling { "d 加倍，" } else { "" },
            ),
            Preview { answers, more } => format!("输入 {}{}。", answers.join("，"), if *more { "，依此类推" } else { "" }),
            Answer { step, says } => format!("{step} 就是报“{}”", numbers(says, "和", "到")),
            TakenBack(moves) => format!("已退回 {moves} 步。"),
            NothingToUndo => "没有可以退回的。".into(),
            CardsWereSeen => "多人一起玩，看过的牌不能退回。".into(),
            // The reason is the library's error, which is only in English.
            AdviceNeedsAHand => "拿到牌以后才有建议。".into(),
            StakeIs(stake) => format!("从下一局起，赌注是 {stake}。"),
            StakeMustBe { most } => format!("赌注须在 1 到 {most} 之间。"),
            Review => "要复盘吗？".into(),
            Rematch => "换到必胜的一方，再来一局吗？".into(),
            YesOrNo => "请输入 y（是）或 n（否）。".into(),

            Demonstration => "没有输入，由电脑替所有人演示一局。".into(),
            DemonstrationStops(moves) => format!("已走了 {moves} 步，演示到此为止。"),
            NothingAsked(games) => format!("连续 {games} 局都没有轮到你选择。"),

            Resuming => "继续已保存的对局。".into(),
            FlagsOverruled => "规则和设置以存档为准，其他参数不起作用。".into(),
            NotSaving => "要继续保存，请加上 --save 文件名。".into(),
            WaitingForTheLock(folder) => format!("另一个程序锁住了 {folder:?}，等它放开再保存。"),
            OldFileKept { path, kept } => format!("{path:?} 原来的内容已另存为：\n{kept:?}"),
            SavingElsewhere { path, own } => format!("{path:?} 被别的程序改动了，这一局改存到：\n{own:?}"),
        }
    }
}

/// What a seat is called. `place` counts round the table from the first person, and the people
/// come before the computers.
pub fn seat_name(place: u32, people: u32, seats: u32) -> Label<'static> {
    match place {
        0 if people == 1 => Label::You,
        _ if place < people => Label::Player(place + 1),
        _ if seats - people == 1 => Label::TheComputer,
        _ => Label::Computer(place - people + 1),
    }
}

/// A level of either kind of game, from the name that `--level` takes.
fn chinese_level(level: &str) -> String {
    match level {
        "beginner" => "新手".into(),
        "casual" => "普通".into(),
        "skilled" => "熟练".into(),
        "perfect" => "完美".into(),
        "random" => "随机".into(),
        "expert" => "高手".into(),
        _ => format!("{} 点停牌", level.trim_start_matches("stand-at-")),
    }
}

fn numbers(numbers: &RangeInclusive<u64>, and: &str, to: &str) -> String {
    let first = numbers.start();
    let last = numbers.end();
    match last - first {
        0 => first.to_string(),
        1 => format!("{first}{and}{last}"),
        _ => format!("{first}{to}{last}"),
    }
}
