//! All about N queens beyond the walk: other ways to solve and count, and a search's words and pictures.

pub mod algorithm;
pub mod blame;
pub mod charts;
pub mod checks;
pub mod code;
pub mod completion;
pub mod count;
pub mod domains;
pub mod huge;
pub mod local;
pub mod measure;
pub mod narration;
pub mod notation;
pub mod picture;
pub mod random;
pub mod recording;
pub mod setup;
pub mod snapshot;
pub mod strategy;
pub mod symmetry;
pub mod target;
pub mod timeline;
pub mod tree;
