//! A seat's view in words.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{GameView, Names, SeatView, by_number, hand_and_total, plural, seat_of};
use crate::counting::{Sum, VariantGame};
use crate::twenty_one::MatchView;

/// More heaps or steps than this would bury the line.
const MAX_LISTED_IN_TEXT: usize = 24;

impl SeatView {
    /// Where the game stands, in sentences for this seat's player alone. Other seats go by their
    /// `names`, each of which begins a sentence.
    pub fn describe(&self, names: impl Fn(u32) -> String) -> String {
        let names = |seat| if seat == self.seat { "You".into() } else { names(seat) };
        let (names, mut sentences) = (Names(&names), Vec::new());
        sentences.extend(self.count().map(|count| format!("The count is {count}.")));
        match &self.game {
            GameView::Variant(view) => sentences.extend(variant(view.game())),
            GameView::Sum(sum) => sentences.push(heaps(sum)),
            GameView::Match(view) => sentences.extend(coins(view, names)),
            _ => {}
        }
        if let Some(view) = self.cards().filter(|view| view.turn().is_some()) {
            let (other, cards) = (1 - self.seat, plural(view.other_card_count() as u64, "card"));
            sentences.extend([
                format!("{}.", names.does(seat_of(view.banker), "bank")),
                format!("You hold {}.", hand_and_total(view.hand())),
                format!(
                    "{} {}{cards}.",
                    names.does(other, "have"),
                    if view.other_has_stood() { "stood on " } else { "" }
                ),
            ]);
        }
        sentences.join(" ")
    }

    /// All that this seat's player needs, for them alone: the goal, [where the game
    /// stands](Self::describe), and whose turn it is or the result. `Display` gives the same, with
    /// seats named by number.
    pub fn in_words(&self, names: impl Fn(u32) -> String) -> String {
        let what = if self.count().is_some() { "how many numbers to say, " } else { "" };
        let next = match self.turn() {
            Some(seat) if seat == self.seat => format!("Your turn: type {what}{}.", self.choices()),
            Some(seat) => format!("{} to move.", Names(&names).does(seat, "be")),
            None => self.result(&names).unwrap_or_default(),
        };
        let rules = self.counting().map(|(rules, ..)| rules);
        let convention = match &self.game {
            GameView::Sum(sum) => Some(sum.convention()),
            _ => rules.map(|rules| rules.convention()),
        };
        let sentences = [
            rules.map(|rules| format!("The target is {}.", rules.target())),
            convention.filter(|it| it.stuck_player_wins()).map(|_| "The last move loses.".into()),
            Some(self.describe(&names)).filter(|it| !it.is_empty()),
            Some(next),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for SeatView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_words(by_number))
    }
}

fn variant(game: &VariantGame) -> impl Iterator<Item = String> {
    let (rules, last) = (game.rules(), game.last_move());
    let last = last.filter(|_| rules.no_repeat() || rules.growth().is_some()).map(|last| {
        if rules.die() {
            format!("The die shows {last}.")
        } else {
            format!("The last step was {last}.")
        }
    });
    let steps = rules.steps(game.position.mover).iter();
    let uses = rules.uses().map(|_| {
        let each = steps.map(|step| format!("{} of {step}", game.uses_left(step).unwrap_or(0)));
        format!("Uses left: {}.", listed(each))
    });
    last.into_iter().chain(uses)
}

fn heaps(sum: &Sum) -> String {
    let each = sum.heaps().iter().enumerate().map(|(heap, left)| {
        format!("{} {heap} has {left}", if heap == 0 { "Heap" } else { "heap" })
    });
    listed(each) + "."
}

fn coins(view: &MatchView, names: Names) -> impl Iterator<Item = String> {
    let each = [view.player(), view.player().other()].map(|it| {
        format!("{} {}.", names.does(seat_of(it), "have"), plural(view.coins(it), "coin"))
    });
    let game = view.game_number().zip(view.stake()).filter(|_| view.turn().is_some());
    each.into_iter().chain(
        game.map(|(number, stake)| {
            format!("Game {} is for {}.", number + 1, plural(stake, "coin"))
        }),
    )
}

fn listed(mut items: impl Iterator<Item = String>) -> String {
    let shown: Vec<String> = items.by_ref().take(MAX_LISTED_IN_TEXT).collect();
    shown.join(", ") + if items.next().is_some() { " and more" } else { "" }
}
