//! The heart of the library, with no features: `cargo run --example basics`.

use tally_games::twenty_one::{Expert, StandAt};
use tally_games::{Bot, Deck, Dice, Error, Grab30, Player, TwentyOne};

fn main() -> Result<(), Error> {
    // Grab 30: two players count up by 1 or 2 numbers, and whoever says 30 wins.
    let mut game = Grab30::new();
    println!("Land on {:?} to win.", Vec::from_iter(game.winning_positions()));
    while let Some(player) = game.turn() {
        // A player who has no winning move says one number, and hopes for a mistake.
        game.play(game.optimal_move().unwrap_or(1))?;
        println!("The {player} player counts to {}.", game.count());
    }
    if let Some(winner) = game.winner() {
        println!("The {winner} player wins.\n");
    }

    // Twenty-one: both hands are hidden, so each bot is handed only its own player's view.
    let banker = Player::First;
    let mut game = TwentyOne::new(Deck::from_seed(7), banker)?; // A seed always deals alike.
    let mut dice = Dice::new(7); // Best play sometimes chooses at random.
    while let Some(player) = game.turn() {
        let view = game.view(player);
        let action = if player == banker {
            Expert::new().choose(&view, &mut dice)
        } else {
            StandAt::new(15).choose(&view, &mut dice)
        };
        let action = action.expect("a bot always has a move on its own turn");
        println!("The {} holds {}, and chooses to {action}.", view.role(), view.hand());
        game.play(action)?;
    }
    let [first, second] = Player::ALL.map(|player| game.hand(player).total());
    let verdict = game.judge(banker);
    println!("{first} to {second}: the {} player wins, as {}.", verdict.winner(), verdict.reason());
    Ok(())
}
