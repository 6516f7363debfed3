//! The games in Simplified Chinese.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::phrase::{Shown, listed, numbers, percent};
use super::{Heap, Holder, Naming, Phrase, Who};
use crate::cards::{Card, Rank};
use crate::counting::{Convention, Moves, Restriction};
use crate::host::AnyMove;
use crate::table::{self, Payout, Ties};
use crate::twenty_one::{Action, Reason, Role};

#[rustfmt::skip]
pub(super) fn naming(game: &str) -> Naming {
    let is = Naming::new;
    match game {
        "grab-30" => is("抢 30", "每次报 1 或 2 个数，报到 30 的人获胜。").or(&["抢三十"]),
        "grab-50" => is("抢 50", "每次报 1 或 2 个数，报到 50 的人获胜。").or(&["抢五十"]),
        "baskin-robbins-31" => is("31 冰淇淋", "每次报 1 到 3 个数，报到 31 的人落败。"),
        "matchsticks" => is("21 根火柴", "每次数 1 到 3 根，拿到第 21 根的人落败。"),
        "bachet" => is("巴什博弈 100", "每次报 1 到 10 个数，报到 100 的人获胜。").or(&["巴什博弈"]),
        "nim" => is("尼姆", "每次从一堆里拿任意个，拿到最后一个的人获胜。").or(&["尼姆游戏"]),
        "marienbad" => is("马里昂巴", "每次从一堆里拿任意个，拿到最后一个的人落败。"),
        "fibonacci-nim" => is("斐波那契尼姆", "抢 20，每步最多是上一步的两倍。"),
        "thirty-one" => is("三十一点纸牌", "用 1 到 6 各四张牌抢 31。").or(&["三十一点", "31点"]),
        "die-31" => is("翻骰子抢 31", "每步把骰子翻到相邻的一面，抢 31。"),
        "twenty-one" => is("二十一点", "两人暗牌比点数，各有 100 枚金币。").or(&["21点"]),
        "blackjack" => is("黑杰克", "最多七人，明牌对庄家，比谁更接近 21 点。").or(&["黑傑克"]),
        "ten-and-a-half" => is("十点半", "最多七人，明牌对庄家，比谁更接近十点半。").or(&["10点半", "十點半"]),
        "casino-blackjack" => is("赌场黑杰克", "六副牌的黑杰克，可以分牌和投降。").or(&["賭場黑傑克"]),
        _ => is("", ""),
    }
}

