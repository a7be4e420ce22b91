use super::Talk;
use super::lesson::{Lesson, built_in};
use crate::state::link::field::{Allowed, Field, Whole};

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
    pub(super) fn named(&self) -> Option<&Lesson> {
        self.talk.as_ref().map(|talk| &*talk.lesson).or_else(|| Some(&built_in()[self.lesson?].1))
    }

    pub(in crate::state) fn visit(&mut self, each: &mut dyn FnMut(&'static str, &mut dyn Field)) {
        each("lesson", &mut LessonWord(&mut self.lesson));
        each("talk", &mut self.talk);
        let screens = self.named().map_or(1, |lesson| lesson.moments.len());
        each("screen", &mut Whole(&mut self.screen, 1..=screens as u64));
    }
}

impl Field for Option<Talk> {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        *self = Some(Talk::unpack(text).ok_or(Allowed::Code)?);
        Ok(())
    }

    fn write(&self) -> String {
        self.as_ref().map_or("", |talk| &talk.code).to_owned()
    }
}

struct LessonWord<'a>(&'a mut Option<usize>);

impl Field for LessonWord<'_> {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        let words = || built_in().iter().map(|&(word, _)| word);
        *self.0 = words().position(|word| word == text);
        self.0.map(drop).ok_or_else(|| Allowed::Words(words().collect()))
    }

    fn write(&self) -> String {
        self.0.map_or("", |index| built_in()[index].0).to_owned()
    }
}
