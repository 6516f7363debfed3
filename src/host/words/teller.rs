//! What there is to say of a position, a move and a result.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::phrase::{Shown, example_stake};
use super::{Heap, Language, Phrase, Who, shown_name, table};
use crate::counting::{Convention, Moves, Steps, Sum};
use crate::host::{
    AnyMove, Board, CardBoard, Choices, ComputerError, CountBoard, Outcome, PublicView, Report,
    SeatView, Showdown, StartError,
};
use crate::twenty_one::{Action, Hand};
use crate::{AnyGame, BudgetError, PlayError, Player};

/// More heaps or steps than this would bury the line.
const MAX_LISTED: usize = 26;

/// A language, and what the seats are called. Its methods are those of [`Words`](super::Words).
#[derive(Clone, Copy)]
pub(crate) struct Teller<'a> {
    pub language: Language,
    /// A seat without a name goes by its number.
    pub names: &'a dyn Fn(u32) -> Option<String>,
    pub is_spoken: bool,
}

impl Teller<'_> {
    /// What `Display` uses.
    pub const PLAIN_ENGLISH: Self =
        Self { language: Language::English, names: &|_| None, is_spoken: false };

    pub fn who(self, seat: u32) -> Who {
        match (self.names)(seat).and_then(|name| shown_name(&name)) {
            Some(name) => Who::Named(name),
            None => Who::Seat(seat),
        }
    }

    /// The same, in words for `reader` alone.
    pub fn who_for(self, seat: u32, reader: Option<u32>) -> Who {
        if reader == Some(seat) { Who::You } else { self.who(seat) }
    }

    pub fn say(self, phrase: Phrase) -> String {
        self.language.say(phrase)
    }

    pub fn say_all(self, phrases: Vec<Phrase>) -> String {
        self.join(phrases.into_iter().map(|phrase| self.say(phrase)).collect())
    }

    pub fn sentence(self, clause: &str) -> String {
        self.say(Phrase::Sentence(clause))
    }

    fn join(self, mut sentences: Vec<String>) -> String {
        sentences.retain(|sentence| !sentence.is_empty());
        self.say(Phrase::Paragraph(sentences))
    }

    fn say_lines(self, phrases: Vec<Phrase>) -> String {
        lines(phrases.into_iter().map(|phrase| self.say(phrase)).collect())
    }

    /// Joins the parts of a message: as one paragraph, or at an open table as lines.
    fn join_for(self, view: &PublicView, parts: Vec<String>) -> String {
        if matches!(view.board(), Board::Table(_)) { lines(parts) } else { self.join(parts) }
    }

    pub fn public_view(self, view: &PublicView) -> String {
        let next = if view.turn().is_some() { Some(self.turn(view)) } else { self.result(view) };
        self.join_for(view, vec![self.goal(view), self.board(view, None), next.unwrap_or_default()])
    }

    pub fn seat_view(self, view: &SeatView) -> String {
        let public = view.public();
        let next = if view.choices().iter().next().is_some() {
            self.prompt(view)
        } else if public.turn().is_some() {
            self.turn(&public)
        } else {
            self.result(&public).unwrap_or_default()
        };
        self.join_for(&public, vec![self.goal(&public), self.position(view), next])
    }

    pub fn position(self, view: &SeatView) -> String {
        self.board(&view.public(), Some(view))
    }

    fn goal(self, view: &PublicView) -> String {
        let mut phrases = Vec::new();
        let convention = match view.board() {
            Board::Count(board) => {
                phrases.push(Phrase::TargetIs(board.rules().base().target()));
                board.rules().base().convention()
            }
            Board::Heaps(sum) => sum.convention(),
            Board::Cards(_) | Board::Table(_) => Convention::Normal,
        };
        if convention == Convention::Misere {
            phrases.push(Phrase::LastMoveLoses);
        }
        self.say_all(phrases)
    }

    fn board(self, view: &PublicView, reader: Option<&SeatView>) -> String {
        match view.board() {
            Board::Count(board) => self.say_all(count(board)),
            Board::Heaps(sum) => self.say(heaps(sum)),
            Board::Cards(board) => self.say_all(self.cards(view, board, reader)),
            Board::Table(view) if view.is_in_play() => {
                self.say_lines(table::hands(self, view, reader.map(SeatView::seat)))
            }
            Board::Table(view) => {
                let mut seats = Vec::new();
                for (number, seat) in (0..).zip(view.seats()) {
                    let who = self.who_for(number, reader.map(SeatView::seat));
                    seats.push(self.say_all(table::coins(&who, seat)));
                }
                lines(seats)
            }
        }
    }

    fn cards<'v>(
        self,
        view: &PublicView,
        board: &CardBoard,
        reader: Option<&'v SeatView>,
    ) -> Vec<Phrase<'v>> {
        let own_seat = reader.map(SeatView::seat);
        let who = |seat| self.who_for(seat, own_seat);
        let own_seat_first = if own_seat == Some(1) { [1, 0] } else { [0, 1] };
        let mut phrases = Vec::new();
        for seat in own_seat_first {
            phrases.extend(view.coins(seat).map(|coins| Phrase::HasCoins(who(seat), coins)));
        }
        if !board.is_in_play() || view.outcome().is_some() {
            return phrases;
        }
        if let (Some(number), Some(stake)) = (board.game_number(), board.stake()) {
            phrases.push(Phrase::GameIsFor { number: number + 1, stake });
        }
        phrases.extend(board.banker().map(|seat| Phrase::Banks(who(seat))));
        for seat in own_seat_first {
            phrases.push(match reader.and_then(SeatView::hand) {
                Some(hand) if own_seat == Some(seat) => Phrase::Holds(Who::You, shown(hand, board)),
                Some(_) | None => Phrase::HasCards {
                    who: who(seat),
                    cards: board.card_count(seat),
                    stood: board.has_stood(seat),
                },
            });
        }
        phrases
    }

    pub fn turn(self, view: &PublicView) -> String {
        let Some(seat) = view.turn() else { return String::new() };
        self.say(match view.board() {
            Board::Cards(board) if !board.is_in_play() => Phrase::ToStake(self.who(seat)),
            Board::Count(_) | Board::Heaps(_) | Board::Cards(_) => Phrase::ToMove(self.who(seat)),
            Board::Table(view) => table::turn(self, view, seat),
        })
    }

    pub fn prompt(self, view: &SeatView) -> String {
        let choices = view.choices();
        if choices.iter().next().is_none() {
            return String::new();
        }
        self.call_on(Who::You, view.count(), &choices)
    }

    pub fn wanted(self, view: &PublicView, choices: &Choices) -> String {
        let Some(seat) = view.turn() else { return String::new() };
        match view.board() {
            Board::Count(board) => self.call_on(self.who(seat), Some(board.count()), choices),
            Board::Heaps(_) | Board::Cards(_) => self.call_on(self.who(seat), None, choices),
            Board::Table(view) => self.say(table::wanted(self, view, seat, choices)),
        }
    }

    /// Asks for one of the choices, in a game that stands at `count` if it has a count.
    fn call_on(self, who: Who, count: Option<u64>, choices: &Choices) -> String {
        self.say(match count {
            Some(count) if self.is_spoken => {
                Phrase::TurnToSay { who, steps: choices.steps(), next: count + 1 }
            }
            _ => Phrase::Turn { who, choices: self.choices(choices), is_a_step: count.is_some() },
        })
    }

    pub fn choices(self, choices: &Choices) -> String {
        let mut phrases = Vec::new();
        if choices.steps().remaining() > 0 {
            phrases.push(Phrase::Steps(choices.steps()));
        }
        if let (Some(sum), Some(AnyMove::Take(example))) = (choices.heaps(), choices.iter().next())
        {
            let heap = Heap::new(example.heap(), sum.heaps().len());
            phrases.push(Phrase::AHeapAndAStep {
                steps: limited_steps(sum),
                heap,
                step: example.step(),
            });
        }
        if let Some(stakes) = choices.stakes() {
            let (least, most) = stakes.into_inner();
            phrases.push(Phrase::Stakes { least, most, example: example_stake(least, most) });
        }
        phrases.extend(choices.others().map(Phrase::MoveWord));
        self.say(Phrase::OneOf(phrases.into_iter().map(|phrase| self.say(phrase)).collect()))
    }

    pub fn report(self, report: &Report) -> String {
        let parts = vec![self.announce(report), self.result_of(report).unwrap_or_default()];
        if report.table().is_some() { lines(parts) } else { self.join(parts) }
    }

    pub fn announce(self, report: &Report) -> String {
        let who = self.who(report.seat());
        let played = match report.played() {
            AnyMove::Step(step) => Phrase::Says(who, report.numbers().unwrap_or(1..=step)),
            AnyMove::Take(take) => {
                let heap = Heap::new(take.heap(), report.heap_count);
                Phrase::Takes { who, step: take.step(), heap }
            }
            AnyMove::Action(Action::Hit) => Phrase::Hits(who),
            AnyMove::Action(Action::Stand) => Phrase::Stands(who),
            AnyMove::Stake(coins) if report.table().is_some() => Phrase::PutsUp(who, coins),
            AnyMove::Stake(coins) => Phrase::Deals(who, coins),
            AnyMove::Resign if report.table().is_some() => Phrase::Leaves(who),
            AnyMove::Resign => Phrase::Resigns(who),
            AnyMove::Pass => Phrase::Passes(who),
            AnyMove::Double => Phrase::Doubles(who),
            AnyMove::Split => Phrase::Splits(who),
            AnyMove::Surrender => Phrase::Surrenders(who),
        };
        match report.table() {
            Some(view) => self.say_lines(table::news(self, played, report, view)),
            None => self.say(played),
        }
    }

    fn result_of(self, report: &Report) -> Option<String> {
        let ending = report.ending()?;
        if report.table().is_some() && !report.settled() {
            // The last seat has left between rounds, and the latest round is old news.
            return Some(self.say(Phrase::TableIsClosed));
        }
        self.result(ending)
    }

    pub fn result(self, view: &PublicView) -> Option<String> {
        if let Some(Outcome::Winner(seat)) = view.outcome() {
            if view.resigned().count() as u64 + 1 == view.seats().into() {
                return Some(self.say_all(self.walkover(view, seat)));
            }
        }
        let mut phrases = match view.board() {
            Board::Count(board) => vec![self.why_the_count_ended(board)],
            Board::Heaps(_) => vec![Phrase::NoMoveLeft],
            Board::Cards(board) => {
                let mut phrases = self.showdown(board, board.showdown()?);
                if let (Some(Outcome::Winner(seat)), Some(_)) = (view.outcome(), board.stake()) {
                    phrases.push(Phrase::TakesTheMatch(self.who(seat)));
                }
                return Some(self.say_all(phrases));
            }
            Board::Table(table) => {
                let mut phrases = table::settlements(self, table);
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

    /// The end of a game from which everyone but the winner has resigned.
    fn walkover(self, view: &PublicView, winner: u32) -> Vec<Phrase<'static>> {
        let mut phrases = vec![Phrase::LastOneLeft(self.who(winner))];
        if let Board::Cards(board) = view.board() {
            if let Some(stake) = board.stake().filter(|_| board.is_in_play()) {
                phrases.push(Phrase::TakesTheStake(self.who(winner), stake));
            }
        }
        phrases
    }

    fn why_the_count_ended(self, board: &CountBoard) -> Phrase<'static> {
        let count = board.count();
        let target = board.rules().base().target();
        let Some(seat) = board.last_mover() else { return Phrase::NobodyCanMove { target } };
        if count == target {
            return Phrase::Said(self.who(seat), count);
        }
        let some_step_fits = next_steps(board).smallest() <= target - count;
        Phrase::EndedShort { who: self.who(seat), count, target, some_step_fits }
    }

    fn showdown<'v>(self, board: &CardBoard, showdown: &'v Showdown) -> Vec<Phrase<'v>> {
        let target = board.rules().target();
        let mut phrases = Vec::new();
        for (seat, hand) in (0..).zip(showdown.hands()) {
            phrases.push(Phrase::Shows(self.who(seat), shown(hand, board)));
        }
        let ends_on_a_joker = |hand: &Hand| {
            hand.total() >= target && hand.cards().last().is_some_and(|card| card.rank().is_none())
        };
        if showdown.hands().iter().any(ends_on_a_joker) {
            phrases.push(Phrase::JokerEndedIt);
        }
        let [first, second] = showdown.hands();
        let (won, lost) = if showdown.winner() == 0 { (first, second) } else { (second, first) };
        phrases.push(Phrase::WinsTheGame {
            who: self.who(showdown.winner()),
            stake: board.stake(),
            reason: showdown.reason(),
            max_cards: board.rules().max_cards(),
            won: won.total(),
            lost: lost.total(),
            target,
            ties: board.rules().ties(),
        });
        phrases
    }

    pub fn why_not(self, error: &PlayError) -> String {
        let who = match *error {
            PlayError::OutOfTurn { turn: seat, .. } | PlayError::SeatOut { seat, .. } => {
                self.who(seat)
            }
            _ => Who::You,
        };
        let choices = match error {
            PlayError::Unreadable { choices, .. } => self.choices(choices),
            _ => String::new(),
        };
        self.say(Phrase::Refused { error, who, choices })
    }

    pub fn why_no_game(self, error: &StartError) -> String {
        self.say(match *error {
            StartError::UnknownName { ref found, .. } => {
                Phrase::UnknownGame { found, games: AnyGame::names().collect() }
            }
            StartError::Seats { name: "twenty-one", seats: seats @ 3.., .. } => {
                Phrase::TwentyOneIsForTwo { seats }
            }
            StartError::Seats { name, seats, .. } => {
                let game = AnyGame::names().find(|game| game.name() == name);
                Phrase::WrongSeats {
                    game: name,
                    seats,
                    allowed: game.map_or(2..=2, |it| it.seats()),
                }
            }
        })
    }

    pub fn why_no_answer(self, error: &ComputerError) -> String {
        self.say(match error {
            ComputerError::NotToMove => Phrase::NothingToChoose,
            ComputerError::Budget(BudgetError::Stopped) => Phrase::Stopped,
            ComputerError::Budget(_) | ComputerError::TooLarge { .. } => Phrase::TooLargeToSolve,
            ComputerError::NoBestPlay => Phrase::NoBestPlay,
            ComputerError::NotAChance => Phrase::BadStrategy,
            ComputerError::Move(error) => return self.why_not(error),
        })
    }
}

