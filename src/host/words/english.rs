//! The games in English.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Ordering;

use super::phrase::{Shown, listed, numbers, percent};
use super::{Bonus, Button, Heap, Holder, Naming, Phrase, Who};
use crate::PlayError;
use crate::cards::{Card, Rank};
use crate::counting::{Convention, Moves};
use crate::host::AnyMove;
use crate::table::{self, Move, Payout, Ties};
use crate::twenty_one::{Action, Reason};

#[rustfmt::skip]
pub(super) fn naming(game: &str) -> Naming {
    let is = Naming::new;
    match game {
        "grab-30" => is("Grab 30", "Say 1 or 2 numbers. Whoever says 30 wins."),
        "grab-50" => is("Grab 50", "Say 1 or 2 numbers. Whoever says 50 wins."),
        "baskin-robbins-31" => is("Baskin Robbins 31", "Say 1 to 3 numbers. Whoever says 31 loses."),
        "matchsticks" => is("21 matchsticks", "Count off 1 to 3 matches. Whoever takes the 21st loses."),
        "bachet" => is("Bachet's 100", "Say 1 to 10 numbers. Whoever says 100 wins."),
        "nim" => is("Nim", "Take any number from one heap. The last to take wins."),
        "marienbad" => is("Marienbad", "Take any number from one heap. The last to take loses."),
        "fibonacci-nim" => is("Fibonacci nim", "Reach 20. A step may be at most twice the one before."),
        "thirty-one" => is("Thirty-one", "Reach 31 with four cards each of 1 to 6."),
        "die-31" => is("31 with a die", "Reach 31 by quarter turns of a die."),
        "twenty-one" => is("Twenty-one", "Draw hidden cards towards 21, for coins.").or(&["21"]),
        "blackjack" => is("Blackjack", "Up to seven draw open cards towards 21, against a banker."),
        "ten-and-a-half" => is("Ten and a half", "Up to seven draw open cards towards 10½, against a banker.").or(&["10½", "10.5"]),
        "casino-blackjack" => is("Casino blackjack", "Blackjack from six packs, with splitting and surrender."),
        _ => is("", ""),
    }
}

