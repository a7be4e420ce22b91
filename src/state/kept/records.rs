//! The stored form of each kind of work. A released form never changes, except by a field that may be absent.

use indexmap::IndexMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Keepable;
use super::keeping::{from_json, to_json};
use crate::debug::check::{Overrides, TEXT_LIMIT};
use crate::queens::count::CountCheckpoint;
use crate::search::Problem;
use crate::state::{Link, MOST_NUMBER, Settings, link};
use crate::teach::drawn_search::StudentDrawing;
use crate::teach::lesson::Lesson;
use crate::teach::talk::is_playable;
use crate::teach::variant::Assignment;
use crate::tree::drawing::decode;

/// The format of a kind that has a single piece.
macro_rules! stored_alone {
    () => {
        fn read(_: &str, text: &str) -> Option<Vec<Self>> {
            Some(vec![from_json(text)?])
        }

        fn write(pieces: &[&Self]) -> String {
            to_json(pieces[0])
        }
    };
}

macro_rules! stored_as_list {
    () => {
        fn read(_: &str, text: &str) -> Option<Vec<Self>> {
            from_json(text)
        }

        fn write(pieces: &[&Self]) -> String {
            to_json(pieces)
        }
    };
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedText {
    pub text: Rc<String>,
    pub overrides: Overrides,
    /// What a program reads, and the line that starts it.
    #[serde(default)]
    pub input: String,
    #[serde(default)]
    pub call: String,
}

impl Keepable for SavedText {
    const NOUN: &str = "the text that you checked";
    stored_alone!();

    fn is_sound(&self) -> bool {
        self.text.len() <= TEXT_LIMIT
    }
}

/// The hand-ins that the teacher has pasted.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct PastedLinks {
    pub text: Rc<String>,
}

impl Keepable for PastedLinks {
    const NOUN: &str = "the list of hand-ins";
    stored_alone!();
}

impl Keepable for Assignment {
    const NOUN: &str = "the homework that you set";
    stored_alone!();

    fn is_sound(&self) -> bool {
        (1..=MOST_NUMBER).contains(&self.number.into()) && Self::SIZES.contains(&self.n)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedTalk {
    pub talk: Lesson,
}

impl Keepable for SavedTalk {
    const NOUN: &str = "your talk";
    stored_alone!();

    fn is_sound(&self) -> bool {
        is_playable(&self.talk) && link::is_flat(&self.talk)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawRecord {
    /// The search, whether it is a test and whether it has crosses, as a link.
    pub exercise: String,
    pub moves: String,
    pub is_finished: bool,
    /// The moves of a guided drawing that were not right at the first guess.
    pub misses: u32,
    /// The link that leads back to it, if it is a homework.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub homework: Option<String>,
}

impl Keepable for DrawRecord {
    const NOUN: &str = "your drawing";
    stored_as_list!();

    /// Two texts can name one exercise, as `method=mrv` does.
    fn name(&self) -> String {
        Link::written(&self.exercise).to_string()
    }

    fn is_sound(&self) -> bool {
        self.drawing().is_some()
    }
}

impl DrawRecord {
    pub fn drawing(&self) -> Option<StudentDrawing> {
        StudentDrawing::replay(
            Link::written(&self.exercise).settings.drawn_search(),
            &decode(&self.moves).ok()?,
        )
        .ok()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PracticeRecord {
    /// The search and the moment, and where the exercise began, as links.
    pub link: String,
    pub origin: String,
    pub answered: u64,
    pub right: u64,
    /// Whether the open question has had a wrong guess.
    pub has_missed: bool,
}

impl Keepable for PracticeRecord {
    const NOUN: &str = "your practice score";
    stored_as_list!();

    fn name(&self) -> String {
        Self::name_of(Link::written(&self.link).settings.problem)
    }

    fn is_sound(&self) -> bool {
        self.right <= self.answered && self.answered < u32::MAX.into()
    }
}

impl PracticeRecord {
    pub fn name_of(problem: Problem) -> String {
        Link::at_start(Settings { problem, ..Settings::default() }).to_string()
    }
}

/// How far the user has got in one lesson.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonPlace {
    /// Its word in a link.
    pub lesson: String,
    /// From 1.
    pub screen: u16,
    pub is_finished: bool,
}

impl Keepable for LessonPlace {
    const NOUN: &str = "your place in the lessons";
    stored_as_list!();

    fn name(&self) -> String {
        self.lesson.clone()
    }

    fn joined(&self, other: &Self) -> Option<Self> {
        let (screen, is_finished) = (self.screen.max(other.screen), self.is_finished || other.is_finished);
        Some(Self { screen, is_finished, ..self.clone() })
    }
}

/// The solution that the user chose last on a board of this size.
#[derive(Clone, Copy, PartialEq)]
pub struct ChosenSolution {
    pub n: u8,
    pub number: u32,
}

impl Keepable for ChosenSolution {
    const NOUN: &str = "the solution that you chose";

    fn read(_: &str, text: &str) -> Option<Vec<Self>> {
        Some(
            from_json::<IndexMap<u8, u32>>(text)?.into_iter().map(|(n, number)| Self { n, number }).collect(),
        )
    }

    fn write(pieces: &[&Self]) -> String {
        to_json(&pieces.iter().map(|piece| (piece.n, piece.number)).collect::<IndexMap<_, _>>())
    }

    fn name(&self) -> String {
        self.n.to_string()
    }

    fn is_sound(&self) -> bool {
        self.number > 0
    }

    /// It is only a place in a list, so the later choice stands.
    fn joined(&self, _: &Self) -> Option<Self> {
        Some(*self)
    }
}

impl Keepable for CountCheckpoint {
    const NOUN: &str = "a count of solutions";

    fn read(key: &str, text: &str) -> Option<Vec<Self>> {
        Some(vec![Self::from_text(key.strip_prefix("count.")?.parse().ok()?, text)?])
    }

    fn write(pieces: &[&Self]) -> String {
        pieces[0].to_text()
    }

    fn joined(&self, other: &Self) -> Option<Self> {
        Some(if self.done > other.done { self } else { other }.clone())
    }
}
