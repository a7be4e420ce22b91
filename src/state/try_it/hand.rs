//! Solving by hand: the edits, their history, and the tree that they grow.

use std::rc::Rc;

use super::Completions;
use crate::board::Square;
use crate::figure::tree::{MoveTree, VisibleTree};
use crate::figure::view_input::ViewInput;
use crate::jobs::{Job, Reply};
use crate::solvers::completion::PartialBoard;
use crate::solvers::setup::BoardSetup;
use crate::state::tree_view::{Subject, least_text};
use crate::state::{Action, Context, Notice, Screen, Settings, Shared, Shortcut, Side, TreeViewState};
use crate::text::narration::Hint;
use crate::text::notation::pluralize;

const LONGEST_HISTORY: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Places a queen, or lifts the one that is there.
    Queen(Square),
    /// Blocks a square, or opens it again.
    Block(Square),
    Drag(Square, Square),
    Clear,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandAction {
    Edit(Edit),
    /// Switches between placing queens and blocking squares.
    ToggleBlocking,
    AskHint,
    /// Starts or stops the search for completions.
    CountCompletions(bool),
}

#[derive(Clone, Default)]
pub struct Hand {
    /// Each board so far with its N. Those after `now` can be redone.
    history: Vec<Rc<(u8, BoardSetup)>>,
    now: usize,
    moves: Rc<MoveTree>,
    /// The size of board that the tree of moves was grown on.
    n: u8,
    tree: Shared<VisibleTree>,
    pub tree_view: Shared<TreeViewState>,
    pub completions: Completions,
    pub is_blocking: bool,
    wants_hint: bool,
}

impl Hand {
    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.history.len()
    }

    pub fn update(&mut self, action: HandAction, context: &mut Context) {
        match action {
            HandAction::Edit(edit) => self.edit(edit, context),
            HandAction::ToggleBlocking => self.is_blocking = !self.is_blocking,
            HandAction::AskHint => self.wants_hint = true,
            HandAction::CountCompletions(is_wanted) => self.completions.set_wanted(is_wanted),
        }
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        context.send(Action::Dismiss("hand"));
        context.send(Action::Dismiss("queens"));
        match self.edited(context.settings.problem.n, &context.settings.hand, edit) {
            Ok((n, setup)) => {
                self.wants_hint = false;
                context.configure(|settings| (settings.problem.n, settings.hand) = (n, setup));
            }
            Err(notice) => context.notify(notice),
        }
    }

    /// What to do next on `setup`, if the user has asked and there is anything left to do.
    pub fn hint(&self, setup: &BoardSetup) -> Option<Hint> {
        if !self.wants_hint {
            return None;
        }
        if let Some((_, later)) = Square::clashes(&setup.queens).last() {
            return Some(Hint::LiftAttacked(later));
        }
        self.completions.status()?;
        let Some(found) = self.completions.first() else { return Some(Hint::Pending) };
        let missing =
            found.iter().flat_map(|found| &found.completion).filter(|queen| !setup.queens.contains(queen));
        Some(match (missing.min(), setup.queens.last()) {
            (Some(&next), _) => Hint::Place(next),
            (None, Some(&newest)) => Hint::Backtrack(newest),
            (None, None) => Hint::Unsolvable,
        })
    }

    /// The size and the board after an edit, or why it cannot be made.
    fn edited(&mut self, n: u8, setup: &BoardSetup, edit: Edit) -> Result<(u8, BoardSetup), Notice> {
        let refuse = |text: String| Err(Notice::new("hand", text));
        let mut setup = setup.clone();
        let BoardSetup { queens, blocked } = &mut setup;
        match edit {
            Edit::Queen(square) | Edit::Drag(_, square) if blocked.contains(&square) => {
                return refuse("That square is blocked.".to_owned());
            }
            Edit::Block(square) | Edit::Drag(_, square) if queens.contains(&square) => {
                return refuse("A queen stands there. Lift her first.".to_owned());
            }
            Edit::Queen(square) if !queens.contains(&square) && queens.len() >= n.into() => {
                return refuse(format!(
                    "The board has its {}. Lift or drag one.",
                    pluralize(n.into(), "queen")
                ));
            }
            Edit::Queen(square) => toggle(queens, square),
            Edit::Block(square) => toggle(blocked, square),
            Edit::Drag(from, to) => {
                queens.retain(|&queen| queen != from);
                queens.push(to);
            }
            // The blocks are the puzzle, so they go only at a second press.
            Edit::Clear if queens.is_empty() => blocked.clear(),
            Edit::Clear => queens.clear(),
            Edit::Undo | Edit::Redo => {
                self.now = if edit == Edit::Undo {
                    self.now.saturating_sub(1)
                } else {
                    self.now + usize::from(self.can_redo())
                };
                return Ok(self.history.get(self.now).map_or((n, setup), |entry| (**entry).clone()));
            }
        }
        Ok((n, setup))
    }

    /// Notes the board that stands now, however it came about.
    fn record(&mut self, n: u8, setup: &BoardSetup) {
        if self.history.get(self.now).is_none_or(|entry| (entry.0, &entry.1) != (n, setup)) {
            self.wants_hint = false;
            self.history.truncate(self.now + 1);
            self.history.push(Rc::new((n, setup.clone())));
            self.history.drain(..self.history.len().saturating_sub(LONGEST_HISTORY));
            self.now = self.history.len() - 1;
        }
        if std::mem::replace(&mut self.n, n) != n {
            self.moves = Rc::default();
            self.tree_view.reset();
        }
        Rc::make_mut(&mut self.moves).visit(&setup.queens);
        self.tree = self.moves.visible(n, &setup.queens, &setup.judge(n)).into();
    }
}

impl Screen for Hand {
    fn follow(&mut self, Context { settings, .. }: &mut Context) {
        let n = settings.problem.n;
        let BoardSetup { queens, blocked } = settings.hand.clone();
        self.record(n, &settings.hand);
        let is_open = queens.len() < n.into() && Square::clashes(&queens).next().is_none();
        self.completions.ask(is_open.then_some(PartialBoard { n, queens, blocked }));
    }

    fn jobs(&self, _: usize) -> Vec<Job> {
        Vec::from_iter(self.completions.job())
    }

    fn accept(&mut self, reply: &Reply, _: &mut Context) {
        self.completions.accept(reply);
    }

    fn trees(&self) -> Vec<&TreeViewState> {
        vec![&self.tree_view]
    }

    fn refresh_trees(&mut self, settings: &Settings) -> Vec<&mut Shared<TreeViewState>> {
        self.tree_view.show(Subject::Stored(&self.tree, self.n), least_text(settings));
        vec![&mut self.tree_view]
    }

    /// Picking a node sets that board up again.
    fn view_input(&mut self, _: Side, input: ViewInput, context: &mut Context) {
        if let Some(picked) = self.tree_view.apply(input) {
            let tree = &self.tree;
            context.configure(|settings| settings.hand.queens = tree.queens(tree.nearest(&picked.path)));
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<Action> {
        match shortcut {
            Shortcut::Undo => Some(Action::Hand(HandAction::Edit(Edit::Undo))),
            Shortcut::Redo => Some(Action::Hand(HandAction::Edit(Edit::Redo))),
            _ => None,
        }
    }
}

fn toggle(squares: &mut Vec<Square>, square: Square) {
    if squares.contains(&square) {
        squares.retain(|&other| other != square);
    } else {
        squares.push(square);
    }
}
