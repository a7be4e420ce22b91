// N-Queens by backtracking on a grid, one row at a time.
const N: usize = 8; // @size
const FIRST_ONLY: bool = false; // @goal

type Board = [[u8; N]; N]; // 1 is a queen

fn is_safe(board: &Board, row: usize, col: usize) -> bool {
    for i in 0..row {
        if board[i][col] == 1 { // @compare
            return false;
        }
    }
    for (i, j) in (0..row).rev().zip((0..col).rev()) {
        if board[i][j] == 1 { // @falling
            return false;
        }
    }
    for (i, j) in (0..row).rev().zip(col + 1..N) {
        if board[i][j] == 1 { // @rising
            return false;
        }
    }
    true
}

fn report(board: &Board, solutions: &mut u64) {
    *solutions += 1;
    println!("Solution #{solutions}:");
    for y in 0..N {
        let cell = |x: usize| if board[y][x] == 1 { "Q" } else { "*" }; // @cell
        println!("{}", (0..N).map(cell).collect::<Vec<_>>().join(" "));
    }
    println!();
}

// Fills this row and all later ones. True means that the search is over.
fn solve(row: usize, board: &mut Board, solutions: &mut u64) -> bool {
    if row == N {
        report(board, solutions); // @solution
        return FIRST_ONLY;
    }
    for col in 0..N {
        if !is_safe(board, row, col) {
            continue; // @reject
        }
        board[row][col] = 1; // @place
        if solve(row + 1, board, solutions) {
            return true;
        }
        board[row][col] = 0; // @lift
    }
    false
}

fn main() {
    let mut solutions = 0;
    solve(0, &mut [[0; N]; N], &mut solutions); // @start
    println!("Total solutions={solutions}");
}
