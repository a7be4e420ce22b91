//! A tree as a Graphviz graph. `dot` lays it out, so this draws from the tree and not from a scene.

use std::fmt::Write;

use super::Colours;
use super::palette::hex;
use crate::board::Square;
use crate::figure::legend::{Mark, marks_in};
use crate::figure::scene::Ink;
use crate::figure::scene::tree::Wording;
use crate::figure::tree::{Faces, Fold, Marks, NodeKind, TreeNode, VisibleTree, Visit};
use crate::solvers::timeline::BranchSize;
use crate::text::notation::{Naming, approximate, pluralize};

/// A board is a table with a cell for each square, so only small trees of small boards get them.
const MOST_NODES_WITH_BOARDS: usize = 1_000;
const LARGEST_BOARD: u32 = 8;

struct Graph<'a> {
    tree: &'a VisibleTree,
    wording: Wording<'a>,
    naming: Naming,
    colours: Colours,
}

pub fn graph(tree: &VisibleTree, naming: Naming, title: &str, colours: Colours) -> String {
    let graph = Graph { tree, wording: Wording::new(tree, naming), naming, colours };
    let (letters, lines) = (graph.colour(Ink::Text), graph.colour(Ink::Faint));
    // Edges that have labels bend around those of their neighbours.
    let (splines, gap) = if tree.style.edges { ("polyline", "0.45") } else { ("line", "0.14") };
    let shape = if tree.style.faces == Faces::Vectors { "ellipse" } else { "circle" };
    let legend = graph.legend();
    let mut text = format!(
        r#"digraph "{title}" {{
  graph [ordering=out, outputorder=edgesfirst, splines={splines}, nodesep={gap}, ranksep=0.6];
  graph [fontname="Helvetica", fontsize=10, fontcolor={letters}, labeljust=l, label=<{legend}>];
  node [shape={shape}, width=0.36, height=0.36, margin=0, fontname="Helvetica", fontsize=11, fontcolor={letters}, color={lines}];
  edge [arrowhead=none, tailport=s, headport=n, fontname="Helvetica", fontsize=10, fontcolor={letters}];
"#
    );
    for (index, node) in tree.nodes.iter().enumerate() {
        let (look, stroke) = (graph.look(index), graph.stroke(node));
        let _ = writeln!(text, "  n{index} [{look}, {stroke}];");
        if let Some(parent) = node.parent {
            let label = graph.wording.edge(node).filter(|_| node.visit.is_revealed());
            let label = label.map(|label| format!(", label=<{}>", on_white(&label))).unwrap_or_default();
            let _ = writeln!(text, "  n{parent} -> n{index} [{stroke}{label}];");
        }
    }
    text + "}\n"
}

