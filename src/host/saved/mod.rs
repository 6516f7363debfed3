//! The saved forms of a hosted game and of its views.

mod facts;

use alloc::string::String;
use core::cell::Cell;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::kinds::{NamedLate, SAVED_NAMES, load_as};
use super::{AnyGame, GameView, Outcome, SeatView, other_seat};
use crate::record::Record;
use crate::record::saved::{
    Early, Head, Refusal, Rest, Resumed, Saved, Version, exactly_once, read_record, required,
    through_form,
};
use crate::vocabulary::excerpt;

/// The part of saving that must name every kind. The list of kinds calls it.
macro_rules! saved_kinds {
    ($($kind:ident($game:ty, $view:ty) = $name:literal),+) => {
        pub(crate) const SAVED_NAMES: &[&str] = &[$($name),+];

        impl serde::Serialize for AnyRecord {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self {
                    $(Self::$kind(record) => record.serialize(serializer),)+
                }
            }
        }

        /// Loads the fields as a game of the kind that is named, or gives `None` if no kind is.
        pub(crate) fn load_as<'de, F: $crate::host::saved::Fields<'de>>(
            name: &str,
            fields: F,
        ) -> Option<Result<AnyGame, F::Error>> {
            match name {
                $($name => Some(fields.load::<$game>().map(AnyGame::from)),)+
                _ => None,
            }
        }

        /// A record whose game is named after its start or its moves. Serde holds those meanwhile.
        #[derive(serde::Deserialize)]
        #[serde(tag = "game")]
        pub(crate) enum NamedLate {
            $(#[serde(rename = $name)] $kind($crate::record::saved::Rest<$game>),)+
        }

        impl NamedLate {
            pub fn replay<E: serde::de::Error>(
                self,
                head: $crate::record::saved::Head,
            ) -> Result<AnyGame, E> {
                match self {
                    $(Self::$kind(rest) => rest.replay(head).map(AnyGame::from),)+
                }
            }
        }

        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(rename = "GameView", rename_all = "snake_case")]
        enum ViewForm {
            $($kind($view),)+
        }

        $crate::record::saved::through_form!(
            GameView, ViewForm, "view",
            save: |view| match view { $(GameView::$kind(it) => ViewForm::$kind(it.clone()),)+ },
            load: |form| Ok(match form { $(ViewForm::$kind(it) => GameView::$kind(it),)+ }),
        );
    };
}
pub(crate) use saved_kinds;

/// What is left to read of a record once its game has been named.
pub(crate) trait Fields<'de> {
    type Error: Error;

    fn load<G: Saved>(self) -> Result<Record<G>, Self::Error>;
}

struct ByName<A>(Head, A);

impl<'de, A: MapAccess<'de>> Fields<'de> for ByName<A> {
    type Error = A::Error;

    fn load<G: Saved>(self) -> Result<Record<G>, A::Error> {
        let Self(head, fields) = self;
        Rest::deserialize(MapAccessDeserializer::new(fields))?.replay(head)
    }
}

struct ByPosition<A>(Version, A);

impl<'de, A: SeqAccess<'de>> Fields<'de> for ByPosition<A> {
    type Error = A::Error;

    fn load<G: Saved>(self) -> Result<Record<G>, A::Error> {
        let Self(version, fields) = self;
        Rest::in_order(version, fields)
    }
}

fn load_named<'de, F: Fields<'de>>(name: &str, fields: F) -> Result<AnyGame, F::Error> {
    load_as(name, fields).unwrap_or_else(|| {
        Err(Error::custom(format_args!(
            "\"{}\" is not a kind of game: expected {}",
            excerpt(name),
            SAVED_NAMES.join(", ")
        )))
    })
}

impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_record(deserializer, FindTheName)
    }
}

/// Reads as far as the name of the game, and leaves the rest to the loader of records.
struct FindTheName;

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Key {
    Version,
    Game,
    Start,
    Moves,
    Resignations,
}

