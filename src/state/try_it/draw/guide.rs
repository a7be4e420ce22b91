//! The guided drawing: it stops each slip before it is drawn, and hints only on request or after a slip.

use crate::queens::tree::refusal_at;
use crate::teach::drawing::{Help, Remark};
use crate::teach::drawn_search::StudentDrawing;
use crate::tree::Path;
use crate::tree::drawing::{DrawMove, Slip, SlipKind};

#[derive(Clone, Copy, Debug, Default)]
pub struct Guide {
    /// The moves that were not right at the first guess.
    pub misses: u32,
    has_missed: bool,
    /// The hints that the open move has had.
    hints: u8,
}

impl Guide {
    pub fn new(misses: u32) -> Self {
        Self { misses, ..Self::default() }
    }

    pub fn help(self, right: DrawMove) -> Help {
        match self.hints {
            0 => Help::None,
            1 => Help::Rule,
            _ => Help::Answer(right),
        }
    }

    /// Asking gives the rule, and costs nothing.
    pub fn hint(&mut self) {
        self.hints = self.hints.max(1);
    }

    pub fn note_miss(&mut self) {
        self.misses = self.misses.saturating_add(u32::from(!self.has_missed));
        (self.has_missed, self.hints) = (true, self.hints.saturating_add(1));
    }

    pub fn note_made(&mut self) {
        *self = Self::new(self.misses);
    }
}

fn slip(path: Path, kind: SlipKind) -> Remark {
    Remark::Slip(Slip { path, kind })
}

/// Why the child with this offset is not the next one, if it is not.
pub fn fault_in_pick(
    drawing: &StudentDrawing,
    offset: u8,
    right: DrawMove,
    shows_rejected: bool,
) -> Option<Remark> {
    let (here, path) = (drawing.current(), drawing.current().path.child(offset));
    let is_rejected = match drawing.rules().space() {
        Some(space) => refusal_at(space, &path).is_some(),
        None => !here.choices.accepted.contains(offset),
    };
    Some(match right {
        DrawMove::Keep(next) | DrawMove::Cross { choice: next, .. } if next == offset => return None,
        _ if is_rejected && !shows_rejected => Remark::Rejected(offset),
        DrawMove::Keep(next) | DrawMove::Cross { choice: next, .. }
            if here.choices.tried.contains(offset) =>
        {
            Remark::Skipped(next)
        }
        _ => slip(path, SlipKind::Extra),
    })
}

/// Why a move is wrong, if it is. Its square, if it has one, has passed [`fault_in_pick`].
pub fn fault_in_move(drawing: &StudentDrawing, made: DrawMove, right: DrawMove) -> Option<Remark> {
    let here = drawing.current();
    Some(match (made, right) {
        _ if made == right => return None,
        (DrawMove::Cross { choice: offset, culprit: attacker }, DrawMove::Cross { .. }) => {
            let path = here.path.child(offset);
            return (!drawing.blames_rightly(&path, attacker)).then(|| slip(path, SlipKind::WrongCulprit));
        }
        (DrawMove::Cross { choice: offset, .. }, _) => {
            slip(here.path.child(offset), SlipKind::WronglyCrossed)
        }
        (DrawMove::Keep(offset), _) => slip(here.path.child(offset), SlipKind::WronglyKept),
        (DrawMove::MarkSolution, _) => slip(here.path, SlipKind::NotASolution),
        (DrawMove::BackUp, DrawMove::Keep(offset) | DrawMove::Cross { choice: offset, .. }) => {
            Remark::BackedUpTooSoon(offset)
        }
        (DrawMove::BackUp, _) => slip(here.path, SlipKind::UnmarkedSolution),
    })
}