/// One phrase to a line reads better than the formatter's way.
#[rustfmt::skip]
pub(super) fn say(phrase: Phrase) -> String {
    use Phrase::*;
    match phrase {
        CountUp { steps, target } => format!("Take turns to count up to {target}, saying the next {}.", so_many_numbers(&steps)),
        SecondSteps(steps) => format!("The second player says {} instead.", so_many_numbers(&steps)),
        NoRepeat => "A move may not be the same size as the one before.".into(),
        Die { opposites_add_to } => format!(
            "Each move tips a die, so its size can be neither the face on top nor the one opposite. Opposite faces add up to {opposites_add_to}."
        ),
        SecondDie { opposites_add_to } => format!("For the second player they add up to {opposites_add_to}."),
        Growth(1) => "A move may be no larger than the one before.".into(),
        Growth(times) => format!("A move may be at most {times} times the one before."),
        Uses(times) => format!("Each size of move may be played {} in all.", plural(times, "time")),
        Overshoot => "A move may overshoot the target.".into(),
        Short => "If no step fits, say all that is left.".into(),
        WhoeverSays { target, convention } => format!("Whoever says {target} {}.", fate(convention)),
        WhoeverMovesLast(convention) => format!("Whoever makes the last move {}.", fate(convention)),
        TakeFromOneHeap(None) => "Take turns to take any number from one heap.".into(),
        TakeFromOneHeap(Some(steps)) => format!("Take turns to take {} from one heap.", steps.in_words()),

        HiddenHands { target, max_cards } => format!(
            "This is not blackjack: both hands are hidden. Get closest to {target} without going over, with up to {}.",
            plural(max_cards as u64, "card"),
        ),
        OrderOfPlay => "Each player is dealt one card. Then, in each round, first the banker and then the challenger \
            hits (takes a card) or stands. Standing is final, and the other player may go on alone.".into(),
        EndOfAGame { target, ties } => format!(
            "The game ends after a round in which a hand reaches or passes {target}, or when nobody can draw. \
             A hand over {target} is bust, and loses. If both are bust, the lower total wins. Ties go to the {ties}."
        ),
        FullHandWins { max_cards, loses_to_a_natural } => format!(
            "A hand of {} that is not bust is full, and beats any hand that is not{}.",
            plural(max_cards as u64, "card"),
            if loses_to_a_natural { ", except a natural" } else { "" },
        ),
        Points(unusual) if unusual.is_empty() => "Cards count as shown.".into(),
        Points(unusual) => format!(
            "Cards count as shown, with {}.",
            listed(unusual.iter().map(|(rank, points)| format!("{} = {points}", rank_name(*rank))), ", "),
        ),
        LeftOut(ranks) => format!("Left out: {}.", listed(ranks.into_iter().map(rank_name), ", ")),
        SoftAces { low, high } => format!("An ace counts {low}, but one ace counts {high} if that fits, and the total is then called soft."),
        ForCoins => "The players take turns to bank. Each game is for a stake, which its loser pays in coins. \
            The match is over when one player has none.".into(),

        OpenHands { target, max_cards } => format!(
            "Each seat plays against the banker, for coins. Get closer to {target} than the banker without going over{}.",
            up_to(max_cards),
        ),
        StakeLimits { most: Some(1), .. } => "A stake is 1 coin.".into(),
        StakeLimits { least, most } => format!("A stake is {} coins.", limits(least, most)),
        OrderOfARound { opening } => format!(
            "Each seat stakes or passes. Those who stake are dealt {}, and so is the banker, whose last card is hidden. \
             Each seat in turn then hits (takes a card) until it stands (takes no more).",
            plural(opening as u64, "card"),
        ),
        Doubling => "Its first choice may be to double its stake, and take one last card.".into(),
        Splitting { max_hands, aces_get_one_card } => format!(
            "It may split two cards that count alike into two hands, each for the same stake, and hold up to {max_hands} hands.{}",
            if aces_get_one_card { " A split ace gets just one more card." } else { "" },
        ),
        DoubleAfterSplit(true) => "A split hand may double too.".into(),
        DoubleAfterSplit(false) => "A split hand may not double.".into(),
        Surrendering => "Before it draws or splits, it may surrender, and lose half its stake, rounded up.".into(),
        Packs(packs) => format!("Each round is dealt from {packs} packs, freshly shuffled."),
        BankerDraws { stands_at, hits_soft, max_cards } => {
            let soft = if hits_soft { format!(", and on a soft {stands_at}") } else { String::new() };
            format!("Last, the banker draws while under {stands_at}{soft}{}.", up_to(max_cards))
        }
        BankerMayRest { has_naturals, has_surrender } => format!(
            "The banker draws nothing if every hand is {}.{}",
            match (has_naturals, has_surrender) {
                (false, false) => "bust",
                (false, true) => "bust or surrendered",
                (true, false) => "bust or a natural",
                (true, true) => "bust, surrendered or a natural",
            },
            if has_naturals { " If the banker has a natural, the round ends at once." } else { "" },
        ),
        EndOfARound { target, ties } => format!(
            "A seat over {target} is bust, and loses its stake whatever the banker holds. A win pays as much as the stake. {}",
            match ties {
                Ties::Banker => "Ties go to the banker.",
                Ties::Seat => "Ties go to the seat.",
                Ties::Push => "A tie is a push: nothing is paid.",
            },
        ),
        NaturalPays { target, pays } => format!("An opening of two cards that makes {target} is a natural, which beats any other hand and pays {}.", odds(pays)),
        TargetPays { target, pays } => format!("A win on exactly {target} pays {}.", odds(pays)),
        FullHandPays { max_cards, pays } => format!("A win with {} pays {}.", plural(max_cards as u64, "card"), odds(pays)),
        LargestPayoutOnly => "A hand that earns two payouts gets the larger.".into(),
        RoundedDown => "Winnings are rounded down to a whole coin.".into(),

        TargetIs(target) => format!("The target is {target}."),
        LastMoveLoses => "The last move loses.".into(),
        CountIs(count) => format!("The count is {count}."),
        DieShows(face) => format!("The die shows {face}."),
        LastStepWas(step) => format!("The last step was {step}."),
        UsesLeft { each, more } => format!(
            "Still to play: {}{}.",
            listed(each.into_iter().map(|(step, uses)| format!("{step} ({uses} left)")), ", "), and_more(more),
        ),
        HeapsHold { each, more } => capital(&format!(
            "{}{}.",
            listed(each.into_iter().map(|(it, left)| format!("heap {it} has {left}")), ", "), and_more(more),
        )),
        HasCoins(who, coins) => format!("{} {}.", has(&who), plural(coins, "coin")),
        GameIsFor(stake) => format!("The game is for {}.", plural(stake, "coin")),
        Banks(who) => format!("{}.", does(&who, "bank")),
        Holds(who, hand) => format!("{} {}.", does(&who, "hold"), cards(&hand)),
        HasCards { who, cards, stood: true } => format!("{} stood on {}.", has(&who), plural(cards as u64, "card")),
        HasCards { who, cards, stood: false } => format!("{} {}.", has(&who), plural(cards as u64, "card")),
        ToMove(who) if is_you(&who) => "Your turn.".into(),
        ToMove(who) => format!("{} to move.", is(&who)),
        ToPlayHand(Holder { who, number: None }) => say(ToMove(who)),
        ToPlayHand(Holder { who, number: Some(number) }) => format!("{} to play hand {number}.", is(&who)),
        ToStake(who) => format!("{} to name a stake.", is(&who)),
        BankerHasAHiddenCard { open_card: None } => "The banker has a hidden card.".into(),
        BankerHasAHiddenCard { open_card: Some(it) } => format!("The banker has {} and a hidden card.", one_card(it)),
        HoldsFor(holder, hand, stake) => format!("{} {}, for {}.", hand_does(&holder, "hold"), cards(&hand), plural(stake, "coin")),
        HasLeft(who) => format!("{} left the table.", has(&who)),
        TooPoorToStay(who, least) => format!("{} too few coins for the least stake, which is {least}.", has(&who)),
        ToStakeOrPass(seats) => format!("Still to stake or pass: {}.", listed(seats.iter().map(mid_sentence), ", ")),

        Turn { who, choices, is_a_step: true } => format!("{} turn: type how many numbers to say, {choices}.", whose(&who)),
        Turn { who, choices, is_a_step: false } => format!("{} turn: type {choices}.", whose(&who)),
        TurnToSay { who, steps, next } => format!("{} turn: say {}, starting at {next}.", whose(&who), so_many_numbers(&steps)),
        TurnWithHand { holder, hand, choices } => {
            let which = holder.number.map(|number| format!("hand {number}, ")).unwrap_or_default();
            format!("{} turn, with {which}{}: type {choices}.", whose(&holder.who), cards(&hand))
        }
        WaitingForStakes { seats, example, least, most } => format!(
            "Waiting for {}: type a stake{} (as in \"bet {example}\") or pass.",
            everyone(&seats),
            if least > 1 || most.is_some() { format!(" of {}", limits(least, most)) } else { String::new() },
        ),
        Allowed(moves) => moves.to_string(),
        MoveWord(choice) => choice.to_string(),

        Says(who, said) => format!("{} {}.", does(&who, "say"), numbers(said, ", ")),
        Takes { who, step, heap: it } => format!("{} {step} from heap {it}.", does(&who, "take")),
        Does(who, choice) => format!("{}.", does(&who, &choice.to_string())),
        Deals(who, coins) => format!("{} for {}.", does(&who, "deal"), plural(coins, "coin")),
        Leaves(who) => format!("{} the table.", does(&who, "leave")),
        PutsUp(who, coins) => format!("{} {}.", does(&who, "stake"), plural(coins, "coin")),
        Passes(who) => format!("{} the round out.", does(&who, "sit")),
        Draws { holder, by, card: it, hand } => {
            let draws = match by {
                Some(choice) if holder.number.is_none() && is_you(&holder.who) => format!("You {choice} and draw"),
                Some(choice) => format!("{} and draws", hand_does(&holder, &choice.to_string())),
                None => hand_does(&holder, "draw"),
            };
            format!("{draws} {}: {}.", one_card(it), cards(&hand))
        }
        NobodyStaked => "Nobody has staked, so stakes are open again.".into(),

        Said(who, count) => format!("{} said {count}.", name(&who)),
        NobodyCanMove { target } => format!("No step fits under {target}, so nobody can move."),
        EndedShort { who, count, target, some_step_fits } => format!(
            "{} made the last move. The count stops at {count}, short of {target}, because {}.",
            name(&who),
            if some_step_fits { "the rules bar every step that fits" } else { "no step fits" },
        ),
        NoMoveLeft => "No move is left.".into(),
        LastOneLeft(who) => format!("{} by resignation!", does(&who, "win")),
        Wins(who) => format!("{}!", does(&who, "win")),
        Loses(who) => format!("{}!", does(&who, "lose")),
        Shows(who, hand) => format!("{} {}.", does(&who, "show"), cards(&hand)),
        JokerEndedIt => "A joker ended the game.".into(),
        WinsTheGame { who, loser: _, stake, reason, max_cards: _, won, lost, target, ties } => {
            let prize = stake.map(|coins| format!(" {}", plural(coins, "coin"))).unwrap_or_default();
            let why = match reason {
                Reason::Tie => format!("both have {won}, and ties go to the {ties}"),
                Reason::Bust => format!("{lost} is over {target}"),
                Reason::BothBust => format!("both are over {target}, and {won} is the lower"),
                Reason::HigherTotal => format!("{won} beats {lost}"),
                Reason::FullHand if lost > target => format!("a full hand of {won} beats {lost}, which is bust anyway"),
                Reason::FullHand => format!("a full hand of {won} beats {lost}"),
            };
            format!("{}{prize}: {why}.", does(&who, "win"))
        }
        TakesTheMatch(who) => format!("{} the match, with all the coins.", does(&who, "take")),
        TakesTheStake(who, coins) => format!("{} the stake of {}.", does(&who, "take"), plural(coins, "coin")),
        BankerShows(hand) => format!("The banker shows {}.", cards(&hand)),
        Settles { holder, hand, gain, reason, max_cards, bonus } => {
            let coins = plural(gain.unsigned_abs(), "coin");
            let result = match gain.cmp(&0) {
                Ordering::Greater => format!("{} {coins}", hand_does(&holder, "win")),
                Ordering::Less => format!("{} {coins}", hand_does(&holder, "lose")),
                Ordering::Equal => format!("{} the stake", hand_does(&holder, "keep")),
            };
            let why = match (reason, gain > 0) {
                (table::Reason::Natural, false) => ", against a natural",
                (table::Reason::FullHand, true) => ", a full hand",
                (table::Reason::FullHand, false) => ", against a full hand",
                (table::Reason::Tie, false) if gain < 0 => ", since ties go to the banker",
                (table::Reason::Tie, _) => ", a tie",
                (table::Reason::Surrender, _) => ", surrendered",
                // The hands show these.
                (table::Reason::Bust | table::Reason::BankerBust | table::Reason::HigherTotal | table::Reason::Natural, _) => "",
            };
            let pays = match bonus {
                None => String::new(),
                Some(Bonus::Natural(pays)) => format!(", which pays {}", odds(pays)),
                Some(Bonus::OnTheTarget(pays)) => format!(": exactly {} pays {}", hand.total, odds(pays)),
                Some(Bonus::AtTheHandLimit(pays)) => format!(": a win with {} pays {}", plural(max_cards as u64, "card"), odds(pays)),
            };
            format!("{result} with {}{why}{pays}.", cards(&hand))
        }
        HasNoCoinsLeft(who) => format!("{} no coins left.", has(&who)),
        TableIsClosed => "No seat is left, so the table is closed.".into(),

        Refused { error, who } => refusal(error, &who),
        InTheWay(obstacle) => obstacle.to_string(),
        NoGame(error) => error.to_string(),
        NothingToChoose => "there is nothing to choose now".into(),
        TooLargeToSolve => "these rules are too large for the computer to solve".into(),
        Stopped => "the computer was stopped before it found the answer".into(),
        NoBestPlay => "a forced win is known only for two players who count or take from heaps".into(),
        BadStrategy => "the computer's strategy gave no move".into(),

        Saying { numbers: said, is_spoken: true, .. } => format!("saying {}", numbers(said, ", ")),
        Saying { step, numbers: said, is_spoken: false } => format!("saying {} to land on {}", plural(step, "number"), said.end()),
        Taking { step, heap: it } => format!("taking {step} from heap {it}"),
        Hint { doing, wins_now: true } => format!("Hint: win by {doing}."),
        Hint { doing, wins_now: false } => format!("Hint: keep a forced win by {doing}."),
        NoWinningMove => "Hint: no move wins against best play from here. Hope for a slip.".into(),
        Advice { advice, target } => format!(
            "Advice: {}. You win {} by hitting and {} by standing. The next card busts you {} of the time, and its chance of making {target} is {}.",
            advice.optimal_move(),
            percent(advice.win_chance(Action::Hit)),
            percent(advice.win_chance(Action::Stand)),
            percent(advice.bust_chance()),
            percent(advice.target_chance()),
        ),
        TableAdvice { best, gains } => format!(
            "Advice: {best}. For each coin staked you gain, on average, {}.",
            series(gains.into_iter().map(|(choice, gain)| format!("{gain:+.3} by {}", doing(choice))).collect(), "and"),
        ),
        HadTheLosingSeat(who) => format!("{} had the losing seat: with best play, the other seat always wins.", name(&who)),
        GaveAChance(who) => format!("But {} slipped.", mid_sentence(&who)),
        MadeNoMistake(who) => format!("{} made no mistake.", name(&who)),
        Slipped { who, number, count, played, better } => {
            let at = count.map_or_else(|| format!("move {number}"), |count| format!("{count} (move {number})"));
            format!("{} had a forced win at {at}, but lost it by {played}. The winning move was {better}.", name(&who))
        }
        LandOn { counts, more, pair } => {
            let how = match pair {
                Some(pair) => format!("bring the two moves to {pair}"),
                None => "reach another of these, or have won".into(),
            };
            format!("To win, land on {}{}: whatever they say, you can {how}.", listed(counts, ", "), if more { " …" } else { "" })
        }
        Balance { misere } => format!(
            "To win, split each heap into 1s, 2s, 4s and so on, at most one of each, and leave an even number of every size. \
             Any reply breaks a pair, and you can mend it.{}",
            if misere { " When only single ones would be left, leave an odd number of them." } else { "" },
        ),
        Fibonacci => "To win, write what is left as a sum of 1, 2, 3, 5, 8, 13 …, always taking the largest that fits, \
            and say the smallest part. They can never take the next.".into(),
        BeginBy(doing) => format!("The first player wins with best play, by first {doing}. Hints show how it goes on."),
        NoFirstMoveWins => "No first move wins against best play. Hints show the winning replies.".into(),

        TheComputer => "The computer".into(),
        Nameless => "Player".into(),
        Help => "Type \"new grab 30\" to open a game, or just \"new\" for a list. Others can then join, and \"computer\" adds a computer. \
            Type start to begin, and leave to go. You can also type look, rules, hint, coins or top.".into(),
        Games(titles) => format!("Type new and a game: {}.", listed(titles, ", ")),
        Opens(Some((title, about))) => format!("New game: {title}. {about}"),
        Opens(None) => "New game, with house rules. Type rules to read them.".into(),
        Gathering(members) if members.is_empty() => "Type join to play.".into(),
        Gathering(members) => format!("In so far: {}. Type join to play, computer to add one, or start to begin.", everyone(&members)),
        Joins { who, next_round } => format!("{}{}.", does(&who, "join"), if next_round { " after this round" } else { "" }),
        Withdraws(who) => format!("{}.", does(&who, "leave")),
        Begins(members) => format!("The game begins, with {}.", everyone(&members)),
        TimeIsUp(who) => format!("Time is up for {}.", mid_sentence(&who)),
        CardsComeHere => "Your cards in this game of 21 will come here, for you alone.".into(),
        BanksNext(who) => format!("{} the next game, which is for the smaller of the two stakes.", does(&who, "bank")),
        NeedsBothStakes => "This game needs a stake from both players.".into(),
        Closed => "The game is closed. Type new for another.".into(),
        HandIsVoid => "The hand is void, so no coins change hands.".into(),
        GetsAHint(who) => format!("{} a hint.", does(&who, "get")),
        Ranked(rank, who, coins) => format!("No. {rank}: {}, with {}.", name(&who), plural(coins, "coin")),
        Typed(Button::New(title)) => format!("new {title}"),
        Typed(Button::Join) => "join".into(),
        Typed(Button::Computer) => "computer".into(),
        Typed(Button::Start) => "start".into(),
        Typed(Button::Leave) => "leave".into(),
        Typed(Button::AllIn) => "all in".into(),
        Typed(Button::Move(AnyMove::Stake(coins))) => format!("bet {coins}"),
        Typed(Button::Move(choice)) => choice.to_string(),
        NoHintNow => "A hint is for your own turn, once play has begun.".into(),
        Addressed(who, sentence) => format!("{}: {sentence}", name(&who)),
        NoGameHere => "No game is open. Type new for a list of games, or help.".into(),
        NotIn { may_join } => format!("You are not in this game. Type {}.", if may_join { "join to play" } else { "look to watch" }),
        AlreadyIn => "You are already in.".into(),
        NotYet { has_begun: false } => "The game has not begun. Type start to begin.".into(),
        NotYet { has_begun: true } => "You play from the next round.".into(),
        NoSeatIsFree { limit } => format!("The game is full, with {}.", plural(limit as u64, "seat")),
        AlreadyAnswered => "You have already answered for this deal.".into(),

        Sentence(clause) => capital(clause) + ".",
        Paragraph(sentences) => sentences.join(" "),
    }
}

