// N-Queens by recursive backtracking, one row at a time.
const N = 8; // @size
const FIRST_ONLY = false; // @goal

const queens = new Array(N).fill(-1); // the column of each row's queen
let solutions = 0;

function isSafe(row, col) {
  for (let i = 0; i < row; i++) {
    const gap = Math.abs(queens[i] - col);
    if (gap === 0 || gap === row - i) return false; // @compare
  }
  return true;
}

function report() {
  solutions++;
  console.log(`Solution #${solutions}:`);
  for (let y = 0; y < N; y++) {
    const cells = queens.map((_, x) => (queens[y] === x ? "Q" : "*")); // @cell
    console.log(cells.join(" "));
  }
  console.log();
}

// Fills this row and all later ones. True means that the search is over.
function solve(row) {
  if (row === N) {
    report(); // @solution
    return FIRST_ONLY;
  }
  for (let col = 0; col < N; col++) {
    if (!isSafe(row, col)) continue; // @reject
    queens[row] = col; // @place
    if (solve(row + 1)) return true;
    queens[row] = -1; // @lift
  }
  return false;
}

solve(0); // @start
console.log(`Total solutions=${solutions}`);