/// One phrase to a line reads better than the formatter's way.
#[rustfmt::skip]
pub(super) fn say(phrase: Phrase) -> String {
    use Phrase::*;
    match phrase {
        CountUp { steps, target } => format!("轮流报数，最多报到 {target}，每次可报 {} 个数。", one_of(&steps)),
        SecondSteps(steps) => format!("后手每次可报 {} 个数。", one_of(&steps)),
        NoRepeat => "报的个数不能和上一步相同。".into(),
        Die { opposites_add_to } => format!("每步把骰子翻到相邻的一面，所以报的个数不能是朝上的一面，也不能是它的对面（相对两面之和是 {opposites_add_to}）。"),
        SecondDie { opposites_add_to } => format!("轮到后手时，相对两面之和是 {opposites_add_to}。"),
        Growth(1) => "每步不能比上一步多。".into(),
        Growth(times) => format!("每步最多是上一步的 {times} 倍。"),
        Uses(times) => format!("每种步数（一次报几个）两人合计只能用 {times} 次。"),
        Overshoot => "最后一步可以超过目标。".into(),
        Short => "剩下的不够一步时，就把剩下的全报完。".into(),
        WhoeverSays { target, convention } => format!("报到 {target} 的人{}。", fate(convention)),
        WhoeverMovesLast(convention) => format!("走最后一步的人{}。", fate(convention)),
        TakeFromOneHeap(None) => "两人轮流拿，每次从同一堆里拿任意个。".into(),
        TakeFromOneHeap(Some(steps)) => format!("两人轮流拿，每次从同一堆里拿 {} 个。", one_of(&steps)),

        HiddenHands { target, max_cards } => format!("这不是赌场的黑杰克：双方都是暗牌。最多拿 {max_cards} 张牌，不超过 {target} 点且点数大者胜。"),
        OrderOfPlay => "开局每人一张牌。之后每一轮，庄家先、闲家后，各选一次要牌或停牌。停牌后不能再要，对方可以继续。".into(),
        EndOfAGame { target, ties } => format!(
            "有人达到或超过 {target} 点，或者双方都不能再要牌，该轮结束即开牌。\
             超过 {target} 点为爆牌，爆牌者输；双方都爆则点数小者胜。平局算{}赢。",
            role(ties),
        ),
        FullHandWins { max_cards } => format!("拿满 {max_cards} 张而不爆牌，胜过其他任何牌。"),
        Points(unusual) if unusual.is_empty() => "牌按牌面计点。".into(),
        Points(unusual) => format!(
            "牌按牌面计点，其中 {}。",
            listed(unusual.iter().map(|(rank, points)| format!("{} = {points}", rank_name(*rank))), "，"),
        ),
        LeftOut(ranks) => format!("不用的牌：{}。", listed(ranks.into_iter().map(rank_name), "、")),
        SoftAces { bonus } => format!("只要不爆牌，一张 A 可多算 {bonus} 点。"),
        ForCoins => "两人轮流坐庄。每局先下注，输家按注付金币；一方输光，比赛结束。".into(),

        OpenHands { target, max_cards } => format!("每位闲家各自和庄家比牌，输赢金币。最多拿 {max_cards} 张牌，不超过 {target} 点且点数大者胜。"),
        OrderOfARound { opening } => format!("每人先下注或过。下注的人和庄家各发 {opening} 张牌，只有庄家的最后一张是暗牌。然后闲家依次要牌，直到停牌。"),
        Doubling => "第一次选择时可以加倍：赌注翻倍，只再拿一张牌。".into(),
        Splitting { max_hands, aces_get_one_card } => format!(
            "两张牌点数相同可以分牌：拆成两手，各下同样的注，最多 {max_hands} 手。{}",
            if aces_get_one_card { "A 分牌后每手只补一张。" } else { "" },
        ),
        DoubleAfterSplit(true) => "分牌后也能加倍。".into(),
        DoubleAfterSplit(false) => "分牌后不能加倍。".into(),
        Surrendering => "要牌或分牌之前可以投降，只输一半赌注（零头进一）。".into(),
        Packs(packs) => format!("用 {packs} 副牌，每局重洗。"),
        BankerDraws { stands_at, hits_soft: false } => format!("最后庄家补牌，不到 {stands_at} 点就必须要牌，张数上限和闲家相同。"),
        BankerDraws { stands_at, hits_soft: true } => format!("最后庄家补牌，不到 {stands_at} 点或正好是软 {stands_at} 点就必须要牌，张数上限和闲家相同。"),
        EndOfARound { target, ties } => format!(
            "闲家超过 {target} 点为爆牌，不论庄家是什么牌都输掉赌注。赢了 1 赔 1。{}",
            match ties {
                Ties::Banker => "平局算庄家赢。",
                Ties::Seat => "平局算闲家赢。",
                Ties::Push => "平局退还赌注。",
            },
        ),
        NaturalPays { target, pays } => format!("起手两张正好 {target} 点是天牌，胜过其他任何牌，{}。", odds(pays)),
        TargetPays { target, pays } => format!("正好 {target} 点获胜，{}。", odds(pays)),
        FullHandPays { max_cards, pays } => format!("拿满 {max_cards} 张获胜，{}。", odds(pays)),
        LargestPayoutOnly => "同时符合几种赔率时，只按最高的算。".into(),

        TargetIs(target) => format!("目标是 {target}。"),
        LastMoveLoses => "走最后一步的人落败。".into(),
        CountIs(0) => "还没人报数。".into(),
        CountIs(count) => format!("已报到 {count}。"),
        DieShows(face) => format!("骰子是 {face} 点。"),
        LastStepWas(step) => format!("上一步报了 {step} 个数。"),
        UsesLeft { each, more } => format!(
            "还能用：{}{}。",
            listed(each.into_iter().map(|(step, uses)| format!("{step}（剩 {uses} 次）")), "、"), and_more(more),
        ),
        HeapsHold { each, more } => format!(
            "{}{}。",
            listed(each.into_iter().map(|(it, left)| format!("{}剩 {left} 个", heap(it).trim_start())), "，"), and_more(more),
        ),
        HasCoins(who, coins) => format!("{}有 {coins} 枚金币。", subject(&who)),
        GameIsFor { number, stake } => format!("第 {number} 局，赌注 {stake} 枚金币。"),
        Banks(who) => format!("{}坐庄。", subject(&who)),
        Holds(who, hand) => format!("{}的牌是 {}。", subject(&who), cards(&hand)),
        HasCards { who, cards, stood: true } => format!("{}有 {cards} 张牌，已停牌。", subject(&who)),
        HasCards { who, cards, stood: false } => format!("{}有 {cards} 张牌。", subject(&who)),
        ToMove(who) => format!("轮到{}了。", object(&who)),
        ToPlayHand(it) => format!("轮到{}{}了。", object(&it.who), which_hand(&it)),
        ToStake(who) => format!("请{}下注。", object(&who)),
        BankerHasAHiddenCard { open_card: None } => "庄家有一张暗牌。".into(),
        BankerHasAHiddenCard { open_card: Some(it) } => format!("庄家的明牌是 {}，还有一张暗牌。", card(it)),
        HoldsFor(it, hand, stake) => format!("{}的牌是 {}，赌注 {stake} 枚金币。", holder(&it), cards(&hand)),
        HasLeft(who) => format!("{}已离桌。", subject(&who)),
        ToStakeOrPass(seats) => format!("还没下注或过的有：{}。", listed(seats.iter().map(|who| subject(who).trim_end().to_string()), "、")),

        YourTurn { choices, is_a_step: true } => format!("轮到你了：请输入要报几个数（{choices}）。"),
        YourTurn { choices, is_a_step: false } => format!("轮到你了：请输入{choices}。"),
        YourTurnToSay { steps, next } => format!("轮到你了：从 {next} 开始，报 {} 个数。", one_of(&steps)),
        Steps(steps) => one_of(&steps),
        AHeapAndAStep { steps, heap: it, step } => {
            let steps = steps.map(|steps| format!("（{}）", one_of(&steps))).unwrap_or_default();
            format!("哪一堆、拿几个{steps}，例如“{}拿 {step} 个”", heap(it).trim_start())
        }
        StakesUpTo { most } => format!("“下注”加金币数（1 到 {most}）"),
        MoveWord(choice) => format!("“{}”", move_name(choice)),
        OneOf(choices) if choices.is_empty() => "无".into(),
        OneOf(choices) => choices.join("或"),

        Says(who, said) => format!("{}报 {}。", subject(&who), numbers(said, "、")),
        Takes { who, step, heap: it } => format!("{}从{}拿走 {step} 个。", subject(&who), heap(it)),
        Hits(who) => format!("{}要牌。", subject(&who)),
        Stands(who) => format!("{}停牌。", subject(&who)),
        Deals(who, coins) => format!("{}下注 {coins} 枚金币，发牌。", subject(&who)),
        Resigns(who) => format!("{}认输。", subject(&who)),
        Stakes(who, coins) => format!("{}下注 {coins} 枚金币。", subject(&who)),
        Passes(who) => format!("{}这一局不下注。", subject(&who)),
        Doubles(who) => format!("{}加倍。", subject(&who)),
        Splits(who) => format!("{}分牌。", subject(&who)),
        Surrenders(who) => format!("{}投降。", subject(&who)),
        Draws(it, drawn, hand) => format!("{}拿到 {}，现在是 {}。", holder(&it), card(drawn), cards(&hand)),
        NobodyStaked => "没有人下注，请重新下注。".into(),

        Said(who, count) => format!("{}报到了 {count}。", subject(&who)),
        NobodyCanMove { target } => format!("每一步都会超过 {target}，所以谁也走不了。"),
        EndedShort { who, count, target, some_step_fits } => format!(
            "{}走了最后一步。报到 {count} 就停了，到不了 {target}，因为{}。",
            subject(&who),
            if some_step_fits { "不超过目标的走法都被规则禁止了" } else { "再走就会超过目标" },
        ),
        NoMoveLeft => "已经没有可拿的了。".into(),
        LastOneLeft(who) => format!("{}不战而胜！", subject(&who)),
        Wins(who) => format!("{}赢了！", subject(&who)),
        Loses(who) => format!("{}输了！", subject(&who)),
        Shows(who, hand) => format!("{}亮牌 {}。", subject(&who), cards(&hand)),
        JokerEndedIt => "王牌结束了本局。".into(),
        WinsTheGame { who, stake, reason, won, lost, target, ties } => {
            let prize = stake.map_or("赢了".into(), |coins| format!("赢得 {coins} 枚金币"));
            let why = match reason {
                Reason::Tie => format!("双方都是 {won} 点，平局算{}赢", role(ties)),
                Reason::Bust => format!("{lost} 点超过了 {target} 点"),
                Reason::BothBust => format!("双方都爆牌，{won} 点小于 {lost} 点"),
                Reason::HigherTotal => format!("{won} 点大于 {lost} 点"),
                Reason::FullHand if lost > target => format!("满手 {won} 点获胜，而且 {lost} 点已经爆牌"),
                Reason::FullHand => format!("满手 {won} 点胜过 {lost} 点"),
            };
            format!("{}{prize}：{why}。", subject(&who))
        }
        TakesTheMatch(who) => format!("{}赢走了全部金币，拿下整场比赛。", subject(&who)),
        TakesTheStake(who, coins) => format!("本局的 {coins} 枚金币归{}。", object(&who).trim_end()),
        BankerShows(hand) => format!("庄家亮牌 {}。", cards(&hand)),
        Settles { holder: it, hand, gain, reason } => {
            let result = match gain.cmp(&0) {
                Ordering::Greater => format!("赢得 {gain} 枚金币"),
                Ordering::Less => format!("输掉 {} 枚金币", -gain),
                Ordering::Equal => "退还赌注".into(),
            };
            let why = match (reason, gain > 0) {
                (table::Reason::Natural, true) => "是天牌，",
                (table::Reason::Natural, false) => "庄家是天牌，",
                (table::Reason::FullHand, true) => "是满手，",
                (table::Reason::FullHand, false) => "庄家是满手，",
                (table::Reason::Tie, _) => "平局，",
                (table::Reason::Surrender, _) => "投降，",
                // The hands show these.
                (table::Reason::Bust | table::Reason::BankerBust | table::Reason::HigherTotal, _) => "",
            };
            format!("{}的牌是 {}，{why}{result}。", holder(&it), cards(&hand))
        }
        HasNoCoinsLeft(who) => format!("{}的金币输光了。", subject(&who)),
        TableIsClosed => "桌上没有人了，牌局结束。".into(),

        NoSuchSeat { seat, seats } => format!("没有 {seat} 号座位：座位是 0 到 {} 号", seats - 1),
        GameOver => "这一局已经结束了".into(),
        OutOfTurn(who) => format!("现在轮到{}", object(&who).trim_end()),
        IsOut(who) => format!("{}已经退出了", subject(&who)),
        Unreadable { found, choices } => format!("看不懂“{found}”。请输入：{choices}"),
        WrongNumber { found, next } => format!("“{found}”不对：要按顺序接着报，下一个数是 {next}"),
        IllegalStep { step, rule, left, legal } => {
            let why = match rule {
                Restriction::Steps => "",
                Restriction::NoRepeat => "，因为不能和上一步相同",
                Restriction::Die => "，因为骰子不能翻到对面",
                Restriction::Growth => "，因为比上一步多得太多",
                Restriction::Uses => "，因为这种步数已经用完了",
                Restriction::Target => "，因为没剩那么多",
            };
            let instead = if legal.remaining() == 0 { "不够一步".into() } else { format!("这一步可以是 {} 个", one_of(&legal)) };
            format!("这一步不能是 {step} 个{why}：还剩 {left} 个，{instead}")
        }
        HeapIsEmpty => "那一堆已经拿完了，请换一堆".into(),
        NoSuchHeap { heap: it, first, last } => format!("没有{}：只有{}到{}", heap(it), heap(first), heap(last)),
        HandInPlay => "这一局还没打完，请先要牌或停牌".into(),
        NotDealt => "还没发牌，请先下注".into(),
        IllegalStake { stake, max } => format!("不能下注 {stake}：须在 1 到 {max} 之间"),
        StakeCouldOverflow { stake, max } => format!("不能下注 {stake}：赢了金币会超出上限，最多下注 {max}"),
        NoDoubling => "这套规则不能加倍，请要牌或停牌".into(),
        TooLateToDouble => "只有第一次选择时才能加倍，请要牌或停牌".into(),
        TooPoorToDouble { needed, coins } => format!("加倍需要 {needed} 枚金币，现在只有 {coins} 枚，请要牌或停牌"),
        NoDoubleAfterSplit => "这桌分牌后不能加倍，请要牌或停牌".into(),
        NoSplitting => "这桌不能分牌".into(),
        NotAPair => "手里正好两张牌、点数相同，才能分牌".into(),
        TooManyHands { max } => format!("不能再分了：最多 {max} 手"),
        TooPoorToSplit { needed, coins } => format!("分牌需要 {needed} 枚金币，现在只有 {coins} 枚，请要牌或停牌"),
        NoSurrender => "这桌不能投降".into(),
        TooLateToSurrender => "要过牌或分过牌就不能投降了，请要牌或停牌".into(),
        RecordFull { limit } => format!("对局太长，无法继续：这样的操作最多 {limit} 次"),
        UnknownGame { found, games } => format!("没有“{found}”这个游戏。可以玩：{}", listed(games.iter().map(|it| naming(it.name()).title), "、")),
        WrongSeats { game, seats, allowed } => {
            let allowed = match allowed.into_inner() {
                (fewest, u32::MAX) => format!("至少要 {fewest}"),
                (fewest, most) if fewest == most => format!("只能 {most}"),
                (fewest, most) => format!("只能 {fewest} 到 {most}"),
            };
            format!("“{}”{allowed} 个人玩，不能是 {seats} 个", naming(game).title)
        }
        TwentyOneIsForTwo { seats } => format!("“二十一点”只能 2 个人玩，不能是 {seats} 个；“黑杰克”和“十点半”最多可以 7 个人玩"),
        NothingToChoose => "现在没有需要做的选择".into(),
        TooLargeToSolve => "这套规则规模太大，电脑算不出来".into(),
        Stopped => "电脑还没算完就被叫停了".into(),
        NoBestPlay => "只有两人玩的报数和分堆游戏才有提示和复盘".into(),
        BadStrategy => "电脑的策略没有给出走法".into(),

        Saying { numbers: said, is_spoken: true, .. } => format!("报 {}", numbers(said, "、")),
        Saying { step, numbers: said, is_spoken: false } => format!("报 {step} 个数，报到 {}", said.end()),
        Taking { step, heap: it } => format!("从{}拿 {step} 个", heap(it)),
        Hint { doing, wins_now: true } => format!("提示：{doing}，就赢了。"),
        Hint { doing, wins_now: false } => format!("提示：{doing}，就能保持必胜。"),
        NoWinningMove => "提示：只要对方不失误，这里怎么走都赢不了。等对方出错吧。".into(),
        Advice { advice, target } => format!(
            "建议：{}。要牌胜率 {}，停牌胜率 {}。下一张爆牌的概率是 {}，凑成 {target} 点的概率是 {}。",
            move_name(advice.optimal_move().into()),
            percent(advice.win_chance(Action::Hit)),
            percent(advice.win_chance(Action::Stand)),
            percent(advice.bust_chance()),
            percent(advice.target_chance()),
        ),
        TableAdvice { best, gains } => format!(
            "建议“{}”。每枚金币的平均收益：{}。",
            move_name(best.into()),
            listed(gains.into_iter().map(|(choice, gain)| format!("{} {gain:+.3}", move_name(choice.into()))), "，"),
        ),
        HadTheLosingSeat(who) => format!("{}这一方本来就必败：只要对方不失误，就一定是对方赢。", subject(&who)),
        MadeNoMistake(who) => format!("{}没有走错。", subject(&who)),
        Slipped { who, number, count, played, better } => {
            let at = match count {
                _ if number == 1 => "开局".into(),
                Some(count) => format!("报到 {count}（第 {number} 步）"),
                None => format!("第 {number} 步"),
            };
            format!("{at}时，{}本来必胜，却选择了{played}。应该{better}。", subject(&who))
        }
        LandOn { counts, more, pair } => {
            let how = match pair {
                Some(pair) => format!("让两人这一轮合起来报 {pair} 个数"),
                None => "再抢到其中一个，或者已经赢了".into(),
            };
            format!("诀窍是抢到 {}{}：无论对方怎么报，你都能{how}。", listed(counts, "、"), and_more(more))
        }
        Balance { misere } => format!(
            "诀窍是把每堆拆成 1、2、4……（每种最多一个），拿完后让每种的个数都是偶数。对方一动就会破坏平衡，而你总能补回来。{}",
            if misere { "如果拿完后每堆最多只剩一个，则要留下奇数堆。" } else { "" },
        ),
        Fibonacci => "诀窍是把剩下的数拆成 1、2、3、5、8、13……之和（每次拆出最大的），然后报其中最小的那一份。".into(),
        BeginBy(doing) => format!("只要不失误，先手必胜：第一步{doing}。之后怎么走，可以看提示。"),
        NoFirstMoveWins => "只要后手不失误，先手怎么走都赢不了。怎么应对，可以看提示。".into(),

        Sentence(clause) => format!("{clause}。"),
        Paragraph(sentences) => sentences.concat(),
    }
}

