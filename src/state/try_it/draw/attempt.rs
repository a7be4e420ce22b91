//! One drawing in the making: what each tap and button does to it.

use super::DrawAction;
use super::guide::{Guide, fault_in_move, fault_in_pick};
use crate::bits::BitSet;
use crate::board::Square;
use crate::search::Refuses;
use crate::state::try_it::draw::Space;
use crate::teach::drawing::{Asking, Help, Remark};
use crate::teach::drawn_search::StudentDrawing;
use crate::teach::drawn_search::queens_node;
use crate::tree::Path;
use crate::tree::drawing::{DrawMove, MoveError};
use std::sync::Arc;

#[derive(Clone)]
pub struct Attempt {
    pub drawing: StudentDrawing,
    pub shows_rejected: bool,
    pub names_attackers: bool,
    /// `None` in a test.
    pub guide: Option<Guide>,
    pub asking: Asking,
    pub remark: Option<Remark>,
    pub is_finished: bool,
}

impl Attempt {
    pub fn new(drawing: StudentDrawing, shows_rejected: bool, guide: Option<Guide>) -> Self {
        let mut attempt = Self {
            drawing,
            shows_rejected,
            names_attackers: false,
            guide,
            asking: Asking::Next,
            remark: None,
            is_finished: false,
        };
        attempt.asking = attempt.next_question();
        attempt
    }

    /// Where the order alone says which square is next, the student is asked about it, and need not pick it.
    fn next_question(&self) -> Asking {
        let here = self.drawing.current();
        let is_plain =
            self.shows_rejected && !self.space().is_some_and(|space| space.method.refuses.looks_ahead());
        let passed = BitSet::below(here.drawn.highest().map_or(0, |last| last + 1));
        (here.choices.tried - passed).lowest().filter(|_| is_plain).map_or(Asking::Next, Asking::Verdict)
    }

    /// Whether the student has begun no move.
    pub fn is_at_rest(&self) -> bool {
        self.asking == self.next_question()
    }

    /// A tap on a node of the current path goes back to it. One on a full board marks it as a solution.
    fn tap(&mut self, path: &Path) {
        if *path == self.drawing.current().path && self.drawing.current().choices.possible.is_empty() {
            self.update(DrawAction::MarkSolution);
        }
        while self.drawing.current().path.starts_with(path) && self.drawing.current().path != *path {
            let moves = self.drawing.moves().len();
            self.make(DrawMove::BackUp);
            if self.drawing.moves().len() == moves {
                break;
            }
        }
    }

    pub fn help(&self) -> Help {
        self.guide.zip(self.right_move()).map_or(Help::None, |(guide, right)| guide.help(right))
    }

    pub fn queens(&self) -> Vec<Square> {
        self.space().map(|space| space.queens(&self.drawing.current().path)).unwrap_or_default()
    }

    fn lacks_one_queen(&self) -> bool {
        self.space().is_some_and(|space| self.queens().len() + 1 == usize::from(space.problem.n))
    }

    fn space(&self) -> Option<&Arc<Space>> {
        self.drawing.rules().space()
    }

    /// The correct next move. `None` in a test, which has no guide.
    fn right_move(&self) -> Option<DrawMove> {
        self.guide.and_then(|_| self.drawing.right_move(self.shows_rejected))
    }

