//! Reads the reference data in `tests/data`.

/// A term of an OEIS sequence in `published.json`.
pub fn published(sequence: &str, n: u8) -> serde_json::Value {
    let all: serde_json::Value = serde_json::from_str(include_str!("../data/published.json")).unwrap();
    let first = all[sequence]["first_n"].as_u64().unwrap();
    all[sequence]["values"][usize::from(n) - first as usize].clone()
}
