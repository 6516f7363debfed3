//! The games in Simplified Chinese.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::phrase::{Shown, listed, numbers, percent};
use super::{Bonus, Button, Heap, Holder, Naming, Phrase, Who, example_stake, example_take};
use crate::cards::{Card, Rank};
use crate::counting::{Convention, Moves, Restriction};
use crate::host::{AnyGame, AnyMove, StartError};
use crate::table::{self, Payout, Ties};
use crate::twenty_one::{Action, Reason, Role};
use crate::{AllowedMoves, Obstacle, PlayError};

#[rustfmt::skip]
pub(super) fn naming(game: &str) -> Naming {
    let is = Naming::new;
    match game {
        "grab-30" => is("抢 30", "每次报 1 或 2 个数，报到 30 的人赢。").or(&["抢三十"]),
        "grab-50" => is("抢 50", "每次报 1 或 2 个数，报到 50 的人赢。").or(&["抢五十"]),
        "baskin-robbins-31" => is("31 冰淇淋", "每次报 1 到 3 个数，报到 31 的人输。"),
        "matchsticks" => is("21 根火柴", "每次数 1 到 3 根，拿到第 21 根的人输。"),
        "bachet" => is("巴什博弈 100", "每次报 1 到 10 个数，报到 100 的人赢。").or(&["巴什博弈"]),
        "nim" => is("尼姆", "每次从一堆里拿任意个，拿到最后一个的人赢。").or(&["尼姆游戏"]),
        "marienbad" => is("马里昂巴", "每次从一堆里拿任意个，拿到最后一个的人输。"),
        "fibonacci-nim" => is("斐波那契尼姆", "抢 20，每步最多是上一步的两倍。"),
        "thirty-one" => is("三十一点纸牌", "用 1 到 6 各四张牌抢 31。").or(&["三十一点", "31点"]),
        "die-31" => is("翻骰子抢 31", "每步把骰子翻到相邻的一面，抢 31。"),
        "twenty-one" => is("二十一点", "两人暗牌比点数，赌金币。").or(&["21点"]),
        "blackjack" => is("黑杰克", "最多七人，明牌对庄家，比谁更接近 21 点。"),
        "ten-and-a-half" => is("十点半", "最多七人，明牌对庄家，比谁更接近十点半。").or(&["10点半"]),
        "casino-blackjack" => is("赌场黑杰克", "六副牌的黑杰克，可以分牌和投降。"),
        _ => is("", ""),
    }
}