/// A name at the start of a clause. Latin letters and digits are set off by a space.
fn subject(who: &Who) -> String {
    let name = match who {
        Who::You => "你".into(),
        Who::Named(name) => name.clone(),
        Who::Seat(seat) => format!("{seat} 号"),
    };
    if name.ends_with(|c: char| c.is_ascii_alphanumeric()) { name + " " } else { name }
}

/// A name in the middle of a clause.
fn object(who: &Who) -> String {
    let name = subject(who);
    if name.starts_with(|c: char| c.is_ascii_alphanumeric()) { format!(" {name}") } else { name }
}

/// "小明", "小明的第 2 手".
fn holder(holder: &Holder) -> String {
    subject(&holder.who) + &which_hand(holder)
}

fn which_hand(holder: &Holder) -> String {
    holder.number.map(|number| format!("的第 {number} 手")).unwrap_or_default()
}

/// "1 或 2", "1 到 10", "1、3 或 4".
fn one_of(steps: &Moves) -> String {
    /// More ranges than this would bury the sentence.
    const MAX_RANGES: usize = 12;
    let mut ranges = steps.ranges();
    let mut items = Vec::new();
    for range in ranges.by_ref().take(MAX_RANGES) {
        match (*range.start(), *range.end()) {
            (first, u64::MAX) if u64::MAX - first > 1 => items.push(format!("至少 {first}")),
            (first, last) if last - first > 1 => items.push(format!("{first} 到 {last}")),
            _ => items.extend(range.map(|step| step.to_string())),
        }
    }
    match items.split_last() {
        Some(_) if ranges.next().is_some() => items.join("、") + "……",
        Some((last, others @ [_, ..])) => format!("{} 或 {last}", others.join("、")),
        Some(_) | None => items.concat(),
    }
}

