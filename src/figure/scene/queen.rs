use super::{Queen, decimal};

/// The queen's outline, in a box from −50 to 50: a crown, five pearls and a plinth.
pub const QUEEN: &str = "M-25 24L-34-14-18 1-18-24-6.5-3 0-29 6.5-3 18-24 18 1 34-14 25 24z\
    M-39.5-19a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0zM-22.5-29a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0z\
    M-4.5-34a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0zM13.5-29a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0z\
    M30.5-19a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0zM-24 28h48a4.5 4.5 0 0 1 0 9h-48a4.5 4.5 0 0 1 0-9z";

impl Queen {
    /// The SVG transform from the outline's box to her square.
    pub fn transform(&self) -> String {
        let (x, y) = (decimal(self.centre.x), decimal(self.centre.y));
        format!("translate({x} {y}) scale({}e-2)", decimal(self.size))
    }

    /// Her name, if it is large enough to read, and the size of its letters within the box.
    pub fn name(&self) -> Option<(String, &'static str)> {
        let number = self.number?;
        match self.size {
            70.0.. => Some((format!("Q{number}"), "17")),
            40.0.. => Some((format!("Q{number}"), "21")),
            _ => None,
        }
    }
}
