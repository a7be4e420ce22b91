//! Draw it yourself: the student builds the tree, with a guide or as a test.

mod attempt;
mod guide;

mod review;
#[cfg(test)]
mod tests;

pub use attempt::Attempt;
pub use review::Review;

use crate::board::Square;
use crate::problems::InstanceOptions;
use crate::problems::InstanceSearch;
use crate::queens::tree::QueensDrawing;
use crate::scene::ViewInput;
use crate::search::{Goal, Method, Problem, Space};
use crate::state::DrawOptions;
use crate::state::kept::{DrawRecord, Shelf};
use crate::state::tree_view::{SourceVersion, Wishes};
use crate::state::{Context, DisplayMode, Link, Route, Screen, Settings, Shared, Side, TreeViewState};
use crate::teach::drawn_search::StudentDrawing;
use crate::tree::drawing::Drawing;
use crate::tree::drawing::{Stage, encode};
use crate::tree::{Path, StoredTree, TreeOptions};
use guide::Guide;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawAction {
    /// A square for the next child, or the queen that attacks that child.
    Pick(Square),
    /// The next child, in a problem with no board.
    Choose(u8),
    Keep,
    Cross,
    BackUp,
    MarkSolution,
    Undo,
    /// A node of the tree is tapped.
    Tap(Path),
    Hint,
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
    /// What is being drawn, as a link, which is also its name on the shelf.
    pub exercise: Option<String>,
    /// What the shelf held for it when this screen last read or wrote it.
    record: Option<DrawRecord>,
}

impl Default for Draw {
    fn default() -> Self {
        Self {
            attempt: Attempt::new(StudentDrawing::new(Settings::default().drawn_search()), true, None),
            smaller: None,
            tree: None,
            tree_view: Shared::default(),
            review: None,
            exercise: None,
            record: None,
        }
    }
}

fn exercise_of(settings: &Settings) -> String {
    let tree = TreeOptions { rejected: settings.tree.rejected, ..TreeOptions::default() };
    let (problem, instance, draw) = if settings.is_about_queens() {
        (settings.problem.clone(), InstanceOptions::default(), settings.draw)
    } else {
        let problem = Problem { goal: settings.problem.goal, ..Settings::default().problem };
        (problem, settings.instance.in_use(), DrawOptions { names_attackers: false, ..settings.draw })
    };
    Link::at_start(Settings { problem, instance, draw, tree, ..Settings::default() }).to_string()
}

impl Draw {
    /// The homework that a hand-in came from, if it was finished in this browser.
    pub fn homework_of(hand_in: &Settings, shelf: &Shelf) -> Option<Settings> {
        let moves = encode(&hand_in.homework.hand_in.moves().filter(|_| hand_in.has_own_variant())?);
        let mut own = hand_in.for_student(hand_in.assignment()?, hand_in.homework.student.clone());
        own.labels = hand_in.labels;
        let record = shelf.drawings.get(&exercise_of(&own))?;
        (record.is_finished && record.moves == moves).then_some(own)
    }

    pub fn drawing(&self) -> &StudentDrawing {
        &self.attempt.drawing
    }

    pub fn is_finished(&self) -> bool {
        self.attempt.is_finished
    }

    pub fn update(&mut self, action: DrawAction, context: &mut Context) {
        let Some(exercise) = self.exercise.clone().filter(|_| self.smaller.is_none()) else { return };
        let is_blank = self.drawing().moves().is_empty() && self.attempt.is_at_rest();
        match action {
            DrawAction::Restart if is_blank && !self.is_finished() => {}
            DrawAction::Restart => context.shelf.drawings.set_aside(&exercise),
            DrawAction::Undo if is_blank && self.record.is_none() => {
                context.shelf.drawings.show_earlier(&exercise)
            }
            _ => {
                let before = self.record_of(&exercise, context.settings);
                self.attempt.update(action);
                let record = self.record_of(&exercise, context.settings);
                if record != before {
                    self.record = Some(record.clone());
                    context.shelf.drawings.put(record);
                }
            }
        }
        self.on_stored(context);
        self.tree_view.reveal_current();
    }

