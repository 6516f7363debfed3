//! The saved forms of the counting games.

mod group;
mod plain;
mod sum;
mod variant;
