//! What the saved forms of all the games share. The format is set out in `docs/saved-games.md`.
//!
//! Only the latest version is written. What it takes to read the others stands beside each form,
//! and uses the tools in `versions`.

mod buffered;
mod form;
mod record;
mod text;
mod versions;

pub(crate) use buffered::{Peekable, Plain, Variants};
pub(crate) use form::{Capped, Refusal, UniqueMap, discreet, through_form, through_name};
pub(crate) use record::{Head, Rest, Saved, load_record, read_record, save_record, saved_record};
pub(crate) use text::{NumberOrText, Wide, read_text, through_text};
pub(crate) use versions::{
    Added, AnyVersion, Growing, Mark, Version, growing, next, number_first, text_first,
};
