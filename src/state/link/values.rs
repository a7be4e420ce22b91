//! The values of a link that belong to one key each.

use super::field::{Allowed, Field};
use crate::choice::Choice;
use crate::problems::Graph;
use crate::problems::NumberSet;
use crate::problems::read_numbers;
use crate::state::settings::{Route, StartBoard, View};
use crate::teach::hand_in::{HandInCode, Identifier};
use crate::teach::lesson::built_in;
use crate::teach::talk::Talk;

/// `view`, which leads to the view's first route.
pub struct ViewOf<'a>(pub &'a mut Route);

impl Field for ViewOf<'_> {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        let mut view = View::Search;
        view.read(text)?;
        *self.0 = view.routes()[0];
        Ok(())
    }

    fn write(&self) -> String {
        self.0.view().write()
    }
}

/// The key that picks among one view's routes. In any other view it does nothing.
pub struct RouteIn<'a>(pub View, pub &'a mut Route);

impl Field for RouteIn<'_> {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        let routes = self.0.routes();
        let named = routes.iter().find(|route| route.word() == text);
        let named = named.ok_or_else(|| {
            let mut words: Vec<_> = routes.iter().map(|route| route.word()).collect();
            words.dedup();
            Allowed::Words(words)
        })?;
        if self.1.view() == self.0 {
            *self.1 = *named;
        }
        Ok(())
    }

    fn write(&self) -> String {
        if self.1.view() == self.0 { self.1.write() } else { self.0.routes()[0].write() }
    }
}

pub struct LessonWord<'a>(pub &'a mut Option<usize>);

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

impl Field for Option<Talk> {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        *self = Some(Talk::unpack(text).filter(|talk| super::is_flat(&talk.lesson)).ok_or(Allowed::Code)?);
        Ok(())
    }

    fn write(&self) -> String {
        self.as_ref().map_or("", |talk| &talk.code).to_owned()
    }
}

impl Field for StartBoard {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        let numbers = text.split_terminator(['-', '–', ',']).map(str::parse);
        self.0 = numbers.collect::<Result<_, _>>().map_err(|_| Allowed::Offsets)?;
        Ok(())
    }

    fn write(&self) -> String {
        self.0.iter().map(u32::to_string).collect::<Vec<_>>().join("-")
    }
}

/// UTF-8 in hexadecimal, as the values in a link lose their case and their spaces.
impl Field for Identifier {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        let typed = hex::decode(text).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        *self = typed.and_then(|typed| Self::new(&typed).ok()).ok_or(Allowed::Code)?;
        Ok(())
    }

    fn write(&self) -> String {
        hex::encode(self.as_str())
    }
}

impl Field for HandInCode {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        *self = Self::at_start_of(text);
        Ok(())
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

impl Field for NumberSet {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        *self = read_numbers(text).map_err(|_| Allowed::Numbers)?.0;
        Ok(())
    }

    fn write(&self) -> String {
        self.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
    }
}

impl Field for Graph {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        *self = Self::from_link(text).map_err(|_| Allowed::Edges)?;
        Ok(())
    }

    fn write(&self) -> String {
        self.to_string().replace(' ', "")
    }
}
