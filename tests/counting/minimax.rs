//! The rules again, as plainly as possible and with nothing from the crate.

use std::collections::HashMap;

/// Whether the mover wins, for 0 to `last` left.
pub fn wins(steps: &[u64], misere: bool, last: u64) -> Vec<bool> {
    let mut wins: Vec<bool> = Vec::new();
    for left in 0..=last {
        let replies: Vec<bool> = steps
            .iter()
            .filter(|&&step| step <= left)
            .map(|step| wins[(left - step) as usize])
            .collect();
        wins.push(if replies.is_empty() { misere } else { replies.contains(&false) });
    }
    wins
}

pub fn grundy(steps: &[u64], last: u64) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for left in 0..=last {
        let replies: Vec<u64> = steps
            .iter()
            .filter(|&&step| step <= left)
            .map(|step| values[(left - step) as usize])
            .collect();
        values.push((0..).find(|value| !replies.contains(value)).unwrap());
    }
    values
}

/// The least length that the second half of `terms` repeats with, and then the least start.
pub fn period<T: PartialEq>(terms: &[T]) -> (u64, u128) {
    let repeats = |start: usize, length: usize| {
        terms[start..].iter().zip(&terms[start + length..]).all(|(a, b)| a == b)
    };
    let length = (1..terms.len() / 4).find(|&length| repeats(terms.len() / 2, length)).unwrap();
    ((0..).find(|&start| repeats(start, length)).unwrap() as u64, length as u128)
}

/// Every `(heap, step)` that leaves the other player lost, by searching the whole sum.
pub fn winning_sum_moves(
    steps: &[u64],
    heaps: &[u64],
    misere: bool,
    known: &mut HashMap<Vec<u64>, bool>,
) -> Vec<(usize, u64)> {
    let mut winning = Vec::new();
    for (heap, &left) in heaps.iter().enumerate() {
        for &step in steps.iter().filter(|&&step| step <= left) {
            let mut after = heaps.to_vec();
            after[heap] -= step;
            if !known.contains_key(&after) {
                let is_over = after.iter().all(|&left| left < steps[0]);
                let lost = if is_over {
                    !misere
                } else {
                    winning_sum_moves(steps, &after, misere, known).is_empty()
                };
                known.insert(after.clone(), lost);
            }
            if known[&after] {
                winning.push((heap, step));
            }
        }
    }
    winning
}
