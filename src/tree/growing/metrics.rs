//! The sizes that follow from the pane.

use crate::tree::{Frame, Outline};

const TALLEST_LEVEL: f64 = 104.0;
const MARGIN: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    pub frame: Frame,
    pub left: f64,
    pub right: f64,
    top: f64,
    /// Pixels between levels.
    pub level: f64,
    pub height: usize,
    /// The lines of counts that fit under the tree.
    pub caption_lines: usize,
    /// The radius of the smallest circle that holds a label.
    pub label_radius: f64,
    /// The radius of a node that has all the room it wants, and of one on the current path.
    pub full_radius: f64,
    pub spine_radius: f64,
}

impl Metrics {
    pub fn new(frame: Frame, outline: &Outline) -> Self {
        let Frame { viewport, least_text, .. } = frame;
        let digits = f64::from(outline.vocabulary.value_digits());
        // A pair has a narrow comma between its two numbers.
        let letters = if outline.vocabulary.has_named_levels() { digits } else { 2.0 * digits + 0.6 };
        let label_radius = least_text * (f64::hypot(0.31 * letters, 0.36) + 0.2);

        let height = outline.height;
        let caption_lines = ((viewport.height / (least_text * 13.0)) as usize).min(2);
        let spine_radius = label_radius + least_text * 0.55;
        let top = spine_radius + MARGIN;
        let below = spine_radius + MARGIN + caption_lines as f64 * Self::line_height(least_text);
        let level = ((viewport.height - top - below) / height.max(1) as f64).clamp(0.1, TALLEST_LEVEL);
        Self {
            frame,
            left: viewport.gutter() + MARGIN,
            right: (viewport.width - MARGIN).max(viewport.gutter() + 2.0 * MARGIN),
            top,
            level,
            height,
            caption_lines,
            label_radius,
            full_radius: (label_radius + least_text * 0.35).min(level * 0.42),
            spine_radius: spine_radius.min(level * 0.47),
        }
    }

    pub fn line_height(least_text: f64) -> f64 {
        least_text.max(11.0) * 1.25
    }

    pub fn y(&self, depth: usize) -> f64 {
        self.top + self.level * depth as f64
    }

    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    /// The room for each leaf at which every node of a branch is as large as a label needs.
    pub fn label_pitch(&self) -> f64 {
        2.0 * self.label_radius.min(self.full_radius) + 1.5
    }

    /// The size of the letters in a circle.
    pub fn text_in(&self, radius: f64) -> f64 {
        self.frame.least_text * (radius / self.label_radius).min(1.35)
    }
}
