//! Lines as variables, and their squares as values.

use super::Naming;
use crate::bits::BitSet;

impl Naming {
    /// `Q3`.
    pub fn variable(self, line: u8) -> String {
        self.queen(self.order.square(line, 0))
    }

    pub fn value(self, offset: u8) -> String {
        self.offset(self.order.square(0, offset))
    }

    /// `{1, 3, 4}`.
    pub fn set(self, offsets: BitSet) -> String {
        let values: Vec<String> = offsets.iter().map(|offset| self.value(offset)).collect();
        format!("{{{}}}", values.join(", "))
    }

    /// `Q3→Q2`: the values of the first need support among those of the second.
    pub fn arc(self, (line, against): (u8, u8)) -> String {
        format!("{}→{}", self.variable(line), self.variable(against))
    }
}
