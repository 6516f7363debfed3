//! Presents a counting game to the `minimax` crate.

use minimax::{Evaluation, Evaluator, Negamax, Strategy, Winner};
use tally_games::Player;
use tally_games::counting::CustomGame;

/// `minimax` names winners from the side to move, even when the game is over.
#[derive(Clone)]
pub struct State {
    pub game: CustomGame,
    pub mover: Player,
}

struct Counting;

impl minimax::Game for Counting {
    type S = State;
    type M = u64;

    fn generate_moves(state: &State, moves: &mut Vec<u64>) -> Option<Winner> {
        moves.extend(state.game.legal_moves());
        Self::get_winner(state)
    }

    fn apply(state: &mut State, step: u64) -> Option<State> {
        let mut game = state.game.clone();
        game.play(step).expect("the search plays only the moves that it was given");
        Some(State { game, mover: state.mover.other() })
    }

    fn get_winner(state: &State) -> Option<Winner> {
        let mover_won = state.game.winner()? == state.mover;
        Some(if mover_won { Winner::PlayerToMove } else { Winner::PlayerJustMoved })
    }
}

/// The search goes to the end of the game, so it is told nothing about who is ahead.
struct NoOpinion;

impl Evaluator for NoOpinion {
    type G = Counting;

    fn evaluate(&self, _: &State) -> Evaluation {
        0
    }
}

/// The step that the search likes best, and whether it found that step to win.
pub fn search(state: &State) -> Option<(u64, bool)> {
    let mut search = Negamax::new(NoOpinion, u8::MAX);
    let step = search.choose_move(state)?;
    Some((step, search.root_value() > 0))
}
