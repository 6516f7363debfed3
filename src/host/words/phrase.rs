//! All that there is to say. A new phrase does not compile until every language has words for it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Heap, example_stake};
use crate::cards::{Card, Rank};
use crate::counting::{Convention, Moves};
use crate::host::{AnyMove, StartError};
use crate::table::{self, Payout, Ties};
use crate::twenty_one::{Advice, Hand, Reason, Role};
use crate::{AllowedMoves, Obstacle, PlayError};

#[rustfmt::skip]
pub(crate) enum Phrase<'a> {
    // The rules of the counting games.
    CountUp { steps: Moves, target: u64 },
    SecondSteps(Moves),
    NoRepeat,
    Die { opposites_add_to: u128 },
    SecondDie { opposites_add_to: u128 },
    Growth(u64),
    Uses(u64),
    Overshoot,
    Short,
    WhoeverSays { target: u64, convention: Convention },
    WhoeverMovesLast(Convention),
    /// Without steps, any number may be taken.
    TakeFromOneHeap(Option<Moves>),

    // The rules of the two-player 21.
    HiddenHands { target: u32, max_cards: usize },
    OrderOfPlay,
    EndOfAGame { target: u32, ties: Role },
    FullHandWins { max_cards: usize, loses_to_a_natural: bool },
    /// The cards that do not count the number on them. A joker has no rank.
    Points(Vec<(Option<Rank>, String)>),
    LeftOut(Vec<Option<Rank>>),
    /// What an ace counts low and high.
    SoftAces { low: String, high: String },
    ForCoins,

    // The rules of an open table. Its totals come as text, since they may be in halves.
    /// There is no hand limit to tell of if no hand can reach it.
    OpenHands { target: String, max_cards: Option<usize> },
    StakeLimits { least: u64, most: Option<u64> },
    OrderOfARound { opening: usize },
    Doubling,
    Splitting { max_hands: usize, aces_get_one_card: bool },
    DoubleAfterSplit(bool),
    Surrendering,
    Packs(usize),
    BankerDraws { stands_at: String, hits_soft: bool, max_cards: Option<usize> },
    BankerMayRest { has_naturals: bool, has_surrender: bool },
    EndOfARound { target: String, ties: Ties },
    NaturalPays { target: String, pays: Payout },
    TargetPays { target: String, pays: Payout },
    FullHandPays { max_cards: usize, pays: Payout },
    LargestPayoutOnly,
    RoundedDown,

    // Where a game stands.
    TargetIs(u64),
    LastMoveLoses,
    CountIs(u64),
    DieShows(u64),
    LastStepWas(u64),
    /// Steps, each with its uses.
    UsesLeft { each: Vec<(u64, u64)>, more: bool },
    /// Heaps, each with what is left in it.
    HeapsHold { each: Vec<(Heap, u64)>, more: bool },
    HasCoins(Who, u64),
    GameIsFor(u64),
    Banks(Who),
    Holds(Who, Shown<'a>),
    HasCards { who: Who, cards: usize, stood: bool },
    ToMove(Who),
    ToPlayHand(Holder),
    ToStake(Who),
    BankerHasAHiddenCard { open_card: Option<Card> },
    /// A hand and its stake.
    HoldsFor(Holder, Shown<'a>, u64),
    HasLeft(Who),
    /// It comes with the least stake.
    TooPoorToStay(Who, u64),
    ToStakeOrPass(Vec<Who>),

    // What a seat may type. The first four are sentences, and the rest are parts of one.
    Turn { who: Who, choices: String, is_a_step: bool },
    TurnToSay { who: Who, steps: Moves, next: u64 },
    TurnWithHand { holder: Holder, hand: Shown<'a>, choices: String },
    /// The limits are the table's, and say nothing of any seat's coins.
    WaitingForStakes { seats: Vec<Who>, example: u64, least: u64, most: Option<u64> },
    Allowed(&'a AllowedMoves),
    MoveWord(AnyMove),

    // Moves.
    Says(Who, RangeInclusive<u64>),
    Takes { who: Who, step: u64, heap: Heap },
    /// A move that one verb tells, such as a hit.
    Does(Who, AnyMove),
    Deals(Who, u64),
    Leaves(Who),
    PutsUp(Who, u64),
    Passes(Who),
    /// A card, the hand that it makes, and the hit or double that drew it, if one did.
    Draws { holder: Holder, by: Option<table::Move>, card: Card, hand: Shown<'a> },
    NobodyStaked,

    // Results.
    Said(Who, u64),
    NobodyCanMove { target: u64 },
    /// A step that fits may still be barred by a variant.
    EndedShort { who: Who, count: u64, target: u64, some_step_fits: bool },
    NoMoveLeft,
    LastOneLeft(Who),
    Wins(Who),
    Loses(Who),
    Shows(Who, Shown<'a>),
    JokerEndedIt,
    WinsTheGame { who: Who, loser: Who, stake: Option<u64>, reason: Reason, max_cards: usize, won: u32, lost: u32, target: u32, ties: Role },
    TakesTheMatch(Who),
    TakesTheStake(Who, u64),
    BankerShows(Shown<'a>),
    Settles { holder: Holder, hand: Shown<'a>, gain: i128, reason: table::Reason, max_cards: usize, bonus: Option<Bonus> },
    HasNoCoinsLeft(Who),
    TableIsClosed,

    // Refusals. Each is a clause, as the message of an error is.
    /// It comes with the seat that the error speaks of, if it speaks of any.
    Refused { error: &'a PlayError, who: Who },
    InTheWay(Obstacle),
    NoGame(&'a StartError),
    NothingToChoose,
    TooLargeToSolve,
    Stopped,
    NoBestPlay,
    BadStrategy,

    // Teaching. The first two are parts of a sentence, which say what a move does.
    Saying { step: u64, numbers: RangeInclusive<u64>, is_spoken: bool },
    Taking { step: u64, heap: Heap },
    Hint { doing: String, wins_now: bool },
    NoWinningMove,
    Advice { advice: &'a Advice, target: u32 },
    /// Each move that is allowed, with its gain.
    TableAdvice { best: table::Move, gains: Vec<(table::Move, f64)> },
    HadTheLosingSeat(Who),
    GaveAChance(Who),
    MadeNoMistake(Who),
    Slipped { who: Who, number: usize, count: Option<u64>, played: String, better: String },
    LandOn { counts: &'a [u64], more: bool, pair: Option<u64> },
    Balance { misere: bool },
    Fibonacci,
    BeginBy(String),
    NoFirstMoveWins,

    // A room. The first two are names.
    TheComputer,
    Nameless,
    Help,
    Games(Vec<&'a str>),
    /// It comes with the title of the game and a line about it, if the game has a name.
    Opens(Option<(&'a str, &'a str)>),
    Gathering(Vec<Who>),
    Joins { who: Who, next_round: bool },
    Withdraws(Who),
    Begins(Vec<Who>),
    TimeIsUp(Who),
    CardsComeHere,
    BanksNext(Who),
    NeedsBothStakes,
    Closed,
    HandIsVoid,
    GetsAHint(Who),
    /// Someone's place among the richest, from 1, and their coins.
    Ranked(usize, Who, u64),
    /// What to type, as it stands on a button.
    Typed(Button<'a>),
    /// One of the sentences below, or another refusal, said to someone in front of the room.
    Addressed(Who, &'a str),
    NoGameHere,
    NotIn { may_join: bool },
    AlreadyIn,
    NotYet { has_begun: bool },
    NoSeatIsFree { limit: usize },
    AlreadyAnswered,
    NoHintNow,

    // Putting them together.
    /// Makes a sentence of a clause.
    Sentence(&'a str),
    Paragraph(Vec<String>),
}

impl Phrase<'_> {
    /// Asks some seats for stakes within these limits, with an example that all can afford.
    pub fn waiting_for_stakes(
        seats: Vec<Who>,
        limits: RangeInclusive<u64>,
        affordable: u64,
    ) -> Self {
        let (least, most) = limits.into_inner();
        let most = if most == u64::MAX { None } else { Some(most) };
        Self::WaitingForStakes { seats, example: example_stake(least, affordable), least, most }
    }
}

/// The numbers of a move, with `comma` between them. A long move shows only its first and last.
pub(crate) fn numbers(numbers: RangeInclusive<u64>, comma: &str) -> String {
    if numbers.end() - numbers.start() >= 20 {
        return format!("{} … {}", numbers.start(), numbers.end());
    }
    listed(numbers, comma)
}

pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>, comma: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(comma)
}

/// A chance, as in 52.3%.
pub(crate) fn percent(chance: f64) -> String {
    format!("{:.1}%", chance * 100.0)
}

pub(crate) enum Button<'a> {
    /// It comes with the title of a game.
    New(&'a str),
    Join,
    Computer,
    Start,
    Leave,
    AllIn,
    Move(AnyMove),
}

/// Someone in a sentence.
#[derive(Clone)]
pub(crate) enum Who {
    You,
    Named(String),
    Seat(u32),
}

/// Whose a hand is, at an open table.
pub(crate) struct Holder {
    pub who: Who,
    /// Which of that seat's hands it is, from 1, if the seat has split.
    pub number: Option<usize>,
}

/// A hand, with its total as the game writes it.
pub(crate) struct Shown<'a> {
    pub hand: &'a Hand,
    pub total: String,
    pub is_bust: bool,
    pub is_natural: bool,
}

/// Why a win pays more than its stake.
pub(crate) enum Bonus {
    Natural(Payout),
    OnTheTarget(Payout),
    AtTheHandLimit(Payout),
}

/// What one language calls a named game.
pub(crate) struct Naming {
    pub title: &'static str,
    pub about: &'static str,
    /// Other names that people start it by.
    pub also: &'static [&'static str],
}

impl Naming {
    pub fn new(title: &'static str, about: &'static str) -> Self {
        Self { title, about, also: &[] }
    }

    pub fn or(self, also: &'static [&'static str]) -> Self {
        Self { also, ..self }
    }
}
