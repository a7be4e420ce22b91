//! Scrolling through a list that is taller than any element may be.
//!
//! The element shows one stretch of the list. Wheels and fingers move within that stretch, pixel for pixel.
//! A leap, such as a drag of the scroll bar, picks another stretch in proportion.

/// Well inside every browser's limit, and low enough for positions to stay exact in single precision.
const TALLEST: f64 = 4e6;
/// More than a wheel moves in a frame, and less than a pixel of the tallest element's scroll bar.
const LEAP: f64 = 2_500.0;
/// Within this distance of the element's ends, the stretch shifts, so that a wheel stops only at the list's ends.
const MARGIN: f64 = 20_000.0;

/// All lengths are in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scroll {
    /// The height of the whole list.
    pub length: f64,
    /// The height of what is in sight.
    pub window: f64,
    /// The element's `scrollTop`.
    pub position: f64,
    /// How much of the list lies above the element.
    pub skipped: f64,
}

impl Scroll {
    pub fn element_height(self) -> f64 {
        self.length.min(TALLEST)
    }

    /// How much of the list lies above the window.
    pub fn top(self) -> f64 {
        self.skipped + self.position
    }

    /// After the user has scrolled the element to `position`.
    pub fn moved_to(self, position: f64) -> Self {
        let moved = Self { position, ..self };
        if (position - self.position).abs() > LEAP {
            return Self { skipped: self.share(position, self.travel()), ..moved };
        }
        let is_running_out = (position < MARGIN && self.skipped > 0.0)
            || (position > self.travel() - MARGIN && self.skipped < self.excess());
        if is_running_out { self.at(moved.top()) } else { moved }
    }

    /// Moved no further than it takes to show the list from `from` to `to`.
    pub fn showing(self, from: f64, to: f64) -> Self {
        self.at(self.top().max(to - self.window).min(from))
    }

    pub fn at(self, top: f64) -> Self {
        let end = self.travel() + self.excess();
        let top = top.min(end).max(0.0);
        let skipped = self.share(top, end);
        Self { position: top - skipped, skipped, ..self }
    }

    fn excess(self) -> f64 {
        self.length - self.element_height()
    }

    fn travel(self) -> f64 {
        (self.element_height() - self.window).max(0.0)
    }

    /// How much to skip at `place` on the way to `end`: nothing near the start, and all near the end.
    fn share(self, place: f64, end: f64) -> f64 {
        let fraction = (place - 2.0 * MARGIN) / (end - 4.0 * MARGIN).max(1.0);
        if fraction > 0.0 { (fraction.min(1.0) * self.excess()).round() } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wheel_passes_every_pixel_of_a_huge_list_and_a_leap_reaches_its_ends() {
        let start = Scroll { length: 3e7, window: 500.0, ..Scroll::default() };
        let travel = start.element_height() - start.window;
        let mut scroll = start;
        for (turn, end) in [(100.0, 29_999_500), (-100.0, 0)] {
            while scroll.top() as i64 != end {
                let next = scroll.moved_to((scroll.position + turn).clamp(0.0, travel));
                assert_eq!((next.top() - scroll.top()) as i64, turn as i64);
                scroll = next;
            }
        }
        assert_eq!(start.moved_to(travel).top() as i64, 29_999_500);
        assert_eq!(start.moved_to(travel).moved_to(0.0), start);
        assert_eq!(start.showing(2e7, 2e7 + 100.0).top() as i64, 19_999_600);
    }
}
