//! Numbers as people type them.

/// Digits, which may be grouped in thousands by any of the usual marks.
pub fn whole_number(text: &str) -> Option<u64> {
    let bare: String = text.chars().filter(|c| !c.is_whitespace()).collect();
    let groups: Vec<&str> = bare.split([',', '.', '\'', '’', '_']).collect();
    // Middle groups may have two digits, as in the Indian `1,00,000`. The last group always has three.
    let is_grouped = match groups[..] {
        [first, ref middle @ .., last] => {
            (1..=3).contains(&first.len())
                && last.len() == 3
                && middle.iter().all(|group| matches!(group.len(), 2 | 3))
        }
        _ => true,
    };
    is_grouped.then(|| digits(&groups.concat()))?
}

/// A number too large to hold is as good as the largest.
fn digits(text: &str) -> Option<u64> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(u64::MAX))
}

/// For a number with a minus sign or a fraction.
pub fn nearest_whole(text: &str) -> Option<u64> {
    let unsigned = text.trim_start_matches(['-', '−']);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, "0"));
    digits(fraction)?;
    let rounded = digits(whole)?.saturating_add(u64::from(fraction >= "5"));
    Some(if unsigned == text { rounded } else { 0 })
}