/// An error's own message is English, but has no names for the seats or letters for the heaps, and
/// quotes what was typed.
fn refusal(error: &PlayError, who: &Who) -> String {
    match *error {
        PlayError::Unreadable { ref choices, .. } => {
            format!("that is not a move here: type {choices}")
        }
        PlayError::WrongNumber { next, is_numbers: true, .. } => {
            format!("that does not count on in order: the next number is {next}")
        }
        PlayError::WrongNumber { next, is_numbers: false, .. } => {
            format!("that is not a move: type only the numbers, starting at {next}")
        }
        PlayError::OutOfTurn { has_answered: true, .. } => {
            format!("you have already answered: the table is waiting for {}", mid_sentence(who))
        }
        PlayError::OutOfTurn { .. } if is_you(who) => "it is your turn".into(),
        PlayError::OutOfTurn { .. } => format!("it is {}'s turn", mid_sentence(who)),
        PlayError::SeatOut { least_stake: Some(least), .. } => {
            format!("{} out, with less than the least stake of {least}", is(who))
        }
        PlayError::SeatOut { .. } => format!("the game goes on without {}", mid_sentence(who)),
        PlayError::IllegalStep { left: 0, .. } => "that heap is empty: take from another".into(),
        PlayError::NoSuchHeap { heap: named, heaps, .. } => {
            let [named, first, last] = [named, 0, heaps - 1].map(|it| Heap::new(it, heaps));
            if heaps == 1 {
                return format!("there is no heap {named}: the only heap is {first}");
            }
            format!("there is no heap {named}: the heaps are {first} to {last}")
        }
        _ => error.to_string(),
    }
}

