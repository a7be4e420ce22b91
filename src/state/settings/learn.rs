use crate::teach::lesson::{Lesson, built_in};
use crate::teach::talk::Talk;

/// Which screen of which lesson a link opens.
#[derive(Clone, Debug, PartialEq)]
pub struct LearnOptions {
    /// An index into [`built_in`].
    pub lesson: Option<usize>,
    /// It takes the place of `lesson`.
    pub talk: Option<Talk>,
    /// From 1.
    pub screen: u16,
}

impl Default for LearnOptions {
    fn default() -> Self {
        Self { lesson: None, talk: None, screen: 1 }
    }
}

impl LearnOptions {
    pub fn named(&self) -> Option<&Lesson> {
        self.talk.as_ref().map(|talk| &*talk.lesson).or_else(|| Some(&built_in()[self.lesson?].1))
    }
}
