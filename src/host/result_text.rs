//! How a game ended, in words. It uses only what every seat may see.

use alloc::format;
use alloc::string::String;

use super::{GameView, Names, Outcome, SeatView, hand_and_total, plural, seat_of};
use crate::twenty_one::{Hand, Reason, View as TwentyOneView};

impl SeatView {
    /// How the game ended, in sentences that use the seats' `names`, or `None` until it has. For a
    /// match it is the end of the latest game, and then of the match if that is over too.
    ///
    /// A name begins a sentence, and `You` gets the right verbs. Anyone may be told this.
    pub fn result(&self, names: impl Fn(u32) -> String) -> Option<String> {
        let names = Names(&names);
        if let Some(cards) = self.cards() {
            let GameView::Match(view) = &self.game else { return showdown(cards, "", names) };
            let game = showdown(cards, &format!(" {}", plural(view.stake()?, "coin")), names)?;
            return Some(match view.winner() {
                Some(winner) => format!(
                    "{game} {} the match, with all the coins.",
                    names.does(seat_of(winner), "take")
                ),
                None => game,
            });
        }
        let why = match self.counting() {
            None => "No move is left.".into(),
            Some((rules, _, None)) => {
                format!("No step fits under {}, so nobody can move.", rules.target())
            }
            Some((rules, count, Some(seat))) if count == rules.target() => {
                format!("{} said {count}.", names.of(seat))
            }
            Some((_, count, Some(seat))) => {
                format!("{} made the last move: from {count}, no step fits.", names.of(seat))
            }
        };
        Some(match self.outcome()? {
            Outcome::Winner(seat) => format!("{why} {}!", names.does(seat, "win")),
            Outcome::Loser(seat) => format!("{why} {}!", names.does(seat, "lose")),
            Outcome::Unplayed => why,
        })
    }
}

fn showdown(view: &TwentyOneView, prize: &str, names: Names) -> Option<String> {
    let (verdict, rules) = (view.verdict()?, view.rules());
    let mut hands = [view.hand(), view.other_hand()?];
    hands.swap(0, view.player().index());
    let (winner, target) = (seat_of(verdict.winner()), rules.target());
    let [won, lost] = [winner, 1 - winner].map(|seat| hands[seat as usize].total());
    let why = match verdict.reason() {
        Reason::Tie => format!("both have {won}, and ties go to the {}", rules.ties()),
        Reason::Bust => format!("{lost} is over {target}"),
        Reason::BothBust => format!("both are over {target}, and {won} is the lower"),
        Reason::HigherTotal => format!("{won} beats {lost}"),
        Reason::FullHand => format!("a full hand of {won} beats {lost}"),
    };
    let [first, second] = [0, 1].map(|seat| {
        let hand = hands[seat as usize];
        let bust = if hand.total() > target { ", a bust" } else { "" };
        format!("{} {}{bust}.", names.does(seat, "show"), hand_and_total(hand))
    });
    let ends_on_a_joker = |hand: &&Hand| {
        rules.ends_game(hand.total.value)
            && hand.cards().last().is_some_and(|card| card.rank().is_none())
    };
    let joker = if hands.iter().any(ends_on_a_joker) { " A joker ended the game." } else { "" };
    Some(format!("{first} {second}{joker} {}{prize}: {why}.", names.does(winner, "win")))
}
