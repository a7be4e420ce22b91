//! The tree of calls of a recursive program that is no search for queens.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::log::{Happening, Log};
use crate::prose::{Sentence, Tone};
use crate::queens::recording::Recording;
use crate::tree::{
    Faces, FigureStyle, History, HistorySource, Label, NodeKind, Now, Origin, Outline, Path, Status,
};
use crate::tree::{TreeOptions, TreeShape, TreeSize, Turn, Visit, Vocabulary};

/// A tree of more calls would take too long to hand to the page, and only its start is kept.
const MOST_DRAWN_CALLS: usize = 10_000;
/// Up to here, each node has room for its call.
const MOST_SPELLED_OUT: usize = 60;
const LONGEST_FACE: usize = 28;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CallTree {
    /// A node's label is its index. The root is the program, and calls nothing but the outermost calls.
    pub history: History,
    /// Each node's call with its arguments as they were then, and what it returned.
    calls: Vec<(String, Option<String>)>,
    height: usize,
    pub is_cut_short: bool,
}

impl CallTree {
    /// With it come the events of its steps.
    pub(super) fn of(log: &Log) -> Option<(Self, Vec<usize>)> {
        let mut tree = Self {
            history: History::default(),
            calls: vec![Default::default()],
            height: 0,
            is_cut_short: false,
        };
        let (mut events, mut open) = (Vec::new(), Vec::new());
        for (index, event) in log.events.iter().enumerate() {
            match &event.what {
                Happening::Call(..) if tree.calls.len() > MOST_DRAWN_CALLS => {
                    tree.is_cut_short = true;
                    break;
                }
                Happening::Call(_, text) => {
                    open.push(tree.calls.len());
                    tree.history.keep(tree.calls.len() as u32, false);
                    tree.calls.push((text.clone(), None));
                    tree.height = tree.height.max(open.len());
                }
                Happening::Back(value) => {
                    tree.calls[open.pop()?].1.clone_from(value);
                    tree.history.leave();
                }
                Happening::At => continue,
            }
            events.push(index);
        }
        // A path names a child by one byte.
        let is_too_wide = |node| tree.history.children(node).nth(1 << u8::BITS).is_some();
        tree.is_cut_short |= tree.height > Path::MOST_LEVELS || (0..tree.calls.len()).any(is_too_wide);
        (tree.height > 1).then_some((tree, events))
    }

    pub fn options(&self) -> TreeOptions {
        if self.calls.len() > MOST_SPELLED_OUT {
            return TreeOptions { shape: TreeShape::Growing, ..TreeOptions::default() };
        }
        TreeOptions::whole(FigureStyle { faces: Faces::Vectors, ..FigureStyle::default() })
    }

    pub fn source(self: &Rc<Self>, step: usize) -> HistorySource<'_> {
        let outline = Outline {
            vocabulary: Rc::new(CallVocabulary { tree: self.clone(), step }),
            origin: Origin::Calls,
            height: self.height.min(Path::MOST_LEVELS),
            branching: 4,
            size: TreeSize::Unknown,
            now: Now::default(),
            foreseen: vec![Status::new(NodeKind::Placed, Visit::OnPath)],
        };
        let mut source = HistorySource::new(&self.history, step, outline);
        source.is_search = false;
        source
    }

    pub fn describe(&self, step: usize) -> Sentence {
        let (call, value) = &self.calls[self.history.node_of(step)];
        let named = Sentence::default().with(Tone::Now, call.clone());
        match (self.history.turn(step), value) {
            (Turn::Start, _) => Sentence::default().plain("Your program starts."),
            (Turn::Leave, Some(value)) => named.plain(format!(" returns {value}.")),
            (Turn::Leave, None) => named.plain(" returns."),
            _ => named.plain(" is called."),
        }
    }
}

impl Recording for Rc<CallTree> {
    fn history(&self) -> Option<&History> {
        Some(&self.history)
    }
}

struct CallVocabulary {
    tree: Rc<CallTree>,
    step: usize,
}

impl CallVocabulary {
    fn arguments(&self, Label(node): Label) -> &str {
        let call = &self.tree.calls[node as usize].0;
        call.split_once('(').map_or("", |(_, rest)| rest.strip_suffix(')').unwrap_or(rest))
    }

    fn returned(&self, Label(node): Label) -> Option<&str> {
        let has_returned = self.tree.history.nodes[node as usize].left.is_some_and(|left| left <= self.step);
        self.tree.calls[node as usize].1.as_deref().filter(|_| has_returned)
    }
}

fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() > most {
        text.chars().take(most - 1).chain(['…']).collect()
    } else {
        text.to_owned()
    }
}

impl Vocabulary for CallVocabulary {
    fn level_names(&self, depth: usize) -> Vec<String> {
        vec![format!("depth {depth}"), depth.to_string()]
    }

    fn value_digits(&self) -> u8 {
        2
    }

    /// The first argument that is a short number.
    fn value(&self, label: Label) -> String {
        let is_short = |argument: &&str| argument.len() < 3 && argument.parse::<i8>().is_ok();
        self.arguments(label)
            .rsplit(']')
            .next()
            .unwrap_or_default()
            .split(", ")
            .find(is_short)
            .unwrap_or_default()
            .to_owned()
    }

    fn pair(&self, label: Label) -> String {
        self.value(label)
    }

    fn edge(&self, _: Label) -> String {
        String::new()
    }

    fn vector(&self, labels: &[Label]) -> String {
        let Some(&label) = labels.last() else { return "start".to_owned() };
        let returned = self.returned(label).map(|value| format!(" → {}", shortened(value, LONGEST_FACE / 2)));
        shortened(&self.arguments(label).replace(['\'', '"'], ""), LONGEST_FACE)
            + &returned.unwrap_or_default()
    }

    fn solution(&self, labels: &[Label]) -> String {
        self.vector(labels)
    }

    fn name(&self, Label(node): Label) -> String {
        self.tree.calls[node as usize].0.clone()
    }

    fn reason(&self, labels: &[Label], _: NodeKind) -> Option<String> {
        Some(format!("It returns {}.", self.returned(*labels.last()?)?))
    }
}
