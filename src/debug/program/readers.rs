//! The ways in which a variable can tell where the newest queen stands.

use super::log::LoggedVariable;
use super::value::Value;
use crate::board::Square;
use crate::search::Order;

/// In order of preference: a variable that holds the whole board comes first. `slot` is the index of the first
/// line, which is 1 in programs that count as textbooks do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SquareReader {
    Grid {
        order: Order,
        slot: usize,
        queen: QueenCell,
    },
    /// One entry for each line.
    Entry {
        slot: usize,
    },
    /// A collection of (row, column).
    Pairs {
        order: Order,
        slot: usize,
    },
    /// A list that grows at its front.
    Front,
    /// A set, a list of flags or a mask, which gains one member with each queen.
    Newest,
    /// The loop variable of the caller.
    Choice {
        is_bit: bool,
    },
    /// An argument of the call.
    Argument,
}

/// What tells a queen from the other cells of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueenCell {
    Is(Value),
    /// Queens may be numbered.
    IsNot(Value),
}

/// Where to look for a square.
#[derive(Clone, Copy)]
pub struct Glance {
    pub event: usize,
    pub line: usize,
    /// The event of the call that is filling the line.
    pub since: usize,
    /// Whether the event is the call below the queen, and not a statement before it.
    pub is_call: bool,
}

impl QueenCell {
    /// From a grid with one queen on it.
    fn of(grid: &Value) -> Option<Self> {
        let side = grid.side()?;
        let mut counts: Vec<(Value, usize)> = Vec::new();
        for cell in (0..side * side).filter_map(|index| grid.cell(index / side, index % side)) {
            match counts.iter_mut().find(|known| known.0 == cell) {
                Some(known) => known.1 += 1,
                None => counts.push((cell, 1)),
            }
        }
        let queen = counts.iter().position(|known| known.1 == 1)?;
        Some(if counts.len() == 2 {
            Self::IsNot(counts.remove(1 - queen).0)
        } else {
            Self::Is(counts.remove(queen).0)
        })
    }

    fn holds(&self, cell: Option<Value>) -> bool {
        cell.is_some_and(|cell| match self {
            Self::Is(queen) => cell == *queen,
            Self::IsNot(empty) => cell != *empty,
        })
    }
}

impl SquareReader {
    /// Those that suit a value, as it is when the first queen stands.
    pub fn suiting(value: &Value) -> Vec<Self> {
        let ways = || [Order::Rows, Order::Columns].into_iter().flat_map(|order| [(order, 0), (order, 1)]);
        match (value, QueenCell::of(value)) {
            (_, Some(queen)) => {
                ways().map(|(order, slot)| Self::Grid { order, slot, queen: queen.clone() }).collect()
            }
            (Value::Number(_), _) => vec![
                Self::Newest,
                Self::Choice { is_bit: false },
                Self::Choice { is_bit: true },
                Self::Argument,
            ],
            (Value::Other, _) => Vec::new(),
            _ => {
                let pairs = ways().map(|(order, slot)| Self::Pairs { order, slot });
                [Self::Entry { slot: 0 }, Self::Entry { slot: 1 }]
                    .into_iter()
                    .chain(pairs)
                    .chain([Self::Front, Self::Newest])
                    .collect()
            }
        }
    }

    pub fn preference(&self) -> u8 {
        match self {
            Self::Grid { .. } => 4,
            Self::Pairs { .. } => 3,
            Self::Entry { .. } | Self::Front => 2,
            Self::Newest => 1,
            Self::Choice { .. } | Self::Argument => 0,
        }
    }

    pub fn order(&self) -> Option<Order> {
        if let Self::Grid { order, .. } | Self::Pairs { order, .. } = self { Some(*order) } else { None }
    }

    pub fn slot(&self) -> usize {
        if let Self::Grid { slot, .. } | Self::Entry { slot } | Self::Pairs { slot, .. } = self {
            *slot
        } else {
            0
        }
    }

    /// The square of a line's queen, in the program's own numbers.
    pub fn offset(
        &self,
        variable: &LoggedVariable,
        Glance { event, line, since, is_call }: Glance,
    ) -> Option<i64> {
        let is_callers = matches!(self, Self::Choice { .. }) && is_call;
        let (value, index) = (variable.at(event.checked_sub(is_callers.into())?)?, line + self.slot());
        match self {
            Self::Grid { order, queen, .. } => {
                let cell = |grid: &Value, offset| {
                    if *order == Order::Rows { grid.cell(index, offset) } else { grid.cell(offset, index) }
                };
                let queens =
                    || (0..value.len().unwrap_or(0)).filter(|&offset| queen.holds(cell(value, offset)));
                // A grid that keeps old queens shows the new one by its last change.
                let is_new = |&offset: &usize| {
                    variable.before(event).is_some_and(|grid| !queen.holds(cell(grid, offset)))
                };
                only(queens()).or_else(|| only(queens().filter(is_new))).map(|offset| offset as i64)
            }
            Self::Entry { .. } => value.entry(index)?.number(),
            Self::Pairs { order, .. } => {
                let along = usize::from(*order == Order::Columns);
                let Value::Items(items) = value else { return None };
                only(items.iter().filter_map(Value::pair).filter(|pair| pair[along] == index as i64))
                    .map(|pair| pair[1 - along])
            }
            Self::Front => value.entry(0).filter(|_| value.len() == Some(line + 1))?.number(),
            Self::Newest => {
                let earlier = variable.at(since).map(members).unwrap_or_default();
                only(members(value).into_iter().filter(|member| !earlier.contains(member)))
            }
            Self::Choice { is_bit: false } => value.number(),
            Self::Choice { is_bit: true } => only(members(value).into_iter()),
            Self::Argument => value.number().filter(|_| is_call),
        }
    }

    /// All the queens that a grid holds.
    pub fn queens(&self, grid: &Value) -> Option<Vec<Square>> {
        let (Self::Grid { slot, queen, .. }, side) = (self, grid.side()?) else { return None };
        let cells = (*slot..side).flat_map(|row| (*slot..side).map(move |column| (row, column)));
        let queens = cells.filter(|&(row, column)| queen.holds(grid.cell(row, column)));
        Some(queens.map(|(row, column)| Square::new((row - slot) as u32, (column - slot) as u32)).collect())
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The bits of a mask, the raised flags of a list, or the numbers in a set.
fn members(value: &Value) -> Vec<i64> {
    match value {
        Value::Number(mask @ 0..) => (0..63).filter(|bit| mask >> bit & 1 == 1).collect(),
        Value::Items(items)
            if items.len() > 2 && items.iter().all(|item| matches!(item, Value::Number(0 | 1))) =>
        {
            (0..).zip(items).filter(|flag| *flag.1 == Value::Number(1)).map(|flag| flag.0).collect()
        }
        Value::Items(items) => items.iter().filter_map(Value::number).collect(),
        _ => Vec::new(),
    }
}
