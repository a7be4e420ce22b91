// N-Queens by backtracking on a grid, one row at a time.
const N = 8; // @size
const FIRST_ONLY = false; // @goal

const board = Array.from({ length: N }, () => new Array(N).fill(0)); // 1 is a queen
let solutions = 0;

function isSafe(row, col) {
  for (let i = row - 1; i >= 0; i--) {
    if (board[i][col] === 1) return false; // @compare
  }
  for (let i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) {
    if (board[i][j] === 1) return false; // @falling
  }
  for (let i = row - 1, j = col + 1; i >= 0 && j < N; i--, j++) {
    if (board[i][j] === 1) return false; // @rising
  }
  return true;
}

function report() {
  solutions++;
  console.log(`Solution #${solutions}:`);
  for (let y = 0; y < N; y++) {
    const cells = board[y].map((cell) => (cell === 1 ? "Q" : "*")); // @cell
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
    board[row][col] = 1; // @place
    if (solve(row + 1)) return true;
    board[row][col] = 0; // @lift
  }
  return false;
}

solve(0); // @start
console.log(`Total solutions=${solutions}`);
