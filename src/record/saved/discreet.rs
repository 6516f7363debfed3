//! Keeps what was being loaded out of the error that refuses it.
//!
//! Serde quotes whatever it did not expect, whole. That may be a secret key, as when a record was
//! encoded twice, or megabytes of control characters. A format builds such an error without asking
//! this crate, so the message can only be mended afterwards.

use alloc::format;
use alloc::string::{String, ToString};

use serde::de::Error;

use crate::vocabulary::excerpt;

/// No message of this crate's own is longer.
const MAX_CHARS: usize = 2000;
/// How much is kept from each end of a longer one.
const CHARS_KEPT: usize = 200;

/// The same error, quoting no string and only the start of an unknown name.
pub(crate) fn discreet<E: Error>(error: E) -> E {
    let message = error.to_string();
    let mended = cut_unknown_name(&message).or_else(|| drop_string(&message));
    let mended = cut_middle(mended.unwrap_or_else(|| message.clone()));
    // An error that needs no mending keeps its kind, such as "the input ended early".
    if mended == message { error } else { E::custom(mended) }
}

/// Mends serde's "unknown variant `NAME`, expected …" and "unknown field `NAME`, expected …".
fn cut_unknown_name(message: &str) -> Option<String> {
    let (before, rest) = message.split_once('`')?;
    if !before.ends_with("unknown variant ") && !before.ends_with("unknown field ") {
        return None;
    }
    let (name, expected) = rest.rsplit_once("`, expected")?;
    Some(format!("{before}`{}`, expected{expected}", excerpt(name)))
}

/// Mends serde's `invalid type: string "TEXT", expected …`.
fn drop_string(message: &str) -> Option<String> {
    let (before, rest) = message.split_once(": string \"")?;
    let (_, expected) = rest.rsplit_once("\", expected")?;
    Some(format!("{before}: a string, expected{expected}"))
}

/// Bounds a message that a format has worded in its own way.
fn cut_middle(message: String) -> String {
    let len = message.chars().count();
    if len <= MAX_CHARS {
        return message;
    }
    let start: String = message.chars().take(CHARS_KEPT).collect();
    let end: String = message.chars().skip(len - CHARS_KEPT).collect();
    format!("{start} … {end}")
}
