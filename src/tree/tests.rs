//! The whole pipeline on a tree that is not queens: words of three letters with no two `a`s in a row.

use std::rc::Rc;

use super::drawing::{Choices, DrawMove, Drawing, Rules, SlipKind, Stage};
use super::tidy::{PrintLayout, TidyTree};
use super::*;
use crate::bits::BitSet;
use crate::scene::checks::assert_labels_are_clear;
use crate::scene::{Colours, Scene, svg, tikz};

const LENGTH: usize = 3;
const A: u8 = 0;
const B: u8 = 1;

#[derive(Clone, PartialEq)]
struct Words;

fn is_allowed(path: &Path) -> bool {
    !path.windows(2).any(|pair| pair == [A, A])
}

fn spell(labels: &[Label]) -> String {
    labels.iter().map(|label| char::from(b'a' + label.0 as u8)).collect()
}

impl Vocabulary for Words {
    fn level_names(&self, depth: usize) -> Vec<String> {
        vec![format!("letter {depth}")]
    }

    fn value_digits(&self) -> u8 {
        1
    }

    fn value(&self, label: Label) -> String {
        spell(&[label])
    }

    fn pair(&self, label: Label) -> String {
        self.value(label)
    }

    fn edge(&self, label: Label) -> String {
        format!("<{}>", self.value(label))
    }

    fn vector(&self, labels: &[Label]) -> String {
        spell(labels)
    }

    fn solution(&self, labels: &[Label]) -> String {
        spell(labels)
    }

    fn name(&self, label: Label) -> String {
        format!("The letter {}", self.value(label))
    }

    fn reason(&self, _: &[Label], _: NodeKind) -> Option<String> {
        Some("It follows another a.".to_owned())
    }
}

impl Rules for Words {
    type Node = Path;

    fn root(&self) -> Path {
        Path::default()
    }

    fn child(&self, parent: &Path, choice: u8) -> Path {
        parent.child(choice)
    }

    fn choices(&self, node: &Path) -> Choices {
        let possible = BitSet::below(if node.len() < LENGTH { 2 } else { 0 });
        let accepted = if node.last() == Some(&A) { possible.without(A) } else { possible };
        let is_solution = node.len() == LENGTH && is_allowed(node);
        Choices { possible, tried: possible, accepted, is_solution, ..Choices::default() }
    }

    fn stops_at_first_solution(&self) -> bool {
        false
    }

    fn label(&self, path: &Path) -> Label {
        Label(path.last().copied().unwrap_or(0).into())
    }

    fn unpruned_number(&self, _: &Path) -> Option<u64> {
        None
    }
}

fn stored(drawing: &Drawing<Words>, stage: Stage) -> StoredTree {
    let outline = Outline {
        vocabulary: Rc::new(Words),
        origin: Origin::Search,
        height: LENGTH,
        branching: 2,
        size: TreeSize::Unknown,
        now: Now::default(),
        foreseen: Vec::new(),
    };
    drawing.tree(outline, Numbering::None, stage)
}

fn model() -> StoredTree {
    stored(&Drawing::model(Words, true), Stage::Finished(&[]))
}

fn written(scene: &Scene) -> Vec<&str> {
    scene.texts.iter().map(|text| &*text.words).collect()
}

#[test]
fn both_layouts_show_the_same_nodes_with_the_same_legend() {
    let [tidy, growing] = [TreeShape::Auto, TreeShape::Growing].map(|shape| {
        Layout::new(&model(), &Plan::new(TreeOptions { shape, ..TreeOptions::default() }, Surface::Screen))
    });
    let paths = |layout: &Layout| layout.tree().nodes.iter().map(|node| node.path).collect::<Vec<_>>();
    // Ten prefixes are kept, and `aa` and `baa` are rejected.
    assert_eq!((paths(&tidy).len(), paths(&tidy)), (1 + 10 + 2, paths(&growing)));
    for layout in [&tidy, &growing] {
        assert_eq!(layout.tree().legend(), [LegendEntry::Rejected, LegendEntry::Solution]);
    }
    let (Layout::Tidy(tidy), Layout::Growing(growing)) = (tidy, growing) else {
        panic!("the shapes were ignored")
    };
    let scenes = [PrintLayout::new(&tidy).scene(), growing.scene(None)];
    for scene in &scenes {
        assert_labels_are_clear(scene);
        assert!(written(scene).contains(&"letter 3") && written(scene).contains(&"b"));
    }
    let solutions: Vec<&str> =
        written(&scenes[0]).into_iter().filter_map(|text| text.strip_prefix("✓ ")).collect();
    assert_eq!(solutions, ["aba", "abb", "bab", "bba", "bbb"]);
}

#[test]
fn a_wrong_drawing_loses_a_mark_and_gets_a_badge() {
    let model = Drawing::model(Words, true);
    let grade = model.mark(true);
    assert_eq!((grade.earned, grade.possible), (12 + 5, 12 + 5));

    let mut moves = model.moves().to_vec();
    assert_eq!(
        moves[..3],
        [DrawMove::Keep(A), DrawMove::Cross { choice: A, culprit: None }, DrawMove::Keep(B)]
    );
    moves.splice(1..2, [DrawMove::Keep(A), DrawMove::BackUp]);
    let drawing = Drawing::replay(Words, &moves).unwrap();
    let grade = drawing.mark(true);
    let slips: Vec<_> = grade.slips.iter().map(|slip| (slip.path.to_vec(), slip.kind)).collect();
    assert_eq!((grade.earned, slips), (16, vec![(vec![A, A], SlipKind::WronglyKept)]));

    let marked =
        TidyTree::of_drawing(&stored(&drawing, Stage::Finished(&grade.slips)), FigureStyle::default());
    assert!(marked.tree.legend().contains(&LegendEntry::Slip(SlipBadge::Wrong)));
}

#[test]
fn every_writer_takes_it_and_keeps_its_words_as_text() {
    let layout = TidyTree::of_drawing(&model(), FigureStyle { edges: true, ..FigureStyle::default() });
    let (scene, title) = (PrintLayout::new(&layout).scene_with_legend(), "\"Words\" & <more>");
    let tikz = tikz::document(&scene, title, Colours::Full);
    let svg = svg::standalone(scene, title, Colours::Full);
    let dot = dot::graph(&layout.tree, title, Colours::Full);
    assert!(tikz.contains("{$<$b$>$}") && tikz.contains(r"$\checkmark$ bab"), "{tikz}");
    assert!(svg.contains(">&lt;b&gt;</text>") && svg.contains("&amp; &lt;more&gt;</title>"), "{svg}");
    assert!(dot.contains(">&lt;b&gt;</td>") && dot.starts_with(r#"digraph "\"Words\" & <more>""#), "{dot}");
    assert_eq!(dot.matches(" -> ").count(), 12);
}
