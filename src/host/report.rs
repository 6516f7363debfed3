use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use super::{AnyMove, Board, Outcome, PublicView, Showdown, Words};
use crate::Card;
use crate::table::View;
use crate::twenty_one::Action;

/// A move that was made, and what came of it. It holds nothing that is hidden from any seat, so it
/// can go to the whole room: as [`Words`], or with the `serde` feature as data.
///
/// It prints in
/// English, with seats named by number.
///
/// ```
/// use tally_games::AnyGame;
///
/// let report = AnyGame::start("grab-30", 0, 2)?.say(0, "1 2")?;
/// assert_eq!((report.seat(), report.numbers(), report.outcome()), (0, Some(1..=2), None));
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    seat: u32,
    choice: AnyMove,
    numbers: Option<RangeInclusive<u64>>,
    /// How many heaps a sum has, since up to 26 go by letters.
    pub(super) heap_count: usize,
    payments: Vec<Payment>,
    table: Option<View>,
    drawn: Vec<Drawn>,
    dealt: bool,
    settled: bool,
    /// Whether the answers at a table were dropped, because nobody had staked.
    pub(super) asks_again: bool,
    /// Other positions are not kept, since each would be a copy of all the heaps of a sum.
    ending: Option<PublicView>,
}

impl Report {
    pub(super) fn new(seat: u32, choice: AnyMove, before: Before, after: PublicView) -> Self {
        let mut numbers = None;
        let mut heap_count = 0;
        let mut table = None;
        let mut drawn = Vec::new();
        let mut dealt = false;
        let mut settled = false;
        let mut asks_again = false;
        match after.board() {
            Board::Count(board) if board.count() > before.count => {
                numbers = Some(before.count + 1..=board.count());
            }
            Board::Count(_) => {}
            Board::Heaps(sum) => heap_count = sum.heaps().len(),
            Board::Cards(cards) => {
                dealt = matches!(choice, AnyMove::Stake(_));
                settled = cards.showdown().is_some() && choice != AnyMove::Resign;
            }
            Board::Table(view) => {
                if let Some(earlier) = &before.table {
                    dealt = view.rounds() > earlier.rounds();
                    settled = !view.is_in_play() && (dealt || earlier.is_in_play());
                    let had_an_answer = choice == AnyMove::Pass || others_answered(earlier, seat);
                    let has_an_answer = view.seats().iter().any(|it| it.answer().is_some());
                    asks_again = had_an_answer && !has_an_answer && !dealt;
                    drawn = drawn_between(earlier, view, seat, choice);
                }
                table = Some(view.clone());
            }
        }
        let ends_something = settled || after.outcome().is_some();
        let mut payments = Vec::new();
        for (seat, (had, has)) in (0..).zip(before.coins.into_iter().zip(all_coins(&after))) {
            if has != had {
                payments.push(Payment { seat, gain: i128::from(has) - i128::from(had) });
            }
        }
        Self {
            seat,
            choice,
            numbers,
            heap_count,
            payments,
            table,
            drawn,
            dealt,
            settled,
            asks_again,
            ending: ends_something.then_some(after),
        }
    }

    /// Whether the move dealt, drew or showed a card, or moved a coin.
    pub(super) fn shows_or_pays(&self) -> bool {
        let drew = self.choice == AnyMove::Action(Action::Hit) || !self.drawn.is_empty();
        self.dealt || drew || self.settled || !self.payments.is_empty()
    }

    /// Who moved.
    pub fn seat(&self) -> u32 {
        self.seat
    }

    /// The move.
    pub fn played(&self) -> AnyMove {
        self.choice
    }

    /// The numbers that the move said, in a game on one count.
    pub fn numbers(&self) -> Option<RangeInclusive<u64>> {
        self.numbers.clone()
    }

