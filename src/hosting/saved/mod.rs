//! What the saved forms of both games share. The format is set out in `docs/saved-games.md`.

pub(crate) mod capped;
pub(crate) mod form;
pub(crate) mod record;
pub(crate) mod seed;
pub(crate) mod text;
pub(crate) mod version;
pub(crate) mod wide;
