//! A problem's words, for the tree.

use std::rc::Rc;

use super::instance::Instance;
use crate::prose::subscript;
use crate::tree::{
    Faces, FigureStyle, Label, NodeKind, Now, Numbering, Origin, Outline, Path, Status, TreeSize, Vocabulary,
};

/// A label holds the last choice in its low byte, and the depth above that.
pub fn label_at(path: &[u8]) -> Label {
    Label((path.len() as u32) << 8 | u32::from(path.last().copied().unwrap_or(0)))
}

pub fn choice_of(Label(label): Label) -> u8 {
    label as u8
}

fn depth_of(Label(label): Label) -> usize {
    label as usize >> 8
}

fn path_of(labels: &[Label]) -> Path {
    labels.iter().copied().map(choice_of).collect()
}

impl Instance {
    /// The outline of its tree, with no moment and no size.
    pub fn outline(&self) -> Outline {
        Outline {
            vocabulary: Rc::new(self.clone()),
            origin: Origin::Search,
            height: self.height(),
            branching: self.choices(&[]).len().max(1) as u8,
            size: TreeSize::Unknown,
            now: Now::default(),
            foreseen: Status::USUAL.into(),
        }
    }

    /// The problem's own style. Only queens has the node numbers of a tree before pruning.
    pub fn style_of_figure(&self, asked: FigureStyle) -> FigureStyle {
        let style = self.figure_style(asked);
        FigureStyle {
            numbering: if style.numbering == Numbering::Unpruned {
                Numbering::Tried
            } else {
                style.numbering
            },
            ..style
        }
    }

    /// `⟨1, 0, 1⟩`.
    pub fn partial_vector(&self, path: &[u8]) -> String {
        format!("⟨{}⟩", path.iter().map(|&choice| (**self).value(choice)).collect::<Vec<_>>().join(", "))
    }

    /// The last choice of a path, as a sentence names it.
    pub fn quoted_choice(&self, path: &[u8]) -> String {
        path.last().map(|&choice| format!("“{}”", self.choice_name(path.len(), choice))).unwrap_or_default()
    }
}

impl Vocabulary for Instance {
    fn level_names(&self, depth: usize) -> Vec<String> {
        (**self).level_names(depth)
    }

    fn value_digits(&self) -> u8 {
        self.choices(&[])
            .iter()
            .map(|choice| (**self).value(choice).len())
            .fold(self.face_digits().max(1), usize::max) as u8
    }

    fn value(&self, label: Label) -> String {
        (**self).value(choice_of(label))
    }

    fn pair(&self, label: Label) -> String {
        format!("{},{}", depth_of(label), Vocabulary::value(self, label))
    }

    fn edge(&self, label: Label) -> String {
        let plain = || format!("x{}={}", subscript(depth_of(label) as u32), Vocabulary::value(self, label));
        (**self).edge(depth_of(label), choice_of(label)).unwrap_or_else(plain)
    }

    fn vector(&self, labels: &[Label]) -> String {
        self.partial_vector(&path_of(labels))
    }

    fn own_face(&self, faces: Faces, labels: &[Label]) -> Option<String> {
        self.face(faces, &path_of(labels))
    }

    fn solution(&self, labels: &[Label]) -> String {
        (**self).solution(&path_of(labels))
    }

    fn name(&self, label: Label) -> String {
        format!("“{}”", self.choice_name(depth_of(label), choice_of(label)))
    }

    fn reason(&self, labels: &[Label], kind: NodeKind) -> Option<String> {
        let path = path_of(labels);
        match kind {
            NodeKind::Rejected => Some(format!("Rejected: {}.", self.why_rejected(&path))),
            _ => {
                (path.len() == self.height()).then(|| format!("A dead end: {}.", self.why_no_solution(&path)))
            }
        }
    }
}
