//! Which buggy program prints these boards.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::model::{Defect, ProgramModel};
use super::{Diagnosis, SIZES, lists, unanimous, wording};
use crate::debug::check::{CheckedBoard, Findings, Verdict};
use crate::search::Order;

const ORDERS: [Order; 2] = [Order::Rows, Order::Columns];

/// So many different wrong boards do not share a pattern by chance.
const MANY: usize = 12;
/// The placements that one run of the model may make.
const BUDGET: u32 = 200_000;

pub fn of_boards(findings: &Findings) -> Option<Diagnosis> {
    if !SIZES.contains(&findings.size) || !findings.unreadable.is_empty() {
        return None;
    }
    let unpack =
        |index| Some(findings.boards.board(index)).filter(|b| b.n == findings.size && b.blocked.is_empty());
    let boards: Vec<CheckedBoard> = (0..findings.boards.len()).map(unpack).collect::<Option<_>>()?;
    lists::stored_without_copy(&boards)
        .or_else(|| lists::mirrored_at_odd_n(&boards, findings))
        .or_else(|| queens_left_behind(&boards))
        .or_else(|| wrong_boards_let_through(&boards))
}

/// The queens of each line, as the model holds them.
fn grid(board: &CheckedBoard, order: Order) -> Vec<u32> {
    let mut grid = vec![0; board.n as usize];
    for &queen in &board.queens {
        let (line, offset) = order.locate(queen);
        grid[usize::from(line)] |= 1 << offset;
    }
    grid
}

fn wrong_boards_let_through(boards: &[CheckedBoard]) -> Option<Diagnosis> {
    let different: Vec<&CheckedBoard> = boards.iter().filter(|board| board.duplicate_of.is_none()).collect();
    let wrong: Vec<&CheckedBoard> =
        different.iter().copied().filter(|b| b.verdict != Verdict::Solution).collect();
    if wrong.is_empty() || matches!(different[..], [only] if looks_hand_made(only)) {
        return None;
    }
    // The other defects only lose solutions, and mostly all of them.
    let defects = Defect::gaps().into_iter().chain([Defect::LastLineUnfilled]);
    let suspects = defects.flat_map(|defect| ORDERS.map(|order| Suspect { defect, order }));
    let suspects: Vec<_> = suspects.filter(|suspect| suspect.accepts_all(&different)).collect();
    let mut fitting: Vec<_> = suspects.iter().filter(|suspect| suspect.prints_first(&different)).collect();
    let is_exact = !fitting.is_empty();
    if !is_exact && wrong.len() >= MANY && 2 * wrong.len() >= different.len() {
        fitting = suspects.iter().collect();
    }
    let attacks = boards.iter().map(|board| board.attack_count).sum();
    let diagnose = |suspect: &Suspect| {
        wording::of_wrong_boards(suspect.defect, suspect.order, attacks, is_exact.then_some(different.len()))
    };
    unanimous(fitting.into_iter().map(diagnose))
}

/// Whether a board looks typed by hand: it is small, lacks queens, or has all of them in one line.
fn looks_hand_made(board: &CheckedBoard) -> bool {
    let n = u64::from(board.n);
    n < 6 || board.queens.len() < n as usize || board.attack_count == n * (n - 1) / 2
}

struct Suspect {
    defect: Defect,
    order: Order,
}

impl Suspect {
    /// The lines of a board that this program fills.
    fn filled(&self, board: &CheckedBoard) -> Vec<u32> {
        let mut grid = grid(board, self.order);
        grid.truncate(grid.len() - usize::from(self.defect == Defect::LastLineUnfilled));
        grid
    }

    fn accepts_all(&self, boards: &[&CheckedBoard]) -> bool {
        // An unfilled line is empty, or holds what the array began with.
        let last_line = |board: &CheckedBoard| grid(board, self.order).pop();
        let is_unfilled = || boards.len() > 1 && boards.iter().all(|b| last_line(b) == last_line(boards[0]));
        (self.defect != Defect::LastLineUnfilled || is_unfilled())
            && boards.iter().all(|board| board.verdict == Verdict::Solution || self.accepts(board))
    }

    fn accepts(&self, board: &CheckedBoard) -> bool {
        let mut model = ProgramModel::new(board.n as u8, Some(self.defect));
        self.filled(board).into_iter().all(|queens| {
            let is_accepted = queens.is_power_of_two() && model.accepted(0) & queens != 0;
            if is_accepted {
                model.place(queens.trailing_zeros() as u8);
            }
            is_accepted
        })
    }

    /// Whether the boards, in any order, are all that this program prints, or the first that it prints.
    fn prints_first(&self, boards: &[&CheckedBoard]) -> bool {
        if boards.len() > BUDGET as usize {
            return false;
        }
        let mut unseen: HashSet<Vec<u32>> = boards.iter().map(|board| self.filled(board)).collect();
        let _ = ProgramModel::new(boards[0].n as u8, Some(self.defect)).run(&mut { BUDGET }, &mut |model| {
            let goes_on = unseen.remove(&model.grid()[..model.line()]) && !unseen.is_empty();
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        unseen.is_empty()
    }
}

/// A grid that is never cleared only gains queens, and first shows every square that the search has used.
fn queens_left_behind(boards: &[CheckedBoard]) -> Option<Diagnosis> {
    let (first, last) = (boards.first()?, boards.last()?);
    let keeps_queens =
        |pair: &[CheckedBoard]| pair[0].queens.iter().all(|q| pair[1].queens.binary_search(q).is_ok());
    if last.queens.len() <= last.n as usize || !boards.windows(2).all(keeps_queens) {
        return None;
    }
    let starts_so = |defect| {
        let mut is_same = false;
        let _ = ProgramModel::new(first.n as u8, defect).run(&mut { BUDGET }, &mut |model| {
            is_same = ORDERS.iter().any(|&order| grid(first, order) == model.used());
            ControlFlow::Break(())
        });
        is_same
    };
    (starts_so(None) || starts_so(Some(Defect::QUEENS_KEPT)))
        .then(|| wording::queens_left_behind(boards.len(), last.queens.len()))
}
