//! A finished drawing, marked, beside the model.

use std::rc::Rc;

use crate::queens::notation::Naming;
use crate::state::Settings;
use crate::teach::drawn_search::StudentDrawing;
use crate::tree::drawing::{Grade, Stage};
use crate::tree::tidy::TidyTree;

#[derive(Clone)]
pub struct Review {
    pub drawing: StudentDrawing,
    pub grade: Grade,
    pub marked: Rc<TidyTree>,
    pub model: Rc<TidyTree>,
    pub naming: Naming,
}

impl Review {
    /// The settings are those of the exercise.
    pub fn new(drawing: StudentDrawing, settings: &Settings) -> Self {
        let (style, shows_rejected) = (settings.drawing_style(), settings.tree.rejected);
        let grade = drawing.mark(shows_rejected);
        let model = StudentDrawing::model(drawing.rules().clone(), shows_rejected);
        let laid_out = |drawing: &StudentDrawing, slips| {
            let outline = drawing.rules().outline(settings.labels);
            Rc::new(TidyTree::of_drawing(
                &drawing.tree(outline, style.numbering_in_use(), Stage::Finished(slips)),
                style,
            ))
        };
        Self {
            marked: laid_out(&drawing, &grade.slips),
            model: laid_out(&model, &[]),
            naming: settings.naming(),
            drawing,
            grade,
        }
    }
}
