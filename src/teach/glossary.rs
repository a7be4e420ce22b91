//! The course's terms, each with the one meaning that it has on every screen.

pub struct Term {
    /// In lower case and in the singular.
    pub word: &'static str,
    pub meaning: &'static str,
}

const fn term(word: &'static str, meaning: &'static str) -> Term {
    Term { word, meaning }
}

/// In alphabetical order. No term may be a word of another.
pub const TERMS: &[Term] = &[
    term(
        "arc consistency",
        "A check that each value has a safe partner in every other row. A value with none is removed.",
    ),
    term("backjumping", "Going back to the queen that caused a failure, and not just to the newest queen."),
    term("backtrack", "To remove the newest queen, and try the next square for it."),
    term("bounding function", "The test that rejects a node, so that nothing below it is searched."),
    term("brute force", "Building every full board, and testing each one only at the end."),
    term("conflict set", "The earlier queens that rule out the squares of one row."),
    term("constraint", "A rule that every solution must follow."),
    term("dead end", "A kept node whose children are all rejected."),
    term("domain", "The values that a variable can still take. Here, the squares that a row has left."),
    term("e-node", "The node whose children are being generated now."),
    term(
        "edge",
        "The line from a node to its child. It stands for one choice. In a graph, an edge joins two vertices.",
    ),
    term(
        "forward checking",
        "After each placement, removing the squares that the new queen attacks from the domains.",
    ),
    term("level", "All the nodes at the same distance from the root. Each level fills one row."),
    term("local minimum", "A board that is not a solution, and that every move makes worse."),
    term("node", "The root, or any choice that is tried. It may be kept or rejected."),
    term("pinned", "A pinned queen is given at the start, and the search never moves it."),
    term("plateau", "A board that no move makes better, though some moves are equally good."),
    term("promising", "A node is promising if it passes the test, so that the search goes on from it."),
    term(
        "propagation",
        "Removing one value can force us to remove others. Propagation does this until nothing changes.",
    ),
    term("pruning", "Leaving out everything below a rejected node."),
    term("root", "The first node: the board before any choice is made."),
    term("solution vector", "A list with one entry for each row: the column of that row’s queen."),
    term(
        "state-space tree",
        "A drawing of every choice that the search tries, each below the choice before it.",
    ),
];

/// Cuts a text into pieces. The first use of each term, in the singular or the plural, is a piece with that term.
pub fn explained(text: &str) -> Vec<(&str, Option<&'static Term>)> {
    let lower = text.to_ascii_lowercase();
    let is_edge = |sign: Option<char>| !sign.is_some_and(|sign| sign.is_alphanumeric() || sign == '-');
    let first_use = |term: &'static Term| {
        lower.match_indices(term.word).find_map(|(start, word)| {
            let end = start + word.len() + usize::from(lower[start + word.len()..].starts_with('s'));
            let is_word = is_edge(lower[..start].chars().next_back()) && is_edge(lower[end..].chars().next());
            is_word.then_some((start, end, term))
        })
    };
    let mut uses: Vec<_> = TERMS.iter().filter_map(first_use).collect();
    tiny_sort::stable::sort_by_key(&mut uses, |&(start, ..)| start);
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (start, end, term) in uses {
        pieces.extend([(&text[done..start], None), (&text[start..end], Some(term))]);
        done = end;
    }
    pieces.push((&text[done..], None));
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_use_of_a_whole_word_is_explained() {
        let text = "The E-node’s parent: Nodes, a node, and knowledge of dead ends.";
        let pieces = explained(text);
        assert_eq!(pieces.iter().map(|piece| piece.0).collect::<String>(), text);
        let terms: Vec<_> = pieces.iter().filter(|piece| piece.1.is_some()).map(|piece| piece.0).collect();
        assert_eq!(terms, ["E-node", "Nodes", "dead ends"]);
    }

    #[test]
    fn no_term_is_a_word_of_another() {
        for term in TERMS {
            assert_eq!(
                explained(term.word).iter().filter(|piece| piece.1.is_some()).count(),
                1,
                "{}",
                term.word
            );
        }
    }
}
