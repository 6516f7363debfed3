//! What the saved forms of all the games share. The format is set out in `docs/saved-games.md`.
//!
//! Only the latest version is written. What it takes to read the others stands beside each form,
//! and uses the tools in `versions`. The table in `host/saved/any_game.rs` shows the ways in which a
//! record can come.

mod form;
mod map_enum;
pub(crate) mod record;
pub(crate) mod refusal;
mod text;
mod versions;

pub(crate) use form::{BoundedVec, LoadError, fields, redact, through_form, through_name};
pub(crate) use map_enum::{MapEnum, Peekable, Variants};
pub(crate) use record::{SavedGame, load_record, save_record, saved_record};
pub(crate) use text::{NumberOrText, StringU64, read_text, through_text};
pub(crate) use versions::{
    AnyVersion, MaybeAbsent, Version, VersionTag, Versioned, next_field, tag_then_text,
    tag_then_u32, versioned,
};
