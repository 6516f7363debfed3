//! The kinds of game that can be hosted, and all that the host asks of each.
//!
//! A kind has one file here, which implements [`Kind`] for its game and [`KindView`] for its view,
//! and one line in the list at the foot of this file. That is enough for a game whose board and
//! moves the host already knows, as a group reuses the count. A new sort of board also needs
//! variants of `Board`, `AnyMove` and `PlayError`, its part of `Choices` and `Report`, its facts,
//! and its words in each language. Those matches are exhaustive, so the compiler lists the places.

mod counting;
mod group;
mod matches;
mod sum;
mod table;
mod twenty_one;
mod variant;

use alloc::sync::Arc;
use core::any::Any;

use super::{
    AnyGame, AnyMove, Board, Call, Choices, ComputerError, NamedGame, Outcome, Pattern, SeatView,
};
use crate::counting::{CustomGame, Group, Review, Sum, VariantGame, VariantView};
use crate::record::{Entry, Record, Recordable};
use crate::table::Table;
use crate::twenty_one::{Hand, Match, MatchView, TwentyOne};
use crate::vocabulary::{Dice, PlayError, Player, Utterance};

/// A game as the host plays it.
pub(crate) trait Kind: Recordable<Move: Into<AnyMove>> + 'static {
    /// The games of this kind that start by name.
    const NAMED: &[NamedGame] = &[];

    /// What `seat` may see. The seat must exist, as seat 0 always does.
    fn view_from(&self, seat: u32) -> GameView;

    /// The same move in this game's own type, if it has such moves.
    fn own_move(seat: u32, choice: AnyMove) -> Option<Self::Move>;

    /// Who made a move, if the move says. Otherwise it was the seat whose turn it was.
    fn mover(_: Self::Move) -> Option<u32> {
        None
    }

    fn review(_: &Record<Self>, _: &mut Call) -> Result<Review<AnyMove>, ComputerError> {
        Err(ComputerError::NoBestPlay)
    }

    /// How to win from here, if a short rule says how.
    fn pattern(&self, _: &mut Call) -> Result<Option<Pattern>, ComputerError> {
        Ok(None)
    }
}

/// What the host asks of a game's view. A view is all that a computer player is handed.
pub(crate) trait KindView {
    fn seats(&self) -> u32;

    /// The one seat that this can be the view of, or `None` if all seats see the same.
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only loading checks it"))]
    fn owner(&self) -> Option<u32>;

    fn turn(&self) -> Option<u32>;

    fn may_move(&self, seat: u32) -> bool {
        self.turn() == Some(seat)
    }

    fn outcome(&self) -> Option<Outcome>;

    /// Whether a resignation now would end the record, and leave this view as it is.
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only loading checks it"))]
    fn can_be_conceded(&self) -> bool {
        self.seats() == 2 && self.turn().is_some()
    }

    /// A key for each seat that has resigned from a game that goes on without it.
    fn resigned(&self) -> Arc<[u32]> {
        Arc::default()
    }

    /// Whether the game goes on without a seat.
    fn is_out(&self, seat: u32) -> bool {
        self.resigned().contains(&seat)
    }

    /// What every seat can see.
    fn board(&self) -> Board;

    /// The cards that only this view's seat can see.
    fn hand(&self) -> Option<&Hand> {
        None
    }

    /// What a seat that may move can do, asked of its own view.
    fn choices(&self, seat: u32) -> Choices;

    /// The move that the words name, whether or not it is legal now. The games on a count have no
    /// words of their own, and are all read by their board.
    fn read(&self, _seat: u32, _: &Utterance) -> Option<AnyMove> {
        None
    }

    /// The computer's move, asked of the view of a seat that may move.
    fn choose(
        &self,
        seat: u32,
        call: &mut Call,
        dice: &mut Dice,
    ) -> Result<Option<AnyMove>, ComputerError>;

    /// The first move that keeps a forced win, for whoever is to move.
    fn optimal_move(&self, _: &mut Call) -> Result<Option<AnyMove>, ComputerError> {
        Err(ComputerError::NoBestPlay)
    }
}

/// The record of any [`Kind`], with its type put out of sight.
pub(crate) trait Hosted {
    fn as_any(&self) -> &dyn Any;
    fn view_from(&self, seat: u32) -> SeatView;
    /// The same game, with nothing played.
    fn restarted(&self) -> AnyGame;
    /// How many moves and resignations there are.
    fn len(&self) -> usize;
    fn entry(&self, index: usize) -> Entry<AnyMove>;
    /// Who made the move at `index`, if the move says.
    fn mover(&self, index: usize) -> Option<u32>;
    /// Gives `None` if the game has no moves of that sort.
    fn play(&mut self, seat: u32, choice: AnyMove) -> Option<Result<(), PlayError>>;
    fn resign(&mut self, seat: u32) -> Result<(), PlayError>;
    fn undo(&mut self) -> Option<AnyMove>;
    fn review(&self, call: &mut Call) -> Result<Review<AnyMove>, ComputerError>;
    fn pattern(&self, call: &mut Call) -> Result<Option<Pattern>, ComputerError>;
}