fn name(who: &Who) -> String {
    match who {
        Who::You => "You".into(),
        Who::Named(name) => name.clone(),
        Who::Seat(seat) => format!("Seat {seat}"),
    }
}

/// A name without the capital that only the start of a sentence gave it. "The computer" has such a
/// capital, and "The Rock" has not.
fn mid_sentence(who: &Who) -> String {
    match who {
        Who::Seat(seat) => format!("seat {seat}"),
        Who::Named(name) if !is_you(who) => match name.strip_prefix("The ") {
            Some(noun) if noun.starts_with(char::is_lowercase) => format!("the {noun}"),
            Some(_) | None => name.clone(),
        },
        Who::Named(_) | Who::You => "you".into(),
    }
}

fn is_you(who: &Who) -> bool {
    name(who) == "You"
}

/// "You win", "Ada wins".
fn does(who: &Who, verb: &str) -> String {
    if is_you(who) { format!("You {verb}") } else { format!("{} {verb}s", name(who)) }
}

/// "Ada wins", "Ada's hand 2 wins".
fn hand_does(holder: &Holder, verb: &str) -> String {
    match holder.number {
        None => does(&holder.who, verb),
        Some(number) => format!("{} hand {number} {verb}s", whose(&holder.who)),
    }
}

fn whose(who: &Who) -> String {
    if is_you(who) { "Your".into() } else { format!("{}'s", name(who)) }
}

