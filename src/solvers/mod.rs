//! Every way of solving or counting besides the walk, and a moment of any of them as plain data.

pub mod algorithm;
pub mod blame;
pub mod checks;
pub mod completion;
pub mod count;
pub mod domains;
pub mod drawing;
pub mod huge;
pub mod local;
pub mod measure;
pub mod random;
pub mod setup;
pub mod snapshot;
pub mod strategy;
pub mod symmetry;
pub mod timeline;
pub mod trace;
pub mod variant;