impl<'de> Visitor<'de> for FindTheName {
    type Value = AnyGame;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<AnyGame, A::Error> {
        let version = required(fields.next_element()?, "version")?;
        let name: String = required(fields.next_element()?, "game")?;
        load_named(&name, ByPosition(version, fields))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<AnyGame, A::Error> {
        // Both ways out of the loop read the name before the loader of records could see it.
        let mut head = Head { version: None, game: Some(()) };
        let early_key = loop {
            match required(fields.next_key()?, "game")? {
                Key::Version => {
                    let version = Some(fields.next_value()?);
                    head.version = Some(exactly_once(head.version, version, "version")?);
                }
                Key::Game => {
                    let name: String = fields.next_value()?;
                    return load_named(&name, ByName(head, fields));
                }
                Key::Start => break "start",
                Key::Moves => break "moves",
                Key::Resignations => break "resignations",
            }
        };
        // Another field came first, so the rest is buffered until the name is known.
        let values = Cell::new(0);
        let fields = Early::new(Resumed::new(early_key.into(), fields), &values);
        NamedLate::deserialize(MapAccessDeserializer::new(fields))?.replay(head)
    }
}

/// The seats, the turn and the outcome follow from the game. They spare a client the rules.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "SeatView", expecting = "a seat's view")]
struct SeatForm {
    seat: u32,
    seats: u32,
    turn: Option<u32>,
    outcome: Option<OutcomeForm>,
    game: GameView,
}

through_form!(SeatView, SeatForm, "view", save: save_view, load: load_view);

fn save_view(view: &SeatView) -> SeatForm {
    let outcome = match view.conceded_by {
        Some(seat) => Some(OutcomeForm::WinnerByResignation(other_seat(seat))),
        None => view.outcome().as_ref().map(save_outcome),
    };
    SeatForm {
        seat: view.seat(),
        seats: view.seats(),
        turn: view.turn(),
        outcome,
        game: view.game().clone(),
    }
}

fn load_view(form: SeatForm) -> Result<SeatView, Refusal> {
    let conceded_by = match form.outcome {
        Some(OutcomeForm::WinnerByResignation(winner)) if form.game.kind().can_be_conceded() => {
            Some(other_seat(winner))
        }
        Some(_) | None => None,
    };
    let view = SeatView::new(form.seat, form.game.clone(), conceded_by);
    let has_seat = match form.game.kind().owner() {
        Some(owner) => form.seat == owner,
        None => form.seat < view.seats(),
    };
    if !has_seat || save_view(&view) != form {
        return Err("the seat, the turn or the outcome does not follow from the game".into());
    }
    Ok(view)
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Outcome", rename_all = "snake_case")]
enum OutcomeForm {
    Winner(u32),
    Loser(u32),
    Unplayed,
    /// In a seat's view of a game for two, this alone says that the other seat resigned.
    WinnerByResignation(u32),
    Closed,
}

through_form!(Outcome, OutcomeForm, "outcome", save: save_outcome, load: load_outcome);

fn save_outcome(outcome: &Outcome) -> OutcomeForm {
    match *outcome {
        Outcome::Winner(seat) => OutcomeForm::Winner(seat),
        Outcome::Loser(seat) => OutcomeForm::Loser(seat),
        Outcome::Unplayed => OutcomeForm::Unplayed,
        Outcome::Closed => OutcomeForm::Closed,
    }
}

fn load_outcome(form: OutcomeForm) -> Result<Outcome, Refusal> {
    Ok(match form {
        OutcomeForm::Winner(seat) | OutcomeForm::WinnerByResignation(seat) => Outcome::Winner(seat),
        OutcomeForm::Loser(seat) => Outcome::Loser(seat),
        OutcomeForm::Unplayed => Outcome::Unplayed,
        OutcomeForm::Closed => Outcome::Closed,
    })
}
