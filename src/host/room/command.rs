//! What a message asks of a room, if it asks anything.

use super::{RoomGame, Wallets};
use crate::host::parse::{self, Keyword, ParsedInput, Reading, Source, Tone};
use crate::host::{AnyMove, NamedGame};

pub(super) enum Command {
    New(NamedGame),
    ListGames,
    Look,
    Rules,
    RulesOf(NamedGame),
    Coins,
    Top,
    Hint,
    Help,
    Act(Act),
}

/// A command that changes the game which is open.
pub(super) enum Act {
    Join,
    AddComputer,
    Start,
    Leave,
    /// A move, or a try at one.
    Play(Reading),
}

impl Command {
    /// What a person asks of a room in which this `game` is open, or `None` for chatter.
    pub(super) fn read(
        input: &ParsedInput,
        id: &str,
        game: Option<&RoomGame>,
        wallets: &Wallets,
    ) -> Option<Self> {
        let place = game.and_then(|game| game.place_of(id));
        let reading = match game {
            Some(game) => {
                let seat = place.and_then(|place| game.members[place].seat).unwrap_or(0);
                parse::read(&game.current.record.view_from(seat), input, Source::Room)
            }
            None => Reading::Chatter,
        };
        let command = Self::named_in(input, &reading).unwrap_or(Self::Act(Act::Play(reading)));
        if input.is_marked {
            // A word that no game here knows is for another bot.
            let was_read = !matches!(command, Self::Act(Act::Play(Reading::Chatter)));
            return (was_read || input.names_a_move()).then_some(command);
        }

        let is_meant = match &command {
            Self::New(_) => input.tone < Tone::Remark,
            // "New phone who dis" and "I'm new" ask for no list.
            Self::ListGames => {
                input.means(Keyword::New) && !input.names_the_speaker && input.tone < Tone::Remark
            }
            Self::Look | Self::Rules | Self::RulesOf(_) | Self::Coins | Self::Top | Self::Help => {
                input.tone != Tone::Remark
            }
            Self::Hint => game.is_some() && input.tone != Tone::Remark,
            Self::Act(Act::Join | Act::AddComputer | Act::Start) => {
                game.is_some() && input.tone < Tone::Remark
            }
            Self::Act(Act::Leave) => place.is_some(),
            Self::Act(Act::Play(reading)) => match game.zip(place) {
                Some((game, place)) => is_a_members_move(input, reading, game, place, wallets),
                None => matches!(reading, Reading::Stake(_)),
            },
        };
        is_meant.then_some(command)
    }

    fn named_in(input: &ParsedInput, reading: &Reading) -> Option<Self> {
        let quits =
            input.means(Keyword::Leave) || (input.is_marked && input.means(Keyword::GiveUp));
        if matches!(reading, Reading::Move(AnyMove::Resign)) || (quits && parse::is_meant(input)) {
            return Some(Self::Act(Act::Leave));
        }
        if let Some(name) = Keyword::Rules.after(&input.words).filter(|name| !name.is_empty()) {
            return Some(NamedGame::find(name).map_or(Self::ListGames, Self::RulesOf));
        }
        Some(match Keyword::New.after(&input.words) {
            Some(name) => {
                NamedGame::find(name.trim_start_matches(':')).map_or(Self::ListGames, Self::New)
            }
            None if input.means(Keyword::Join) => Self::Act(Act::Join),
            None if input.means(Keyword::Computer) => Self::Act(Act::AddComputer),
            None if input.means(Keyword::Start) => Self::Act(Act::Start),
            None if input.means(Keyword::Look) => Self::Look,
            None if input.means(Keyword::Rules) => Self::Rules,
            None if input.means(Keyword::Wallet) => Self::Coins,
            None if input.means(Keyword::Top) => Self::Top,
            None if input.means(Keyword::Hint) => Self::Hint,
            None if input.means(Keyword::Help) => Self::Help,
            None => return None,
        })
    }
}

fn is_a_members_move(
    input: &ParsedInput,
    reading: &Reading,
    game: &RoomGame,
    place: usize,
    wallets: &Wallets,
) -> bool {
    match reading {
        Reading::Chatter => false,
        Reading::Doubtful => game.waited_for().contains(&place),
        // 不要 is also just "don't", so it counts only from someone who could play it now.
        Reading::Move(choice) if input.means(Keyword::Everyday) => {
            game.choices(place, wallets).others().any(|other| other == *choice)
        }
        Reading::Move(_) | Reading::Stake(_) | Reading::Mistake(_) => true,
    }
}
