//! A small undirected graph, which two problems share.

mod layout;
mod model;
mod reader;

pub use layout::GraphLayout;
pub use model::Graph;
