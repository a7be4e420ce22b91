//! What a lesson is made of, and the lessons in `lessons/`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::highlight::{Highlight, NodeName, SquareName};
use crate::choice::choices;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub title: String,
    pub summary: String,
    pub moments: Vec<Slide>,
}

/// One screen of a lesson.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slide {
    /// What the page shows, as the fragment of an ordinary link.
    pub link: String,
    pub title: String,
    pub text: String,
    /// What to draw or write down. It may give the question's answer away.
    pub on_paper: Option<String>,
    #[serde(default)]
    pub highlight: Highlight,
    pub question: Option<Question>,
    /// Whether the student may move the search.
    #[serde(default)]
    pub has_transport: bool,
    /// Where to go from here, out of the lesson.
    pub onward: Option<Onward>,
    #[serde(default)]
    pub play: Pacing,
    /// `None` if the moment has no search to move.
    pub span: Option<Span>,
    /// What [`Pacing::Ask`] reveals.
    #[serde(default)]
    pub answer: String,
}

/// How a talk goes through a moment. The unit of a step and the speed of a run are the link's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pacing {
    #[default]
    Still,
    Steps,
    Run,
    Ask,
    Qr,
}

choices!(Pacing {
    Still => "still" "A still",
    Steps => "steps" "Step by step",
    Run => "run" "Run to there",
    Ask => "ask" "Ask, then reveal",
    Qr => "qr" "Its QR code",
});

/// Where a moment begins and ends: in steps, or in a race in tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Span {
    pub from: u64,
    pub to: u64,
}

impl Slide {
    pub fn played_span(&self) -> Option<Span> {
        self.span.filter(|_| matches!(self.play, Pacing::Steps | Pacing::Run | Pacing::Ask))
    }

    /// Whether it holds an answer back.
    pub fn asks(&self) -> bool {
        self.play == Pacing::Ask || self.question.is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub ask: String,
    pub answer: Answer,
    pub right: String,
    /// A hint, after which the student tries again.
    pub wrong: String,
}

/// Any one of these is right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Squares(Vec<SquareName>),
    Nodes(Vec<NodeName>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Onward {
    pub label: String,
    pub link: String,
}

/// Each lesson's word in a link, and its file.
const FILES: [(&str, &str); 7] = [
    ("tree", include_str!("../../lessons/tree.json")),
    ("words", include_str!("../../lessons/words.json")),
    ("code", include_str!("../../lessons/code.json")),
    ("cost", include_str!("../../lessons/cost.json")),
    ("constraints", include_str!("../../lessons/constraints.json")),
    ("local", include_str!("../../lessons/local.json")),
    ("lecture", include_str!("../../lessons/lecture.json")),
];

/// The index of the ready talk, which follows the lessons.
pub const LECTURE: usize = FILES.len() - 1;

/// The lessons in the order of the course, each with its word in a link.
pub fn lessons() -> &'static [(&'static str, Lesson)] {
    &built_in()[..LECTURE]
}

/// The lessons and the ready talk.
pub fn built_in() -> &'static [(&'static str, Lesson)] {
    static LESSONS: LazyLock<[(&str, Lesson); FILES.len()]> = LazyLock::new(|| {
        FILES.map(|(word, json)| (word, serde_json::from_str(json).expect("a lesson's file is well formed")))
    });
    &*LESSONS
}
