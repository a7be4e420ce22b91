use super::lesson::lessons;
use crate::state::link::field::{Allowed, Field, Whole};

/// Which screen of which lesson a link opens.
#[derive(Clone, Debug, PartialEq)]
pub struct LearnOptions {
    /// An index into [`lessons`].
    pub lesson: Option<usize>,
    /// From 1.
    pub screen: u16,
}

impl Default for LearnOptions {
    fn default() -> Self {
        Self { lesson: None, screen: 1 }
    }
}

impl LearnOptions {
    pub(in crate::state) fn visit(&mut self, each: &mut dyn FnMut(&'static str, &mut dyn Field)) {
        each("lesson", &mut LessonWord(&mut self.lesson));
        let screens = self.lesson.map_or(1, |index| lessons()[index].1.moments.len());
        each("screen", &mut Whole(&mut self.screen, 1..=screens as u64));
    }
}

struct LessonWord<'a>(&'a mut Option<usize>);

impl Field for LessonWord<'_> {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        let words = || lessons().iter().map(|&(word, _)| word);
        *self.0 = words().position(|word| word == text);
        self.0.map(drop).ok_or_else(|| Allowed::Words(words().collect()))
    }

    fn write(&self) -> String {
        self.0.map_or("", |index| lessons()[index].0).to_owned()
    }
}
