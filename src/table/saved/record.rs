//! The saved forms of a table's start and moves.

use serde::{Deserialize, Serialize};

use crate::record::saved::{
    Capped, Refusal, Saved, Version, Wide, saved_record, through_form, through_text,
};
use crate::table::{MAX_SEATS, Move, Rules, SeatMove, Table};
use crate::twenty_one::saved::Cards;
use crate::vocabulary::{Deck, Seed};

through_text!(Move, "a move, such as \"stake 10\"");

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "SeatMove", expecting = "a seat and its move")]
struct SeatMoveForm {
    seat: u32,
    #[serde(rename = "move")]
    choice: Move,
}

through_form!(
    SeatMove, SeatMoveForm, "move",
    save: |it| SeatMoveForm { seat: it.seat(), choice: it.choice() },
    load: |form| Ok(SeatMove::new(form.seat, form.choice)),
);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "the start of an open table")]
pub(crate) struct TableStart {
    rules: Rules,
    seed: Seed,
    coins: Capped<Wide, MAX_SEATS>,
    /// The deck of the first round, if it was given one.
    cards: Option<Cards>,
}

impl Saved for Table {
    const KIND: &str = "table";
    type Start = TableStart;
    type SavedMove = SeatMove;

    fn version(&self) -> Version {
        Version::THIRD
    }

    fn save(&self, _: Version) -> TableStart {
        TableStart {
            rules: self.view().rules.clone(),
            seed: self.seed(),
            coins: self.view().seats.iter().map(|seat| Wide(seat.coins)).collect(),
            cards: self.next_deck.as_ref().map(|deck| deck.cards().iter().copied().collect()),
        }
    }

    fn load(start: TableStart) -> Result<Self, Refusal> {
        let mut table =
            Self::new(start.rules, start.seed, start.coins.0.into_iter().map(u64::from))?;
        if let Some(cards) = start.cards {
            table.deal_next_from(Deck::from_cards(cards.0)?)?;
        }
        Ok(table)
    }
}
saved_record!([] Table);
