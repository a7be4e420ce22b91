//! How far a count of all solutions has got, in a form that outlives the page.

use super::meet::{Subtotal, share_count};

/// The sum of a count's first shares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountCheckpoint {
    pub n: u8,
    /// Every share before this one is in the sum.
    pub done: u32,
    pub microseconds: u64,
    sum: Subtotal,
    /// Shares that overtook an earlier one. They wait for it, and are not stored.
    early: Vec<(u32, Subtotal)>,
}

impl CountCheckpoint {
    pub fn new(n: u8) -> Self {
        Self { n, done: 0, microseconds: 0, sum: Subtotal::default(), early: Vec::new() }
    }

    /// The shares that are still to be counted.
    pub fn open_shares(&self) -> impl Iterator<Item = u32> {
        (self.done..share_count(self.n)).filter(|&share| self.early.iter().all(|&(early, _)| early != share))
    }

    pub fn enter(&mut self, share: u32, subtotal: Subtotal) {
        self.early.push((share, subtotal));
        while let Some(index) = self.early.iter().position(|&(early, _)| early == self.done) {
            self.sum += self.early.swap_remove(index).1;
            self.done += 1;
        }
    }

    pub fn fraction(&self) -> f64 {
        f64::from(self.done) / f64::from(share_count(self.n))
    }

    /// At the pace so far, once there is one.
    pub fn microseconds_left(&self) -> Option<u64> {
        (self.microseconds * u64::from(share_count(self.n) - self.done)).checked_div(self.done.into())
    }

    /// All solutions, and those up to symmetry, once every share is in.
    pub fn totals(&self) -> Option<(u64, u64)> {
        (self.done == share_count(self.n)).then(|| self.sum.totals(self.n))
    }

    /// Decimal numbers between spaces. The last is a checksum, as a damaged digit must not become a total.
    pub fn to_text(&self) -> String {
        let Subtotal { thirds, half_turn, quarter_turn } = self.sum;
        let fields = format!("{} {thirds} {half_turn} {quarter_turn} {}", self.done, self.microseconds);
        format!("{fields} {}", checksum(&format!("{}/{} {fields}", self.n, share_count(self.n))))
    }

    pub fn from_text(n: u8, text: &str) -> Option<Self> {
        let numbers: Vec<u64> = text.split(' ').map(|field| field.parse().ok()).collect::<Option<_>>()?;
        let [done, thirds, half_turn, quarter_turn, microseconds, _] = numbers[..] else { return None };
        let sum = Subtotal { thirds, half_turn, quarter_turn };
        let checkpoint = Self { done: done as u32, microseconds, sum, ..Self::new(n) };
        (checkpoint.to_text() == text && checkpoint.done <= share_count(n)).then_some(checkpoint)
    }
}

/// FNV-1a, 32 bits.
fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use proptest::prelude::*;

    use super::*;
    use crate::queens::count::meet::Counter;
    use crate::testing::seeded;

    const N: u8 = 16;

    static SUBTOTALS: LazyLock<Vec<Subtotal>> = LazyLock::new(|| {
        let mut counter = Counter::new(N).unwrap();
        (0..share_count(N)).map(|share| counter.count(share)).collect()
    });

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn any_order_and_any_reloads_give_the_same_totals(
            turns in prop::collection::vec((0..4_usize, prop::bool::weighted(0.3)), 0..40),
        ) {
            let (mut checkpoint, mut turns) = (CountCheckpoint::new(N), turns.into_iter());
            while checkpoint.totals().is_none() {
                let (worker, is_reloaded) = turns.next().unwrap_or_default();
                let share = checkpoint.open_shares().take(worker + 1).last().unwrap();
                checkpoint.enter(share, SUBTOTALS[share as usize]);
                if is_reloaded {
                    checkpoint = CountCheckpoint::from_text(N, &checkpoint.to_text()).unwrap();
                }
            }
            prop_assert_eq!(checkpoint.totals(), Some((14_772_512, 1_846_955)));
        }
    }

    #[test]
    fn damaged_text_is_refused() {
        let mut checkpoint = CountCheckpoint::new(N);
        checkpoint.enter(0, SUBTOTALS[0]);
        let text = checkpoint.to_text();
        assert_eq!(CountCheckpoint::from_text(N, &text), Some(checkpoint));
        assert_eq!(CountCheckpoint::from_text(N + 1, &text), None);
        for index in 0..text.len() {
            let other = if &text[index..=index] == "1" { "2" } else { "1" };
            assert_eq!(
                CountCheckpoint::from_text(N, &[&text[..index], other, &text[index + 1..]].concat()),
                None
            );
            assert_eq!(CountCheckpoint::from_text(N, &text[..index]), None);
        }
    }
}
