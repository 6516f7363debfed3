//! Random people say random things in rooms of every game. The checks go by what was typed and what
//! the room says, as its people would, and not by the reports that the room itself pays from.

use std::collections::BTreeMap;

use tally_games::host::{Board, Computer, Language, Message, Room};
use tally_games::{AnyGame, Budget, Dice, Level};

use super::{saved, text};

const PEOPLE: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];
/// Every name ends in this, which makes it as long as a name can be shown.
const SURNAME: &str = "@<b>😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀";
const SHOWN_SURNAME: &str = "＠＜b＞😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀";

#[rustfmt::skip]
const TEXTS: [&str; 31] = [
    "join", "join", "join", "computer", "start", "start", "leave", "look", "rules", "coins", "/what",
    "haha", "66", "不要", "bet 5", "bet 7", "bet half", "all in", "pass", "hit", "double", "split",
    "投降", "/new @everyone", "bet <@&123>", "I'm all in 😂", "我梭哈了", "I give up 😂",
    "hint", "top", "rules casino blackjack",
];

#[derive(Clone, Debug, PartialEq)]
enum Call {
    Hear(String),
    TimeOut,
    Leave,
    SetCoins(u64),
    AddCoins(u64),
    TakeCoins(u64),
    Refill,
    Forget,
    Close,
}

impl Call {
    /// It is often a legal move or opens a game, so that games get played.
    fn random(room: &Room, person: &str, name: &str, dice: &mut Dice) -> Self {
        match dice.below(100) {
            0 | 1 => return Self::TimeOut,
            2 | 3 => return Self::Leave,
            4 | 5 => return Self::SetCoins(dice.below(4) * 60),
            6 | 7 => return Self::AddCoins(dice.below(50)),
            8 | 9 => return Self::TakeCoins(dice.below(120)),
            10 => return Self::Refill,
            11 => return Self::Forget,
            12 if dice.chance(0.5) => return Self::Close,
            _ if room.timer().is_none() => return Self::Hear(format!("new {name}")),
            _ => {}
        }
        if Wait::of(room) == Wait::Stakes && dice.chance(0.6) {
            return Self::Hear(format!("bet {}", 1 + dice.below(9)));
        }
        if Wait::of(room) == Wait::Turn && is_to_move(room, person) && dice.chance(0.8) {
            let game = room.game().unwrap();
            let choices: Vec<_> = game.choices().iter().take(9).collect();
            let choice = choices[dice.below(choices.len() as u64) as usize].to_string();
            let Some(count) = game.view(0).unwrap().count() else { return Self::Hear(choice) };
            return Self::Hear(format!("{}-{}", count + 1, count + choice.parse::<u64>().unwrap()));
        }
        Self::Hear(TEXTS[dice.below(TEXTS.len() as u64) as usize].into())
    }

    /// Gives `None` if the room refuses the call.
    fn make(&self, room: &mut Room, person: &str) -> Option<Vec<Message>> {
        match self {
            Self::Hear(said) => Some(room.hear(person, &format!("{person}{SURNAME}"), said)),
            Self::TimeOut => Some(room.time_out()),
            Self::Leave => Some(room.leave(person)),
            Self::SetCoins(coins) => room.set_coins(person, *coins).ok(),
            Self::TakeCoins(coins) => room.take_coins(person, *coins).ok(),
            Self::Forget => room.forget(person).ok(),
            Self::Close => Some(room.close()),
            Self::AddCoins(coins) => {
                room.add_coins(person, *coins);
                Some(Vec::new())
            }
            Self::Refill => {
                room.refill();
                Some(Vec::new())
            }
        }
    }

