use crate::local::LocalMethod;
use crate::search::Method;

/// Any method that the page offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    Tree(Method),
    Local(LocalMethod),
}

impl Algorithm {
    pub fn is_tree(self) -> bool {
        matches!(self, Self::Tree(_))
    }
}
