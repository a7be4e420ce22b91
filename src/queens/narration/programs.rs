use crate::queens::count::Program;

/// A program's name, and its idea in a sentence.
pub fn introduce(program: Program) -> (&'static str, &'static str) {
    match program {
        Program::Textbook => {
            ("Textbook search", "Tries every square of a row, and tests it against each queen above.")
        }
        Program::Bitmask => (
            "Bitmasks",
            "Keeps the attacked columns and diagonals as bits, \
             so that a few operations give all of a row’s free squares.",
        ),
        Program::Mirror => (
            "Symmetry",
            "Every solution has a mirror image, so half of the first row is searched and the count is doubled.",
        ),
        Program::Simd => (
            "SIMD",
            "One instruction works on eight partial boards, and leaves the processor few branches to guess.",
        ),
        Program::Meet => (
            "Meet in the middle",
            "Lists the top and bottom halves of boards apart, \
             and counts the pairs that share no diagonal, 128 at a time. It is faster from about N = 14.",
        ),
    }
}
