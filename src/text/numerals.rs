//! Whole numbers as people write them. The text must be in its normal form, in simplified characters.

/// From the largest down.
const UNITS: [(char, u64); 5] =
    [('亿', 100_000_000), ('万', 10_000), ('千', 1000), ('百', 100), ('十', 10)];

/// Reads `30`, `1_000`, `1,000`, `10^18` or `三十`.
pub(crate) fn read_number(text: &str) -> Option<u64> {
    if let Some((base, power)) = text.split_once('^') {
        return digits(base)?.checked_pow(digits(power)?.try_into().ok()?);
    }
    if text.contains(',') {
        return thousands(text);
    }
    chinese(text, &UNITS)
}

fn digits(text: &str) -> Option<u64> {
    text.replace('_', "").parse().ok()
}

/// Reads `12,345`. A list such as `1,2` is not a number.
fn thousands(text: &str) -> Option<u64> {
    let (first, rest) = text.split_once(',')?;
    let is_first_group = (1..=3).contains(&first.len()) && !first.starts_with('0');
    if !is_first_group || rest.split(',').any(|group| group.len() != 3) {
        return None;
    }
    text.replace(',', "").parse().ok()
}

/// Reads a number that may use these units. It splits at the largest one that is there, so 三百二十
/// is 三 hundreds and then 二十. Without a unit it is one Chinese digit, or any Arabic ones.
fn chinese(text: &str, units: &[(char, u64)]) -> Option<u64> {
    let Some((&(mark, unit), smaller)) = units.split_first() else {
        return one_digit(text).or_else(|| digits(text));
    };
    let Some((before, after)) = text.split_once(mark) else { return chinese(text, smaller) };
    let times = if before.is_empty() && unit == 10 { 1 } else { chinese(before, smaller)? };
    let rest = if after.is_empty() {
        0
    } else if let Some(digit) = one_digit(after) {
        // A last digit counts in the next unit down: 一百五 and 1百5 are 150, and 一百零五 is 105.
        digit * unit / 10
    } else {
        chinese(after.trim_start_matches(['零', '〇']), smaller)?
    };
    let most_times = if unit < 10_000 { 9 } else { u64::MAX };
    if !(1..=most_times).contains(&times) || rest >= unit {
        return None;
    }
    times.checked_mul(unit)?.checked_add(rest)
}

fn one_digit(text: &str) -> Option<u64> {
    match text {
        "零" | "〇" => Some(0),
        "一" => Some(1),
        "二" | "两" => Some(2),
        "三" => Some(3),
        "四" => Some(4),
        "五" => Some(5),
        "六" => Some(6),
        "七" => Some(7),
        "八" => Some(8),
        "九" => Some(9),
        _ if text.len() == 1 => digits(text),
        _ => None,
    }
}
