//! What a course is made of: lessons, talks, exercises and homework.

pub mod drawing;
pub mod drawn_search;
pub mod exercises;
pub mod glossary;
pub mod hand_in;
pub mod highlight;
pub mod lesson;
pub mod packing;
pub mod step_range;
pub mod talk;
pub mod variant;
