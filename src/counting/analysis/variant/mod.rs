//! Solves variants. `method` picks the cheapest way that is exact for the rules:
//!
//! | rules | way | file |
//! |---|---|---|
//! | no variant can matter | the plain solver | |
//! | a range of steps, and only the finish differs | a closed form | `range_finish` |
//! | only growth, on steps from 1 to about the target | a closed form | `growth` |
//! | any others without limited uses | a table, until it provably repeats | `winners`, `grundy_rows` |
//! | limited uses, with few enough combinations of them | a bit for each combination | `grid` |
//! | the rest, and games of few moves on huge numbers | a depth-first search | `search` |

pub(crate) mod binding;
pub(crate) mod goal;
pub(crate) mod grid;
pub(crate) mod growth;
pub(crate) mod grundy_rows;
pub(crate) mod layout;
pub(crate) mod masks;
pub(crate) mod method;
pub(crate) mod range_finish;
pub(crate) mod review;
pub(crate) mod rows;
pub(crate) mod search;
pub(crate) mod solution;
pub(crate) mod winners;
