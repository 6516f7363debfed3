//! The two players, and the traits that let one piece of code drive any game between them.

use core::fmt;
use core::str::FromStr;

use crate::{Dice, ParseError, Seed, parse_word};

/// A game for two seats.
///
/// Turns need not alternate, and a finished game with no winner is a draw. The games of this
/// crate also have these methods without the trait in scope.
///
/// ```
/// use tally_games::{Deck, Game, Grab30, Player, TwentyOne};
///
/// fn first_move_every_time(mut game: impl Game) -> Option<Player> {
///     loop {
///         let Some(choice) = game.legal_moves().next() else { return game.winner() };
///         game.play(choice).ok()?;
///     }
/// }
///
/// assert_eq!(first_move_every_time(Grab30::new()), Some(Player::Second));
/// assert!(first_move_every_time(TwentyOne::new(Deck::from_seed(0), Player::First)?).is_some());
/// # Ok::<(), tally_games::Error>(())
/// ```
pub trait Game {
    /// What one player may know.
    type View;
    /// What a player does on their turn.
    type Move;
    /// Why a move was refused.
    type Error: core::error::Error;

    /// Who is to move, or `None` once the game is over.
    fn turn(&self) -> Option<Player>;

    /// What `player` may know, and nothing more.
    fn view(&self, player: Player) -> Self::View;

    /// Every move that [`play`](Self::play) accepts now: none exactly when the game is over.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Makes a move for the player whose turn it is.
    ///
    /// # Errors
    ///
    /// An illegal move is refused, and changes nothing.
    fn play(&mut self, choice: Self::Move) -> Result<(), Self::Error>;

    /// Who has won: `None` until the game is over, and after a draw.
    fn winner(&self) -> Option<Player>;
}

/// A computer player. It is handed a view and never the game, so it cannot cheat.
///
/// A bot takes `&self` and gets its randomness from `dice`, so one bot can serve many games and
/// threads, and a [`Tournament`](crate::Tournament) gives the same result however it is split.
/// Every [`Strategy`](crate::twenty_one::Strategy) is a bot for 21, and
/// [`Opponent`](crate::counting::Opponent) is one for the counting games.
///
/// ```
/// use tally_games::{Bot, Dice, Grab30, Player, counting::View};
///
/// struct Greedy;
///
/// impl Bot<Grab30> for Greedy {
///     fn choose(&self, view: &View, _: &mut Dice) -> Option<u64> {
///         view.legal_moves().next_back()
///     }
/// }
///
/// let view = Grab30::new().view(Player::First);
/// assert_eq!(Greedy.choose(&view, &mut Dice::new(0)), Some(2));
/// ```
#[doc(alias("agent", "ai"))]
pub trait Bot<G: Game> {
    /// The move to make, or `None` if the bot has none, as when it is not its turn.
    fn choose(&self, view: &G::View, dice: &mut Dice) -> Option<G::Move>;
}

/// A game that can be rebuilt from a view, for search: what the view hides is dealt again.
///
/// ```
/// use tally_games::{Deck, Player, Redeal, TwentyOne};
///
/// let view = TwentyOne::new(Deck::from_seed(0), Player::First)?.view(Player::First);
/// let guess = TwentyOne::redeal(&view, 99).unwrap();
/// assert_eq!(guess.view(Player::First), view);
/// # Ok::<(), tally_games::Error>(())
/// ```
#[doc(alias("determinize"))]
pub trait Redeal: Game + Sized {
    /// A game that gives `view`, drawn evenly from all that do, or `None` if there is none.
    ///
    /// The draw respects the rules and assumes nothing about how the other side plays. Which
    /// game a seed gives may change between releases.
    fn redeal(view: &Self::View, seed: impl Into<Seed>) -> Option<Self>;
}

/// A view as a fixed number of floats, for learning.
///
/// Each view documents its layout, which stays the same in every release. The rules are not
/// encoded: train one model for one set of rules.
///
/// ```
/// use tally_games::{Encode, Grab30, Player, counting::View};
///
/// let input: Vec<f32> = Grab30::new().view(Player::First).encode().collect();
/// assert_eq!(input.len(), View::LEN);
/// ```
pub trait Encode {
    /// How many numbers [`encode`](Self::encode) yields.
    const LEN: usize;

    /// The numbers.
    fn encode(&self) -> impl Iterator<Item = f32>;
}

/// Implements [`Game`] by the methods of the same names that the type already has.
macro_rules! forward_game {
    ([$($generics:tt)*] $game:ty, $view:ty, $move:ty) => {
        impl<$($generics)*> $crate::Game for $game {
            type View = $view;
            type Move = $move;
            type Error = $crate::PlayError;

            #[inline]
            fn turn(&self) -> Option<$crate::Player> {
                self.turn()
            }

            #[inline]
            fn view(&self, player: $crate::Player) -> $view {
                self.view(player)
            }

            #[inline]
            fn legal_moves(&self) -> impl Iterator<Item = $move> {
                self.legal_moves()
            }

            #[inline(always)]
            fn play(&mut self, choice: $move) -> Result<(), $crate::PlayError> {
                self.play(choice)
            }

            #[inline]
            fn winner(&self) -> Option<$crate::Player> {
                self.winner()
            }
        }
    };
}
pub(crate) use forward_game;

/// One of the two seats at a game. It prints as `first` or `second`, and reads from those.
///
/// ```
/// use tally_games::Player;
///
/// assert_eq!(Player::First.other(), Player::Second);
/// assert_eq!(["Ann", "Bo"][Player::Second.index()], "Bo");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Moves first in a counting game, and banks the even games of a match.
    First,
    /// The other seat.
    Second,
}

impl Player {
    /// Both seats, in order.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The opposite seat.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 for the first seat and 1 for the second, to index a pair with.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    fn name(self) -> &'static str {
        ["first", "second"][self.index()]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_word(text, "a player: expected first or second", |word| {
            Self::ALL.into_iter().find(|it| it.name() == word)
        })
    }
}
