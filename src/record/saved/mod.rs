//! What the saved forms of both games share. The format is set out in `docs/saved-games.md`.

mod form;
mod record;
mod text;

pub(crate) use form::{Capped, Refusal, Version, through_form};
pub(crate) use record::{
    FIELDS, Saved, SavedMoves, load_record, replay, required, rest_in_order, save_record,
    saved_record,
};
pub(crate) use text::{Wide, read_text, through_text};
