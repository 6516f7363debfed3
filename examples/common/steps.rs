//! Steps in words.

use tally_games::Moves;

/// "1 or 2", "1, 3 or 4", "1 to 10", or the two ends of a long list.
pub fn options(moves: Moves) -> String {
    let (Some(first), Some(last)) = (moves.clone().min(), moves.clone().max()) else {
        return "none".into();
    };
    let others =
        |count| moves.clone().take(count).map(|s| s.to_string()).collect::<Vec<_>>().join(", ");
    match moves.remaining() {
        1 => first.to_string(),
        count if count == u64::MAX - first + 1 => format!("{first} or more"),
        count @ 4.. if count == last - first + 1 => format!("{first} to {last}"),
        count @ ..=20 => format!("{} or {last}", others(count as usize - 1)),
        _ => format!("{} … or {last}", others(12)),
    }
}