/// One phrase to a line reads better than the formatter's way.
#[rustfmt::skip]
pub(super) fn say(phrase: Phrase) -> String {
    use Phrase::*;
    match phrase {
        CountUp { steps, target } => format!("大家轮流报数，每次报 {} 个数，最多报到 {target}。", one_of(&steps)),
        SecondSteps(steps) => format!("后手不一样，每次报 {} 个数。", one_of(&steps)),
        NoRepeat => "不能和上家报一样多。".into(),
        Die { opposites_add_to } => format!("每次把骰子翻到旁边一面，翻到几就报几个数，不能不翻，也不能翻到对面（对面两数加起来是 {opposites_add_to}）。"),
        SecondDie { opposites_add_to } => format!("后手的骰子，对面两数加起来是 {opposites_add_to}。"),
        Growth(1) => "不能比上家报得多。".into(),
        Growth(times) => format!("最多报上家的 {times} 倍。"),
        Uses(times) => format!("同样的个数，两人加起来只能用 {times} 次。"),
        Overshoot => "最后一次报过头也算。".into(),
        Short => "剩下的不够报，就全报完。".into(),
        WhoeverSays { target, convention } => format!("谁报到 {target} 谁{}。", fate(convention)),
        WhoeverMovesLast(convention) => format!("谁走最后一步谁{}。", fate(convention)),
        TakeFromOneHeap(None) => "两人轮流拿，每次只从一堆里拿，拿几个都行。".into(),
        TakeFromOneHeap(Some(steps)) => format!("两人轮流拿，每次从一堆里拿 {} 个。", one_of(&steps)),

        HiddenHands { target, max_cards } => format!("这不是赌场的黑杰克，双方的牌都不亮。每人最多 {max_cards} 张，比谁更接近 {target} 点，不能超。"),
        OrderOfPlay => "先各发一张。然后庄家先、闲家后，轮流选要牌（再拿一张）还是停牌。停了就不能再要，对方还可以接着要。".into(),
        EndOfAGame { target, ties } => format!(
            "有人到了 {target} 点或更多，或者两人都不要了，这一轮走完就开牌。\
             超过 {target} 点叫爆牌，谁爆谁输；都爆了，点数小的赢。点数相同，{}赢。",
            role(ties),
        ),
        FullHandWins { max_cards, loses_to_a_natural } => format!(
            "拿满 {max_cards} 张还没爆叫{}，比没拿满的牌都大{}。",
            full_hand(max_cards),
            if loses_to_a_natural { "，只有起手两张正好满点的除外" } else { "" },
        ),
        Points(unusual) if unusual.is_empty() => "牌面是几就算几点。".into(),
        Points(unusual) => {
            let alike = unusual.chunk_by(|one, next| one.1 == next.1).map(|ranks| {
                let names = listed(ranks.iter().map(|(rank, _)| rank_name(*rank)), "、");
                format!("{}算{}", spaced(&names).trim_start(), points(&ranks[0].1))
            });
            format!("{}，其余按牌面算。", listed(alike, "，"))
        }
        LeftOut(ranks) => format!("不含{}。", spaced(&listed(ranks.into_iter().map(rank_name), "、")).trim_end()),
        SoftAces { low, high } => format!("A 算{}或{}，不爆就往大了算（最多一张），这时叫软牌。", points(&low), points(&high)),
        ForCoins => "两人轮流坐庄，每局先下注，输的一方照注赔。谁先输光，比赛就结束。".into(),

        OpenHands { target, max_cards } => format!("大家各自跟庄家比，看谁更接近{}，不能超{}。", points(&target), up_to(max_cards)),
        StakeLimits { least, most } => format!("每注{} 枚金币。", limits(least, most)),
        OrderOfARound { opening } => format!(
            "先下注，不想玩这局就说“过”。{}。然后挨个要牌（再拿一张），够了就停牌。",
            if opening == 1 { "每人发一张明牌，庄家一张暗牌" } else { "每人发两张明牌，庄家一明一暗" },
        ),
        Doubling => "还没要牌时可以加倍：赌注翻一倍，只再拿一张。".into(),
        Splitting { max_hands, aces_get_one_card } => format!(
            "两张牌点数一样可以分牌：拆成两手，各下一样的注，最多分到 {max_hands} 手。{}",
            if aces_get_one_card { "分 A 每手只补一张。" } else { "" },
        ),
        DoubleAfterSplit(true) => "分牌后也能加倍。".into(),
        DoubleAfterSplit(false) => "分牌后不能加倍。".into(),
        Surrendering => "还没要牌、也没分牌时可以投降，只输一半（零头进一）。".into(),
        Packs(packs) => format!("用 {packs} 副牌，每局重洗。"),
        BankerDraws { stands_at, hits_soft, max_cards } => {
            let soft = if hits_soft { format!("，软{}也要补", points(&stands_at)) } else { String::new() };
            format!("最后庄家亮牌，不到{}就得补牌{soft}{}。", points(&stands_at), up_to(max_cards))
        }
        BankerMayRest { has_naturals, has_surrender } => format!(
            "要是闲家全都{}，庄家就不补了。{}",
            match (has_naturals, has_surrender) {
                (false, false) => "爆了",
                (false, true) => "爆了或投降了",
                (true, false) => "爆了或起手就满点",
                (true, true) => "爆了、投降了或起手就满点",
            },
            if has_naturals { "庄家起手就满点，这局直接结算。" } else { "" },
        ),
        EndOfARound { target, ties } => format!(
            "超过{}叫爆牌，不管庄家什么牌都算输。赢了 1 赔 1。点数相同，{}。",
            points(&target),
            match ties {
                Ties::Banker => "庄家赢",
                Ties::Seat => "闲家赢",
                Ties::Push => "不输不赢",
            },
        ),
        NaturalPays { target, pays } => format!("起手两张正好{}叫{}，比别的牌都大，{}。", points(&target), natural(&target), odds(pays)),
        TargetPays { target, pays } => format!("正好{}赢了，{}。", points(&target), odds(pays)),
        FullHandPays { max_cards, pays } => format!("拿满 {max_cards} 张赢了，{}。", odds(pays)),
        LargestPayoutOnly => "两样都占，按高的赔。".into(),
        RoundedDown => "赢的零头不算。".into(),

        TargetIs(target) => format!("目标是 {target}。"),
        LastMoveLoses => "谁走最后一步谁输。".into(),
        CountIs(0) => "还没人报数。".into(),
        CountIs(count) => format!("已经报到 {count}。"),
        DieShows(face) => format!("骰子现在是 {face}。"),
        LastStepWas(step) => format!("上家报了 {step} 个数。"),
        UsesLeft { each, more } => format!(
            "还能用：{}{}。",
            listed(each.into_iter().map(|(step, uses)| format!("{step}（剩 {uses} 次）")), "、"), and_more(more),
        ),
        HeapsHold { each, more } => format!(
            "{}{}。",
            listed(each.into_iter().map(|(it, left)| format!("{}剩 {left} 个", heap(it).trim_start())), "，"), and_more(more),
        ),
        HasCoins(who, coins) => format!("{}有 {coins} 枚金币。", subject(&who)),
        GameIsFor(stake) => format!("这局赌 {stake} 枚金币。"),
        Banks(who) => format!("{}坐庄。", subject(&who)),
        Holds(who, hand) => format!("{}的牌是 {}。", subject(&who), cards(&hand)),
        HasCards { who, cards, stood: true } => format!("{}有 {cards} 张牌，不要了。", subject(&who)),
        HasCards { who, cards, stood: false } => format!("{}有 {cards} 张牌。", subject(&who)),
        ToMove(who) => format!("轮到{}了。", object(&who)),
        ToPlayHand(it) => format!("轮到{}{}了。", object(&it.who), which_hand(&it)),
        ToStake(who) => format!("请{}下注。", object(&who)),
        BankerHasAHiddenCard { open_card: None } => "庄家：一张暗牌。".into(),
        BankerHasAHiddenCard { open_card: Some(it) } => format!("庄家：{} 和一张暗牌。", card(it)),
        HoldsFor(it, hand, stake) => format!("{}：{}，下注 {stake}。", holder(&it).trim_end(), cards(&hand)),
        HasLeft(who) => format!("{}已离桌。", subject(&who)),
        TooPoorToStay(who, least) => format!("{}的金币不够下注了，每注至少 {least} 枚。", subject(&who)),
        ToStakeOrPass(seats) => format!("等待下注：{}。", names(&seats)),

        Turn { who, choices, is_a_step: true } => format!("轮到{}了：要报几个数？请输入 {choices}。", object(&who)),
        Turn { who, choices, is_a_step: false } => format!("轮到{}了：请输入{choices}。", object(&who)),
        TurnToSay { who, steps, next } => format!("轮到{}了：从 {next} 开始，报 {} 个数。", object(&who), one_of(&steps)),
        TurnWithHand { holder: it, hand, choices } => format!("轮到{}{}了，手里是 {}：请输入{choices}。", object(&it.who), which_hand(&it), cards(&hand)),
        WaitingForStakes { seats, example, least, most } => format!(
            "等待下注：{}，请输入“下注 {example}”（{}）或“过”。",
            names(&seats),
            if least > 1 || most.is_some() { format!("每注{}", limits(least, most)) } else { "多少自己定".into() },
        ),
        Allowed(moves) => allowed(moves),
        MoveWord(choice) => format!("“{}”", move_name(choice)),

        Says(who, said) => format!("{}报 {}。", subject(&who), numbers(said, "、")),
        Takes { who, step, heap: it } => format!("{}从{}拿走 {step} 个。", subject(&who), heap(it)),
        Does(who, choice) => format!("{}{}。", subject(&who), move_name(choice)),
        Deals(who, coins) => format!("{}发牌，这局赌 {coins} 枚金币。", subject(&who)),
        Leaves(who) => format!("{}离桌。", subject(&who)),
        PutsUp(who, coins) => format!("{}下注 {coins} 枚金币。", subject(&who)),
        Passes(who) => format!("{}这局不下。", subject(&who)),
        Draws { holder: it, by, card: drawn, hand } => {
            let by = by.map(|choice| move_name(choice.into()) + "，").unwrap_or_default();
            format!("{}{by}拿到{}：{}。", holder(&it), spaced(&card(drawn)), cards(&hand))
        }
        NobodyStaked => "没人下注，重新来。".into(),

        Said(who, count) => format!("{}报到了 {count}。", subject(&who)),
        NobodyCanMove { target } => format!("怎么报都会超过 {target}，谁也走不了。"),
        EndedShort { who, count, target, some_step_fits } => format!(
            "{}走了最后一步。{}，所以停在 {count}，到不了 {target}。",
            subject(&who),
            if some_step_fits { "剩下的报法规则都不让用" } else { "再报就超了" },
        ),
        NoMoveLeft => "没有能拿的了。".into(),
        LastOneLeft(who) => format!("{}不战而胜！", subject(&who)),
        Wins(who) => format!("{}赢了！", subject(&who)),
        Loses(who) => format!("{}输了！", subject(&who)),
        Shows(who, hand) => format!("{}亮牌：{}。", subject(&who), cards(&hand)),
        JokerEndedIt => "摸到王，直接开牌。".into(),
        WinsTheGame { who, loser, stake, reason, max_cards, won, lost, target, ties } => {
            let prize = stake.map_or("赢了".into(), |coins| format!("赢了 {coins} 枚金币"));
            let why = match reason {
                Reason::Tie => format!("都是 {won} 点，点数相同{}赢", role(ties)),
                Reason::Bust => format!("{}是 {lost} 点，爆了", subject(&loser)),
                Reason::BothBust => format!("两家都爆了，{won} 点比 {lost} 点小"),
                Reason::HigherTotal => format!("{won} 点比 {lost} 点大"),
                Reason::FullHand if lost > target => format!("{}，{}是 {lost} 点，还爆了", full_hand(max_cards), subject(&loser)),
                Reason::FullHand => format!("{}比 {lost} 点大", full_hand(max_cards)),
            };
            format!("{}{prize}：{why}。", subject(&who))
        }
        TakesTheMatch(who) => format!("{}赢光了对方的金币，拿下整场比赛。", subject(&who)),
        TakesTheStake(who, coins) => format!("这局的 {coins} 枚金币归{}。", object(&who).trim_end()),
        BankerShows(hand) => format!("庄家亮牌：{}。", cards(&hand)),
        Settles { holder: it, hand, gain, reason, max_cards, bonus } => {
            let why = match (reason, gain.cmp(&0)) {
                (table::Reason::Natural, Ordering::Less) => "庄家起手就满点，".into(),
                (table::Reason::FullHand, Ordering::Less) => format!("庄家{}，", full_hand(max_cards)),
                (table::Reason::FullHand, _) => format!("{}！", full_hand(max_cards)),
                (table::Reason::Tie, Ordering::Less) => String::new(),
                (table::Reason::Tie, _) => "点数相同，".into(),
                (table::Reason::Surrender, _) => "投降，".into(),
                // The hands show these.
                (table::Reason::Bust | table::Reason::BankerBust | table::Reason::HigherTotal | table::Reason::Natural, _) => String::new(),
            };
            let result = match gain.cmp(&0) {
                Ordering::Greater => format!("赢 {gain} 枚金币"),
                Ordering::Less => format!("输 {} 枚金币", -gain),
                Ordering::Equal => "不输不赢".into(),
            };
            let pays = match bonus {
                None if reason == table::Reason::Tie && gain < 0 => "：点数相同，庄家赢".into(),
                None => String::new(),
                Some(Bonus::Natural(pays)) => format!("（{} {}）", natural(&hand.total), odds(pays)),
                Some(Bonus::OnTheTarget(pays)) => format!("（正好{} {}）", points(&hand.total), odds(pays)),
                Some(Bonus::AtTheHandLimit(pays)) => format!("（{} {}）", full_hand(max_cards), odds(pays)),
            };
            format!("{}：{}，{why}{result}{pays}。", holder(&it).trim_end(), cards(&hand))
        }
        HasNoCoinsLeft(who) => format!("{}输光了。", subject(&who)),
        TableIsClosed => "桌上没人了，散场。".into(),

        Refused { error, who } => refusal(error, &who),
        InTheWay(obstacle) => in_the_way(obstacle),
        NoGame(StartError::UnknownName { found, .. }) => format!("没有“{found}”这个游戏。可以玩：{}", listed(AnyGame::names().map(|it| naming(it.name()).title), "、")),
        NoGame(StartError::Seats { name: "twenty-one", seats: seats @ 3.., .. }) => format!("“二十一点”只能两个人玩，{seats} 个人可以玩“黑杰克”或“十点半”，最多坐 7 个"),
        NoGame(StartError::Seats { name, seats, allowed, .. }) => {
            let allowed = match (*allowed.start(), *allowed.end()) {
                (fewest, u32::MAX) => format!("至少要 {fewest}"),
                (fewest, most) if fewest == most => format!("只能 {most}"),
                (fewest, most) => format!("只能 {fewest} 到 {most}"),
            };
            format!("“{}”{allowed} 个人玩，{seats} 个人不行", naming(name).title)
        }
        NothingToChoose => "现在不用选".into(),
        TooLargeToSolve => "这套规则太复杂，电脑算不出来".into(),
        Stopped => "电脑还没算完就被叫停了".into(),
        NoBestPlay => "只有两人玩的报数和分堆游戏才算得出必胜走法".into(),
        BadStrategy => "电脑不知道该怎么走".into(),

        Saying { numbers: said, is_spoken: true, .. } => format!("报 {}", numbers(said, "、")),
        Saying { step, numbers: said, is_spoken: false } => format!("报 {step} 个数，报到 {}", said.end()),
        Taking { step, heap: it } => format!("从{}拿 {step} 个", heap(it)),
        Hint { doing, wins_now: true } => format!("提示：{doing}，就赢了。"),
        Hint { doing, wins_now: false } => format!("提示：{doing}，就稳赢。"),
        NoWinningMove => "提示：对方不出错的话，怎么走都赢不了，等对方失误吧。".into(),
        Advice { advice, target } => format!(
            "建议：{}。要牌胜率 {}，停牌胜率 {}。下一张有 {} 会爆，有 {} 正好凑成 {target} 点。",
            move_name(advice.optimal_move().into()),
            percent(advice.win_chance(Action::Hit)),
            percent(advice.win_chance(Action::Stand)),
            percent(advice.bust_chance()),
            percent(advice.target_chance()),
        ),
        TableAdvice { best, gains } => format!(
            "建议“{}”。每下 1 枚金币，平均输赢：{}。",
            move_name(best.into()),
            listed(gains.into_iter().map(|(choice, gain)| format!("{} {gain:+.3}", move_name(choice.into()))), "，"),
        ),
        HadTheLosingSeat(who) => format!("{}这边本来就吃亏：对方不出错就稳赢。", subject(&who)),
        GaveAChance(who) => format!("不过{}走错了一步。", object(&who)),
        MadeNoMistake(who) => format!("{}没有走错。", subject(&who)),
        Slipped { who, number, count, played, better } => {
            let at = match count {
                _ if number == 1 => "开局".into(),
                Some(count) => format!("报到 {count}（第 {number} 步）"),
                None => format!("第 {number} 步"),
            };
            format!("{at}时，{}本来稳赢，可惜选了{played}。应该{better}。", subject(&who))
        }
        LandOn { counts, more, pair } => {
            let how = match pair {
                Some(pair) => format!("跟对方凑成 {pair} 个数"),
                None => "再抢到其中一个，要不就已经赢了".into(),
            };
            format!("诀窍是抢到 {}{}：不管对方怎么报，你都能{how}。", listed(counts, "、"), and_more(more))
        }
        Balance { misere } => format!(
            "诀窍是把每堆拆成 1、2、4……（每种最多一个），拿完让每种都成双。对方一动就不成双了，你总能再补回来。{}",
            if misere { "要是拿完每堆最多只剩一个，就改成留单数堆。" } else { "" },
        ),
        Fibonacci => "诀窍是把剩下的数拆成 1、2、3、5、8、13……之和（每次拆最大的），然后报最小的那一份。".into(),
        BeginBy(doing) => format!("先手不出错就稳赢：第一步{doing}。后面怎么走，可以看提示。"),
        NoFirstMoveWins => "后手不出错的话，先手怎么走都赢不了。怎么应对，可以看提示。".into(),

        TheComputer => "电脑".into(),
        Nameless => "玩家".into(),
        Help => "输入“开局 抢30”开一局，只输入“开局”可以看有哪些游戏。其他人输入“加入”参加，输入“电脑”加一个电脑。\
            人齐了输入“开始”，不玩了输入“离开”。还可以输入“查看”、“规则”、“提示”、“金币”、“排行”。".into(),
        Games(titles) => format!("请输入“开局”和游戏名：{}。", listed(titles, "、")),
        Opens(Some((title, about))) => format!("新开一局：{title}。{about}"),
        Opens(None) => "新开一局，规则自定，输入“规则”可以查看。".into(),
        Gathering(members) if members.is_empty() => "想玩请输入“加入”。".into(),
        Gathering(members) => format!("已加入：{}。想玩请输入“加入”，加电脑请输入“电脑”，人齐了请输入“开始”。", names(&members)),
        Joins { who, next_round } => format!("{}{}。", subject(&who), if next_round { "下一局上桌" } else { "加入了" }),
        Withdraws(who) => format!("{}退出了。", subject(&who)),
        Begins(members) => format!("游戏开始，参加的有：{}。", names(&members)),
        TimeIsUp(who) => format!("{}超时了。", subject(&who)),
        CardsComeHere => "这场二十一点，你的牌会私信发到这里。".into(),
        BanksNext(who) => format!("下一局{}坐庄，按两人里较小的注来赌。", object(&who)),
        NeedsBothStakes => "这个游戏要两个人都下注才能玩。".into(),
        Closed => "游戏已关闭，想再玩请输入“开局”。".into(),
        HandIsVoid => "这局作废，金币不变。".into(),
        GetsAHint(who) => format!("{}看了提示。", subject(&who)),
        Ranked(rank, who, coins) => format!("第 {rank} 名：{}，{coins} 枚金币。", subject(&who).trim_end()),
        Typed(Button::New(title)) => format!("开局 {title}"),
        Typed(Button::Join) => "加入".into(),
        Typed(Button::Computer) => "电脑".into(),
        Typed(Button::Start) => "开始".into(),
        Typed(Button::Leave) => "离开".into(),
        Typed(Button::AllIn) => "梭哈".into(),
        Typed(Button::Move(choice)) => move_name(choice),
        NoHintNow => "轮到你走的时候才有提示。".into(),
        Addressed(who, sentence) => format!("{}：{sentence}", subject(&who).trim_end()),
        NoGameHere => "现在没有游戏，请输入“开局”或“帮助”。".into(),
        NotIn { may_join } => format!("你不在这局里，{}。", if may_join { "想玩请输入“加入”" } else { "想看请输入“查看”" }),
        AlreadyIn => "你已经加入了。".into(),
        NotYet { has_begun: false } => "还没开始，请先输入“开始”。".into(),
        NotYet { has_begun: true } => "你下一局才上桌。".into(),
        NoSeatIsFree { limit } => format!("人满了，最多 {limit} 个座位。"),
        AlreadyAnswered => "你这局已经定了，不能再改。".into(),

        Sentence(clause) => format!("{clause}。"),
        Paragraph(sentences) => sentences.concat(),
    }
}

