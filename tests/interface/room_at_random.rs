//! Random people say random things in rooms of every game. The checks go by what the room says, as
//! its people would, and not by the reports that the room itself pays from.

use std::collections::BTreeMap;

use tally_games::host::{Board, Computer, Language, Message, Room};
use tally_games::{AnyGame, Dice, Level};

const PEOPLE: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];

#[rustfmt::skip]
const TEXTS: [&str; 20] = [
    "join", "join", "computer", "start", "start", "leave", "look", "coins", "/what", "haha", "66",
    "不要", "bet 5", "bet 7", "bet half", "all in", "pass", "hit", "double", "投降",
];

/// What a careful bystander would know.
struct Ledger {
    coins: BTreeMap<&'static str, i128>,
    /// The stake that each person last named at a table.
    named: BTreeMap<&'static str, u64>,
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
    /// `in_a_match` are the people who were in one, and `staker` said something that could stake.
    fn read(&mut self, sentence: &str, in_a_match: &[&'static str], staker: Option<&str>) {
        for person in PEOPLE.into_iter().chain(["The computer"]) {
            let number = |words| number_after(sentence, person, words);
            let won = number(" wins ").or(number(" takes the stake of ")).map_or(0, i128::from);
            let lost = number(" loses ").map_or(0, i128::from);
            self.coins.entry(person).and_modify(|coins| *coins += won - lost);
            for loser in in_a_match.iter().filter(|&&other| other != person) {
                self.coins.entry(loser).and_modify(|coins| *coins -= won);
            }
            self.payments += usize::from(won != lost);
            if let Some(stake) = number(" stakes ").or(number(" deals for ")) {
                assert!(staker == Some(person) || person == "The computer", "{sentence}");
                self.named.insert(person, stake);
            }
        }
    }

    fn check(&self, room: &Room, public: &str) {
        for person in PEOPLE {
            assert_eq!(i128::from(room.coins(person)), self.coins[person], "{person}: {public}");
        }
        let Some(game) = room.game().filter(|game| !game.is_over()) else { return };
        assert!(
            PEOPLE.iter().any(|person| room.seat(person).is_some())
                || !public.contains("The computer stakes")
        );
        for person in PEOPLE {
            let Some(view) = room.seat(person).and_then(|seat| game.view(seat)) else { continue };
            match view.public().board() {
                Board::Table(table) => {
                    let stake = table.seats()[view.seat() as usize].opening_stake();
                    assert!(!table.is_in_play() || stake.is_none_or(|it| it == self.named[person]));
                }
                Board::Cards(cards) if cards.is_in_play() => {
                    let other = game.view(1 - view.seat()).unwrap();
                    let [own, others] = [&view, &other].map(|it| {
                        let cards =
                            it.hand().unwrap().cards().iter().filter(|it| it.rank().is_some());
                        cards.map(|card| format!(" {card:#}")).collect::<Vec<_>>()
                    });
                    let since_the_deal = public.rsplit("deals for").next().unwrap();
                    assert!(own.iter().chain(&others).all(|card| !since_the_deal.contains(card)));
                    assert!(own.iter().all(|card| self.whispered[person].contains(card)));
                    assert!(others.iter().all(|card| !self.whispered[person].contains(card)));
                }
                _ => {}
            }
        }
    }
}

/// Something to say, which is often a legal move or opens a game, so that games get played.
fn utterance(room: &Room, person: &str, name: &str, dice: &mut Dice) -> String {
    let view = room.seat(person).and_then(|seat| room.game()?.view(seat));
    if let Some(view) = view.filter(|view| view.may_move() && dice.chance(0.8)) {
        let choices: Vec<_> = view.choices().iter().take(9).collect();
        let choice = choices[dice.below(choices.len() as u64) as usize].to_string();
        let Some(count) = view.count() else { return choice };
        return format!("{}-{}", count + 1, count + choice.parse::<u64>().unwrap());
    }
    if room.timer().is_none() {
        format!("new {name}")
    } else {
        TEXTS[dice.below(20) as usize].into()
    }
}

/// Gives how many payments there were.
fn play_at_random(name: &str, seed: u8) -> usize {
    let dice = &mut Dice::new(u64::from(seed));
    let mut room = Room::new([seed; 32], Language::English);
    room.set_computer(Computer::new([Level::Beginner, Level::Casual][usize::from(seed % 2)]));
    let mut never_restarted = room.clone();
    let coins = PEOPLE.map(|person| (person, 100)).into();
    let mut ledger =
        Ledger { coins, named: BTreeMap::new(), whispered: BTreeMap::new(), payments: 0 };

    for _ in 0..400 {
        let person = PEOPLE[dice.below(4) as usize];
        let said = utterance(&room, person, name, dice);
        let is_in_a_match = |id: &&str| name == "twenty-one" && room.seat(id).is_some();
        let in_a_match: Vec<_> = PEOPLE.into_iter().filter(is_in_a_match).collect();
        let (event, coins) = (dice.below(40), dice.below(3) * 60);
        let [messages, expected]: [Vec<Message>; 2] =
            [&mut room, &mut never_restarted].map(|room| match event {
                0 | 1 => room.time_out(),
                2 => room.leave(person),
                3 | 4 => {
                    let Ok(messages) = room.set_coins(person, coins) else { return Vec::new() };
                    ledger.coins.insert(person, coins.into());
                    messages
                }
                _ => room.hear(person, person, &said),
            });
        assert_eq!(messages, expected);

        let mut public = String::new();
        for message in &messages {
            match message.to() {
                Some(id) => _ = ledger.whispered.insert(id.into(), message.text().into()),
                None => public += &format!("{}\n", message.text()),
            }
        }
        let stakes = ["bet", "stake", "all in"].iter().any(|verb| said.starts_with(verb));
        // A look repeats the stakes that have been named.
        if event <= 4 || said != "look" {
            for sentence in public.split(['.', '!']) {
                ledger.read(sentence.trim(), &in_a_match, (event > 4 && stakes).then_some(person));
            }
        }
        ledger.check(&room, &public);
        room = match dice.below(8) {
            0 => serde_json::from_str(&serde_json::to_string(&room).unwrap()).unwrap(),
            1 => postcard::from_bytes(&postcard::to_allocvec(&room).unwrap()).unwrap(),
            _ => room,
        };
    }
    ledger.payments
}

#[test]
fn coins_stakes_and_secrets_are_safe_whatever_people_say() {
    for named in AnyGame::names() {
        let is_for_coins =
            AnyGame::start(named.name(), 0, 2).unwrap().public_view().coins(0).is_some();
        let seeds = if is_for_coins { 0..40 } else { 0..4 };
        let payments: usize = seeds.map(|seed| play_at_random(named.name(), seed)).sum();
        assert_eq!(payments > 200, is_for_coins, "{}: {payments}", named.name());
    }
}
