//! Kuhn poker: a third game, written against the public traits alone.

use std::fmt;

use tally_games::{Bot, Dice, Encode, Game, Player, Redeal, Seed};

use crate::common::random_move;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Pass,
    Bet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kuhn {
    cards: [u64; 2],
    moves: Vec<Move>,
}

#[derive(Debug, PartialEq)]
pub struct View {
    player: Player,
    pub card: u64,
    moves: Vec<Move>,
}

#[derive(Debug, PartialEq)]
pub struct HandOver;

impl fmt::Display for HandOver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the hand is over")
    }
}

impl std::error::Error for HandOver {}

fn another_card(card: u64, dice: &mut Dice) -> u64 {
    (card + 1 + dice.below(2)) % 3
}

impl Kuhn {
    pub fn deal(seed: Seed, number: u64) -> Self {
        let mut dice = Dice::nth(seed, number);
        let first = dice.below(3);
        Self { cards: [first, another_card(first, &mut dice)], moves: Vec::new() }
    }
}

impl Game for Kuhn {
    type View = View;
    type Move = Move;
    type Error = HandOver;

    fn turn(&self) -> Option<Player> {
        match self.moves[..] {
            [] | [Move::Pass, Move::Bet] => Some(Player::First),
            [_] => Some(Player::Second),
            _ => None,
        }
    }

    fn view(&self, player: Player) -> View {
        View { player, card: self.cards[player.index()], moves: self.moves.clone() }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.turn().into_iter().flat_map(|_| [Move::Pass, Move::Bet])
    }

    fn play(&mut self, choice: Move) -> Result<(), HandOver> {
        self.turn().ok_or(HandOver)?;
        self.moves.push(choice);
        Ok(())
    }

    fn winner(&self) -> Option<Player> {
        self.turn().is_none().then(|| match self.moves[..] {
            [.., Move::Bet, Move::Pass] => Player::ALL[self.moves.len() % 2],
            _ => Player::ALL[usize::from(self.cards[1] > self.cards[0])],
        })
    }
}

impl Redeal for Kuhn {
    fn redeal(view: &View, seed: impl Into<Seed>) -> Option<Self> {
        let mut cards = [another_card(view.card, &mut Dice::new(seed)); 2];
        cards[view.player.index()] = view.card;
        Some(Self { cards, moves: view.moves.clone() })
    }
}

impl Encode for View {
    const LEN: usize = 9;

    fn encode(&self) -> impl Iterator<Item = f32> {
        let played = |place| [Move::Pass, Move::Bet].map(|it| self.moves.get(place) == Some(&it));
        (0..3).map(|card| card == self.card).chain((0..3).flat_map(played)).map(f32::from)
    }
}

/// Plays any game from its view alone, by dealing it again and playing out at random.
pub struct Playouts(pub u64);

impl<G: Redeal<Move: Clone>> Bot<G> for Playouts {
    fn choose(&self, view: &G::View, dice: &mut Dice) -> Option<G::Move> {
        let any = G::redeal(view, 0)?;
        let wins = |choice: &G::Move| {
            let mut playout = || {
                let mut game = G::redeal(view, dice.below(u64::MAX))?;
                let mut next = Some(choice.clone());
                while let Some(choice) = next {
                    game.play(choice).ok()?;
                    next = random_move(&game, dice);
                }
                game.winner()
            };
            (0..self.0).filter(|_| playout() == any.turn()).count()
        };
        any.legal_moves().max_by_key(wins)
    }
}
