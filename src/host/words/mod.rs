//! The games in words.
//!
//! [`Words`] reads the public facts and decides what there is to say, as [`Phrase`]s. Each
//! language has one file, which puts every phrase into words and decides nothing.

mod chinese;
mod english;
mod language;
mod phrase;
mod position;
mod rules;
mod table;
mod teaching;

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

pub use language::Language;
use phrase::{Bonus, Holder, Naming};
pub(super) use phrase::{Button, Phrase, Who};

use super::hint::{Grounds, Hint};
use super::{
    AnyGame, AnyMove, Board, Choices, ComputerError, Lesson, NamedGame, Outcome, PublicView,
    Report, SeatView, StartError,
};
use crate::errors::allowed_moves::{Heap, example_stake, example_take};
use crate::text::escape;
use crate::twenty_one::{Advice, Rules};
use crate::{BudgetError, Obstacle, PlayError, normalize};

/// Says everything about a hosted game, in one language and with the players' names.
///
/// Its sentences are for people, and a later release may reword them. It uses nothing but the
/// public facts that it is handed, so another language can be written outside this crate.
///
/// ```
/// use tally_games::AnyGame;
/// use tally_games::host::{Language, Words};
///
/// let words = Words::new(Language::Chinese).with_names(["小明", "小红"]);
/// let mut game = AnyGame::start("尼姆", 0, 2)?;
/// assert_eq!(words.report(&game.say(0, "第2堆拿2个")?), "小明从 B 堆拿走 2 个。");
/// assert_eq!(words.turn(&game.public_view()), "轮到小红了。");
/// # Ok::<(), tally_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias("i18n", "translation"))]
pub struct Words {
    language: Language,
    names: Vec<String>,
    is_spoken: bool,
}

impl Words {
    /// What `Display` uses.
    pub(super) const PLAIN_ENGLISH: Self = Self::new(Language::English);

    /// Words that name the seats by number.
    pub const fn new(language: Language) -> Self {
        Self { language, names: Vec::new(), is_spoken: false }
    }

    /// Names the seats, from seat 0 on, as each would begin a sentence. In English, `You` gets the
    /// right verbs, and `The computer` loses its capital inside a sentence. Control characters are
    /// spelled out, and a seat whose name is blank goes by its number. A name is not escaped for
    /// HTML or Markdown.
    #[must_use]
    pub fn with_names(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { names: names.into_iter().map(|name| name.as_ref().into()).collect(), ..self }
    }

    /// Prompts and hints for players who [say](crate::AnyGame::say) the numbers themselves, and
    /// not for those who [type](crate::AnyGame::play) how many.
    #[must_use]
    pub fn spoken(self) -> Self {
        Self { is_spoken: true, ..self }
    }

    /// The language that it speaks.
    pub fn language(&self) -> Language {
        self.language
    }

