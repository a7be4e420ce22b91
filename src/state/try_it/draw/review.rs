//! A finished drawing, marked, beside the model.

use crate::figure::tree::{Stage, VisibleTree};
use crate::solvers::drawing::{Drawing, Marks};
use crate::state::Settings;
use crate::text::notation::Naming;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub drawing: Drawing,
    pub marks: Marks,
    pub marked: VisibleTree,
    pub model: VisibleTree,
    pub naming: Naming,
}

impl Review {
    /// The settings give the style and the labels. The search is the drawing's own.
    pub fn new(drawing: Drawing, settings: &Settings) -> Self {
        let (style, shows_rejected) = (settings.tree.style, settings.tree.rejected);
        let marks = drawing.mark(shows_rejected);
        let model = Drawing::model(drawing.space().clone(), shows_rejected);
        Self {
            marked: VisibleTree::of_drawing(&drawing, style, Stage::Finished(&marks.slips)),
            model: VisibleTree::of_drawing(&model, style, Stage::Finished(&[])),
            naming: Naming::new(settings.labels, &drawing.space().problem),
            drawing,
            marks,
        }
    }
}
