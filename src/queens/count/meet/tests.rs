use super::*;
use crate::testing::published;

fn subtotals(n: u8) -> Vec<Subtotal> {
    let mut counter = Counter::new(n).unwrap();
    (0..share_count(n)).map(|share| counter.count(share)).collect()
}

#[test]
fn totals_and_classes_are_the_published_ones() {
    for n in 1..=16 {
        let mut sum = Subtotal::default();
        for subtotal in subtotals(n) {
            sum += subtotal;
        }
        let (all, classes) = sum.totals(n);
        assert_eq!(all, published("A000170", n), "N = {n}");
        assert_eq!(classes, published("A002562", n), "N = {n}");
        if n > 1 {
            assert_eq!(sum.half_turn, published("A032522", n), "N = {n}");
            assert_eq!(sum.quarter_turn, published("A033148", n), "N = {n}");
        }
    }
}

#[test]
fn a_share_does_not_depend_on_what_its_worker_did_before() {
    let in_turn = subtotals(15);
    for share in 0..share_count(15) {
        assert_eq!(Counter::new(15).unwrap().count(share), in_turn[share as usize]);
    }
}

/// Stored progress is a sum of first shares. If this fails, old progress needs a migration.
#[test]
fn shares_hold_what_they_held_when_progress_was_stored() {
    assert_eq!([18, 19, 20, 21].map(share_count), [64, 128, 512, 2048]);
    let share = |n: u8| {
        let Subtotal { thirds, half_turn, quarter_turn } = Counter::new(n).unwrap().count(5);
        [thirds, half_turn, quarter_turn]
    };
    assert_eq!([share(18), share(19)], [[32_542_264, 518, 0], [116_727_200, 214, 0]]);
}
