//! The saved forms of a table's start and moves.

use serde::{Deserialize, Serialize};

use super::rules::version_of;
use crate::record::saved::{
    Capped, Refusal, Saved, Version, Wide, saved_record, through_form, through_text,
};
use crate::table::{DealError, MAX_PACKS, MAX_SEATS, Move, Rules, SeatMove, Table};
use crate::vocabulary::{Card, PACK, Seed};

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
    /// The cards of the first round, if it was given them.
    cards: Option<Capped<Card, { MAX_PACKS * PACK.len() }>>,
}

impl Saved for Table {
    const KIND: &str = "table";
    type Start = TableStart;
    type SavedMove = SeatMove;

    fn version(&self) -> Version {
        version_of(&self.view().rules)
    }

    fn save(&self, _: Version) -> TableStart {
        TableStart {
            rules: self.view().rules.clone(),
            seed: self.seed(),
            coins: self.view().seats.iter().map(|seat| Wide(seat.coins)).collect(),
            cards: self.next_cards.clone().map(Capped),
        }
    }

    fn load(start: TableStart) -> Result<Self, Refusal> {
        let mut table =
            Self::new(start.rules, start.seed, start.coins.0.into_iter().map(u64::from))?;
        if let Some(Capped(cards)) = start.cards {
            // A save holds every card that the round could draw, so that none is left to a shuffle.
            let needed = table.cards_needed;
            if cards.len() < needed {
                return Err(DealError::TooFewCards { cards: cards.len(), needed }.into());
            }
            table.stack_next_deal(cards)?;
        }
        Ok(table)
    }
}
saved_record!([] Table);