    pub fn update(&mut self, action: DrawAction) {
        match (action, self.asking.offset()) {
            // The screen starts again, as it holds the earlier drawing.
            (DrawAction::Restart, _) => {}
            _ if self.is_finished => {}
            (DrawAction::Pick(square), _) => self.pick(square),
            (DrawAction::Choose(choice), _) => self.choose(choice),
            (DrawAction::Keep, Some(offset)) => self.make(DrawMove::Keep(offset)),
            (DrawAction::Cross, Some(offset)) => self.cross(offset),
            (DrawAction::Keep | DrawAction::Cross, None) => self.remark = Some(Remark::PickFirst),
            (DrawAction::BackUp, _) => self.make(DrawMove::BackUp),
            // The queen that is asked about stands on the board already, so the student means the board with it.
            (DrawAction::MarkSolution, Some(offset)) if self.lacks_one_queen() => {
                self.make(DrawMove::Keep(offset));
                if !self.lacks_one_queen() {
                    self.make(DrawMove::MarkSolution);
                }
            }
            (DrawAction::MarkSolution, _) => self.make(DrawMove::MarkSolution),
            (DrawAction::Undo, _) => {
                if self.is_at_rest() {
                    self.drawing = self.drawing.undone();
                }
                (self.asking, self.remark) = (self.next_question(), None);
            }
            (DrawAction::Tap(path), _) => self.tap(&path),
            (DrawAction::Hint, _) => self.guide.iter_mut().for_each(Guide::hint),
            (DrawAction::Reveal, _) => self.reveal(),
            (DrawAction::Finish, _) if self.guide.is_some() => {}
            (DrawAction::Finish, _) if self.asking == Asking::Finish => self.is_finished = true,
            (DrawAction::Finish, _) => (self.asking, self.remark) = (Asking::Finish, None),
        }
    }

    fn pick(&mut self, square: Square) {
        let Some(space) = self.space() else { return };
        let (line, offset) = space.problem.order.locate(square);
        let filled = queens_node(space, &self.drawing.current().path).line;
        if self.queens().contains(&square) {
            if let Asking::Attacker(offset) = self.asking {
                self.make(DrawMove::Cross { choice: offset, culprit: Some(line) });
            }
            return;
        }
        match filled {
            None => self.remark = Some(Remark::Impossible(MoveError::LastLevel)),
            Some(filled) if filled != line => self.remark = Some(Remark::OtherLine(filled)),
            _ => self.choose(offset),
        }
    }

    fn choose(&mut self, offset: u8) {
        let here = *self.drawing.current();
        match () {
            () if here.choices.closed.contains(offset) => self.remark = Some(Remark::Blocked(offset)),
            () if !here.choices.possible.contains(offset) => {
                self.remark = Some(Remark::Impossible(MoveError::NoSuchChoice))
            }
            () if here.drawn.contains(offset) && self.guide.is_some() => {
                self.miss(Remark::AlreadyTried(offset))
            }
            () if here.drawn.contains(offset) => {
                self.remark = Some(Remark::Impossible(MoveError::AlreadyDrawn))
            }
            () => match self
                .right_move()
                .and_then(|right| fault_in_pick(&self.drawing, offset, right, self.shows_rejected))
            {
                Some(fault) => self.miss(fault),
                None if self.shows_rejected => (self.asking, self.remark) = (Asking::Verdict(offset), None),
                None => self.make(DrawMove::Keep(offset)),
            },
        }
    }

    fn cross(&mut self, offset: u8) {
        let has_attacker = self.space().is_some_and(|space| space.method.refuses == Refuses::Attacked)
            && !self.queens().is_empty();
        // Asks for the attacker, except when a guide knows that the square is safe.
        if self.names_attackers && has_attacker && self.right_move() != Some(DrawMove::Keep(offset)) {
            (self.asking, self.remark) = (Asking::Attacker(offset), None);
        } else {
            self.make(DrawMove::Cross { choice: offset, culprit: None });
        }
    }

    fn make(&mut self, next: DrawMove) {
        let mut drawing = self.drawing.clone();
        if let Err(cause) = drawing.make(next) {
            self.remark = Some(Remark::Impossible(cause));
        } else if let Some(fault) =
            self.right_move().and_then(|right| fault_in_move(&self.drawing, next, right))
        {
            self.miss(fault);
        } else {
            self.drawing = drawing;
            self.asking = self.next_question();
            self.remark = Some(Remark::Made(next, self.guide.is_some()));
            self.guide.iter_mut().for_each(Guide::note_made);
            self.is_finished = self.guide.is_some() && self.right_move().is_none();
        }
    }

    fn miss(&mut self, fault: Remark) {
        self.guide.iter_mut().for_each(Guide::note_miss);
        self.remark = Some(fault);
    }

    fn reveal(&mut self) {
        let Some(right) = self.right_move() else { return };
        let shown = Remark::Made(right, false);
        self.miss(shown);
        self.make(right);
        self.remark = Some(shown);
    }
}
