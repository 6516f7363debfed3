//! The saved forms of a table's rules, record and view.

mod record;
mod rules;
mod view;
