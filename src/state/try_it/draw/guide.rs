//! The guided drawing: it stops each slip before it is drawn, and helps less as the student gets things right.

use crate::queens::tree::{QueensDrawing, refusal_at};
use crate::teach::drawing::{Help, Remark};
use crate::teach::exercises::Mistake;
use crate::tree::Path;
use crate::tree::drawing::{DrawMove, Slip, SlipKind};

/// A kind of move is spelt out until it has been made this often without a slip.
const SPELT_OUT: u32 = 2;
/// After this many right moves in a row, the rule is no longer given either.
const REMINDED: u32 = 12;

#[derive(Clone, Copy, Debug, Default)]
pub struct Guide {
    pub misses: u32,
    has_missed: bool,
    streak: u32,
    /// For each kind of move, how often it has been right since its last slip.
    practised: [u32; 4],
}

fn kind(of: DrawMove) -> usize {
    match of {
        DrawMove::Keep(_) => 0,
        DrawMove::Cross { .. } => 1,
        DrawMove::BackUp => 2,
        DrawMove::MarkSolution => 3,
    }
}

impl Guide {
    /// For a student who has made these moves already.
    pub fn resumed(moves: &[DrawMove], misses: u32) -> Self {
        let mut guide = Self { misses, ..Self::default() };
        for &made in moves {
            guide.note_made(made);
        }
        guide
    }

    pub fn help(&self, right: DrawMove) -> Help {
        match self.streak {
            _ if self.practised[kind(right)] < SPELT_OUT => Help::Answer(right),
            ..REMINDED => Help::Rule,
            _ => Help::None,
        }
    }

    pub fn note_miss(&mut self, right: DrawMove) {
        self.misses = self.misses.saturating_add(u32::from(!self.has_missed));
        (self.has_missed, self.streak, self.practised[kind(right)]) = (true, 0, 0);
    }

    pub fn note_made(&mut self, made: DrawMove) {
        self.has_missed = false;
        self.streak += 1;
        self.practised[kind(made)] += 1;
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
