//! The saved forms of a seat's view and of an outcome.

use alloc::vec;

use serde::de::MapAccess;
use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::counting::{self, Group, Sum, VariantView};
use crate::host::{GameView, Outcome, SeatView, other_seat, player_in, seat_of};
use crate::record::MAX_RESIGNATIONS;
use crate::record::saved::{
    AnyVersion, BoundedVec, LoadError, MapEnum, MaybeAbsent, Peekable, Variants, VersionTag,
    redact, tag_then_u32, through_form, versioned,
};
use crate::table;
use crate::twenty_one::{self, MatchView};

/// The seats, the turn and the outcome follow from the rest. They spare a client the rules.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "SeatView")]
struct SeatForm<O = MapEnum<OutcomeForm>, G = MapEnum<GameView>> {
    #[serde(default)]
    version: VersionTag,
    seat: u32,
    seats: u32,
    turn: Option<u32>,
    outcome: Option<O>,
    game: G,
    #[serde(default)]
    resigned: MaybeAbsent<BoundedVec<u32, MAX_RESIGNATIONS>>,
}

through_form!(SeatView, AnyVersion<SeatForm>, "view", save: save_view, load: load_view);

fn save_view(view: &SeatView) -> SeatForm {
    SeatForm {
        version: VersionTag::Number,
        seat: view.seat(),
        seats: view.seats(),
        turn: view.turn(),
        outcome: view.outcome().map(|outcome| MapEnum(save_outcome(&outcome))),
        game: MapEnum(view.game().clone()),
        resigned: MaybeAbsent::new(view.public().resigned().collect()),
    }
}

fn load_view(AnyVersion(mut form): AnyVersion<SeatForm>) -> Result<SeatView, LoadError> {
    upgrade_view(&mut form);
    let SeatForm { seat, seats, turn, outcome, game: MapEnum(game), resigned, .. } = form;
    let resigned = resigned.required("resigned")?;
    // A group, a match and a table say themselves who has resigned.
    let can_be_conceded = game.turn().is_some()
        && !matches!(game, GameView::Group(_) | GameView::Match(_) | GameView::Table(_));
    let conceded_by = resigned.0.first().copied().filter(|&seat| can_be_conceded && seat < 2);
    let has_seat = match &game {
        GameView::Counting(game) => seat == seat_of(game.player()),
        GameView::Variant(game) => seat == seat_of(game.player()),
        GameView::TwentyOne(game) => seat == seat_of(game.player()),
        GameView::Match(game) => seat == seat_of(game.player()),
        GameView::Group(_) | GameView::Sum(_) | GameView::Table(_) => seat < game.seats(),
    };

    let view = SeatView { seat, game, conceded_by };
    let saved = save_view(&view);
    let follows = (saved.seats, saved.turn, saved.outcome) == (seats, turn, outcome);
    if !has_seat || !follows || saved.resigned.0 != Some(resigned) {
        return Err("a seat, the turn or the outcome does not follow from the game".into());
    }
    Ok(view)
}

versioned!(
    SeatForm, "SeatView", "a seat's view",
    leading: [version, seat] from tag_then_u32,
    always: [seats, turn, outcome, game],
    if_new: [resigned],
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
    let (outcome, game) = (outcome.map(MapEnum), MapEnum(game));
    Ok(SeatForm { version, seat, seats, turn, outcome, game, resigned })
}

/// A view had no `resigned`. In a game for two, its outcome alone said that a seat had resigned,
/// and a match was then saved as it stood, with its stake unpaid.
fn upgrade_view(form: &mut SeatForm) {
    if form.version.is_there() || form.resigned.0.is_some() {
        return;
    }
    let Some(MapEnum(OutcomeForm::WinnerByResignation(winner))) = form.outcome else {
        form.resigned = MaybeAbsent::new(form.game.0.resigned().iter().copied().collect());
        return;
    };
    form.outcome = Some(MapEnum(OutcomeForm::Winner(winner)));
    form.resigned = MaybeAbsent::new(BoundedVec(vec![other_seat(winner)]));
    if let GameView::Match(view) = &mut form.game.0 {
        if view.winner().is_none() {
            view.standings.resign(player_in(winner).other(), view.unsettled_stake());
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Outcome", rename_all = "snake_case")]
enum OutcomeForm {
    Winner(u32),
    Loser(u32),
    Unplayed,
    /// Only versions 3 and 4 wrote this. It holds its place, since some formats go by that.
    WinnerByResignation(u32),
    Closed,
}

impl Variants for OutcomeForm {
    fn bare_name(&self) -> Option<&'static str> {
        match self {
            Self::Unplayed => Some("unplayed"),
            Self::Closed => Some("closed"),
            Self::Winner(_) | Self::Loser(_) | Self::WinnerByResignation(_) => None,
        }
    }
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

fn load_outcome(form: OutcomeForm) -> Result<Outcome, LoadError> {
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

impl Variants for GameView {
    fn bare_name(&self) -> Option<&'static str> {
        None
    }
}

impl Serialize for GameView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ViewForm::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for GameView {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        ViewForm::deserialize(deserializer).map_err(redact)
    }
}
