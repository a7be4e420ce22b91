// N-Queens by iterative backtracking, one row at a time.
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

fn solve(solutions: &mut u64) {
    let mut queens = Vec::new();
    let (mut row, mut col) = (0, 0);
    while row > 0 || col < N {
        if row == N || col == N {
            // Nothing is left to try here.
            row -= 1;
            col = queens.remove(row); // @lift
            col += 1;
        } else if !is_safe(&queens, row, col) { // @reject
            col += 1;
        } else {
            queens.push(col); // @place
            if row == N - 1 {
                report(&queens, solutions); // @solution
                if FIRST_ONLY {
                    return;
                }
            }
            (row, col) = (row + 1, 0);
        }
    }
}

fn main() {
    let mut solutions = 0;
    solve(&mut solutions); // @start
    println!("Total solutions={solutions}");
}
