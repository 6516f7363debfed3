//! The saved forms of a seat's view and of an outcome.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::counting::{self, Group, Sum, VariantView};
use crate::host::{GameView, Outcome, SeatView, other_seat, player_in, seat_of};
use crate::record::saved::{Refusal, discreet, through_form};
use crate::table;
use crate::twenty_one::{self, MatchView};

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
    let conceded_by = match view.game() {
        GameView::Match(view) => view.standings.resigned.map(seat_of),
        _ => view.conceded_by,
    };
    let outcome = match conceded_by {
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

fn load_view(mut form: SeatForm) -> Result<SeatView, Refusal> {
    // Up to version 4, a match that was given up was saved as it stood, with its stake unpaid.
    if let (Some(OutcomeForm::WinnerByResignation(winner)), GameView::Match(view)) =
        (form.outcome, &mut form.game)
    {
        if view.winner().is_none() {
            view.standings.resign(player_in(winner).other(), view.unsettled_stake());
        }
    }
    // A table goes on without a seat, and a match has just been settled.
    let can_be_conceded = form.game.seats() == 2
        && form.game.turn().is_some()
        && !matches!(form.game, GameView::Table(_));
    let conceded_by = match form.outcome {
        Some(OutcomeForm::WinnerByResignation(winner)) if can_be_conceded => {
            Some(other_seat(winner))
        }
        Some(_) | None => None,
    };
    let view = SeatView { seat: form.seat, game: form.game.clone(), conceded_by };
    let has_seat = match &form.game {
        GameView::Counting(game) => form.seat == seat_of(game.player()),
        GameView::Variant(game) => form.seat == seat_of(game.player()),
        GameView::TwentyOne(game) => form.seat == seat_of(game.player()),
        GameView::Match(game) => form.seat == seat_of(game.player()),
        GameView::Group(_) | GameView::Sum(_) | GameView::Table(_) => form.seat < view.seats(),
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

/// Some formats save a view's kind as its place in this list.
#[derive(Serialize, Deserialize)]
#[serde(remote = "GameView", rename = "GameView", rename_all = "snake_case")]
enum ViewForm {
    Counting(counting::View),
    Variant(VariantView),
    Group(Group),
    Sum(Sum),
    TwentyOne(twenty_one::View),
    Match(MatchView),
    Table(table::View),
}

impl Serialize for GameView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ViewForm::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for GameView {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ViewForm::deserialize(deserializer).map_err(discreet)
    }
}
