//! Measures two bots against each other over a range of deals.

mod tally;

use core::fmt;
use core::ops::Range;

pub use tally::Tally;
use tally::{DRAW, LOSS, WIN};

use crate::{Bot, Dice, Game, PlayError, Player, Seed};

/// Plays two bots over a range of deal numbers, each deal from both seats.
///
/// A deal's cards and its bots' dice depend only on the seed and the deal's number. So a range
/// can be split over threads or machines in any way, and the merged tallies are the same.
///
/// ```
/// use tally_games::twenty_one::{Expert, Random, Rules};
/// use tally_games::{Player, Tournament, TwentyOne};
///
/// let rules = Rules::default();
/// let tournament =
///     Tournament::new(7, |seed, deal| TwentyOne::nth_deal(&rules, seed, deal, Player::First));
/// let play = |deals| tournament.play(&Expert::new(), &Random::new(), deals);
///
/// let whole = play(0..1000)?;
/// assert_eq!(whole, play(0..300)?.merge(&play(300..1000)?)?);
/// assert!(*whole.confidence_interval().start() > 0.6);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone)]
pub struct Tournament<F> {
    seed: Seed,
    deal: F,
    max_moves: u64,
}

impl<G: Game + Clone, F: Fn(Seed, u64) -> G> Tournament<F> {
    /// A tournament whose games start as `deal(seed, number)` gives them.
    pub fn new(seed: impl Into<Seed>, deal: F) -> Self {
        Self { seed: seed.into(), deal, max_moves: 1_000_000 }
    }

    /// Sets how many moves one game may take: 1,000,000 unless told otherwise.
    #[must_use]
    pub fn max_moves(self, max_moves: u64) -> Self {
        Self { max_moves, ..self }
    }

    /// Plays each deal twice: with `bot` in the first seat, and then with `rival` there.
    ///
    /// # Errors
    ///
    /// The first illegal or missing move, or game that is too long.
    pub fn play(
        &self,
        bot: &(impl Bot<G> + ?Sized),
        rival: &(impl Bot<G> + ?Sized),
        deals: Range<u64>,
    ) -> Result<Tally, TournamentError<G::Error>> {
        let mut tally = Tally::default();
        for deal in deals {
            let mut game = (self.deal)(self.seed, deal);
            let first = self.play_game(&mut game.clone(), bot, rival, deal, Player::First)?;
            let second = self.play_game(&mut game, bot, rival, deal, Player::Second)?;
            tally.add(first, second);
        }
        Ok(tally)
    }

    /// The half points that `bot` scores from `seat`.
    #[inline(always)]
    fn play_game(
        &self,
        game: &mut G,
        bot: &(impl Bot<G> + ?Sized),
        rival: &(impl Bot<G> + ?Sized),
        deal: u64,
        seat: Player,
    ) -> Result<usize, TournamentError<G::Error>> {
        let [own_lane, rival_lane] = Dice::TOURNAMENT_LANES[seat.index()];
        let mut own_dice = Dice::in_lane(self.seed, deal, own_lane);
        let mut rival_dice = Dice::in_lane(self.seed, deal, rival_lane);
        let mut moves_left = self.max_moves;
        while let Some(player) = game.turn() {
            if moves_left == 0 {
                return Err(TournamentError::TooLong { deal, limit: self.max_moves });
            }
            moves_left -= 1;
            let view = game.view(player);
            let (bot, choice) = if player == seat {
                (0, bot.choose(&view, &mut own_dice))
            } else {
                (1, rival.choose(&view, &mut rival_dice))
            };
            // A view may share the game's state, which a move would then have to copy.
            drop(view);
            let Some(choice) = choice else {
                return Err(TournamentError::NoMove { deal, bot, player });
            };
            let illegal = |reason| TournamentError::IllegalMove { deal, bot, player, reason };
            game.play(choice).map_err(illegal)?;
        }
        let Some(winner) = game.winner() else { return Ok(DRAW) };
        Ok(if winner == seat { WIN } else { LOSS })
    }
}

impl<F> fmt::Debug for Tournament<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tournament").field("max_moves", &self.max_moves).finish_non_exhaustive()
    }
}

/// Why a [`Tournament`] stopped. Bots are numbered 0 and 1, in the order they were given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TournamentError<E = PlayError> {
    /// A bot chose a move that the game refused.
    #[error("in deal {deal}, bot {bot} in the {player} seat made an illegal move: {reason}")]
    #[non_exhaustive]
    IllegalMove {
        /// The deal's number.
        deal: u64,
        /// Which bot.
        bot: usize,
        /// Where it sat.
        player: Player,
        /// What the game said.
        reason: E,
    },
    /// A bot chose nothing on its turn.
    #[error("in deal {deal}, bot {bot} in the {player} seat made no move on its turn")]
    #[non_exhaustive]
    NoMove {
        /// The deal's number.
        deal: u64,
        /// Which bot.
        bot: usize,
        /// Where it sat.
        player: Player,
    },
    /// A game went on past the limit on moves.
    #[error("in deal {deal}, a game went on past the limit of {limit} moves")]
    #[non_exhaustive]
    TooLong {
        /// The deal's number.
        deal: u64,
        /// The limit in force.
        limit: u64,
    },
}
