use super::local::LocalMethod;
use crate::choice::Choice;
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

impl Choice for Algorithm {
    fn all() -> Vec<Self> {
        let tree = Method::all().into_iter().map(Self::Tree);
        tree.chain(LocalMethod::all().into_iter().map(Self::Local)).collect()
    }

    fn word(self) -> &'static str {
        match self {
            Self::Tree(method) => method.word(),
            Self::Local(method) => method.word(),
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Tree(method) => method.title(),
            Self::Local(method) => method.title(),
        }
    }
}
