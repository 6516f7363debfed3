use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::{Member, Refused, RoomState};
use crate::host::typed::{self, Source};
use crate::host::words::Phrase;
use crate::host::{AnyGame, AnyMove, Board, Report, Words};
use crate::table::{self, Table};
use crate::twenty_one::{Action, Match};
use crate::vocabulary::PlayError;

/// A room's game, and who is in it.
#[derive(Clone, Debug)]
pub(super) struct RoomGame {
    /// Until it begins, only its rules count.
    pub game: AnyGame,
    /// By seat, with those who are out. It is empty until the game begins.
    pub seats: Vec<Member>,
    /// Those who wait for the game to begin, or for a table's next round.
    pub waiting: Vec<Member>,
}

impl RoomGame {
    pub(super) fn new(game: AnyGame) -> Self {
        Self { game, seats: Vec::new(), waiting: Vec::new() }
    }

    pub(super) fn has_begun(&self) -> bool {
        !self.seats.is_empty()
    }

    pub(super) fn is_over(&self) -> bool {
        self.has_begun() && self.game.is_over()
    }

    pub(super) fn may_be_joined(&self) -> bool {
        !self.has_begun() || self.table().is_some()
    }

    /// The seat of a person who is still in.
    pub(super) fn seat_of(&self, id: &str) -> Option<u32> {
        self.playing().find(|(_, member)| member.is(id)).map(|(seat, _)| seat)
    }

    /// Whether a person is still in, or waits to be.
    pub(super) fn has(&self, id: &str) -> bool {
        self.members().any(|member| member.is(id))
    }

    /// Someone who has left a table still has coins at stake until their hand is settled.
    pub(super) fn has_coins_at_stake(&self, id: &str) -> bool {
        let Some(seat) = self.seats.iter().position(|member| member.is(id)) else { return false };
        let Some(table) = self.table() else {
            return self.game.record::<Match>().is_some_and(|it| it.game().turn().is_some());
        };
        let seat = &table.seats()[seat];
        let has_a_hand = table.is_in_play() && !seat.hands().is_empty();
        has_a_hand || matches!(seat.answer(), Some(table::Move::Stake(_)))
    }

    /// Everyone whose name may yet be spoken.
    pub(super) fn everyone(&self) -> Vec<&Member> {
        self.seats.iter().chain(&self.waiting).collect()
    }

    fn words(&self, house: &RoomState) -> Words {
        house.words().with_names(self.seats.iter().map(|member| &member.name))
    }

    pub(super) fn add(&mut self, member: Member, house: &mut RoomState) -> Result<(), Refused> {
        if !self.may_be_joined() {
            return Err(house.words().refusal(&PlayError::NotATable));
        }
        let limit = *self.game.record.seats_in_a_room().end();
        if self.members().count() >= limit {
            return Err(house.say(Phrase::NoSeatIsFree { limit }));
        }
        self.coins_brought_by(&member, house)?;
        if let Some(id) = &member.id {
            house.wallets.entry(id.clone()).or_insert(house.starting_coins);
        }
        house.announce(Phrase::Joins { who: member.who(), next_round: self.is_in_a_round() });
        self.waiting.push(member);
        Ok(())
    }

    /// A computer that is not yet in the game.
    pub(super) fn new_computer(&self, house: &RoomState) -> Member {
        Member::new(None, &house.say(Phrase::TheComputer), &self.everyone())
    }

    /// Someone who is in already has nothing to join, unless they have missed a turn.
    pub(super) fn welcome_back(&mut self, id: &str, house: &mut RoomState) -> Result<(), Refused> {
        let absent = self.seats.iter_mut().find(|member| member.is(id) && member.missed > 0);
        let member = absent.ok_or_else(|| house.say(Phrase::AlreadyIn))?;
        member.missed = 0;
        house.announce(Phrase::Joins { who: member.who(), next_round: false });
        Ok(())
    }