fn is(who: &Who) -> String {
    if is_you(who) { "You are".into() } else { format!("{} is", name(who)) }
}

fn has(who: &Who) -> String {
    if is_you(who) { "You have".into() } else { format!("{} has", name(who)) }
}

/// "a", "a or b", "a, b or c".
fn series(items: Vec<String>, last_join: &str) -> String {
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {last_join} {last}", others.join(", ")),
        Some(_) | None => items.concat(),
    }
}

fn everyone(members: &[Who]) -> String {
    series(members.iter().map(mid_sentence).collect(), "and")
}

fn doing(choice: Move) -> &'static str {
    match choice {
        Move::Stake(_) => "staking",
        Move::Pass => "passing",
        Move::Hit => "hitting",
        Move::Stand => "standing",
        Move::Double => "doubling",
        Move::Split => "splitting",
        Move::Surrender => "surrendering",
    }
}

/// "1 card", "2 cards".
fn plural(count: impl Into<u128>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "1 number", "1 or 2 numbers".
fn so_many_numbers(steps: &Moves) -> String {
    match steps.in_words().as_str() {
        "1" => "1 number".into(),
        steps => format!("{steps} numbers"),
    }
}

/// "3 to 2", "2 to 1".
fn odds(payout: Payout) -> String {
    format!("{} to {}", payout.pays(), payout.staked())
}

fn fate(convention: Convention) -> &'static str {
    if convention == Convention::Misere { "loses" } else { "wins" }
}