#[rustfmt::skip]
fn refusal(error: &PlayError, who: &Who) -> String {
    use PlayError::*;
    match *error {
        NoSuchSeat { seat, seats: 1 } => format!("没有 {seat} 号座位，只有 0 号"),
        NoSuchSeat { seat, seats } => format!("没有 {seat} 号座位，只有 0 到 {} 号", seats - 1),
        GameOver => "这局已经结束了".into(),
        OutOfTurn { has_answered: false, .. } => format!("现在轮到{}", object(who).trim_end()),
        OutOfTurn { has_answered: true, .. } => format!("你这局已经定了，不能再改，还在等{}", object(who).trim_end()),
        SeatOut { least_stake: Some(least), .. } => format!("{}的金币不够最低的 {least} 枚，已经出局了", subject(who)),
        SeatOut { .. } => format!("{}已经出局了", subject(who)),
        Unreadable { ref choices, .. } => format!("没看懂，请输入{}", spaced(&allowed(choices)).trim_end()),
        WrongNumber { next, is_numbers: true, .. } => format!("报得不对，要按顺序接着报，下一个数是 {next}"),
        WrongNumber { next, is_numbers: false, .. } => format!("这不算报数，只发数字就行，从 {next} 开始"),
        IllegalStep { left: 0, .. } => "那一堆已经拿完了，换一堆吧".into(),
        IllegalStep { step, rule, left, ref legal, always, is_a_heap } => {
            let (verb, what) = if is_a_heap { ("拿", "个") } else { ("报", "个数") };
            let why = match rule {
                Restriction::Steps => String::new(),
                Restriction::NoRepeat => "不能和上家报一样多，".into(),
                Restriction::Die => "骰子不能翻到对面，".into(),
                Restriction::Growth => format!("{step} 个比上家多太多了，"),
                Restriction::Uses => format!("{step} 已经用完了，"),
                Restriction::Target => format!("只剩 {left} 个了，"),
            };
            if legal.remaining() == 0 {
                return format!("只剩 {left} 个，不够{verb}了");
            }
            format!("{why}{}只能{verb} {} {what}", if always { "每次" } else { "这次" }, one_of(legal))
        }
        NoSuchHeap { heap: named, heaps } => {
            let [named, first, last] = [named, 0, heaps - 1].map(|it| heap(Heap::new(it, heaps)));
            if heaps == 1 { format!("没有{named}，只有{first}") } else { format!("没有{named}，只有{first}到{last}") }
        }
        IllegalPlay { obstacle, ref choices } => format!("{}，请输入{}", in_the_way(obstacle), allowed(choices)),
        IllegalStake { stake, min, max } => format!("不能下 {stake}，只能下{}", limits(min, Some(max))),
        StakeOverflow { stake, max } => format!("不能下 {stake}，赢了金币就超上限了，最多下 {max}"),
        GameInProgress => "这一局还没结束，结束了才能再开".into(),
        TooFewCoins { needed, coins } => format!("要扣 {needed} 枚金币，这个人只有 {coins} 枚"),
        CoinsAtStake => "这个人已经下注，结算后才能改金币".into(),
        NotATable => "这个游戏开始后就不能加人、换人了".into(),
        RoundInPlay => "这局还没打完，打完才能上下桌".into(),
        SeatTaken { seat } => format!("{seat} 号座位有人了，换个空位吧"),
        NoSeatToJoin { seat, seats: next } => format!("没有 {seat} 号座位，下一个新座位是 {next} 号"),
        SeatLimit { limit } => format!("这桌最多坐 {limit} 个人，最少 1 个"),
        Full { limit } => format!("这局太长，记不下了：最多记 {limit} 次"),
    }
}

