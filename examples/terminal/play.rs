//! What the terminal games do alike, whichever game is on.

use tally_games::host::{Computer, Language, Report, SeatView, Words};
use tally_games::{AnyGame, PlayError, Seed};

use super::common::turns::rewound;
use super::labels::Label;
use super::prompt::{Reply, ask, asks_for_help, is_undo};
use super::{Result, say, tell};

/// Prints the game's title and rules, the `keys` to play it with, and the computer's level.
pub fn introduce(game: &AnyGame, words: &Words, keys: Label, level: &str) -> Result {
    let language = words.language();
    let title = match game.named() {
        Some(named) => words.title(&named).into(),
        None => Label::OwnRules.text(language),
    };
    Label::Heading { title: &title, seats: game.seats() }.tell(language)?;
    tell!("{}", words.rules(&game.public_view()));
    keys.tell(language)?;
    Label::Level(level).tell(language)
}

/// Prints the seed for `--seed`. It gives away every card, so this waits until play has ended.
pub fn reveal(seed: Seed, language: Language) -> Result {
    // A key must not be wrapped, or it could not be copied.
    say!("{}", Label::Replay(seed).text(language));
    Ok(())
}

/// What a person does when asked for a move.
pub enum Command {
    Moved(Box<Report>),
    Help,
    Undo,
}

/// Asks until the answer is a command or a legal move. A move is played at once.
pub fn ask_for_move(
    game: &mut AnyGame,
    seat: u32,
    words: &Words,
    prompt: &str,
    keys: Label,
) -> Result<Reply<Command>> {
    ask(prompt, |line| {
        if asks_for_help(line) {
            return Ok(Command::Help);
        }
        if is_undo(line) {
            return Ok(Command::Undo);
        }
        match game.play(seat, line) {
            Ok(report) => Ok(Command::Moved(report.into())),
            // The question comes again, and it says which moves there are.
            Err(PlayError::Unreadable { .. }) => Err(keys.text(words.language())),
            Err(why) => Err(words.refusal(&why)),
        }
    })
}

/// Prints a move, and the result if it ended the game.
pub fn announce(report: &Report, words: &Words) -> Result {
    let news = words.announce(report);
    // A full stop after the numbers of a count would look like a decimal point.
    tell!("{}", if report.numbers().is_some() { news.trim_end_matches('.') } else { &news });
    if let Some(result) = report.ending().and_then(|ending| words.result(ending)) {
        tell!("{result}");
    }
    Ok(())
}

/// Goes back to the latest position in which a person had to choose, and says how far that was.
pub fn take_back(
    game: &mut AnyGame,
    people: u32,
    awaits_a_person: impl Fn(&AnyGame) -> bool,
) -> Label<'static> {
    let Some(earlier) = rewound(game, people, &awaits_a_person) else {
        let is_barred = rewound(game, 1, &awaits_a_person).is_some();
        return if is_barred { Label::CardsWereSeen } else { Label::NothingToUndo };
    };
    let moves = game.moves().len() - earlier.moves().len();
    *game = earlier;
    Label::TakenBack(moves)
}

/// Tells the best move for the view's seat and why, or why there is no hint.
pub fn tell_hint(computer: &mut Computer, view: &SeatView, words: &Words) -> Result {
    match computer.hint(view) {
        Ok(hint) => tell!("{}", words.explain(&hint)),
        Err(why) => tell!("{}", words.computer_refusal(&why)),
    }
    Ok(())
}