/// "2 赔 3": the stake comes first.
fn odds(payout: Payout) -> String {
    format!("{} 赔 {}", payout.staked(), payout.pays())
}

fn fate(convention: Convention) -> &'static str {
    if convention == Convention::Misere { "落败" } else { "获胜" }
}

/// A heap in the middle of a clause. Chinese counts heaps from 1.
fn heap(heap: Heap) -> String {
    match heap {
        Heap::Letter(letter) => format!(" {letter} 堆"),
        Heap::Number(number) => format!("第 {} 堆", number as u128 + 1),
    }
}

fn role(role: Role) -> &'static str {
    match role {
        Role::Banker => "庄家",
        Role::Challenger => "闲家",
    }
}

fn move_name(choice: AnyMove) -> String {
    match choice {
        AnyMove::Action(Action::Hit) => "要牌".into(),
        AnyMove::Action(Action::Stand) => "停牌".into(),
        AnyMove::Stake(coins) => format!("下注 {coins}"),
        AnyMove::Resign => "认输".into(),
        AnyMove::Pass => "过".into(),
        AnyMove::Double => "加倍".into(),
        AnyMove::Split => "分牌".into(),
        AnyMove::Surrender => "投降".into(),
        AnyMove::Step(_) | AnyMove::Take(_) => choice.to_string(),
    }
}

fn rank_name(rank: Option<Rank>) -> String {
    rank.map_or("王".into(), |rank| rank.to_string())
}

fn card(card: Card) -> String {
    match card {
        Card::BLACK_JOKER => "小王".into(),
        Card::RED_JOKER => "大王".into(),
        _ => format!("{card:#}"),
    }
}

/// "7♥ 8♠（15 点）".
fn cards(shown: &Shown) -> String {
    let soft = if shown.hand.is_soft() { "软 " } else { "" };
    let bust = if shown.is_bust { "，爆牌" } else { "" };
    let cards = listed(shown.hand.cards().iter().copied().map(card), " ");
    format!("{cards}（{soft}{} 点{bust}）", shown.total)
}

fn and_more(more: bool) -> &'static str {
    if more { "……" } else { "" }
}
