use serde::{Deserialize, Serialize, Serializer};

use super::{AnyMove, GameView, Outcome, SeatView, seat_of};
use crate::record::saved::{Refusal, through_form};

/// The seats, the turn and the outcome follow from the game. They spare a client the rules.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "SeatView", expecting = "a seat's view")]
struct Form {
    seat: u32,
    seats: u32,
    turn: Option<u32>,
    outcome: Option<Outcome>,
    game: GameView,
}

through_form!(SeatView, Form, "view", save: save, load: load);

fn save(view: &SeatView) -> Form {
    let (seats, turn, outcome) = (view.seats(), view.turn(), view.outcome());
    Form { seat: view.seat, seats, turn, outcome, game: view.game.clone() }
}

fn load(form: Form) -> Result<SeatView, Refusal> {
    let view = SeatView { seat: form.seat, game: form.game.clone() };
    let player = match &view.game {
        GameView::Counting(it) => Some(it.player()),
        GameView::Variant(it) => Some(it.player()),
        GameView::TwentyOne(it) => Some(it.player()),
        GameView::Match(it) => Some(it.player()),
        GameView::Group(_) | GameView::Sum(_) => None,
    };
    let has_seat = player.map_or(view.seat < view.seats(), |player| seat_of(player) == view.seat);
    if !has_seat || save(&view) != form {
        return Err("the seat, the turn or the outcome does not follow from the game".into());
    }
    Ok(view)
}

/// A move is sent as a player would type it, which is how it comes back.
impl Serialize for AnyMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
