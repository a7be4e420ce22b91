//! What a lesson is made of, and the lessons in `lessons/`.
//!
//! A lesson is a JSON file in `lessons/`, listed below. It has a `title`, a `summary` and
//! `moments`, one for each screen.
//!
//! | field of a moment | meaning |
//! | --- | --- |
//! | `link` | What the page shows, as the fragment of any link |
//! | `title`, `text` | A heading, and a few sentences. About 220 characters fit a small phone. |
//! | `on_paper` | What to draw or write. It waits until the question is answered. |
//! | `highlight` | Any of `squares`, `row`, `nodes`, `edges` and `level` |
//! | `question` | `ask`, an `answer` of `squares` or `nodes` (any one is right), a `number` or a `choice`, the replies `right` and `wrong`, and the step that it `reveals` |
//! | `has_transport` | `true` lets the student step and run |
//! | `onward` | The `label` and `link` of a button that leads out of the lesson |
//!
//! A square is `[row, column]` and a node is its path, such as `[2, 4]`, both from 1. The root is `[]`, and an edge is
//! named by the node below it. Marks and questions in the tree need a whole or a folded one, and not a growing one.
//!
//! `state/learn/tests.rs` opens every link, finds every highlight, and works out the answers and the counts in the text
//! from the search. A new question fails there until it has a check.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::highlight::{Highlight, NodeName, SquareName};
use super::step_range::StepRange;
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
    /// Whether it links to the programs to repair.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_repairs: bool,
    /// Where to go from here, out of the lesson.
    pub onward: Option<Onward>,
    #[serde(default)]
    pub play: Pacing,
    /// `None` if the moment has no search to move.
    pub span: Option<StepRange>,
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

impl Slide {
    pub fn played_span(&self) -> Option<StepRange> {
        self.span.filter(|_| matches!(self.play, Pacing::Steps | Pacing::Run | Pacing::Ask))
    }

    /// Whether it points at the tree, which then gets the room on a small screen.
    pub fn is_about_tree(&self) -> bool {
        let Highlight { nodes, edges, level, .. } = &self.highlight;
        let asks =
            |question: &Question| matches!(question.answer, Answer::Nodes(_)) || question.reveals.is_some();
        !nodes.is_empty() || !edges.is_empty() || level.is_some() || self.question.as_ref().is_some_and(asks)
    }

    pub fn is_about_board(&self) -> bool {
        let asks = |question: &Question| matches!(question.answer, Answer::Squares(_));
        !self.highlight.squares.is_empty()
            || self.highlight.row.is_some()
            || self.question.as_ref().is_some_and(asks)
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
    /// The step that is shown as the model answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reveals: Option<u64>,
}

/// Any one of these is right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Squares(Vec<SquareName>),
    Nodes(Vec<NodeName>),
    Number(u64),
    /// `right` counts from 1.
    Choice {
        options: Vec<String>,
        right: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Onward {
    pub label: String,
    pub link: String,
}

/// Each lesson's word in a link, and its file.
const FILES: [(&str, &str); 12] = [
    ("tree", include_str!("../../lessons/tree.json")),
    ("words", include_str!("../../lessons/words.json")),
    ("code", include_str!("../../lessons/code.json")),
    ("cost", include_str!("../../lessons/cost.json")),
    ("constraints", include_str!("../../lessons/constraints.json")),
    ("local", include_str!("../../lessons/local.json")),
    ("method", include_str!("../../lessons/method.json")),
    ("subset", include_str!("../../lessons/subset.json")),
    ("colouring", include_str!("../../lessons/colouring.json")),
    ("hamilton", include_str!("../../lessons/hamilton.json")),
    ("lecture", include_str!("../../lessons/lecture.json")),
    ("exam", include_str!("../../lessons/exam.json")),
];

/// The index of the ready talk, which follows the lessons.
pub const LECTURE: usize = 10;
pub const EXAM: usize = 11;

/// The lessons in the order of the course, each with its word in a link.
pub fn lessons() -> &'static [(&'static str, Lesson)] {
    &built_in()[..LECTURE]
}

/// The lessons, the ready talk and the exam questions.
pub fn built_in() -> &'static [(&'static str, Lesson)] {
    static LESSONS: LazyLock<[(&str, Lesson); FILES.len()]> = LazyLock::new(|| {
        FILES.map(|(word, json)| (word, serde_json::from_str(json).expect("a lesson's file is well formed")))
    });
    &*LESSONS
}
