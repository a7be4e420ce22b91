//! A problem's search as something to draw.

use super::run::InstanceSearch;
use super::vocabulary::label_at;
use crate::search::Goal;
use crate::tree::drawing::{Choices, Rules};
use crate::tree::{Label, Path};

impl Rules for InstanceSearch {
    type Node = Path;

    fn root(&self) -> Path {
        Path::default()
    }

    fn child(&self, parent: &Path, choice: u8) -> Path {
        parent.child(choice)
    }

    fn choices(&self, path: &Path) -> Choices {
        let tried = self.choices_below(path);
        Choices {
            possible: tried,
            tried,
            accepted: tried
                .iter()
                .filter(|&choice| self.instance.is_promising(&path.child(choice)))
                .collect(),
            is_solution: self.instance.is_solution(path),
            ..Choices::default()
        }
    }

    fn stops_at_first_solution(&self) -> bool {
        self.goal == Goal::First
    }

    fn label(&self, path: &Path) -> Label {
        label_at(path)
    }

    fn unpruned_number(&self, _: &Path) -> Option<u64> {
        None
    }
}
