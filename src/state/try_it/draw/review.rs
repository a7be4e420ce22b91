//! A finished drawing, marked, beside the model.

use std::rc::Rc;

use crate::queens::notation::Naming;
use crate::queens::tree::{BoardVocabulary, QueensDrawing};
use crate::state::Settings;
use crate::tree::drawing::{Grade, Stage};
use crate::tree::tidy::TidyTree;

#[derive(Clone)]
pub struct Review {
    pub drawing: QueensDrawing,
    pub grade: Grade,
    pub marked: Rc<TidyTree>,
    pub model: Rc<TidyTree>,
    pub naming: Naming,
}

impl Review {
    /// The settings give the style and the labels. The search is the drawing's own.
    pub fn new(drawing: QueensDrawing, settings: &Settings) -> Self {
        let (style, shows_rejected) = (settings.tree.style, settings.tree.rejected);
        let grade = drawing.mark(shows_rejected);
        let model = QueensDrawing::model(drawing.rules().clone(), shows_rejected);
        let laid_out = |drawing: &QueensDrawing, slips| {
            let outline = BoardVocabulary::outline(drawing.rules(), settings.labels);
            Rc::new(TidyTree::of_drawing(
                &drawing.tree(outline, style.numbering_in_use(), Stage::Finished(slips)),
                style,
            ))
        };
        Self {
            marked: laid_out(&drawing, &grade.slips),
            model: laid_out(&model, &[]),
            naming: Naming::new(settings.labels, &drawing.rules().problem),
            drawing,
            grade,
        }
    }
}
