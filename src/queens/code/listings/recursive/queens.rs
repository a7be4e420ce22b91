// N-Queens by recursive backtracking, one row at a time.
const N: usize = 8; // @size
const FIRST_ONLY: bool = false; // @goal

// `queens` holds the column of each earlier row's queen.
fn is_safe(queens: &[usize], row: usize, col: usize) -> bool {
    queens.iter().enumerate().all(|(i, queen)| {
        let gap = queen.abs_diff(col);
        gap != 0 && gap != row - i // @compare
    })
}

fn report(queens: &[usize], solutions: &mut u64) {
    *solutions += 1;
    println!("Solution #{solutions}:");
    for y in 0..N {
        let cell = |x: usize| if queens[y] == x { "Q" } else { "*" }; // @cell
        println!("{}", (0..N).map(cell).collect::<Vec<_>>().join(" "));
    }
    println!();
}

// Fills this row and all later ones. True means that the search is over.
fn solve(row: usize, queens: &mut Vec<usize>, solutions: &mut u64) -> bool {
    if row == N {
        report(queens, solutions); // @solution
        return FIRST_ONLY;
    }
    for col in 0..N {
        if !is_safe(queens, row, col) {
            continue; // @reject
        }
        queens.push(col); // @place
        if solve(row + 1, queens, solutions) {
            return true;
        }
        queens.pop(); // @lift
    }
    false
}

fn main() {
    let mut solutions = 0;
    solve(0, &mut Vec::new(), &mut solutions); // @start
    println!("Total solutions={solutions}");
}