    pub(super) fn begin(&mut self, house: &mut RoomState) -> Result<(), Refused> {
        let mut seats = self.waiting.clone();
        if seats.len() < *self.game.record.seats_in_a_room().start() {
            seats.push(self.new_computer(house));
        }
        let mut coins = Vec::new();
        for member in &seats {
            coins.push(self.coins_brought_by(member, house)?);
        }
        let game = self.game.record.seated_anew(house.seed(), &coins);
        let game = game.map_err(|_| house.say(Phrase::TooManyCoins))?;
        *self = Self { game, seats, waiting: Vec::new() };

        house.announce(Phrase::Begins(self.seats.iter().map(Member::who).collect()));
        // A single game of 21 is dealt at once, and its first cards may end it.
        self.whisper_hands(0..2, house);
        house.post(self.words(house).result(&self.game.public_view()).unwrap_or_default());
        Ok(())
    }

    /// Plays what the person in `seat` said.
    pub(super) fn play_text(
        &mut self,
        seat: u32,
        text: &str,
        house: &mut RoomState,
    ) -> Result<(), Refused> {
        if self.absent_challenger().is_some() {
            return Err(self.prompt(house));
        }
        let words = self.words(house);
        let view = self.game.view_to_move(seat).map_err(|why| words.refusal(&why))?;
        let choice =
            typed::move_in(&view, text, Source::Room).map_err(|why| words.refusal(&why))?;
        self.play(seat, choice, house).map_err(|why| words.refusal(&why))?;
        self.seats[seat as usize].missed = 0;
        Ok(())
    }

    pub(super) fn leave(&mut self, id: &str, house: &mut RoomState) {
        if let Some(place) = self.waiting.iter().position(|member| member.is(id)) {
            house.announce(Phrase::Withdraws(self.waiting.remove(place).who()));
        } else if let Some(seat) = self.seat_of(id) {
            self.resign(seat, house);
        }
    }

    /// Moves for everyone who is waited for, in the way that risks the least.
    pub(super) fn time_out(&mut self, house: &mut RoomState) {
        let late: Vec<u32> = match self.absent_challenger() {
            Some(seat) => Vec::from([seat]),
            None => self.waited_for().collect(),
        };
        for seat in late {
            let member = &mut self.seats[seat as usize];
            member.missed = member.missed.saturating_add(1);
            house.announce(Phrase::TimeIsUp(member.who()));
            let may_stay = member.missed < 2 || self.table().is_none();
            let choice =
                if self.is_between_rounds() { AnyMove::Pass } else { Action::Stand.into() };
            // A game that cannot be passed or stood in refuses the move.
            if !may_stay || self.play(seat, choice, house).is_err() {
                self.resign(seat, house);
            }
        }
    }

    /// Does all that needs no person's choice, and then says who is wanted. It gives false if the
    /// game is to be closed, because no person is left or it cannot go on.
    pub(super) fn go_on(&mut self, house: &mut RoomState) -> bool {
        // In mid-round only a move counts, so that those who come and go cannot hold off a
        // time-out.
        if !self.is_in_a_round() {
            house.note_a_change();
        }
        loop {
            if !self.follow_the_wallets(house) {
                return false;
            }
            self.seat_the_waiting(house);
            // A table has no winner to show, so one that is over is closed below.
            if self.is_over() && self.table().is_none() {
                return true;
            }
            if !self.members().any(Member::is_a_person) {
                self.stand_every_hand(house);
                return false;
            }
            let Some(seat) = self.computer_to_move() else {
                house.post(self.prompt(house));
                return true;
            };
            let Some(choice) = house.choose(&self.game.record.view_from(seat)) else {
                return false;
            };
            if self.play(seat, choice, house).is_err() {
                return false;
            }
        }
    }

    /// Shows the game to the room, and their own cards to the person who asked.
    pub(super) fn look(&self, id: &str, house: &mut RoomState) {
        if self.has_begun() && self.absent_challenger().is_none() {
            house.post(self.words(house).public_view(&self.game.public_view()));
            self.whisper_hands(self.seat_of(id), house);
        } else {
            house.post(self.prompt(house));
        }
    }