    /// The hands and the verdict, if the move ended a game of 21.
    pub fn showdown(&self) -> Option<&Showdown> {
        match self.ending()?.board() {
            Board::Cards(cards) if self.settled => cards.showdown(),
            Board::Cards(_) | Board::Count(_) | Board::Heaps(_) | Board::Table(_) => None,
        }
    }

    /// At an open table: the view after the move, with the cards that it drew.
    pub fn table(&self) -> Option<&View> {
        self.table.as_ref()
    }

    /// At an open table: the cards that the move drew for the mover's hands, in order. Besides the
    /// card of a hit or a double, those are the second cards of split hands whose turn came. The
    /// deal and the banker's cards are not among them.
    pub fn drawn(&self) -> impl ExactSizeIterator<Item = Drawn> {
        self.drawn.iter().copied()
    }

    /// Whether the move brought about a deal: of a game in a match, or of a round at a table.
    pub fn dealt(&self) -> bool {
        self.dealt
    }

    /// Whether the move brought a deal of cards to its verdict. One move may both deal and settle.
    pub fn settled(&self) -> bool {
        self.settled
    }

    /// Each seat whose coins the move changed, in order.
    pub fn payments(&self) -> impl ExactSizeIterator<Item = Payment> {
        self.payments.iter().copied()
    }

    /// How the game ended, if the move ended it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending()?.outcome()
    }

    /// The position after the move, if it ended the game or [settled](Self::settled) a deal.
    pub fn ending(&self) -> Option<&PublicView> {
        self.ending.as_ref()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Words::PLAIN_ENGLISH.report(self))
    }
}

/// What a report needs of the position before its move. It holds no heaps, since a sum that shared
/// them would have to copy them all to make the move.
pub(super) struct Before {
    count: u64,
    coins: Vec<u64>,
    table: Option<View>,
}

impl Before {
    pub(super) fn of(view: &PublicView) -> Self {
        let mut before = Self { count: 0, coins: all_coins(view).collect(), table: None };
        match view.board() {
            Board::Count(board) => before.count = board.count(),
            Board::Table(table) => before.table = Some(table.clone()),
            Board::Heaps(_) | Board::Cards(_) => {}
        }
        before
    }
}

fn others_answered(table: &View, mover: u32) -> bool {
    (0..).zip(table.seats()).any(|(seat, it)| seat != mover && it.answer().is_some())
}

/// The cards that the mover's hands have gained by `choice`.
fn drawn_between(before: &View, after: &View, mover: u32, choice: AnyMove) -> Vec<Drawn> {
    let Some(played) = before.hand_turn() else { return Vec::new() };
    let hands = before.seats()[mover as usize].hands();
    let mut cards_held: Vec<usize> = hands.iter().map(|it| it.hand().cards().len()).collect();
    if choice == AnyMove::Split {
        cards_held.splice(played..=played, [1, 1]);
    }
    let mut drawn = Vec::new();
    for (hand, now) in after.seats()[mover as usize].hands().iter().enumerate() {
        for &card in &now.hand().cards()[cards_held[hand]..] {
            drawn.push(Drawn { hand, card });
        }
    }
    drawn
}

fn all_coins(view: &PublicView) -> impl Iterator<Item = u64> {
    (0..view.seats()).map_while(|seat| view.coins(seat))
}

/// Coins that one seat won or lost, in a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Payment {
    seat: u32,
    gain: i128,
}

impl Payment {
    /// Whose coins changed.
    pub fn seat(&self) -> u32 {
        self.seat
    }

    /// How many it won. A loss is negative.
    pub fn gain(&self) -> i128 {
        self.gain
    }
}

/// A card that a move drew at an open table, in a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawn {
    hand: usize,
    card: Card,
}

impl Drawn {
    /// The place, among the mover's [hands](crate::table::Seat::hands), of the one that got it.
    pub fn hand(&self) -> usize {
        self.hand
    }

    /// The card.
    pub fn card(&self) -> Card {
        self.card
    }
}
