//! The counts under the branches. Neighbours that are too narrow for their own share one.

use super::Metrics;
use crate::prose::{approximate, grouped};
use crate::tree::BranchSize;

/// A smaller branch is counted at a glance.
const LEAST_NODES: f64 = 6.0;
const LETTER_WIDTH: f64 = 0.64;

/// A branch that hangs from the spine.
#[derive(Clone, Copy, Debug)]
pub struct Counted {
    pub parent: usize,
    pub index: usize,
    pub left: f64,
    pub right: f64,
    pub size: BranchSize,
}

#[derive(Clone, Debug)]
pub struct Caption {
    /// The first and the last of the branches that it counts.
    pub nodes: (usize, usize),
    pub size: String,
    /// Where their number is known.
    pub solutions: Option<(String, bool)>,
}

pub fn text_size(metrics: &Metrics) -> f64 {
    metrics.frame.least_text.max(11.0)
}

pub fn fit(branches: &[Counted], metrics: &Metrics) -> Vec<Caption> {
    let mut captions = Vec::new();
    let is_neighbour = |a: &Counted, b: &Counted| a.parent == b.parent && (a.right - b.left).abs() < 0.01;
    for mut siblings in branches.chunk_by(is_neighbour).filter(|_| metrics.caption_lines > 0) {
        while let Some((count, caption)) =
            (1..=siblings.len()).find_map(|count| Some((count, caption(&siblings[..count], metrics)?)))
        {
            captions.push(caption);
            siblings = &siblings[count..];
        }
    }
    captions
}

/// `None` if it would not fit under these branches.
fn caption(branches: &[Counted], metrics: &Metrics) -> Option<Caption> {
    let (first, last) = (branches.first()?, branches.last()?);
    let size = branches.iter().fold(BranchSize::NOTHING, |sum, branch| sum + branch.size);
    let letters = ((last.right - first.left - 6.0) / (LETTER_WIDTH * text_size(metrics))) as usize;
    let fitting = |choices: Vec<String>| choices.into_iter().find(|words| words.chars().count() <= letters);
    let spellings = |number: u64| [grouped(number), abbreviated(number)];
    let (figures, solutions) = match size {
        _ if size.nodes() < LEAST_NODES => return None,
        BranchSize::Exact { nodes, solutions: 0 } => {
            (spellings(nodes).into(), Some((fitting(vec!["0 ✓".into()])?, false)))
        }
        BranchSize::Exact { nodes, solutions } => (
            spellings(nodes).into(),
            Some((fitting(spellings(solutions).map(|figure| figure + " ✓").into())?, true)),
        ),
        BranchSize::Estimate { nodes } => (vec![approximate(nodes)], None),
    };
    let size = fitting([vec![format!("{} placed", figures[0])], figures].concat())?;
    Some(Caption { nodes: (first.index, last.index), size, solutions })
}

/// `71,300,000` as `71M`.
fn abbreviated(number: u64) -> String {
    let unit = [(1_000_000_000, "G"), (1_000_000, "M"), (1_000, "k")]
        .into_iter()
        .find(|(unit, _)| number >= 10 * unit);
    unit.map_or_else(
        || grouped(number),
        |(unit, name)| format!("{}{name}", grouped((number + unit / 2) / unit)),
    )
}
