//! The games in words.
//!
//! A [`Teller`] reads the public facts and decides what there is to say, as [`Phrase`]s. Each
//! language has one file, which puts every phrase into words and decides nothing.

mod chinese;
mod english;
mod phrase;
mod rules;
mod table;
mod table_rules;
mod teaching;
mod teller;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use phrase::{Bonus, Heap, Holder, Naming, Phrase, Who};
pub(super) use teller::Teller;

use super::{
    AnyGame, AnyMove, Choices, ComputerError, Lesson, NamedGame, PublicView, Report, SeatView,
    StartError,
};
use crate::twenty_one::{Advice, Rules};
use crate::vocabulary::{ParseError, PlayError, inert, normalize, parse_word};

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
pub struct Words {
    language: Language,
    names: Vec<String>,
    is_spoken: bool,
}

impl Words {
    /// Words that name the seats by number.
    pub fn new(language: Language) -> Self {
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
        self.tell(|teller| rules::rules(teller, view))
    }

    /// For the whole room: the goal, where the game stands, and whose turn it is or the result.
    pub fn public_view(&self, view: &PublicView) -> String {
        self.tell(|teller| teller.public_view(view))
    }

    /// The same for one seat alone, with its cards and what it may type.
    pub fn seat_view(&self, view: &SeatView) -> String {
        self.tell(|teller| teller.seat_view(view))
    }

    /// Only where the game stands, for one seat alone.
    pub fn position(&self, view: &SeatView) -> String {
        self.tell(|teller| teller.position(view))
    }

    /// Only whose turn it is. Once the game is over it is empty.
    pub fn turn(&self, view: &PublicView) -> String {
        self.tell(|teller| teller.turn(view))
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
        self.tell(|teller| teller.wanted(&game.public_view(), &game.choices()))
    }

    /// Only what a seat may type, for that seat alone. It is empty unless the seat may move.
    pub fn prompt(&self, view: &SeatView) -> String {
        self.tell(|teller| teller.prompt(view))
    }

    /// The choices as a short phrase, such as "1 or 2".
    pub fn choices(&self, choices: &Choices) -> String {
        self.tell(|teller| teller.choices(choices))
    }

    /// For the whole room: a move, and the result if it ended anything. At an open table each hand
    /// has a line of its own, here and in a view.
    pub fn report(&self, report: &Report) -> String {
        self.tell(|teller| teller.report(report))
    }

    /// Only the move.
    pub fn announce(&self, report: &Report) -> String {
        self.tell(|teller| teller.announce(report))
    }

    /// How the game ended and why, or `None` until it has. For a match it is the end of the latest
    /// game, and then of the match if that is over too. At an open table it is the latest round.
    pub fn result(&self, view: &PublicView) -> Option<String> {
        self.tell(|teller| teller.result(view))
    }

    /// Why a move in any game, or a change of seats, was refused, and what is allowed.
    pub fn refusal(&self, error: &PlayError) -> String {
        self.tell(|teller| teller.sentence(&teller.why_not(error)))
    }

    /// Why a game could not start.
    pub fn start_refusal(&self, error: &StartError) -> String {
        self.tell(|teller| teller.sentence(&teller.why_no_game(error)))
    }

    /// Why the computer has no move, hint or lesson.
    pub fn computer_refusal(&self, error: &ComputerError) -> String {
        self.tell(|teller| teller.sentence(&teller.why_no_answer(error)))
    }

    /// A hint, from what [`Computer::optimal_move`](super::Computer::optimal_move) gave for this
    /// position. With no move, it says that none wins.
    pub fn hint(&self, view: &PublicView, best: Option<AnyMove>) -> String {
        self.tell(|teller| teaching::hint(teller, view, best))
    }

    /// Advice on a hand of the two-player 21, with its odds.
    pub fn advice(&self, advice: &Advice, rules: &Rules) -> String {
        self.tell(|teller| teller.say(Phrase::Advice { advice, target: rules.target() }))
    }

    /// Advice on a hand at an open table, with what each move gains.
    pub fn table_advice(&self, advice: &crate::table::Advice) -> String {
        self.tell(|teller| teller.say(table::advice(advice)))
    }

    /// Whether a seat ever had a forced win, and where it let one go.
    pub fn review(&self, lesson: &Lesson) -> String {
        self.tell(|teller| teaching::review(teller, lesson))
    }

    /// How the game is won, such as "land on 3, 6, 9 …".
    pub fn pattern(&self, lesson: &Lesson) -> String {
        self.tell(|teller| teaching::pattern(teller, lesson))
    }

    fn tell<T>(&self, tell: impl FnOnce(Teller) -> T) -> T {
        let names = &|seat: u32| self.names.get(seat as usize).cloned();
        tell(Teller { language: self.language, names, is_spoken: self.is_spoken })
    }
}

/// A name as it may stand in a sentence, or `None` if nothing of it could be seen.
fn shown_name(name: &str) -> Option<String> {
    let shown = inert(name);
    if normalize(&shown).is_empty() { None } else { Some(shown.trim().into()) }
}

/// A language that [`Words`] speaks. It prints as `en` or `zh`, and reads from those, from tags such
/// as `zh-CN`, and from its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// British English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    pub(super) const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub(super) fn naming(self, game: &str) -> Naming {
        match self {
            Self::English => english::naming(game),
            Self::Chinese => chinese::naming(game),
        }
    }

    fn say(self, phrase: Phrase) -> String {
        match self {
            Self::English => english::say(phrase),
            Self::Chinese => chinese::say(phrase),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::English => "en",
            Self::Chinese => "zh",
        })
    }
}

impl FromStr for Language {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_word(text, "a language: expected en or zh", |word| {
            match word.split(['-', '_']).next()? {
                "en" | "english" => Some(Self::English),
                "zh" | "chinese" | "中文" => Some(Self::Chinese),
                _ => None,
            }
        })
    }
}
