//! A tree that a student draws, and its marks.
