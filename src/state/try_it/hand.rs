//! Solving by hand: the board, the tree of its moves, and hints.

use super::hand_boards::{HandBoard, HandBoards};
use super::{BoardEdit, Completions};
use crate::board::Square;
use crate::jobs::{Job, Reply};
use crate::queens::completion::PartialBoard;
use crate::queens::setup::BoardSetup;
use crate::queens::tree::MoveTree;
use crate::scene::ViewInput;
use crate::search::Problem;
use crate::state::saved::Saved;
use crate::state::tree_view::{SourceVersion, Wishes};
use crate::state::{Context, Link, Notice, Route, Screen, Settings, Shared, Side, TreeViewState};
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
    saved: Shared<HandBoards>,
    tree: Option<Shared<StoredTree>>,
    pub tree_view: Shared<TreeViewState>,
    pub completions: Completions,
    pub is_blocking: bool,
    wants_hint: bool,
}

impl Hand {
    pub fn new(saved: HandBoards) -> Self {
        Self { saved: saved.into(), ..Self::default() }
    }

    pub fn board(&self) -> Option<&HandBoard> {
        self.saved.boards.get(&self.saved.n)
    }

    pub fn update(&mut self, action: HandAction, context: &mut Context) {
        match action {
            HandAction::Pick(square) if self.is_blocking => self.edit(BoardEdit::Block(square), context),
            HandAction::Pick(square) => self.edit(BoardEdit::Queen(square), context),
            HandAction::Edit(edit) => self.edit(edit, context),
            HandAction::ToggleBlocking => self.is_blocking = !self.is_blocking,
            HandAction::SearchFromHere => {
                let BoardSetup { queens: pinned, blocked } = context.settings.hand.clone();
                let problem = Problem { pinned, blocked, ..context.settings.problem.clone() };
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
        let n = context.settings.problem.n;
        match self.saved.boards.entry(n).or_default().edited(n, &context.settings.hand, edit) {
            Ok(setup) => {
                self.wants_hint = false;
                context.configure(|settings| settings.hand = setup);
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

    /// Adds the board that stands to its history and its tree.
    fn record(&mut self, context: &mut Context) {
        let (n, setup) = (context.settings.problem.n, &context.settings.hand);
        if std::mem::replace(&mut self.saved.n, n) != n {
            self.tree_view.reset();
        }
        let board = self.saved.boards.entry(n).or_default();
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
        self.tree = Some(board.moves.tree(context.settings.naming(), &setup.queens, &setup.judge(n)).into());
        // Drops the boards of other sizes that the user never changed.
        self.saved.boards.retain(|&size, board| size == n || board.has_work());
        if self.saved.boards.values().any(HandBoard::has_work) {
            self.saved.save(context);
        }
    }
}

impl Screen for Hand {
    fn restore(&self, old: &Settings, new: &mut Settings, is_entering: bool) {
        let has_queens =
            |board: &HandBoard| board.has_work() || board.setup() != Some(&BoardSetup::default());
        let board = match self.board() {
            Some(board) if is_entering && has_queens(board) => {
                new.problem = Problem::new(self.saved.n);
                Some(board)
            }
            _ if old.problem.n != new.problem.n => self.saved.boards.get(&new.problem.n),
            _ => None,
        };
        if let Some(setup) = board.and_then(HandBoard::setup) {
            new.hand = setup.clone();
        }
    }

    fn stored_elsewhere(&mut self, key: &str, value: &str, context: &mut Context) {
        let Some(mut theirs) = (key == HandBoards::KEY).then(|| HandBoards::read(value)).flatten() else {
            return;
        };
        if let Some(shown) = self.board().filter(|_| context.settings.route == Route::Hand) {
            theirs.n = self.saved.n;
            theirs.boards.insert(theirs.n, shown.clone());
        }
        self.saved = theirs.into();
    }

    fn on_settings(&mut self, context: &mut Context) {
        let n = context.settings.problem.n;
        let BoardSetup { queens, blocked } = context.settings.hand.clone();
        self.record(context);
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
        if let Some((path, board)) = self.tree_view.apply(input).zip(self.board()) {
            context.configure(|settings| settings.hand.queens = board.moves.queens_at(&path).to_vec());
        }
    }
}