    /// The stake that it names for someone who has so many coins.
    fn stake(&self, coins: u64) -> Option<u64> {
        let Self::Hear(said) = self else { return None };
        match said.as_str() {
            "all in" => Some(coins),
            "bet half" => Some(coins / 2),
            said => said.strip_prefix("bet ")?.parse().ok(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wait {
    Nothing,
    Lobby,
    Stakes,
    Turn,
}

impl Wait {
    fn of(room: &Room) -> Self {
        match room.game().map(AnyGame::public_view).as_ref().map(|view| view.board()) {
            _ if room.timer().is_none() => Self::Nothing,
            None => Self::Lobby,
            Some(Board::Table(table)) if !table.is_in_play() => Self::Stakes,
            Some(Board::Cards(cards)) if !cards.is_in_play() => Self::Stakes,
            Some(_) => Self::Turn,
        }
    }
}

fn is_to_move(room: &Room, person: &str) -> bool {
    room.seat(person).is_some() && room.game().unwrap().turn() == room.seat(person)
}

/// One call, with the room before it and all that was said to everyone.
struct Step<'a> {
    before: &'a Room,
    person: &'static str,
    call: &'a Call,
    public: &'a str,
}

/// What a careful bystander would know.
#[derive(Default)]
struct Ledger {
    coins: BTreeMap<&'static str, i128>,
    /// The stake that each person typed for this deal.
    named: BTreeMap<&'static str, u64>,
    /// The same, with their doubles and splits.
    at_risk: BTreeMap<&'static str, u64>,
    /// What each person was last told in private.
    whispered: BTreeMap<String, String>,
    payments: usize,
}

/// The number that follows `words` in a sentence about `person` or one of their split hands.
fn number_after(sentence: &str, person: &str, words: &str) -> Option<u64> {
    let (subject, rest) = sentence.split_once(words)?;
    let is_theirs = subject == person || subject.starts_with(&format!("{person}'s hand"));
    rest.split_once(" coin")?.0.parse().ok().filter(|_| is_theirs)
}

impl Ledger {
    /// Notes what the host did to the wallets, and returns whether it did anything.
    fn note(&mut self, call: &Call, person: &str) -> bool {
        let coins = self.coins.get_mut(person).unwrap();
        match *call {
            Call::SetCoins(set) => *coins = set.into(),
            Call::AddCoins(added) => *coins += i128::from(added),
            Call::TakeCoins(taken) => *coins -= i128::from(taken),
            Call::Forget => *coins = 100,
            Call::Refill => self.coins.values_mut().for_each(|coins| *coins = 100.max(*coins)),
            Call::Hear(_) | Call::TimeOut | Call::Leave | Call::Close => return false,
        }
        true
    }

    fn read(&mut self, step: &Step, is_a_match: bool) {
        let person = step.person;
        if step.public.starts_with(&format!("{person} stakes")) {
            let stake = step.call.stake(step.before.coins(person)).expect(step.public);
            self.named.insert(person, stake);
            self.at_risk.insert(person, stake);
        }
        let adds_a_stake = ["double", "split"].map(|it| Call::Hear(it.into())).contains(step.call);
        if adds_a_stake && !step.public.starts_with(&format!("{person}:")) {
            self.at_risk.entry(person).and_modify(|coins| *coins += self.named[person]);
        }

        let coins_before = self.coins.clone();
        for sentence in step.public.split(['.', '!']).map(str::trim) {
            for subject in PEOPLE.into_iter().chain(["The computer"]) {
                let number = |words| number_after(sentence, subject, words);
                let won = number(" wins ").or(number(" takes the stake of ")).map_or(0, i128::from);
                let lost = number(" loses ").map_or(0, i128::from);
                self.coins.entry(subject).and_modify(|coins| *coins += won - lost);
                for other in PEOPLE {
                    if is_a_match && other != subject && step.before.seat(other).is_some() {
                        self.coins.entry(other).and_modify(|coins| *coins -= won);
                    }
                }
                self.payments += usize::from(won != lost);
            }
        }
        for person in PEOPLE {
            let at_risk = self.at_risk.get(person).copied().unwrap_or(0);
            assert!(coins_before[person] - self.coins[person] <= at_risk.into(), "{}", step.public);
        }
    }

    fn check(&mut self, room: &Room, step: &Step) {
        for person in PEOPLE {
            assert_eq!(i128::from(room.coins(person)), self.coins[person], "{}", step.public);
        }
        for wallet in room.wallets() {
            assert_eq!(i128::from(wallet.coins()), self.coins[wallet.id()]);
        }
        assert!(room.timer().is_some() || room.people().next().is_none());
        if Wait::of(room) != Wait::Turn {
            if room.timer() != step.before.timer() {
                self.named.clear();
                self.at_risk.clear();
            }
            return;
        }
        let game = room.game().unwrap();
        for person in PEOPLE {
            let Some(view) = room.seat(person).and_then(|seat| game.view(seat)) else { continue };
            match view.public().board() {
                Board::Table(table) => {
                    let stake = table.seats()[view.seat() as usize].stake();
                    assert!(stake <= self.at_risk.get(person).copied(), "{}", step.public);
                }
                Board::Cards(cards) => {
                    assert!(cards.stake().unwrap() <= self.named[person]);
                    let other = game.view(1 - view.seat()).unwrap();
                    let [own, others] = [&view, &other].map(|it| {
                        let cards =
                            it.hand().unwrap().cards().iter().filter(|it| it.rank().is_some());
                        cards.map(|card| format!(" {card:#}")).collect::<Vec<_>>()
                    });
                    assert!(own.iter().chain(&others).all(|card| !step.public.contains(card)));
                    assert!(own.iter().all(|card| self.whispered[person].contains(card)));
                    assert!(others.iter().all(|card| !self.whispered[person].contains(card)));
                }
                _ => {}
            }
        }
    }
}

/// The timer changes when the lobby, the stakes or the turn has ended, and at no other time.
fn check_timer(room: &Room, step: &Step) {
    let says = |words| step.public.contains(words);
    let has_ended = match Wait::of(step.before) {
        _ if says("The game is closed") => true,
        Wait::Nothing => says("New game"),
        Wait::Lobby => says("The game begins"),
        Wait::Stakes => says(" deals for ") || says("The banker has") || says("The banker shows"),
        Wait::Turn => {
            let has_moved = room.game() != step.before.game();
            let is_by_the_mover = is_to_move(step.before, step.person) && has_moved;
            let is_over = room.timer().is_none();
            *step.call == Call::TimeOut || is_over || is_by_the_mover
        }
    };
    assert_eq!(room.timer() != step.before.timer(), has_ended, "{:?}: {}", step.call, step.public);
}

/// In either language, every text for a button is taken, and whoever is to move has some.
fn check_choices(room: &Room, person: &str) {
    for language in [Language::Chinese, Language::English] {
        let mut room = room.clone();
        room.set_language(language);
        let choices = room.choices(person);
        assert!(choices.len() <= 25);
        assert!(!choices.is_empty() || Wait::of(&room) != Wait::Turn || !is_to_move(&room, person));
        for choice in choices {
            let answer = text(&room.clone().hear(person, "Zed", &choice));
            let is_refused = answer.starts_with("Zed:") || answer.starts_with("Zed：");
            assert!(!answer.is_empty() && !is_refused, "{choice}: {answer}");
        }
        serde_json::from_str::<Room>(&saved(&room)).unwrap();
    }
}

fn check_text(message: &Message) {
    let text = message.text();
    assert!(text.len() <= 1800 && text.lines().all(|line| line.len() <= 400), "{text}");
    assert!(!text.contains(['@', '<', '>', '&', '/']), "{text}");
}

/// Gives how many payments there were.
fn play_at_random(name: &str, seed: u8) -> usize {
    let dice = &mut Dice::new(u64::from(seed));
    // Hints in 21 take too long to solve after every reload, so only some rooms can give them.
    let budget = Budget::new().work_budget(if seed < 2 { 30_000_000 } else { 1_000_000 });
    let level = [Level::Beginner, Level::Casual][usize::from(seed % 2)];
    let computer = Computer::new(level).with_solver(budget);
    let mut room = Room::new([seed; 32], Language::English);
    room.set_computer(computer);
    let mut never_restarted = room.clone();
    let mut ledger = Ledger { coins: PEOPLE.map(|it| (it, 100)).into(), ..Ledger::default() };

    for _ in 0..400 {
        let person = PEOPLE[dice.below(4) as usize];
        let call = Call::random(&room, person, name, dice);
        let before = room.clone();
        let answer = call.make(&mut room, person);
        assert_eq!(answer, call.make(&mut never_restarted, person));
        let is_by_the_host = answer.is_some() && ledger.note(&call, person);
        if !is_by_the_host && answer.as_ref().is_none_or(Vec::is_empty) {
            assert_eq!(saved(&room), saved(&before), "{call:?}");
        }

        let mut public = String::new();
        for message in answer.iter().flatten() {
            check_text(message);
            let text = message.text().replace('\n', " ").replace(SHOWN_SURNAME, "");
            match message.to() {
                Some(_) if text.starts_with("Advice") => assert_eq!(message.to(), Some(person)),
                Some(id) => _ = ledger.whispered.insert(id.into(), text),
                None => public += &format!("{text} "),
            }
        }
        let step = Step { before: &before, person, call: &call, public: &public };
        if call == Call::Forget && answer.is_some() {
            assert!(!saved(&room).contains(person), "{}", saved(&room));
        }
        if dice.chance(0.05) {
            check_choices(&room, person);
        }
        // A look repeats a result.
        if call != Call::Hear("look".into()) {
            ledger.read(&step, name == "twenty-one");
        }
        ledger.check(&room, &step);
        check_timer(&room, &step);
        room = match dice.below(8) {
            0 => serde_json::from_str(&saved(&room)).unwrap(),
            1 => postcard::from_bytes(&postcard::to_allocvec(&room).unwrap()).unwrap(),
            _ => room,
        };
    }
    ledger.payments
}

#[test]
fn coins_stakes_timers_and_secrets_are_safe_whatever_people_say() {
    for named in AnyGame::names() {
        let is_for_coins =
            AnyGame::start(named.name(), 0, 2).unwrap().public_view().coins(0).is_some();
        let seeds = if is_for_coins { 0..40 } else { 0..4 };
        let payments: usize = seeds.map(|seed| play_at_random(named.name(), seed)).sum();
        assert_eq!(payments > 200, is_for_coins, "{}: {payments}", named.name());
    }
}
