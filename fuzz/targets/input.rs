//! What the readers of files are given.

use std::hash::{DefaultHasher, Hash, Hasher};

/// At this length a linear reader takes a fraction of a second, and a quadratic one meets the timeout.
const SWOLLEN_BYTES: usize = 1 << 19;
const SWELL_ONE_IN: u64 = 500;

/// Gives a reader the bytes with some overrides, and now and then a swollen copy.
pub fn feed(bytes: &[u8], read: fn(&[u8], u64)) {
    read(bytes, draw(bytes, "overrides"));
    if !bytes.is_empty() && draw(bytes, "swell").is_multiple_of(SWELL_ONE_IN) {
        read(&swollen(bytes), 0);
    }
}

/// A choice that follows from the input, so that inputs stay plain files and a finding can be run again.
fn draw(bytes: &[u8], purpose: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    (bytes, purpose).hash(&mut hasher);
    hasher.finish()
}

/// The input with one stretch repeated many times: a few characters, a few lines, or all the rest.
fn swollen(bytes: &[u8]) -> Vec<u8> {
    let below = |limit: usize, purpose| usize::try_from(draw(bytes, purpose) % limit as u64).unwrap();
    let (head, rest) = bytes.split_at(below(bytes.len(), "start"));
    let longest = rest.len().min([4, 16, 128, usize::MAX][below(4, "scale")]);
    let (stretch, tail) = rest.split_at(1 + below(longest, "length"));
    [head, &stretch.repeat(SWOLLEN_BYTES / stretch.len()), tail].concat()
}
