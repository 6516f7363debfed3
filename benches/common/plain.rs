//! The baselines: what a user would write without the crate.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

/// Whether the banker wins when both stand at 15.
pub fn game_of_21(seed: u64) -> bool {
    let mut deck: Vec<u32> =
        (0..54).map(|card| if card < 52 { card / 4 + 1 } else { 21 }).collect();
    deck.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let mut hands = [Vec::new(), Vec::new()];
    loop {
        let mut drew = false;
        for hand in &mut hands {
            if hand.len() < 5 && hand.iter().sum::<u32>() < 15 {
                hand.extend(deck.pop());
                drew = true;
            }
        }
        let [banker, challenger] = hands.each_ref().map(|hand| hand.iter().sum::<u32>());
        if banker > 21 || challenger > 21 {
            return banker <= challenger;
        } else if !drew || banker == 21 || challenger == 21 {
            return banker >= challenger;
        }
    }
}

/// Eight sums a row, so that it is vectorised like a good library's.
pub fn matrix_times_vector(matrix: &[f64], vector: &[f64], product: &mut [f64]) {
    for (entry, row) in product.iter_mut().zip(matrix.chunks_exact(vector.len())) {
        let mut sums = [0.0; 8];
        for (row, vector) in row.chunks_exact(8).zip(vector.chunks_exact(8)) {
            sums = std::array::from_fn(|lane| sums[lane] + row[lane] * vector[lane]);
        }
        *entry = sums.iter().sum();
    }
}

pub fn first_player_wins(steps: &[usize], target: usize) -> bool {
    let mut wins = vec![false; target + 1];
    for left in 1..=target {
        wins[left] = steps.iter().take_while(|&&step| step <= left).any(|step| !wins[left - step]);
    }
    wins[target]
}

pub fn grundy_value(steps: &[usize], target: usize) -> u64 {
    let mut values = vec![0; target + 1];
    let mut seen_at = vec![0; steps.len() + 1];
    for left in 1..=target {
        for step in steps.iter().take_while(|&&step| step <= left) {
            seen_at[values[left - step]] = left;
        }
        values[left] = seen_at.iter().take_while(|&&at| at == left).count();
    }
    values[target] as u64
}

/// Whether the first player wins with the steps 1 to `largest` once each, and overshoot.
pub fn once_each(largest: u32, target: u32) -> bool {
    fn wins(used: u32, left: u32, largest: u32, known: &mut HashMap<u32, bool>) -> bool {
        if let Some(&wins) = known.get(&used) {
            return wins;
        }
        let mut free = (1..=largest).filter(|step| used & 1 << step == 0);
        let found =
            free.any(|step| step >= left || !wins(used | 1 << step, left - step, largest, known));
        known.insert(used, found);
        found
    }
    wins(0, target, largest, &mut HashMap::new())
}

/// Whether the first player wins when no step may follow itself.
pub fn no_repeat(steps: &[usize], target: usize) -> bool {
    // By what is left, and then by the last step. The last column is for no step.
    let mut wins: Vec<Vec<bool>> = Vec::new();
    for left in 0..=target {
        let wins_by = |index: usize| steps[index] <= left && !wins[left - steps[index]][index];
        let after = |last| (0..steps.len()).any(|index| index != last && wins_by(index));
        wins.push((0..=steps.len()).map(after).collect());
    }
    wins[target][steps.len()]
}

/// The coins that a stake of 2 gains at blackjack, for a seat that stands at 17.
pub fn round_of_blackjack(seed: u64) -> i64 {
    fn total(hand: &[u32]) -> u32 {
        let hard: u32 = hand.iter().sum();
        if hard <= 11 && hand.contains(&1) { hard + 10 } else { hard }
    }
    let mut deck: Vec<u32> = (0..52).map(|card| (card / 4 + 1).min(10)).collect();
    deck.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let mut seat = deck.split_off(50);
    let mut banker = deck.split_off(48);
    match (total(&seat), total(&banker)) {
        (21, 21) => return 0,
        (21, _) => return 3,
        (_, 21) => return -2,
        _ => {}
    }
    while total(&seat) < 17 {
        seat.extend(deck.pop());
    }
    if total(&seat) > 21 {
        return -2;
    }
    while total(&banker) < 17 {
        banker.extend(deck.pop());
    }
    if total(&banker) > 21 { 2 } else { 2 * total(&seat).cmp(&total(&banker)) as i64 }
}
