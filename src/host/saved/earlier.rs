//! Reads a seat's view as versions 2 to 4 saved it.

use alloc::vec;

use serde::Deserialize;
use serde::de::MapAccess;
use serde::de::value::MapAccessDeserializer;

use super::seat_view::{OutcomeForm, SeatForm};
use crate::host::{GameView, other_seat, player_in};
use crate::record::saved::{Added, Capped, Peekable, Plain, growing, number_first};

growing!(
    SeatForm, "SeatView", "a seat's view",
    head: [version, seat] from number_first,
    body: [seats, turn, outcome, game],
    added: [resigned],
    fn by_name<'de, A: MapAccess<'de>>(fields: A) -> Result<Self, A::Error> {
        view_by_name(Peekable::new(fields))
    }
);

/// A view began with `seat`, and its outcome and game were enums in the format's own style.
fn view_by_name<'de, A: MapAccess<'de>>(mut fields: Peekable<A>) -> Result<SeatForm, A::Error> {
    if !fields.is_at("seat")? {
        return SeatForm::deserialize(MapAccessDeserializer::new(fields));
    }
    let SeatForm::<OutcomeForm, GameView> { version, seat, seats, turn, outcome, game, resigned } =
        SeatForm::deserialize(MapAccessDeserializer::new(fields))?;
    let (outcome, game) = (outcome.map(Plain), Plain(game));
    Ok(SeatForm { version, seat, seats, turn, outcome, game, resigned })
}

/// A view had no `resigned`. In a game for two, its outcome alone said that a seat had resigned,
/// and a match was then saved as it stood, with its stake unpaid.
pub(super) fn upgrade_view(form: &mut SeatForm) {
    if form.version.is_there() || form.resigned.0.is_some() {
        return;
    }
    let Some(Plain(OutcomeForm::WinnerByResignation(winner))) = form.outcome else {
        form.resigned = Added::new(form.game.0.resigned().iter().copied().collect());
        return;
    };
    form.outcome = Some(Plain(OutcomeForm::Winner(winner)));
    form.resigned = Added::new(Capped(vec![other_seat(winner)]));
    if let GameView::Match(view) = &mut form.game.0 {
        if view.winner().is_none() {
            view.standings.resign(player_in(winner).other(), view.unsettled_stake());
        }
    }
}
