//! A room's game and its members, and what can be read from them.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{Member, Name, RoomState, Wallets};
use crate::host::{AnyGame, Board, CardBoard, Choices, Words};
use crate::table::{self, Table};
use crate::twenty_one::Match;

/// A member is known by their *place*, which is their index in `members`.
#[derive(Clone, Debug)]
pub(super) struct RoomGame {
    /// In a lobby only its rules count. A game for coins holds just the latest deal, and is set up
    /// again from the wallets for the next.
    pub current: AnyGame,
    pub phase: Phase,
    /// In the order in which they joined.
    pub members: Vec<Member>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    /// People join, until one of them starts the game.
    Lobby,
    /// Before each deal for coins, every person names a stake or passes.
    Stakes,
    /// The seats take turns. A game that is over stays in this phase.
    Play,
}

impl RoomGame {
    pub(super) fn new(rules: AnyGame) -> Self {
        Self { current: rules, phase: Phase::Lobby, members: Vec::new() }
    }

    pub(super) fn is_over(&self) -> bool {
        self.phase == Phase::Play && self.current.is_over()
    }

    pub(super) fn may_be_joined(&self) -> bool {
        self.phase == Phase::Lobby || self.table().is_some()
    }

    pub(super) fn table(&self) -> Option<&table::View> {
        Some(self.current.record::<Table>()?.game().view())
    }

    /// The board, if the game is the two-player 21.
    pub(super) fn twenty_one(&self) -> Option<CardBoard> {
        match self.current.public_view().board() {
            Board::Cards(board) => Some(board.clone()),
            Board::Count(_) | Board::Heaps(_) | Board::Table(_) => None,
        }
    }

    /// Whether this is a game for coins that has no cards in play, and can go on to another deal.
    pub(super) fn is_between_deals(&self) -> bool {
        if let Some(record) = self.current.record::<Match>() {
            return record.game().turn().is_none() && !record.is_over();
        }
        self.table().is_some_and(|table| !table.is_in_play())
    }

    /// It is 0 in a game that is not for coins.
    pub(super) fn least_stake(&self) -> u64 {
        match self.table() {
            Some(table) => *table.rules().stakes().start(),
            None if self.current.record::<Match>().is_some() => 1,
            None => 0,
        }
    }

    /// The stakes that the rules allow, whatever coins one has.
    pub(super) fn limits(&self) -> RangeInclusive<u64> {
        self.table().map_or(1..=u64::MAX, |table| table.rules().stakes())
    }

    /// The stakes that someone with so many coins may name. None can win more than a wallet holds.
    pub(super) fn stakes(&self, coins: u64) -> RangeInclusive<u64> {
        let most = match self.table() {
            Some(table) => table.rules().largest_stake(coins),
            None => coins.min(u64::MAX - coins),
        };
        self.least_stake()..=most
    }

    /// The members who have not left.
    pub(super) fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.has_left)
    }

    pub(super) fn has_people(&self) -> bool {
        self.present().any(|member| member.id().is_some())
    }

    /// The place of a person, even of one who has left.
    pub(super) fn find(&self, id: &str) -> Option<usize> {
        self.members.iter().position(|member| member.id() == Some(id))
    }

    /// The place of a person who has not left.
    pub(super) fn place_of(&self, id: &str) -> Option<usize> {
        self.find(id).filter(|&place| !self.members[place].has_left)
    }

    pub(super) fn place_in_seat(&self, seat: u32) -> Option<usize> {
        self.members.iter().position(|member| member.seat == Some(seat))
    }

    /// A member's seat, unless the game goes on without it.
    pub(super) fn seat_of(&self, place: usize) -> Option<u32> {
        let seat = self.members[place].seat?;
        if self.current.record.view_from(seat).game().is_out(seat) { None } else { Some(seat) }
    }

    /// The places of those who may move or stake now.
    pub(super) fn waited_for(&self) -> Vec<usize> {
        match self.phase {
            Phase::Lobby => Vec::new(),
            Phase::Stakes => {
                let is_to_answer = |it: &Member| it.id().is_some() && it.answer.is_none();
                (0..self.members.len()).filter(|&it| is_to_answer(&self.members[it])).collect()
            }
            Phase::Play => {
                Vec::from_iter(self.current.turn().and_then(|it| self.place_in_seat(it)))
            }
        }
    }

    /// What a member may play now.
    pub(super) fn choices(&self, place: usize, wallets: &Wallets) -> Choices {
        if !self.waited_for().contains(&place) {
            Choices::NONE
        } else if self.phase == Phase::Stakes {
            Choices::stake_or_pass(self.stakes(self.members[place].coins(wallets)))
        } else {
            self.current.choices()
        }
    }

    /// Whether a member holds a hand that is for coins, and is not yet settled. Someone who has
    /// left a table still does.
    pub(super) fn has_a_hand(&self, member: &Member) -> bool {
        let (Phase::Play, Some(seat)) = (self.phase, member.seat) else { return false };
        match self.table() {
            Some(table) => !table.seats()[seat as usize].hands().is_empty(),
            None => self.least_stake() > 0 && !self.is_over(),
        }
    }

    pub(super) fn has_coins_at_stake(&self, id: &str) -> bool {
        let Some(place) = self.find(id) else { return false };
        self.members[place].stake().is_some() || self.has_a_hand(&self.members[place])
    }

    /// In 21, the place of whoever banks the next game: at first the second to join, and from then
    /// on the one who did not bank the latest.
    pub(super) fn next_banker(&self) -> Option<usize> {
        let latest = self.twenty_one()?.banker().and_then(|seat| self.place_in_seat(seat));
        Some(if latest == Some(1) { 0 } else { 1 })
    }

    /// Sets up a new game, or a table's next round, with a seat for each member and the coins
    /// that they now have. The seats go by place, except that in 21 the banker has seat 0.
    pub(super) fn set_up(&mut self, state: &RoomState) {
        let mut places: Vec<usize> = (0..self.members.len()).collect();
        if self.next_banker() == Some(1) {
            places.reverse();
        }
        // The coins of a match must fit a `u64` together.
        let most_coins = if self.table().is_some() { u64::MAX } else { u64::MAX / 2 };
        let mut coins = Vec::new();
        for (seat, place) in (0..).zip(places) {
            self.members[place].seat = Some(seat);
            coins.push(self.members[place].coins(&state.wallets).min(most_coins));
        }
        // Neither can fail, since the members are as many as the game seats, and all can pay.
        if self.phase == Phase::Stakes && self.table().is_some() {
            _ = self.current.reseat(coins);
        } else if let Ok(next) = self.current.record.seated_anew(state.seed(), &coins) {
            self.current = next;
        }
    }

    /// The name that a person is shown under, when they go by this text.
    pub(super) fn name_of(&self, id: &str, text: &str) -> Name {
        let mut others = Vec::new();
        for member in &self.members {
            if member.id() != Some(id) {
                others.push(&member.name);
            } else if member.name.text == text {
                return member.name.clone();
            }
        }
        Name::new(text, true, &others)
    }

    /// A name with this text that no member has, for one who is not a person.
    pub(super) fn free_name(&self, text: &str) -> Name {
        Name::new(text, false, &Vec::from_iter(self.members.iter().map(|member| &member.name)))
    }

    /// Words that know each seat by its member's name.
    pub(super) fn words(&self, state: &RoomState) -> Words {
        let mut names = vec![String::new(); self.members.len()];
        for member in &self.members {
            if let Some(name) = member.seat.and_then(|seat| names.get_mut(seat as usize)) {
                *name = member.name.shown();
            }
        }
        state.words().with_names(names)
    }
}
