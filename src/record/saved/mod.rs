//! What the saved forms of all the games share. The format is set out in `docs/saved-games.md`.
//!
//! Rules, sums and views carry no version number outside a record, and a format such as postcard
//! stores no field names. An earlier release could overlook a new field there, and play the wrong
//! game. So a new rule is written in a form that it refuses: inside an old field, as `version_2`
//! and `version_3` are, or behind a version of the form's own, as in `growing`.

mod form;
mod growing;
mod record;
mod text;

pub(crate) use form::{Capped, Refusal, Version, discreet, through_form, through_name};
pub(crate) use growing::{AnyVersion, Growing, bare, next, present};
pub(crate) use record::{
    Head, Rest, Saved, exactly_once, load_record, read_record, required, save_record, saved_record,
};
pub(crate) use text::{Wide, read_text, through_text};
