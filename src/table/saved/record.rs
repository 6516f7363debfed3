//! The saved forms of a table's start and moves.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::SeqAccess;
use serde::{Deserialize, Serialize};

use super::rules::CASINO;
use crate::record::saved::{
    BoundedVec, LoadError, MaybeAbsent, SavedGame, StringU64, Version, next_field, saved_record,
    through_form, through_text,
};
use crate::table::{MAX_PACKS, MAX_SEATS, Move, Rules, SeatMove, Table};
use crate::{Card, PACK, Seed, SetupError};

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
    coins: Coins,
    /// The cards of the first round, if it was given them.
    cards: Option<GivenCards>,
    #[serde(default)]
    from: MaybeAbsent<StartingPoint>,
}

type Coins = BoundedVec<StringU64, MAX_SEATS>;
type GivenCards = BoundedVec<Card, { MAX_PACKS * PACK.len() }>;

/// Where the record begins, which at a reseated table is after the first round.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a number of rounds and the seats' answers")]
struct StartingPoint {
    rounds: StringU64,
    /// A seat that has not answered is left out, since TOML cannot put a null in a list.
    answers: BoundedVec<AnswerForm, MAX_SEATS>,
}

/// What a seat did before the record began: a stake, a pass, or [`LEAVE`].
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "SeatMove", expecting = "a seat and its answer")]
struct AnswerForm {
    seat: u32,
    #[serde(rename = "move")]
    choice: String,
}

const LEAVE: &str = "leave";

fn save_answers(table: &Table) -> Vec<AnswerForm> {
    let mut answers = Vec::new();
    for (number, seat) in (0..).zip(table.view().seats()) {
        if seat.has_resigned() {
            answers.push(AnswerForm { seat: number, choice: LEAVE.into() });
        } else if let Some(choice) = seat.answer() {
            answers.push(AnswerForm { seat: number, choice: choice.to_string() });
        }
    }
    answers
}

fn load_answers(table: &mut Table, answers: &[AnswerForm]) -> Result<(), LoadError> {
    let view = table.view();
    let mut seats = view.seats.clone();
    for AnswerForm { seat, choice } in answers {
        match seats.get_mut(*seat as usize) {
            Some(seat) if choice == LEAVE => seat.has_resigned = true,
            Some(seat) => _ = seat.keep_answer(choice.parse()?, &view.rules),
            None => {}
        }
    }
    table.keep_answers(&seats);
    let is_stuck = table.is_over() && seats.iter().any(|seat| seat.answer.is_some());
    if is_stuck || save_answers(table) != answers {
        let rule = "must be legal, in the order of the seats, and leave a seat to answer";
        return Err(format!("the answers {rule}").into());
    }
    Ok(())
}

/// No table deals this many rounds, and one that starts below it cannot count past `u64::MAX`.
const MAX_ROUNDS: u64 = 1 << 63;

impl SavedGame for Table {
    const KIND: &str = "table";
    type Start = TableStart;
    type SavedMove = SeatMove;
    type EarlierMove = SeatMove;

    fn save_start(&self) -> TableStart {
        let view = self.view();
        let from = StartingPoint {
            rounds: StringU64(view.rounds),
            answers: BoundedVec(save_answers(self)),
        };
        TableStart {
            rules: view.rules.clone(),
            seed: self.seed(),
            coins: view.seats.iter().map(|seat| StringU64(seat.coins)).collect(),
            cards: self.next_cards.clone().map(BoundedVec),
            from: MaybeAbsent::new(from),
        }
    }

    fn start_by_position<'de, A: SeqAccess<'de>>(
        version: Version,
        fields: &mut A,
    ) -> Result<TableStart, A::Error> {
        start_by_position(version, fields)
    }

    fn load_start(start: TableStart) -> Result<Self, LoadError> {
        let coins = start.coins.0.into_iter().map(u64::from);
        let mut table = match start.from.0 {
            None => Self::new(start.rules, start.seed, coins)?,
            Some(StartingPoint { rounds: StringU64(rounds), answers: BoundedVec(answers) }) => {
                if rounds >= MAX_ROUNDS {
                    return Err(format!("the rounds dealt must be fewer than {MAX_ROUNDS}").into());
                }
                let mut table = Self::before_round(rounds, start.rules, start.seed, coins)?;
                load_answers(&mut table, &answers)?;
                table
            }
        };
        if let Some(BoundedVec(cards)) = start.cards {
            // A save holds every card that the round could draw, so that none is left to a shuffle.
            let needed = table.cards_needed;
            if cards.len() < needed {
                return Err(SetupError::TooFewCards { cards: cards.len(), needed }.into());
            }
            table.stack_next_deal(cards)?;
        }
        Ok(table)
    }
}
saved_record!([] Table);

/// A record began before the first round, and its start had no `from`.
fn start_by_position<'de, A: SeqAccess<'de>>(
    Version(version): Version,
    fields: &mut A,
) -> Result<TableStart, A::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "TableStart", expecting = "the start of an open table")]
    struct ThirdVersion {
        rules: Rules,
        seed: Seed,
        coins: Coins,
        cards: Option<GivenCards>,
    }
    if version >= CASINO.into() {
        return next_field(fields);
    }
    let ThirdVersion { rules, seed, coins, cards } = next_field(fields)?;
    Ok(TableStart { rules, seed, coins, cards, from: MaybeAbsent(None) })
}
