//! The guided drawing: it stops each slip before it is drawn, and hints only on request or after a slip.

use crate::queens::tree::{QueensDrawing, refusal_at};
use crate::teach::drawing::{Help, Remark};
use crate::teach::exercises::Mistake;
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
    drawing: &QueensDrawing,
    offset: u8,
    right: DrawMove,
    shows_rejected: bool,
) -> Option<Remark> {
    let (space, here) = (drawing.rules(), drawing.current());
    let mistake = |mistake| Remark::Mistake(mistake, space.square(&here.rule, offset));
    let refusal = refusal_at(drawing.rules(), &here.path.child(offset)).filter(|_| !shows_rejected);
    Some(match (right, refusal) {
        (DrawMove::Keep(next) | DrawMove::Cross { choice: next, .. }, _) if next == offset => return None,

        (_, Some(refusal)) => mistake(Mistake::Refused(refusal)),
        (DrawMove::Keep(next) | DrawMove::Cross { choice: next, .. }, _)
            if here.rule.candidates.contains(offset) =>
        {
            Remark::Skipped(space.square(&here.rule, next))
        }
        _ => mistake(Mistake::NotTried),
    })
}

/// Why a move is wrong, if it is. Its square, if it has one, has passed [`fault_in_pick`].
pub fn fault_in_move(drawing: &QueensDrawing, made: DrawMove, right: DrawMove) -> Option<Remark> {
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
            Remark::BackedUpTooSoon(drawing.rules().square(&here.rule, offset))
        }
        (DrawMove::BackUp, _) => slip(here.path, SlipKind::UnmarkedSolution),
    })
}