    pub(super) fn prompt(&self, house: &RoomState) -> String {
        if !self.has_begun() {
            return house.say(Phrase::Gathering(self.waiting.iter().map(Member::who).collect()));
        }
        match self.absent_challenger() {
            Some(seat) => house.say(Phrase::IsAbsent(self.seats[seat as usize].who())),
            None => self.words(house).wanted_in_a_room(&self.game),
        }
    }

    /// Between deals, gives each seat what is now in its wallet, which the host may have changed.
    /// It gives false if a match cannot be played for those coins.
    fn follow_the_wallets(&mut self, house: &mut RoomState) -> bool {
        if !self.is_between_deals() {
            return true;
        }
        let view = self.game.public_view();
        let mut has_changed = false;
        for (seat, member) in self.playing() {
            if member.id.as_ref().is_some_and(|id| view.coins(seat) != Some(house.coins(id))) {
                has_changed = true;
                house.post(self.coins_brought_by(member, house).err().unwrap_or_default());
            }
        }
        if has_changed {
            let Some(game) = self.afresh(house) else { return false };
            self.game = game;
        }
        true
    }

    /// Between deals: the game as it stands, with the wallets' coins and with no moves behind it.
    /// A table keeps its answers. A match starts anew, so seat 0 banks next.
    fn afresh(&self, house: &RoomState) -> Option<AnyGame> {
        let view = self.game.public_view();
        let mut coins = vec![0; self.seats.len()];
        for (seat, member) in self.playing() {
            coins[seat as usize] = match &member.id {
                Some(id) => house.coins(id),
                None => view.coins(seat)?,
            };
        }
        if self.table().is_none() {
            return self.game.record.seated_anew(house.seed(), &coins).ok();
        }
        let mut game = self.game.clone();
        game.change_seats(|table| table.recount(coins)).ok()?;
        Some(game)
    }

    /// Makes a move, tells of it, and pays what it won or lost.
    fn play(&mut self, seat: u32, choice: AnyMove, house: &mut RoomState) -> Result<(), PlayError> {
        // The moves of earlier deals are dropped here, so that a save does not grow with them. A
        // match waits until seat 0 is to bank, so that the two still take turns.
        let may_forget = self.is_between_rounds() || self.next_banker() == Some(0);
        let mut fresh = if may_forget { self.afresh(house) } else { None };
        let report = fresh.as_mut().unwrap_or(&mut self.game).play_move(seat, choice)?;
        if let Some(game) = fresh {
            self.game = game;
        }
        house.note_a_change();
        house.post(self.words(house).announce(&report));
        self.pay_out(&report, house);
        if report.dealt() {
            self.whisper_hands(0..2, house);
        } else if choice == Action::Hit.into() {
            self.whisper_hands([seat], house);
        }
        Ok(())
    }

    fn pay_out(&self, report: &Report, house: &mut RoomState) {
        house.post(self.words(house).result_in_a_room(report));
        for payment in report.payments() {
            if let Some(id) = &self.seats[payment.seat() as usize].id {
                house.pay(id, payment.gain());
            }
        }
    }

    fn resign(&mut self, seat: u32, house: &mut RoomState) {
        let people = self.playing().filter(|(_, member)| member.is_a_person()).count();
        if self.is_between_rounds() && people == 1 {
            // The computers go first. Otherwise their stakes would deal a round for nobody.
            for other in (0..self.game.seats()).filter(|&other| other != seat) {
                let _is_out_already = self.game.resign(other);
            }
        }
        // A seat that is still in can always resign.
        let _ = self.play(seat, AnyMove::Resign, house);
    }

    /// Has every hand at a table stand, so that those who have left in mid-round are paid.
    fn stand_every_hand(&mut self, house: &mut RoomState) {
        while self.is_in_a_round() {
            let Some(Ok(report)) = self.game.turn().map(|seat| self.game.resign(seat)) else {
                return;
            };
            self.pay_out(&report, house);
        }
    }

