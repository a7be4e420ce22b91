//! A tree as a Graphviz graph. `dot` lays it out, so this takes only the nodes and their looks.

use std::fmt::Write;

use maud::{Markup, html};

use super::{BranchSize, Faces, Glyph, LegendEntry, Look, ShownTree, TreeNode};
use crate::prose::{approximate, grouped, pluralize};
use crate::scene::{Colours, Ink, hex};

/// A miniature is a table of cells, so only small trees of coarse miniatures get them.
const MOST_NODES_WITH_TABLES: usize = 1_000;
const MOST_CELLS_ACROSS: u32 = 8;

struct DotGraph<'a> {
    tree: &'a ShownTree,
    colours: Colours,
    has_tables: bool,
}

pub fn graph(tree: &ShownTree, title: &str, colours: Colours) -> String {
    let has_tables = tree.miniature_cells().is_some_and(|cells| cells <= MOST_CELLS_ACROSS)
        && tree.nodes.len() <= MOST_NODES_WITH_TABLES;
    let graph = DotGraph { tree, colours, has_tables };
    let (letters, lines) = (quoted(&graph.colour(Ink::Text)), quoted(&graph.colour(Ink::Faint)));
    // Edges that have labels bend around those of their neighbours.
    let (splines, gap) = if tree.style.edges { ("polyline", "0.45") } else { ("line", "0.14") };
    let shape = if tree.style.faces == Faces::Vectors { "ellipse" } else { "circle" };
    let (title, legend) = (quoted(title), graph.legend().0);
    let mut text = format!(
        r#"digraph {title} {{
  graph [ordering=out, outputorder=edgesfirst, splines={splines}, nodesep={gap}, ranksep=0.6];
  graph [fontname="Helvetica", fontsize=10, fontcolor={letters}, labeljust=l, label=<{legend}>];
  node [shape={shape}, width=0.36, height=0.36, margin=0, fontname="Helvetica", fontsize=11, fontcolor={letters}, color={lines}];
  edge [arrowhead=none, tailport=s, headport=n, fontname="Helvetica", fontsize=10, fontcolor={letters}];
"#
    );
    for node in &tree.nodes {
        let (look, index) = (tree.look(node), node.index);
        let stroke = graph.stroke(&look);
        let _ = writeln!(text, "  n{index} [{}, {stroke}];", graph.shape(node, &look));
        if let Some(parent) = node.parent {
            let label = tree.edge_label(node).map(|label| format!(", label=<{}>", on_white(&label).0));
            let _ = writeln!(text, "  n{parent} -> n{index} [{stroke}{}];", label.unwrap_or_default());
        }
    }
    text + "}\n"
}

