//! The games in English.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::Names;
use crate::counting::{Convention, Moves, Steps, Sum, VariantGame};
use crate::host::{AnyMove, Board, Cards, Choices, Count, Deal, Offer, Outcome, SeatView, seat_of};
use crate::twenty_one::{Hand, Reason};

/// A longer move shows its first and last numbers only.
const MAX_SAID: u64 = 20;
/// More heaps or steps than this would bury the line.
const MAX_LISTED: usize = 24;

pub fn about(name: &str) -> &'static str {
    match name {
        "grab-30" => "Say 1 or 2 numbers. Whoever says 30 wins.",
        "grab-50" => "Say 1 or 2 numbers. Whoever says 50 wins.",
        "baskin-robbins-31" => "Say 1 to 3 numbers. Whoever says 31 loses.",
        "matchsticks" => "Count off 1 to 3 matches. Whoever takes the 21st loses.",
        "bachet" => "Say 1 to 10 numbers. Whoever says 100 wins.",
        "nim" => "Take any number from one heap. The last to take wins.",
        "marienbad" => "Take any number from one heap. The last to take loses.",
        "fibonacci-nim" => "Reach 20. A step may be at most twice the one before.",
        "thirty-one" => "Reach 31 with four cards each of 1 to 6.",
        "die-31" => "Reach 31 by quarter turns of a die.",
        "twenty-one" => "Draw hidden cards towards 21, for 100 coins each.",
        _ => "",
    }
}

pub fn choices(choices: &Choices) -> String {
    match &choices.0 {
        Offer::Nothing => "nothing".into(),
        Offer::Steps(steps) => steps.in_words(),
        Offer::Heaps(sum) => {
            let mut words = String::from("a heap and how many to take");
            if *sum.steps() != Steps::any() {
                words += &format!(" ({})", sum.steps().iter().in_words());
            }
            if let Some(example) = choices.iter().next() {
                words += &format!(", as in {example}");
            }
            words
        }
        Offer::Actions => "hit or stand".into(),
        Offer::StakesUpTo(most) => format!("a stake of {}", Moves::between(1, *most).in_words()),
    }
}

pub fn announce(seat: u32, choice: AnyMove, counts: Option<(u64, u64)>, names: Names) -> String {
    let does = |verb: &str| names.does(seat, verb);
    match choice {
        AnyMove::Step(_) => {
            let (before, last) = counts.unwrap_or_default();
            if last - before > MAX_SAID {
                return format!("{} {} … {last}.", does("say"), before + 1);
            }
            format!("{} {}.", does("say"), listed((before..last).map(|it| (it + 1).to_string())))
        }
        AnyMove::Take(it) => format!("{} {} from heap {}.", does("take"), it.step(), it.heap()),
        AnyMove::Action(action) => format!("{}.", does(&action.to_string())),
        AnyMove::Stake(coins) => format!("{} for {}.", does("deal"), plural(coins, "coin")),
    }
}

pub fn view(view: &SeatView, names: Names) -> String {
    let board = view.game().kind().board();
    let mut sentences = Vec::new();
    let (convention, what) = match &board {
        Board::Count(count) => {
            sentences.push(format!("The target is {}.", count.rules.base().target()));
            (count.rules.base().convention(), "how many numbers to say, ")
        }
        Board::Heaps(sum) => (sum.convention(), ""),
        Board::Cards(_) => (Convention::Normal, ""),
    };
    if convention == Convention::Misere {
        sentences.push("The last move loses.".into());
    }
    sentences.push(position(view, names));
    sentences.push(match view.turn() {
        Some(seat) if seat == view.seat() => format!("Your turn: type {what}{}.", view.choices()),
        Some(seat) => format!("{} to move.", names.does(seat, "be")),
        None => result(&board, view.outcome(), names).unwrap_or_default(),
    });
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(" ")
}

pub fn position(view: &SeatView, names: Names) -> String {
    let names = |seat| if seat == view.seat() { "You".into() } else { names.of(seat) };
    let sentences = match view.game().kind().board() {
        Board::Count(board) => count(&board),
        Board::Heaps(sum) => vec![heaps(&sum)],
        Board::Cards(board) => cards(&board, view, Names(&names)),
    };
    sentences.join(" ")
}

fn count(board: &Count) -> Vec<String> {
    let mut sentences = vec![format!("The count is {}.", board.count)];
    let Some(game) = &board.variant else { return sentences };
    if let Some(last) = game.last_move() {
        if board.rules.die() {
            sentences.push(format!("The die shows {last}."));
        } else if board.rules.no_repeat() || board.rules.growth().is_some() {
            sentences.push(format!("The last step was {last}."));
        }
    }
    if board.rules.uses().is_some() {
        sentences.push(uses_left(game));
    }
    sentences
}

fn uses_left(game: &VariantGame) -> String {
    let steps = game.rules().steps(game.position.mover).iter();
    let each = steps.map(|step| format!("{} of {step}", game.uses_left(step).unwrap_or(0)));
    format!("Uses left: {}.", listed(each))
}