impl<G: Kind> Hosted for Record<G>
where
    Self: Into<AnyGame>,
{
    fn as_any(&self) -> &dyn Any {
        self
    }

    fn view_from(&self, seat: u32) -> SeatView {
        SeatView::new(seat, self.game().view_from(seat), self.conceded_by())
    }

    fn restarted(&self) -> AnyGame {
        Record::starting_from(self.start().clone()).into()
    }

    fn len(&self) -> usize {
        Record::len(self)
    }

    fn entry(&self, index: usize) -> Entry<AnyMove> {
        match Record::entry(self, index) {
            Entry::Move(choice) => Entry::Move(choice.into()),
            Entry::Resignation { seat } => Entry::Resignation { seat },
        }
    }

    fn mover(&self, index: usize) -> Option<u32> {
        match Record::entry(self, index) {
            Entry::Move(choice) => G::mover(choice),
            Entry::Resignation { seat } => Some(seat),
        }
    }

    fn play(&mut self, seat: u32, choice: AnyMove) -> Option<Result<(), PlayError>> {
        Some(Record::play(self, G::own_move(seat, choice)?))
    }

    fn resign(&mut self, seat: u32) -> Result<(), PlayError> {
        Record::resign(self, seat)
    }

    fn undo(&mut self) -> Option<AnyMove> {
        if self.undo_resignation() {
            return Some(AnyMove::Resign);
        }
        Record::undo(self).map(Into::into)
    }

    fn review(&self, call: &mut Call) -> Result<Review<AnyMove>, ComputerError> {
        G::review(self, call)
    }

    fn pattern(&self, call: &mut Call) -> Result<Option<Pattern>, ComputerError> {
        self.start().pattern(call)
    }
}

/// In a game for two, seat 0 is the first player.
pub(crate) fn seat_of(player: Player) -> u32 {
    player.index() as u32
}

/// The opponent of a seat, in a game for two.
pub(crate) fn other_seat(seat: u32) -> u32 {
    seat_of(player_in(seat).other())
}

pub(crate) fn player_in(seat: u32) -> Player {
    if seat == 0 { Player::First } else { Player::Second }
}

fn won_by(winner: Option<Player>) -> Option<Outcome> {
    Some(Outcome::Winner(seat_of(winner?)))
}

/// Makes the enums of all the kinds' records and views, each of which forwards to one trait.
macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident($game:ty, $view:ty) = $saved_name:literal,)+) => {
        /// The typed view inside a [`SeatView`](super::SeatView). A group and a sum hide nothing,
        /// and are their own views.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GameView {
            $($(#[$doc])* $kind($view),)+
        }

        impl GameView {
            pub(crate) fn kind(&self) -> &dyn KindView {
                match self {
                    $(Self::$kind(view) => view,)+
                }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum AnyRecord {
            $($kind(Record<$game>),)+
        }

        impl AnyRecord {
            pub fn hosted(&self) -> &dyn Hosted {
                match self {
                    $(Self::$kind(record) => record,)+
                }
            }

            pub fn hosted_mut(&mut self) -> &mut dyn Hosted {
                match self {
                    $(Self::$kind(record) => record,)+
                }
            }
        }

        $(impl From<Record<$game>> for AnyGame {
            fn from(record: Record<$game>) -> Self {
                Self::hosting(AnyRecord::$kind(record))
            }
        })+

        pub(crate) const NAMED_BY_KIND: &[&[NamedGame]] = &[$(<$game>::NAMED),+];

        #[cfg(feature = "serde")]
        super::saved::saved_kinds!($($kind($game, $view) = $saved_name),+);
    };
}

// Some formats save a view's kind as its place in this list, so a new kind goes last.
kinds! {
    /// A plain counting game for two.
    Counting(CustomGame, crate::counting::View) = "counting",
    /// A variant.
    Variant(VariantGame, VariantView) = "counting-variant",
    /// A counting game for three or more.
    Group(Group, Group) = "counting-group",
    /// Several heaps.
    Sum(Sum, Sum) = "counting-sum",
    /// One game of 21.
    TwentyOne(TwentyOne, crate::twenty_one::View) = "twenty-one",
    /// A match of 21.
    Match(Match, MatchView) = "twenty-one-match",
    /// An open table.
    Table(Table, crate::table::View) = "table",
}
