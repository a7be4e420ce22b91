//! Solving by hand: the board, the tree of its moves, and hints.

use super::Completions;
use crate::board::Square;
use crate::jobs::{Job, Reply};
use crate::queens::completion::PartialBoard;
use crate::queens::setup::BoardSetup;
use crate::queens::tree::MoveTree;
use crate::scene::ViewInput;
use crate::search::Problem;
use crate::state::kept::{BoardEdit, HandBoard, Shelf};
use crate::state::tree_view::{SourceVersion, Wishes};
use crate::state::{Context, Link, Notice, Screen, Settings, Shared, Side, TreeViewState};
use crate::teach::exercises::Hint;
use crate::tree::{StoredTree, TreeOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandAction {
    /// Places or removes a queen there, or a block while squares are being blocked.
    Pick(Square),
    Edit(BoardEdit),
    /// Switches between placing queens and blocking squares.
    ToggleBlocking,
    AskHint,
    /// Opens the search with this board's queens pinned.
    SearchFromHere,
    LocalSearchFromHere,
    /// Starts or stops the search for completions.
    CountCompletions(bool),
}

#[derive(Clone, Default)]
pub struct Hand {
    /// The kept board of this size, and the one on show if that came from a link.
    pub board: Shared<HandBoard>,
    /// What the shelf held when this screen last read or wrote it.
    seen: Option<Shared<HandBoard>>,
    tree: Option<Shared<StoredTree>>,
    pub tree_view: Shared<TreeViewState>,
    pub completions: Completions,
    pub is_blocking: bool,
    wants_hint: bool,
}

impl Hand {
    pub fn update(&mut self, action: HandAction, context: &mut Context) {
        match action {
            HandAction::Pick(square) if self.is_blocking => self.edit(BoardEdit::Block(square), context),
            HandAction::Pick(square) => self.edit(BoardEdit::Queen(square), context),
            HandAction::Edit(edit) => self.edit(edit, context),
            HandAction::ToggleBlocking => self.is_blocking = !self.is_blocking,
            HandAction::SearchFromHere => {
                let BoardSetup { queens: pinned, blocked } = context.settings.hand.clone();
                let problem = Problem { pinned, blocked, ..Problem::new(self.board.n) };
                context.open(Link::at_start(context.settings.searching(problem)));
            }
            HandAction::LocalSearchFromHere => match context.settings.local_search_from_hand() {
                Ok(settings) => context.open(Link::at_start(settings)),
                Err(notice) => context.notify(notice),
            },
            HandAction::AskHint => self.wants_hint = true,
            HandAction::CountCompletions(is_wanted) => self.completions.set_wanted(is_wanted),
        }
    }

    fn edit(&mut self, edit: BoardEdit, context: &mut Context) {
        match self.board.edited(edit) {
            Ok(setup) => self.keep(setup, context),
            Err(notice) => context.notify(notice),
        }
    }

    fn keep(&mut self, setup: BoardSetup, context: &mut Context) {
        self.wants_hint = false;
        self.record(&setup, context);
        if self.board.has_work() {
            // Another tab has changed this board since this screen read it.
            if self.is_stale(context.shelf) {
                context.shelf.boards.set_aside(&self.board.n.to_string());
            }
            context.shelf.boards.put((*self.board).clone());
            self.seen = Some(self.board.clone());
        }
        context.configure(|settings| settings.hand = setup);
    }

    /// Starts from the shelf's board of this size.
    fn read(&mut self, context: &Context) {
        let n = context.settings.problem.n;
        self.seen = context.shelf.boards.get(&n.to_string()).cloned().map(Shared::from);
        self.board = self.seen.clone().unwrap_or_else(|| HandBoard::new(n).into());
    }

    fn is_stale(&self, shelf: &Shelf) -> bool {
        shelf.boards.get(&self.board.n.to_string()) != self.seen.as_deref()
    }

    /// What to do next on `setup`, if the user has asked and there is anything left to do.
    pub fn hint(&self, setup: &BoardSetup) -> Option<Hint> {
        if !self.wants_hint {
            return None;
        }
        if let Some((_, later)) = Square::clashes(&setup.queens).last() {
            return Some(Hint::RemoveAttacked(later));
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

    /// Adds a board to the history and the tree.
    fn record(&mut self, setup: &BoardSetup, context: &mut Context) {
        let board = &mut *self.board;
        self.wants_hint &= board.setup() == Some(setup);
        board.record(setup);
        if board.moves.visit(&setup.queens).is_err() {
            board.moves = MoveTree::default();
            let _ = board.moves.visit(&setup.queens);
            context.notify(Notice::new(
                "hand",
                "The tree of your moves is full, so it begins again from this board.",
            ));
        }
    }
}

impl Screen for Hand {
    fn resize(&mut self, _: &Settings, new: &mut Settings, shelf: &Shelf) {
        if let Some(setup) = shelf.boards.get(&new.problem.n.to_string()).and_then(HandBoard::setup) {
            new.hand = setup.clone();
        }
    }

    fn on_stored(&mut self, context: &mut Context) {
        if self.is_stale(context.shelf) {
            self.read(context);
            let setup = self.board.setup().cloned().unwrap_or_default();
            context.configure(|settings| settings.hand = setup);
        }
    }

    fn on_settings(&mut self, context: &mut Context) {
        let n = context.settings.problem.n;
        if self.board.n != n {
            self.read(context);
            self.tree_view.reset();
        }
        let setup = &context.settings.hand;
        self.record(setup, context);
        self.tree =
            Some(self.board.moves.tree(context.settings.naming(), &setup.queens, &setup.judge(n)).into());
        let BoardSetup { queens, blocked } = setup.clone();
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
        if let Some(tree) = &self.tree {
            self.tree_view.show(
                &**tree,
                SourceVersion::Stored(tree.clone()),
                Wishes::new(TreeOptions::default(), settings),
            );
        }
        vec![&mut self.tree_view]
    }

    /// Picking a node sets that board up again.
    fn view_input(&mut self, _: Side, input: ViewInput, context: &mut Context) {
        if let Some(path) = self.tree_view.apply(input) {
            let queens = self.board.moves.queens_at(&path).to_vec();
            let mut blocked = context.settings.hand.blocked.clone();
            blocked.retain(|square| !queens.contains(square));
            self.keep(BoardSetup { queens, blocked }, context);
        }
    }
}