#[rustfmt::skip]
fn in_the_way(obstacle: Obstacle) -> String {
    use Obstacle::*;
    match obstacle {
        HandInPlay => "这局还没打完".into(),
        NotDealt => "还没发牌".into(),
        NoDoubling => "这桌不能加倍".into(),
        NoDoubleAfterSplit => "这桌分牌后不能加倍".into(),
        TooLateToDouble => "已经要了牌，不能加倍".into(),
        TooPoorToDouble { needed, coins } => format!("加倍一共要 {needed} 枚金币，你只有 {coins} 枚"),
        NoSplitting => "这桌不能分牌".into(),
        NotAPair => "手里正好两张、点数一样，才能分牌".into(),
        TooManyHands { limit } => format!("不能再分了，最多 {limit} 手"),
        TooPoorToSplit { needed, coins } => format!("分牌一共要 {needed} 枚金币，你只有 {coins} 枚"),
        NoSurrender => "这桌不能投降".into(),
        TooLateToSurrender => "已经要了牌或分了牌，不能投降".into(),
        NoInsurance => "这桌没有保险".into(),
    }
}

fn allowed(moves: &AllowedMoves) -> String {
    let mut phrases = Vec::new();
    match moves {
        AllowedMoves::Steps(steps) => phrases.push(one_of(steps)),
        AllowedMoves::Heaps { left, steps, .. } => {
            let is_limited = steps.remaining() < u64::MAX;
            let limit = if is_limited { format!("（{}）", one_of(steps)) } else { "".into() };
            if let Some((first, step)) = example_take(left, steps) {
                let first = heap(first);
                phrases.push(format!("哪一堆、拿几个{limit}，比如“{}拿 {step} 个”", first.trim()));
            }
        }
        AllowedMoves::Cards { stakes, others } => {
            if let Some(stakes) = stakes {
                let (least, most) = stakes.clone().into_inner();
                let example = example_stake(least, most);
                phrases.push(format!("“下注 {example}”（可下{}）", limits(least, Some(most))));
            }
            for choice in others.iter().flat_map(|name| name.parse::<table::Move>()) {
                phrases.push(say(Phrase::MoveWord(choice.into())));
            }
        }
    }
    match phrases.split_last() {
        None => "无".into(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{}或{last}", others.join("、")),
    }
}

/// Text in the middle of a clause. Latin letters and digits are set off by a space.
fn spaced(text: &str) -> String {
    let space = |is_needed: bool| if is_needed { " " } else { "" };
    let before = space(text.starts_with(|c: char| c.is_ascii_alphanumeric()));
    let after = space(text.ends_with(|c: char| c.is_ascii_alphanumeric()));
    format!("{before}{text}{after}")
}

/// A name in the middle of a clause.
fn object(who: &Who) -> String {
    match who {
        Who::You => "你".into(),
        Who::Named(name) => spaced(name),
        Who::Seat(seat) => format!(" {seat} 号"),
    }
}

/// A name at the start of a clause.
fn subject(who: &Who) -> String {
    object(who).trim_start().into()
}

fn names(seats: &[Who]) -> String {
    listed(seats.iter().map(|who| object(who).trim().to_string()), "、")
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
    if convention == Convention::Misere { "输" } else { "赢" }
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
    rank.map_or("大小王".into(), |rank| rank.to_string())
}

fn card(card: Card) -> String {
    match card {
        Card::BLACK_JOKER => "小王".into(),
        Card::RED_JOKER => "大王".into(),
        _ => format!("{card:#}"),
    }
}

/// A total in the middle of a clause: " 7 点", " 7 点半", "半点" or "十点半".
fn points(total: &str) -> String {
    match total.strip_suffix('½') {
        None => format!(" {total} 点"),
        Some("") => "半点".into(),
        Some("10") => "十点半".into(),
        Some(whole) => format!(" {whole} 点半"),
    }
}

fn natural(target: &str) -> &'static str {
    if target == "21" { "黑杰克" } else { "天牌" }
}

