use super::*;
use crate::testing::published;

fn sum(subtotals: impl Iterator<Item = Subtotal>) -> Subtotal {
    subtotals.fold(Subtotal::default(), |mut sum, subtotal| {
        sum += subtotal;
        sum
    })
}

#[test]
fn totals_and_classes_are_the_published_ones() {
    for n in 1..=13 {
        let mut counter = Counter::new(n).unwrap();
        let (all, classes) = sum((0..share_count(n)).map(|share| counter.count(share))).totals(n);
        assert_eq!(all, published("A000170", n), "N = {n}");
        assert_eq!(classes, published("A002562", n), "N = {n}");
    }
}
