//! Ready examples. Each is an ordinary link.

pub struct Example {
    pub title: &'static str,
    /// What to notice.
    pub note: &'static str,
    pub link: &'static str,
}

const fn example(title: &'static str, note: &'static str, link: &'static str) -> Example {
    Example { title, note, link }
}

pub const EXAMPLES: &[Example] = &[
    example(
        "Four queens, to the first solution",
        "After two dead ends, the first queen moves to its second square.",
        "goal=first",
    ),
    example("Both solutions", "The right half of the finished tree mirrors the left.", "step=end"),
    example(
        "Column by column",
        "The same search, turned on its side, finds the other solution first.",
        "goal=first&order=columns",
    ),
    example(
        "Why 2 and 3 have none",
        "Every branch is a dead end. Set Queens to 2 for the shorter proof.",
        "n=3&step=end",
    ),
    example(
        "Is (3, 4, 1, 2) a solution?",
        "Tutorials print it as one. Look along the diagonals.",
        "view=try&queens=1-3,2-4,3-1,4-2",
    ),
    example(
        "Eight queens",
        "See how long the search stays under its first two queens.",
        "n=8&goal=first&speed=30",
    ),
    example(
        "What pruning saves",
        "Brute force fills every board; backtracking rejects a bad start early.",
        "view=compare&versus=brute&speed=10",
    ),
    example(
        "Nauck’s problem",
        "With queens pinned on b4 and d5, little is left to search.",
        "n=8&queens=5-2,4-4&labels=chess&speed=10",
    ),
    example(
        "A backjump",
        "Press Step. Q5 did not cause the failure in row 6, so the search jumps back to Q4.",
        "n=6&method=backjump&step=276",
    ),
    example(
        "Russell and Norvig’s hill climb",
        "Each square shows the attacking pairs that a move there would leave.",
        "n=8&method=hill&order=columns&start=5-6-7-4-5-6-7-6",
    ),
    example(
        "Inside the billion-node tree",
        "Drag the timeline, or click a shaded branch: nothing is stored.",
        "n=16&ahead=1&at=8-11-1-14-6-3",
    ),
];

/// The tree of four queens as the common textbooks draw it.
pub const FIGURES: &[Example] = &[
    example(
        "After Levitin",
        "To the first solution, with numbered placements and × under each rejected column.",
        "goal=first&number=placed&marks=under&step=end",
    ),
    example(
        "After Horowitz and Sahni",
        "The permutation tree, numbered depth first.",
        "method=permutation&nodes=numbers&number=unpruned&edges=1&step=end",
    ),
    example(
        "After Horowitz and Sahni, bounded",
        "The part of that tree which is searched, with its numbers. B marks a bounded node.",
        "method=bounded&goal=first&nodes=numbers&number=unpruned&marks=bound&edges=1&step=end",
    ),
    example(
        "After Neapolitan",
        "Each node is a square, and × marks those that are not promising.",
        "goal=first&nodes=squares&marks=crossed&step=end",
    ),
    example("After Erickson", "Every legal position as a little board.", "rejected=0&step=end"),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::{Action, Model};
    use crate::tree::{NodeKind, TreeNode};

    fn opened(example: &Example) -> Model {
        let mut model = Model::default();
        model.update(Action::OpenAddress(example.link.to_owned()));
        model
    }

    fn figure(index: usize) -> Vec<TreeNode> {
        opened(&FIGURES[index])
            .screens
            .search
            .pane
            .tree_view
            .tree()
            .unwrap()
            .nodes
            .iter()
            .copied()
            .filter(|node| node.status.is_revealed())
            .collect()
    }

    #[test]
    fn every_example_opens_without_a_notice() {
        for example in EXAMPLES.iter().chain(FIGURES) {
            assert_eq!(opened(example).notices, [], "{}", example.title);
        }
    }

    #[test]
    fn the_figures_have_the_textbooks_nodes_and_numbers() {
        let numbers = |index| figure(index).iter().filter_map(|node| node.number).collect::<Vec<_>>();
        assert_eq!(numbers(0), (0..=8).collect::<Vec<_>>());
        assert_eq!(numbers(1), (1..=65).collect::<Vec<_>>());
        let label = |node: &TreeNode| {
            format!(
                "{}{}",
                node.number.unwrap(),
                if node.status.kind == NodeKind::Rejected { "B" } else { "" }
            )
        };
        assert_eq!(
            figure(2).iter().map(label).collect::<Vec<_>>().join(" "),
            "1 2 3B 8 9B 11B 13 14 15B 16B 18 19B 24B 29 30 31"
        );
        assert_eq!((figure(3).len(), figure(4).len()), (27, 17));
    }
}
