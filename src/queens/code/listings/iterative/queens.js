// N-Queens by iterative backtracking, one row at a time.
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

function solve() {
  let row = 0;
  let col = 0;
  while (row > 0 || col < N) {
    if (row === N || col === N) { // nothing is left to try here
      row--;
      col = queens[row];
      queens[row] = -1; // @lift
      col++;
    } else if (!isSafe(row, col)) { // @reject
      col++;
    } else {
      queens[row] = col; // @place
      if (row === N - 1) {
        report(); // @solution
        if (FIRST_ONLY) return;
      }
      row++;
      col = 0;
    }
  }
}

solve(); // @start
console.log(`Total solutions=${solutions}`);