impl Graph<'_> {
    fn colour(&self, ink: Ink) -> String {
        format!("\"#{}\"", hex(ink, self.colours))
    }

    /// A row of the marks in use, each as the letter that is most like what `dot` draws.
    fn legend(&self) -> String {
        let signs = [
            (Mark::CurrentPath, "━", Ink::Now),
            (Mark::Refused, "×", Ink::Attack),
            (Mark::Bounded, "B", Ink::Attack),
            (Mark::DeadEnd, if self.has_boards() { "▬" } else { "octagon:" }, Ink::Attack),
            (Mark::Solution, if self.has_boards() { "✓" } else { "◎" }, Ink::Solution),
            (Mark::Number, "#", Ink::Text),
            (Mark::Folded, "⌂", Ink::Muted),
            (Mark::Estimate, "≈", Ink::Muted),
            (Mark::Untried, "◌", Ink::Muted),
            (Mark::Ahead, "╌", Ink::Muted),
        ];
        let marks = marks_in(self.tree);
        let mut cells = String::new();
        for (mark, sign, ink) in signs.into_iter().filter(|sign| marks.contains(&sign.0)) {
            let _ =
                write!(cells, "<td><font color={}>{sign}</font> {}</td>", self.colour(ink), mark.meaning());
        }
        format!(r#"<table border="0" cellspacing="8"><tr>{cells}<td></td></tr></table>"#)
    }

    fn stroke(&self, node: &TreeNode) -> String {
        let (ink, width) = match node.visit {
            Visit::OnPath if node.kind != NodeKind::Solution => (Ink::Now, 2),
            _ if node.is_lit => (Ink::Solution, 2),
            _ => (Ink::Faint, 1),
        };
        let dashes = if matches!(node.visit, Visit::Untried | Visit::Ahead) { ", style=dashed" } else { "" };
        format!("color={}, penwidth={width}{dashes}", self.colour(ink))
    }

    /// A node's shape and label.
    fn look(&self, index: usize) -> String {
        let (node, style) = (&self.tree.nodes[index], self.tree.style);
        // A number goes inside its node, as `dot` would run edges through one that stood outside.
        let number = self.wording.side_note(node).map(|number| format!(r"#{number}\n"));
        let face = number.unwrap_or_default() + &self.wording.face(node);
        match (node.kind, node.fold, self.wording.refusal(node)) {
            (NodeKind::PassedOver, ..) => r#"label="⌀", shape=plaintext"#.to_owned(),
            _ if node.visit == Visit::Untried => r#"label="", width=0.15, height=0.15"#.to_owned(),
            (_, _, Some(mark)) => {
                format!(r#"label="{face}\n{mark}", fontcolor={}"#, self.colour(Ink::Attack))
            }
            (NodeKind::Rejected, ..) => {
                let label =
                    if style.marks == Marks::Under { format!(r"{face}\n×") } else { format!(r"×\n{face}") };
                format!(r#"label="{label}", shape=none, width=0.15, fontcolor={}"#, self.colour(Ink::Attack))
            }
            (NodeKind::Placed, Fold::Closed(size), _) => {
                format!(r#"label="{face}\n{}", shape=house"#, describe(size))
            }
            _ if self.has_boards() => format!("shape=plain, label=<{}>", self.board(index)),
            (NodeKind::Solution, ..) => {
                format!(r#"label="{face}", peripheries=2, tooltip="{}""#, self.tuple(index))
            }
            (NodeKind::DeadEnd, ..) if style.marks_dead_ends() => {
                format!(r#"label="{face}", shape=octagon"#)
            }
            _ => format!(r#"label="{face}""#),
        }
    }

    fn has_boards(&self) -> bool {
        self.wording.shows_boards()
            && self.naming.n <= LARGEST_BOARD
            && self.tree.nodes.len() <= MOST_NODES_WITH_BOARDS
    }

    fn tuple(&self, index: usize) -> String {
        self.naming.tuple(&self.tree.queens(index))
    }

    fn board(&self, index: usize) -> String {
        let (queens, n) = (self.tree.queens(index), self.naming.n);
        let node = &self.tree.nodes[index];
        let number = self.wording.side_note(node);
        let mut rows = number
            .map(|number| format!(r#"<tr><td colspan="{n}"><b>#{number}</b></td></tr>"#))
            .unwrap_or_default();
        for row in 0..n {
            rows.push_str("\n    <tr>");
            for column in 0..n {
                let ink =
                    self.colour(if (row + column) % 2 == 0 { Ink::LightSquare } else { Ink::DarkSquare });
                let queen = if queens.contains(&Square::new(row, column)) {
                    r#"<font point-size="9">●</font>"#
                } else {
                    ""
                };
                let _ = write!(rows, r#"<td width="12" height="12" bgcolor={ink}>{queen}</td>"#);
            }
            rows.push_str("</tr>");
        }
        if node.kind == NodeKind::DeadEnd && self.tree.style.marks_dead_ends() {
            let _ = write!(
                rows,
                r#"<tr><td colspan="{n}" height="4" bgcolor={}></td></tr>"#,
                self.colour(Ink::Attack)
            );
        }
        if node.kind == NodeKind::Solution {
            let _ = write!(
                rows,
                r#"<tr><td colspan="{n}"><font point-size="8">{}<br/>✓</font></td></tr>"#,
                self.tuple(index)
            );
        }
        format!(
            r#"<table bgcolor="white" border="1" cellborder="0" cellspacing="0" cellpadding="0">{rows}</table>"#
        )
    }
}

/// `dot` may run an edge through the corner of its own label.
fn on_white(label: &str) -> String {
    format!(
        r#"<table border="0" cellspacing="0" cellpadding="1" bgcolor="white"><tr><td>{label}</td></tr></table>"#
    )
}

fn describe(size: BranchSize) -> String {
    match size {
        BranchSize::Exact { nodes, solutions } => {
            format!(r"{}\n{}", pluralize(nodes, "node"), pluralize(solutions, "solution"))
        }
        BranchSize::Estimate { nodes } => format!("{} nodes", approximate(nodes)),
        BranchSize::Pending => "…".to_owned(),
    }
}
