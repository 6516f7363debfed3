//! The counting games.

#[path = "../common/mod.rs"]
mod common;

mod budgets;
mod fixed;
mod groups;
mod minimax;
mod opponents;
mod reference;
mod solver;
mod spent_steps;
mod steps;
mod sums;
mod theorems;
mod variant_minimax;
mod variant_play;
mod variant_rules;
mod variant_solver;