    /// A game's name for people. [`AnyGame::start`](crate::AnyGame::start) reads it too.
    pub fn title(&self, game: &NamedGame) -> &'static str {
        self.language.naming(game.name()).title
    }

    /// One line about a game.
    pub fn about(&self, game: &NamedGame) -> &'static str {
        self.language.naming(game.name()).about
    }

    /// The rules in force, in full. Paragraphs are parted by a line break.
    pub fn rules(&self, view: &PublicView) -> String {
        rules::rules(self, view)
    }

    /// For the whole room: the goal, where the game stands, and whose turn it is or the result.
    pub fn public_view(&self, view: &PublicView) -> String {
        let next = if view.turn().is_some() { Some(self.turn(view)) } else { self.result(view) };
        self.join_for(
            view,
            vec![
                position::goal(self, view),
                position::board(self, view, None),
                next.unwrap_or_default(),
            ],
        )
    }

    /// The same for one seat alone, with its cards and what it may type.
    pub fn seat_view(&self, view: &SeatView) -> String {
        let public = view.public();
        let next = if view.choices().iter().next().is_some() {
            self.prompt(view)
        } else if public.turn().is_some() {
            self.turn(&public)
        } else {
            self.result(&public).unwrap_or_default()
        };
        self.join_for(&public, vec![position::goal(self, &public), self.position(view), next])
    }

    /// Only where the game stands, for one seat alone.
    pub fn position(&self, view: &SeatView) -> String {
        position::board(self, &view.public(), Some(view))
    }

    /// Only whose turn it is. Once the game is over it is empty.
    pub fn turn(&self, view: &PublicView) -> String {
        let Some(seat) = view.turn() else { return String::new() };
        self.say(match view.board() {
            Board::Cards(board) if !board.is_in_play() => Phrase::ToStake(self.who(seat)),
            Board::Count(_) | Board::Heaps(_) | Board::Cards(_) => Phrase::ToMove(self.who(seat)),
            Board::Table(view) => table::turn(self, view, seat),
        })
    }

    /// For the whole room, in one sentence: who is wanted, by name, and what they may type. It gives
    /// away nothing hidden, and while stakes are open at a table it speaks of no seat's coins. Once
    /// the game is over it is empty.
    ///
    /// ```
    /// use tally_games::AnyGame;
    /// use tally_games::host::{Language, Words};
    ///
    /// let words = Words::new(Language::English).with_names(["Ada", "Bo"]).spoken();
    /// let game = AnyGame::start("grab-30", 0, 2)?;
    /// assert_eq!(words.wanted(&game), "Ada's turn: say 1 or 2 numbers, starting at 1.");
    /// # Ok::<(), tally_games::Error>(())
    /// ```
    pub fn wanted(&self, game: &AnyGame) -> String {
        let view = game.public_view();
        let choices = &game.choices();
        let Some(seat) = view.turn() else { return String::new() };
        match view.board() {
            Board::Count(board) => {
                position::call_on(self, self.who(seat), Some(board.count()), choices)
            }
            Board::Heaps(_) | Board::Cards(_) => {
                position::call_on(self, self.who(seat), None, choices)
            }
            Board::Table(view) => self.say(table::wanted(self, view, seat, choices)),
        }
    }

    /// Only what a seat may type, for that seat alone. It is empty unless the seat may move.
    pub fn prompt(&self, view: &SeatView) -> String {
        let choices = view.choices();
        if choices.iter().next().is_none() {
            return String::new();
        }
        position::call_on(self, Who::You, view.count(), &choices)
    }

    /// The choices as a short phrase, such as "1 or 2".
    pub fn choices(&self, choices: &Choices) -> String {
        self.say(Phrase::Allowed(&choices.allowed()))
    }

    /// For the whole room: a move, and the result if it ended anything. At an open table each hand
    /// has a line of its own, here and in a view.
    pub fn report(&self, report: &Report) -> String {
        let parts = vec![self.announce(report), self.result_of(report).unwrap_or_default()];
        if report.table().is_some() { lines(parts) } else { self.join(parts) }
    }

    /// Only the move.
    pub fn announce(&self, report: &Report) -> String {
        let who = self.who(report.seat());
        let played = match report.played() {
            AnyMove::Step(step) => Phrase::Says(who, report.numbers().unwrap_or(1..=step)),
            AnyMove::Take(take) => {
                let heap = Heap::new(take.heap(), report.heap_count);
                Phrase::Takes { who, step: take.step(), heap }
            }
            AnyMove::Stake(coins) if report.table().is_some() => Phrase::PutsUp(who, coins),
            AnyMove::Stake(coins) => Phrase::Deals(who, coins),
            AnyMove::Resign if report.table().is_some() => Phrase::Leaves(who),
            AnyMove::Pass => Phrase::Passes(who),
            choice => Phrase::Does(who, choice),
        };
        match report.table() {
            Some(view) => self.say_lines(table::news(self, played, report, view)),
            None => self.say(played),
        }
    }

    /// How the game ended and why, or `None` until it has. For a match it is the end of the latest
    /// game, and then of the match if that is over too. At an open table it is the latest round.
    pub fn result(&self, view: &PublicView) -> Option<String> {
        if let Some(Outcome::Winner(seat)) = view.outcome() {
            if view.resigned().count() as u64 + 1 == view.seats().into() {
                return Some(self.say_all(position::walkover(self, view, seat)));
            }
        }
        let mut phrases = match view.board() {
            Board::Count(board) => vec![position::why_the_count_ended(self, board)],
            Board::Heaps(_) => vec![Phrase::NoMoveLeft],
            Board::Cards(board) => {
                let mut phrases = position::showdown(self, board, board.showdown()?);
                if let (Some(Outcome::Winner(seat)), Some(_)) = (view.outcome(), board.stake()) {
                    phrases.push(Phrase::TakesTheMatch(self.who(seat)));
                }
                return Some(self.say_all(phrases));
            }
            Board::Table(table) => {
                let mut phrases = table::settlements(self, table);
                phrases.extend(table::ruined(self, table));
                if view.outcome().is_some() {
                    phrases.push(Phrase::TableIsClosed);
                }
                return (!phrases.is_empty()).then(|| self.say_lines(phrases));
            }
        };
        match view.outcome()? {
            Outcome::Winner(seat) => phrases.push(Phrase::Wins(self.who(seat))),
            Outcome::Loser(seat) => phrases.push(Phrase::Loses(self.who(seat))),
            Outcome::Unplayed | Outcome::Closed => {}
        }
        Some(self.say_all(phrases))
    }

    /// Why a move in any game, or a change of seats, was refused, and what is allowed. It repeats
    /// nothing that was typed.
    pub fn refusal(&self, error: &PlayError) -> String {
        let who = match *error {
            PlayError::OutOfTurn { turn: seat, .. } | PlayError::SeatOut { seat, .. } => {
                self.who(seat)
            }
            _ => Who::You,
        };
        self.sentence(Phrase::Refused { error, who })
    }

    /// Only what stands in the way of a move with cards, for a client that has buttons and no typing.
    pub fn obstacle(&self, obstacle: Obstacle) -> String {
        self.sentence(Phrase::InTheWay(obstacle))
    }

    /// Why a game could not start.
    pub fn start_refusal(&self, error: &StartError) -> String {
        self.sentence(Phrase::NoGame(error))
    }

    /// Why the computer has no move, hint or lesson.
    pub fn computer_refusal(&self, error: &ComputerError) -> String {
        self.sentence(match error {
            ComputerError::NotToMove => Phrase::NothingToChoose,
            ComputerError::Budget(BudgetError::Stopped) => Phrase::Stopped,
            ComputerError::Budget(_) | ComputerError::TooLarge { .. } => Phrase::TooLargeToSolve,
            ComputerError::NoBestPlay => Phrase::NoBestPlay,
            ComputerError::NotAChance => Phrase::BadStrategy,
            ComputerError::Move(error) => return self.refusal(error),
        })
    }

    /// A hint in any game, with its reasons: the pattern that wins, the odds, or what each move gains.
    pub fn explain(&self, hint: &Hint) -> String {
        match &hint.0 {
            Grounds::Counting { position, best, pattern } => {
                let how = pattern.iter().map(|it| teaching::rule_of(self, it, position)).collect();
                self.join(vec![self.hint(position, *best), how])
            }
            Grounds::TwentyOne(advice, rules) => self.advice(advice, rules),
            Grounds::Table(advice) => self.table_advice(advice),
        }
    }

    /// A hint, from what [`Computer::optimal_move`](super::Computer::optimal_move) gave for this
    /// position. With no move, it says that none wins.
    pub fn hint(&self, view: &PublicView, best: Option<AnyMove>) -> String {
        teaching::hint(self, view, best)
    }

    /// Advice on a hand of the two-player 21, with its odds.
    pub fn advice(&self, advice: &Advice, rules: &Rules) -> String {
        self.say(Phrase::Advice { advice, target: rules.target() })
    }

    /// Advice on a hand at an open table, with what each move gains.
    pub fn table_advice(&self, advice: &crate::table::Advice) -> String {
        self.say(table::advice(advice))
    }

    /// Whether a seat ever had a forced win, and where it let one go.
    pub fn review(&self, lesson: &Lesson) -> String {
        teaching::review(self, lesson)
    }

    /// How the game is won, such as "land on 3, 6, 9 …".
    pub fn pattern(&self, lesson: &Lesson) -> String {
        teaching::pattern(self, lesson)
    }

    pub(super) fn opening(&self, game: Option<NamedGame>) -> String {
        self.say(Phrase::Opens(game.map(|game| (self.title(&game), self.about(&game)))))
    }

    /// Only where the game stands, for the whole room.
    pub(super) fn board(&self, view: &PublicView) -> String {
        position::board(self, view, None)
    }

    /// A chat has no board in view, so this shows one that the last move does not make plain.
    pub(super) fn wanted_in_a_room(&self, game: &AnyGame) -> String {
        let view = game.public_view();
        let is_plain = match view.board() {
            Board::Count(board) => board.variant().is_none(),
            Board::Heaps(_) => false,
            Board::Cards(_) | Board::Table(_) => true,
        };
        let board = if is_plain { String::new() } else { self.board(&view) };
        lines(vec![board, self.wanted(game)])
    }

    /// It does not say who is out of a table, since in a room that goes by the wallets.
    pub(super) fn result_in_a_room(&self, report: &Report) -> String {
        match report.table() {
            Some(view) if report.settled() => self.say_lines(table::settlements(self, view)),
            Some(_) => String::new(),
            None => self.result_of(report).unwrap_or_default(),
        }
    }

    fn who(&self, seat: u32) -> Who {
        match self.names.get(seat as usize).and_then(|name| shown_name(name)) {
            Some(name) => Who::Named(name),
            None => Who::Seat(seat),
        }
    }

    /// The same, in words for `reader` alone.
    fn who_for(&self, seat: u32, reader: Option<u32>) -> Who {
        if reader == Some(seat) { Who::You } else { self.who(seat) }
    }

    pub(super) fn say(&self, phrase: Phrase) -> String {
        self.language.say(phrase)
    }

    fn say_all(&self, phrases: Vec<Phrase>) -> String {
        self.join(phrases.into_iter().map(|phrase| self.say(phrase)).collect())
    }

    fn join(&self, mut sentences: Vec<String>) -> String {
        sentences.retain(|sentence| !sentence.is_empty());
        self.say(Phrase::Paragraph(sentences))
    }

    fn say_lines(&self, phrases: Vec<Phrase>) -> String {
        lines(phrases.into_iter().map(|phrase| self.say(phrase)).collect())
    }

    /// Joins the parts of a message: as one paragraph, or at an open table as lines.
    fn join_for(&self, view: &PublicView, parts: Vec<String>) -> String {
        if matches!(view.board(), Board::Table(_)) { lines(parts) } else { self.join(parts) }
    }

    fn result_of(&self, report: &Report) -> Option<String> {
        let ending = report.ending()?;
        if report.table().is_some() && !report.settled() {
            // The last seat has left between rounds, and the latest round is old news.
            return Some(self.say(Phrase::TableIsClosed));
        }
        self.result(ending)
    }

    fn sentence(&self, clause: Phrase) -> String {
        self.say(Phrase::Sentence(&self.say(clause)))
    }
}

/// A name as it may stand in a sentence, or `None` if nothing of it could be seen.
pub(super) fn shown_name(name: &str) -> Option<String> {
    let shown = escape(name);
    if normalize(&shown).is_empty() { None } else { Some(shown.trim().into()) }
}

fn lines(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}