impl DotGraph<'_> {
    fn colour(&self, ink: Ink) -> String {
        format!("#{}", hex(ink, self.colours))
    }

    /// Each entry with the letter that is most like what `dot` draws.
    fn legend(&self) -> Markup {
        let sign = |entry| match entry {
            LegendEntry::CurrentPath => ("━", Ink::Now),
            LegendEntry::Kept => ("○", Ink::Now),
            LegendEntry::Pruned => ("○", Ink::Pruned),
            LegendEntry::Reference => ("◌", Ink::Backdrop),
            LegendEntry::Wrong | LegendEntry::Slip(_) => ("○", Ink::Attack),
            LegendEntry::Skipped => ("◌", Ink::Attack),
            LegendEntry::Rejected => ("×", Ink::Attack),
            LegendEntry::Bounded => ("B", Ink::Attack),
            LegendEntry::DeadEnd => (if self.has_tables { "▬" } else { "octagon:" }, Ink::Attack),
            LegendEntry::Solution => (if self.has_tables { "✓" } else { "◎" }, Ink::Solution),
            LegendEntry::Number => ("#", Ink::Text),
            LegendEntry::Folded | LegendEntry::Silhouette => ("⌂", Ink::Muted),
            LegendEntry::Estimate => ("≈", Ink::Muted),
            LegendEntry::Untried => ("◌", Ink::Muted),
            LegendEntry::PassedOver => ("⌀", Ink::Muted),
            LegendEntry::Ahead => ("╌", Ink::Muted),
        };
        html! {
            table border="0" cellspacing="8" { tr {
                @for entry in self.tree.legend() {
                    @let (sign, ink) = sign(entry);
                    td { font color=(self.colour(ink)) { (sign) } " " (entry.meaning()) }
                }
                td {}
            } }
        }
    }

    fn stroke(&self, look: &Look) -> String {
        let ink = if look.badge.is_some() { Ink::Attack } else { look.ink };
        let width = if look.is_on_path || look.is_lit { 2 } else { 1 };
        let dashes = if look.is_ahead { ", style=dashed" } else { "" };
        format!("color={}, penwidth={width}{dashes}", quoted(&self.colour(ink)))
    }

    /// A node's shape and label.
    fn shape(&self, node: &TreeNode, look: &Look) -> String {
        // A number goes inside its node, as `dot` would run edges through one that stood outside.
        let number = look.side_number.map(|number| format!("#{number}\n"));
        let face = number.unwrap_or_default() + &self.tree.face(node);
        let attack = format!("fontcolor={}", quoted(&self.colour(Ink::Attack)));
        let (label, rest) = match (look.glyph, look.hidden_branch) {
            (Glyph::PassedOver, _) => ("⌀".to_owned(), ", shape=plaintext".to_owned()),
            (Glyph::Stub | Glyph::Blank, _) => (String::new(), ", width=0.15, height=0.15".to_owned()),
            (Glyph::Marked(mark), _) => (format!("{face}\n{mark}"), format!(", {attack}")),
            (Glyph::Cross, _) => (format!("×\n{face}"), format!(", shape=none, width=0.15, {attack}")),
            (Glyph::ValueOverCross, _) => {
                (format!("{face}\n×"), format!(", shape=none, width=0.15, {attack}"))
            }
            (Glyph::Triangle, Some(size)) => {
                (format!("{face}\n{}", describe(size)), ", shape=house".to_owned())
            }
            _ if self.has_tables => return format!("shape=plain, label=<{}>", self.table(node, look).0),
            _ if look.is_solution() => {
                (face, format!(", peripheries=2, tooltip={}", quoted(&self.solution(node))))
            }
            _ if look.has_dead_end_bar() => (face, ", shape=octagon".to_owned()),
            _ => (face, String::new()),
        };
        format!("label={}{rest}", quoted(&label))
    }

    fn solution(&self, node: &TreeNode) -> String {
        self.tree.vocabulary().solution(&self.tree.labels(node))
    }

    fn table(&self, node: &TreeNode, look: &Look) -> Markup {
        let rows = self.tree.vocabulary().miniature_table(&self.tree.labels(node));
        let across = rows.first().map_or(1, Vec::len);
        html! {
            table bgcolor="white" border="1" cellborder="0" cellspacing="0" cellpadding="0" {
                @if let Some(number) = look.side_number { tr { td colspan=(across) { b { "#" (number) } } } }
                @for row in rows {
                    "\n    "
                    tr { @for (ink, has_dot) in row {
                        td width="12" height="12" bgcolor=(self.colour(ink)) { @if has_dot { font point-size="9" { "●" } } }
                    } }
                }
                @if look.has_dead_end_bar() { tr { td colspan=(across) height="4" bgcolor=(self.colour(Ink::Attack)) {} } }
                @if look.is_solution() {
                    tr { td colspan=(across) { font point-size="8" { (self.solution(node)) br {} "✓" } } }
                }
            }
        }
    }
}

/// A string in the DOT language.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"))
}

/// `dot` may run an edge through the corner of its own label.
fn on_white(label: &str) -> Markup {
    html! { table border="0" cellspacing="0" cellpadding="1" bgcolor="white" { tr { td { (label) } } } }
}

fn describe(size: BranchSize) -> String {
    match size {
        BranchSize::Exact { nodes, solutions } => {
            format!("{}\n{}", format_args!("{} placed", grouped(nodes)), pluralize(solutions, "solution"))
        }
        BranchSize::Estimate { nodes } => format!("{} placed", approximate(nodes)),
    }
}