fn heaps(sum: &Sum) -> String {
    let each = sum.heaps().iter().enumerate().map(|(heap, left)| {
        format!("{} {heap} has {left}", if heap == 0 { "Heap" } else { "heap" })
    });
    listed(each) + "."
}

fn cards(board: &Cards, view: &SeatView, names: Names) -> Vec<String> {
    let others = (0..view.seats()).filter(|&seat| seat != view.seat());
    let in_play = board.deal.as_ref().filter(|deal| deal.verdict.is_none());
    let mut sentences = Vec::new();
    if let Some(purse) = &board.purse {
        for seat in [view.seat()].into_iter().chain(others.clone()) {
            let coins = plural(purse.coins[seat as usize], "coin");
            sentences.push(format!("{} {coins}.", names.does(seat, "have")));
        }
        if let (Some(_), Some(number), Some(stake)) = (in_play, purse.game_number, purse.stake) {
            sentences.push(format!("Game {} is for {}.", number + 1, plural(stake, "coin")));
        }
    }
    if let (Some(deal), Some(hand)) = (in_play, view.game().kind().hand()) {
        sentences.push(format!("{}.", names.does(deal.banker, "bank")));
        sentences.push(format!("You hold {}.", hand_and_total(hand)));
        for seat in others {
            let stood = if deal.stood[seat as usize] { "stood on " } else { "" };
            let cards = plural(deal.cards[seat as usize] as u64, "card");
            sentences.push(format!("{} {stood}{cards}.", names.does(seat, "have")));
        }
    }
    sentences
}

pub fn result(board: &Board, outcome: Option<Outcome>, names: Names) -> Option<String> {
    let why = match board {
        Board::Count(board) => why_the_count_ended(board, names),
        Board::Heaps(_) => "No move is left.".into(),
        Board::Cards(board) => {
            let game = showdown(board, board.deal.as_ref()?, names)?;
            let (Some(Outcome::Winner(seat)), Some(_)) = (outcome, &board.purse) else {
                return Some(game);
            };
            return Some(format!(
                "{game} {} the match, with all the coins.",
                names.does(seat, "take")
            ));
        }
    };
    Some(match outcome? {
        Outcome::Winner(seat) => format!("{why} {}!", names.does(seat, "win")),
        Outcome::Loser(seat) => format!("{why} {}!", names.does(seat, "lose")),
        Outcome::Unplayed => why,
    })
}

fn why_the_count_ended(board: &Count, names: Names) -> String {
    let count = board.count;
    let target = board.rules.base().target();
    match board.last_mover {
        None => format!("No step fits under {target}, so nobody can move."),
        Some(seat) if count == target => format!("{} said {count}.", names.of(seat)),
        Some(seat) => format!("{} made the last move: from {count}, no step fits.", names.of(seat)),
    }
}

fn showdown(board: &Cards, deal: &Deal, names: Names) -> Option<String> {
    let verdict = deal.verdict.as_ref()?;
    let hands = deal.hands.as_ref()?;
    let target = board.rules.target();
    let mut sentences = Vec::new();
    for (seat, hand) in (0..).zip(hands) {
        let bust = if hand.total() > target { ", a bust" } else { "" };
        sentences.push(format!("{} {}{bust}.", names.does(seat, "show"), hand_and_total(hand)));
    }
    let ends_on_a_joker = |hand: &Hand| {
        hand.total() >= target && hand.cards().last().is_some_and(|card| card.rank().is_none())
    };
    if hands.iter().any(ends_on_a_joker) {
        sentences.push("A joker ended the game.".into());
    }

    let won = hands[verdict.winner().index()].total();
    let lost = hands[verdict.winner().other().index()].total();
    let why = match verdict.reason() {
        Reason::Tie => format!("both have {won}, and ties go to the {}", board.rules.ties()),
        Reason::Bust => format!("{lost} is over {target}"),
        Reason::BothBust => format!("both are over {target}, and {won} is the lower"),
        Reason::HigherTotal => format!("{won} beats {lost}"),
        Reason::FullHand => format!("a full hand of {won} beats {lost}"),
    };
    let mut wins = names.does(seat_of(verdict.winner()), "win");
    if let Some(purse) = &board.purse {
        wins += &format!(" {}", plural(purse.stake?, "coin"));
    }
    sentences.push(format!("{wins}: {why}."));
    Some(sentences.join(" "))
}

fn listed(mut items: impl Iterator<Item = String>) -> String {
    let shown: Vec<String> = items.by_ref().take(MAX_LISTED).collect();
    shown.join(", ") + if items.next().is_some() { " and more" } else { "" }
}

/// "1 card", "2 cards".
fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "7♥ 8♠ (15)".
fn hand_and_total(hand: &Hand) -> String {
    format!("{hand:#} ({}{})", if hand.is_soft() { "soft " } else { "" }, hand.total())
}
