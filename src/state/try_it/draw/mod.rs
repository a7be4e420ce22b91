//! Draw it yourself: the student builds the tree, with a guide or as a test.

mod attempt;
mod guide;
mod records;
mod review;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use attempt::Attempt;
pub use review::Review;

use super::Practice;
use crate::board::Square;
use crate::queens::tree::{BoardVocabulary, QueensDrawing};
use crate::scene::ViewInput;
use crate::search::{Goal, Method, Problem, Space};
use crate::state::saved::{Saved, Storage};
use crate::state::tree_view::{SourceVersion, Wishes};
use crate::state::{Context, Link, Notice, Screen, Settings, Shared, Side, TreeViewState};
use crate::tree::drawing::{Stage, encode};
use crate::tree::{StoredTree, TreeOptions};
use guide::Guide;
use records::{DrawRecord, DrawRecords};

pub const STORAGE_KEY: &str = "draw";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawAction {
    /// A square for the next child, or the queen who attacks that child.
    Pick(Square),
    Keep,
    Cross,
    BackUp,
    MarkSolution,
    Undo,
    /// Has the guide make the next move.
    Reveal,
    /// The first press asks for confirmation, and the second finishes the drawing.
    Finish,
    Restart,
}

#[derive(Clone)]
pub struct Draw {
    pub attempt: Attempt,
    /// If the search is too large to draw, one like it that is not.
    pub smaller: Option<Problem>,
    tree: Option<Shared<StoredTree>>,
    pub tree_view: Shared<TreeViewState>,
    pub review: Option<Shared<Review>>,
    /// What is being drawn, as a link.
    exercise: String,
    records: DrawRecords,
}

impl Draw {
    pub fn new(storage: Storage, notices: &mut Vec<Notice>) -> Self {
        Self {
            attempt: Attempt::new(QueensDrawing::new(Settings::default().space()), true, None),
            smaller: None,
            tree: None,
            tree_view: Shared::default(),
            review: None,
            exercise: String::new(),
            records: DrawRecords::load(storage, notices),
        }
    }

    pub fn drawing(&self) -> &QueensDrawing {
        &self.attempt.drawing
    }

    pub fn is_finished(&self) -> bool {
        self.attempt.is_finished
    }

    pub fn update(&mut self, action: DrawAction, context: &mut Context) {
        if self.exercise.is_empty() || self.smaller.is_some() {
            return;
        }
        self.attempt.update(action);
        self.records.keep(DrawRecord {
            exercise: self.exercise.clone(),
            moves: encode(self.drawing().moves()),
            is_finished: self.is_finished(),
            misses: self.attempt.guide.map_or(0, |guide| guide.misses),
        });
        self.records.save(context);
        self.redraw(context.settings);
        self.tree_view.reveal_current();
    }

    /// Goes to where the student had got to with this exercise, or else to its start.
    fn resume(&mut self, space: Arc<Space>, settings: &Settings) {
        let (record, shows_rejected) = (self.records.of(&self.exercise), settings.tree.rejected);
        let drawing = record.and_then(DrawRecord::drawing).unwrap_or_else(|| QueensDrawing::new(space));
        let misses = record.map_or(0, |record| record.misses);
        let guide = (!settings.draw.is_test).then(|| Guide::resumed(drawing.moves(), misses));
        let is_finished = record.is_some_and(|record| record.is_finished)
            || (guide.is_some() && drawing.right_move(shows_rejected).is_none());
        self.attempt = Attempt { is_finished, ..Attempt::new(drawing, shows_rejected, guide) };
    }

    fn redraw(&mut self, settings: &Settings) {
        let stage =
            if self.is_finished() { Stage::Finished(&[]) } else { Stage::Open(self.attempt.asking.offset()) };
        let outline = BoardVocabulary::outline(self.drawing().rules(), settings.labels);
        self.tree = Some(self.drawing().tree(outline, settings.tree.style.numbering_in_use(), stage).into());
        self.review = self.is_finished().then(|| Review::new(self.drawing().clone(), settings).into());
    }
}

/// The nearest search that can be drawn: to its first solution, or else on a smaller and plain board.
fn smaller_than(problem: &Problem, shows_rejected: bool) -> Problem {
    let first = |problem| Problem { goal: Goal::First, ..problem };
    let plain = |n, method| first(Problem { method, order: problem.order, ..Problem::new(n) });
    let fits = |each: &Problem| {
        Space::new(each).is_ok_and(|space| QueensDrawing::fits(&space.into(), shows_rejected))
    };
    let boards = (4..problem.n.min(9)).rev().map(|n| plain(n, problem.method));
    std::iter::once(first(problem.clone()))
        .chain(boards)
        .find(fits)
        .unwrap_or_else(|| plain(4, Method::Backtrack))
}

impl Screen for Draw {
    fn on_settings(&mut self, context: &mut Context) {
        let settings = context.settings;
        let problem = Problem { method: Practice::method(settings), ..settings.problem.clone() };
        let space = Arc::new(Space::new(&problem).expect("settled settings hold a valid problem"));
        let tree = TreeOptions { rejected: settings.tree.rejected, ..TreeOptions::default() };
        let exercise = Link::at_start(Settings { problem, tree, draw: settings.draw, ..Settings::default() });
        // The default search has an empty link, and an empty exercise means that none has been opened.
        let exercise = format!("task=draw&{exercise}");
        if exercise != self.exercise {
            self.exercise = exercise;
            self.smaller = (!QueensDrawing::fits(&space, tree.rejected))
                .then(|| smaller_than(&space.problem, tree.rejected));
            self.resume(space, settings);
            self.tree_view.reset();
        }
        self.redraw(settings);
    }

    fn stored_elsewhere(&mut self, key: &str, value: &str, _: &mut Context) {
        if let Some(records) = (key == STORAGE_KEY).then(|| DrawRecords::read(value)).flatten() {
            self.records = records;
        }
    }

    fn trees(&self) -> Vec<&TreeViewState> {
        vec![&self.tree_view]
    }

    fn refresh_trees(&mut self, settings: &Settings) -> Vec<&mut Shared<TreeViewState>> {
        if let Some(tree) = &self.tree {
            let wishes = Wishes::new(TreeOptions::whole(settings.tree.style), settings);
            self.tree_view.show(&**tree, SourceVersion::Stored(tree.clone()), wishes);
        }
        vec![&mut self.tree_view]
    }

    fn view_input(&mut self, _: Side, input: ViewInput, _: &mut Context) {
        self.tree_view.apply(input);
    }
}
