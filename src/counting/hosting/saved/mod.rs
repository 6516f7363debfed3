//! The saved forms of the counting games.

pub(crate) mod answers;
pub(crate) mod group;
pub(crate) mod plain;
pub(crate) mod sum;
pub(crate) mod variant;
pub(crate) mod variant_view;