fn lines(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn count(board: &CountBoard) -> Vec<Phrase<'static>> {
    let rules = board.rules();
    let mut phrases = vec![Phrase::CountIs(board.count())];
    let Some(game) = board.variant() else { return phrases };
    if let Some(last) = game.last_move() {
        if rules.die() {
            phrases.push(Phrase::DieShows(last));
        } else if rules.no_repeat() || rules.growth().is_some() {
            phrases.push(Phrase::LastStepWas(last));
        }
    }
    if rules.uses().is_some() {
        let mut steps = next_steps(board).iter();
        let listed = steps.by_ref().take(MAX_LISTED);
        let each = listed.map(|step| (step, game.uses_left(step).unwrap_or(0))).collect();
        phrases.push(Phrase::UsesLeft { each, more: steps.remaining() > 0 });
    }
    phrases
}

/// The steps of whoever moves next, or would.
fn next_steps(board: &CountBoard) -> &Steps {
    let next = if board.last_mover() == Some(0) { Player::Second } else { Player::First };
    board.rules().steps(next)
}

fn heaps(sum: &Sum) -> Phrase<'static> {
    let count = sum.heaps().len();
    let listed = sum.heaps().iter().enumerate().take(MAX_LISTED);
    let each = listed.map(|(heap, &left)| (Heap::new(heap, count), left)).collect();
    Phrase::HeapsHold { each, more: count > MAX_LISTED }
}

/// A sum's steps, or `None` if any number may be taken.
pub(super) fn limited_steps(sum: &Sum) -> Option<Moves> {
    (*sum.steps() != Steps::any()).then(|| sum.steps().iter())
}

fn shown<'h>(hand: &'h Hand, board: &CardBoard) -> Shown<'h> {
    Shown {
        hand,
        total: hand.total().to_string(),
        is_bust: hand.total() > board.rules().target(),
        is_natural: false,
    }
}