fn rank_name(rank: Option<Rank>) -> String {
    rank.map_or("joker".into(), |rank| rank.to_string())
}

/// A joker is not written `BJ`, which people would read as blackjack.
fn card(card: Card) -> String {
    if card.rank().is_some() { format!("{card:#}") } else { "joker".into() }
}

/// "7♥", "a joker".
fn one_card(it: Card) -> String {
    if it.rank().is_some() { card(it) } else { format!("a {}", card(it)) }
}

/// "7♥ 8♠ (15)".
fn cards(shown: &Shown) -> String {
    let cards = listed(shown.hand.cards().iter().copied().map(card), " ");
    let total = &shown.total;
    if shown.is_natural {
        format!("{cards} ({total}), a natural")
    } else if shown.is_bust {
        format!("{cards} ({total}), a bust")
    } else if shown.hand.is_soft() {
        format!("{cards} (soft {total})")
    } else {
        format!("{cards} ({total})")
    }
}

fn up_to(max_cards: Option<usize>) -> String {
    max_cards
        .map(|cards| format!(", with up to {}", plural(cards as u64, "card")))
        .unwrap_or_default()
}

/// "10 to 200", "10", "10 or more".
fn limits(least: u64, most: Option<u64>) -> String {
    match most {
        Some(most) if most == least => least.to_string(),
        Some(most) => format!("{least} to {most}"),
        None => format!("{least} or more"),
    }
}

fn and_more(more: bool) -> &'static str {
    if more { " and more" } else { "" }
}

fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
