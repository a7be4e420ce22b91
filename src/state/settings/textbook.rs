//! The textbooks' ways of drawing a tree, each a set of node settings.

use crate::choice::{Choice, choices};
use crate::tree::{Faces, FigureStyle, Numbering, RejectionStyle, TreeOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextbookStyle {
    Own,
    Levitin,
    HorowitzSahni,
    Neapolitan,
    Erickson,
}

choices!(TextbookStyle {
    Own => "own" "Queenwalk’s own",
    Levitin => "levitin" "Levitin",
    HorowitzSahni => "horowitz" "Horowitz and Sahni",
    Neapolitan => "neapolitan" "Neapolitan",
    Erickson => "erickson" "Erickson",
});

impl TextbookStyle {
    /// The style that these settings amount to, or `None` for a mix of the user's own.
    pub fn of(tree: TreeOptions) -> Option<Self> {
        Self::all().into_iter().find(|style| style.applied_to(tree) == tree)
    }

    /// Sets how nodes look, and leaves alone how much of the tree is shown.
    pub fn applied_to(self, tree: TreeOptions) -> TreeOptions {
        let own = FigureStyle::default();
        let style = match self {
            Self::Own | Self::Erickson => own,
            Self::Levitin => {
                FigureStyle { numbering: Numbering::Placed, rejection: RejectionStyle::Under, ..own }
            }
            Self::HorowitzSahni => FigureStyle {
                faces: Faces::Numbers,
                numbering: Numbering::Unpruned,
                rejection: RejectionStyle::Bound,
                edges: true,
            },
            Self::Neapolitan => {
                FigureStyle { faces: Faces::Pairs, rejection: RejectionStyle::Crossed, ..own }
            }
        };
        TreeOptions { style, rejected: self != Self::Erickson, ..tree }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::examples::FIGURES;

    fn tree_of(link: &str) -> TreeOptions {
        crate::state::link::read(link).unwrap().link.settings.tree
    }

    #[test]
    fn each_style_is_that_of_its_books_figure() {
        for (title, style) in [
            ("After Levitin", TextbookStyle::Levitin),
            ("After Horowitz and Sahni, bounded", TextbookStyle::HorowitzSahni),
            ("After Neapolitan", TextbookStyle::Neapolitan),
            ("After Erickson", TextbookStyle::Erickson),
        ] {
            let figure = FIGURES.iter().find(|figure| figure.title == title).unwrap();
            assert_eq!(TextbookStyle::of(tree_of(figure.link)), Some(style));
        }
        assert_eq!(TextbookStyle::of(TreeOptions::default()), Some(TextbookStyle::Own));
    }

    #[test]
    fn a_style_replaces_a_custom_look_and_keeps_what_is_shown() {
        let custom = tree_of("edges=1&rejected=0&tree=folded&ahead=1");
        assert_eq!(TextbookStyle::of(custom), None);
        assert_eq!(TextbookStyle::Own.applied_to(custom), tree_of("tree=folded&ahead=1"));
    }
}