    fn record_of(&self, exercise: &str, settings: &Settings) -> DrawRecord {
        let homework = (settings.route == Route::OwnHomework).then(|| {
            Link::at_start(Settings { display: DisplayMode::default(), ..settings.clone() }).to_string()
        });
        DrawRecord {
            exercise: format!("task=draw&{exercise}"),
            moves: encode(self.drawing().moves()),
            is_finished: self.is_finished(),
            misses: self.attempt.guide.map_or(0, |guide| guide.misses),
            homework,
        }
    }

    /// Goes to where the student had got to with this exercise, or else to its start.
    fn resume(&mut self, settings: &Settings) {
        let (record, shows_rejected) = (self.record.as_ref(), settings.tree.rejected);
        let drawing = record
            .and_then(DrawRecord::drawing)
            .unwrap_or_else(|| StudentDrawing::new(settings.drawn_search()));
        let misses = record.map_or(0, |record| record.misses);
        let guide = (!settings.draw.is_test).then(|| Guide::new(misses));
        let is_finished = record.is_some_and(|record| record.is_finished)
            || (guide.is_some() && drawing.right_move(shows_rejected).is_none());
        self.attempt = Attempt {
            is_finished,
            names_attackers: settings.draw.names_attackers,
            ..Attempt::new(drawing, shows_rejected, guide)
        };
    }

    fn redraw(&mut self, settings: &Settings) {
        let stage =
            if self.is_finished() { Stage::Finished(&[]) } else { Stage::Open(self.attempt.asking.offset()) };
        let outline = self.drawing().rules().outline(settings.labels);
        self.tree =
            Some(self.drawing().tree(outline, settings.drawing_style().numbering_in_use(), stage).into());
        self.review = self.is_finished().then(|| Review::new(self.drawing().clone(), settings).into());
    }
}

/// The nearest search that can be drawn: to its first solution, or else on a smaller and plain board.
/// If only other numbers or another graph would help, it is the same search.
fn smaller_than(settings: &Settings) -> Problem {
    let (problem, shows_rejected) = (&settings.problem, settings.tree.rejected);
    let first = |problem| Problem { goal: Goal::First, ..problem };
    if let Some(instance) = settings.instance.instance() {
        let fits = Drawing::fits(&InstanceSearch { instance, goal: Goal::First }, shows_rejected);
        return if fits { first(problem.clone()) } else { problem.clone() };
    }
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
        let (exercise, shows_rejected) = (Some(exercise_of(settings)), settings.tree.rejected);
        if exercise != self.exercise {
            (self.exercise, self.record) = (exercise, None);
            self.smaller = (!StudentDrawing::fits(&settings.drawn_search(), shows_rejected))
                .then(|| smaller_than(settings));
            self.resume(settings);
            self.tree_view.reset();
        }
        self.on_stored(context);
    }

    fn on_stored(&mut self, context: &mut Context) {
        let stored = self.exercise.as_ref().and_then(|exercise| context.shelf.drawings.get(exercise));
        if stored != self.record.as_ref() {
            self.record = stored.cloned();
            self.resume(context.settings);
        }
        self.redraw(context.settings);
    }

    fn trees(&self) -> Vec<&TreeViewState> {
        vec![&self.tree_view]
    }

    fn refresh_trees(&mut self, settings: &Settings) -> Vec<&mut Shared<TreeViewState>> {
        if let Some(tree) = &self.tree {
            let wishes = Wishes::new(TreeOptions::whole(settings.drawing_style()), settings);
            self.tree_view.show(&**tree, SourceVersion::Stored(tree.clone()), wishes);
        }
        vec![&mut self.tree_view]
    }

    fn view_input(&mut self, _: Side, input: ViewInput, context: &mut Context) {
        if let Some(path) = self.tree_view.apply(input) {
            self.update(DrawAction::Tap(path), context);
        }
    }
}