    fn seat_the_waiting(&mut self, house: &mut RoomState) {
        if !self.is_between_rounds() {
            return;
        }
        for member in mem::take(&mut self.waiting) {
            let coins = match self.coins_brought_by(&member, house) {
                Ok(coins) => coins,
                Err(why) => {
                    house.post(why);
                    continue;
                }
            };
            // A person takes their old seat if they had one, so that no id is in two seats.
            let old = self.seats.iter().position(|it| it.is_a_person() && it.id == member.id);
            let free = self.table().and_then(|it| it.seats().iter().position(table::Seat::is_out));
            let seat = old.or(free).unwrap_or(self.seats.len());
            if self.game.join(seat as u32, coins).is_err() {
                continue;
            }
            match self.seats.get_mut(seat) {
                Some(old) => *old = member,
                None => self.seats.push(member),
            }
        }
    }

    /// A person's wallet, if it is enough for the game. A computer always brings enough.
    pub(super) fn coins_brought_by(
        &self,
        member: &Member,
        house: &RoomState,
    ) -> Result<u64, Refused> {
        let least = match self.table() {
            Some(table) => *table.rules().stakes().start(),
            None => self.game.record::<Match>().map_or(0, |_| 1),
        };
        match member.id.as_ref().map(|id| house.coins(id)) {
            Some(coins) if coins < least => {
                Err(house.say(Phrase::TooPoorToStay(member.who(), least)))
            }
            Some(coins) => Ok(coins),
            None => Ok(house.starting_coins.max(least.saturating_mul(10))),
        }
    }

    /// Sends each person in these seats their cards, if they have hidden ones.
    fn whisper_hands(&self, seats: impl IntoIterator<Item = u32>, house: &mut RoomState) {
        let view = self.game.public_view();
        if self.is_over() || !matches!(view.board(), Board::Cards(cards) if cards.is_in_play()) {
            return;
        }
        for seat in seats {
            if let Some(id) = &self.seats[seat as usize].id {
                house.whisper(id, self.words(house).position(&self.game.record.view_from(seat)));
            }
        }
    }

    /// The seats that are still in.
    fn playing(&self) -> impl Iterator<Item = (u32, &Member)> {
        let view = self.game.record.view_from(0);
        (0..).zip(&self.seats).filter(move |&(seat, _)| !view.game().is_out(seat))
    }

    fn members(&self) -> impl Iterator<Item = &Member> {
        self.playing().map(|(_, member)| member).chain(&self.waiting)
    }

    /// The seats that may move now.
    fn waited_for(&self) -> impl Iterator<Item = u32> {
        let seats = self.playing().map(|(seat, _)| seat);
        seats.filter(|&seat| self.game.record.view_from(seat).may_move())
    }

    fn computer_to_move(&self) -> Option<u32> {
        if self.absent_challenger().is_some() {
            return None;
        }
        self.waited_for().find(|&seat| !self.seats[seat as usize].is_a_person())
    }

    fn table(&self) -> Option<&table::View> {
        Some(self.game.record::<Table>()?.game().view())
    }

    pub(super) fn is_in_a_round(&self) -> bool {
        self.table().is_some_and(table::View::is_in_play)
    }

    fn is_between_rounds(&self) -> bool {
        self.has_begun() && self.table().is_some() && !self.is_in_a_round()
    }

    pub(super) fn is_between_deals(&self) -> bool {
        self.is_between_rounds() || self.next_banker().is_some()
    }

    /// Between the games of a match: the seat that names the next stake.
    fn next_banker(&self) -> Option<u32> {
        let is_between_games = self.game.record::<Match>()?.game().turn().is_none();
        self.game.turn().filter(|_| is_between_games && self.has_begun())
    }

    /// Between the games of a match: the other seat, if it has missed a turn. The banker names the
    /// stake for both, so none is taken until that person is back.
    fn absent_challenger(&self) -> Option<u32> {
        let seat = 1 - self.next_banker()?;
        (self.seats[seat as usize].missed > 0).then_some(seat)
    }
}