/// "五小", and "六小" with a hand limit of six.
fn full_hand(max_cards: usize) -> String {
    match "零一二三四五六七八九十".chars().nth(max_cards) {
        Some(cards) => format!("{cards}小"),
        None => format!("{max_cards} 小"),
    }
}

/// "7♥ 8♠（15 点）".
fn cards(shown: &Shown) -> String {
    let cards = listed(shown.hand.cards().iter().copied().map(card), " ");
    let total = points(&shown.total);
    let worth = if shown.is_natural {
        format!("{}！", natural(&shown.total))
    } else if shown.is_bust {
        format!("{total}，爆了")
    } else if total == "十点半" {
        format!("{total}！")
    } else if shown.hand.is_soft() {
        format!("软{total}")
    } else {
        total
    };
    format!("{cards}（{}）", worth.trim_start())
}

fn up_to(max_cards: Option<usize>) -> String {
    max_cards.map(|cards| format!("，最多 {cards} 张")).unwrap_or_default()
}

/// " 10 到 200", " 10" or "至少 10", in the middle of a clause.
fn limits(least: u64, most: Option<u64>) -> String {
    match most {
        Some(most) if most == least => format!(" {least}"),
        Some(most) => format!(" {least} 到 {most}"),
        None => format!("至少 {least}"),
    }
}

fn and_more(more: bool) -> &'static str {
    if more { "……" } else { "" }
}
