//! Boards that are drawn cell by cell.

mod legend;
mod row;
mod tidy;

pub use row::{Row, has_queen, rows_in};

use super::survey::Layout;
use super::{Position, Refusal};
use crate::notation::counted;
use legend::Legend;
use row::Symbol;

/// One board whose symbols have no meaning yet. Each comes with its row and column.
struct Drawing {
    line: u32,
    side: usize,
    cells: Vec<(u32, u32, Symbol)>,
}

/// The boards, and words for how they were read.
pub fn read(mut rows: Vec<Row>, layout: &Layout) -> Result<(Vec<Position>, Option<String>), Refusal> {
    tidy::drop_rules(&mut rows);
    let mut drawings = Vec::new();
    for section in rows.chunk_by_mut(|upper, lower| !layout.has_title_between(upper.line, lower.line)) {
        // A spreadsheet's empty rows around a title.
        if section.iter().all(|row| row.only_symbol() == Some(' ')) {
            continue;
        }
        tidy::drop_labels(section);
        let paragraphs = section.chunk_by(|upper, lower| lower.line <= upper.line + 1);
        let lengths: Vec<usize> = paragraphs.map(<[Row]>::len).collect();
        let (mut start, mut end, mut queens) = (0, 0, 0);
        for (index, &length) in lengths.iter().enumerate() {
            queens += section[end..end + length].iter().map(marked).sum::<usize>();
            end += length;
            let (height, width) = (end - start, section[start].cells.len());
            // A blank line does not end a board that still lacks rows and queens.
            let is_lacking = height < width && !is_wide(width, height, queens);
            if !(is_lacking && lengths.get(index + 1).is_some_and(|next| height + next <= width)) {
                cut(&mut section[start..end], queens, layout, &mut drawings)?;
                (start, queens) = (end, 0);
            }
        }
    }
    let legend = Legend::of(&drawings);
    let positions: Vec<_> =
        drawings.iter().map(|drawing| legend.position(drawing)).collect::<Result<_, _>>()?;
    let words = (!positions.is_empty()).then(|| legend.words());
    Ok((positions, words))
}

fn marked(row: &Row) -> usize {
    row.symbols().filter(|symbol| !matches!(symbol, Symbol::Other(_))).count()
}

/// Whether the rows hold so many queens that each has a whole board, or a row of several boards.
fn is_wide(width: usize, height: usize, queens: usize) -> bool {
    is_flattened(width, height, queens) || is_side_by_side(width, height, queens)
}

fn is_flattened(width: usize, height: usize, queens: usize) -> bool {
    let side = width.isqrt();
    side > 2 && side * side == width && queens * 2 / height > side
}

fn is_side_by_side(width: usize, height: usize, queens: usize) -> bool {
    height > 2 && width > height && width.is_multiple_of(height) && queens * 4 > width * 3
}

/// Cuts rows that belong together into square boards.
fn cut(rows: &mut [Row], queens: usize, layout: &Layout, drawings: &mut Vec<Drawing>) -> Result<(), Refusal> {
    let (line, height) = (rows[0].line, rows.len());
    let aligned = tidy::align(rows, layout.ruler_above(line));
    if aligned.is_none() {
        for row in rows.iter_mut() {
            (0..).zip(&mut row.cells).for_each(|(column, cell)| cell.offset = column);
        }
    }
    let width = aligned.or_else(|| tidy::side_with_blanks(rows)).map_or_else(|| common_width(rows), Ok)?;
    let root = width.isqrt();
    let draw = |rows: &[&Row], side, place: &dyn Fn(u32, u32) -> (u32, u32)| {
        let cells = (0..).zip(rows).flat_map(|(y, row)| {
            row.cells.iter().filter(|cell| legend::may_matter(cell.symbol)).map(move |cell| {
                let (row, column) = place(y, cell.offset);
                (row, column, cell.symbol)
            })
        });
        Drawing { line: rows[0].line, side, cells: cells.collect() }
    };
    let mut rows: Vec<&Row> = rows.iter().collect();
    if width == 1 && height > 1 {
        return Err(Refusal::at(line, "these rows show no empty squares, so their columns cannot be told"));
    }
    if is_side_by_side(width, height, queens) && is_flattened(width, height, queens) {
        let cause =
            "these lines could be boards side by side, or one board each. Put a blank line between boards";
        return Err(Refusal::at(line, cause));
    }
    if is_side_by_side(width, height, queens) {
        let whole = draw(&rows, height, &|y, x| (y, x));
        let first = drawings.len();
        drawings.extend((0..width / height).map(|_| Drawing { line, side: height, cells: Vec::new() }));
        for (row, x, symbol) in whole.cells {
            drawings[first + x as usize / height].cells.push((row, x % height as u32, symbol));
        }
    } else if is_flattened(width, height, queens) || (height == 1 && root > 2 && root * root == width) {
        let side = root as u32;
        drawings.extend(rows.chunks(1).map(|row| draw(row, root, &|_, x| (x / side, x % side))));
    } else {
        if !height.is_multiple_of(width) && height > width {
            rows.retain(|row| !matches!(row.only_symbol(), Some('-' | '*' | '#' | '_' | ' ')));
        }
        if rows.is_empty() || !rows.len().is_multiple_of(width) {
            let (rows, squares) = (counted(height as u64, "row"), counted(width as u64, "square"));
            return Err(Refusal::at(
                line,
                format!("the grid has {rows} of {squares}, but a board is square"),
            ));
        }
        drawings.extend(rows.chunks(width).map(|board| draw(board, width, &|y, x| (y, x))));
    }
    Ok(())
}

fn common_width(rows: &[Row]) -> Result<usize, Refusal> {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let (_, &mut usual, _) = widths.select_nth_unstable(rows.len() / 2);
    let Some(odd) = rows.iter().position(|row| row.cells.len() != usual) else { return Ok(usual) };
    let squares = counted(rows[odd].cells.len() as u64, "square");
    Err(Refusal::at(
        rows[odd].line,
        format!("row {} has {squares}, but the other rows have {usual}", odd % usual + 1),
    ))
}
