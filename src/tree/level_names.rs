//! The strip that names each level of a tree and, as a level profile, shows how many nodes it has.

use super::Outline;
use crate::prose::{approximate, grouped};
use crate::scene::{Anchor, Ink, Layer, Paint, Point, Scene, Viewport, text_width};

pub struct LevelNames<'a> {
    pub viewport: Viewport,
    pub outline: &'a Outline,
    pub root_y: f64,
    /// Pixels between levels.
    pub level: f64,
    pub least_text: f64,
}

impl LevelNames<'_> {
    pub fn scene(&self, profile: Option<&[u64]>) -> Scene {
        let Viewport { width, height } = self.viewport;
        let room = self.viewport.gutter() - 2.0;
        let mut scene = Scene::new(width, height);
        let size = self.least_text.max(if self.viewport.is_narrow() { 10.5 } else { 12.5 });
        let every = (size * 1.25 / self.level).ceil() as usize;
        let write = |scene: &mut Scene, y: f64, choices: &[String], size: f64, ink| {
            let fitting = choices.iter().find(|words| text_width(words, size, false) <= room + 2.0);
            if let Some(words) = fitting.filter(|_| (size / 2.0..height - size / 2.0).contains(&y)) {
                scene.write(Point::new(2.0, y), words, size, ink).anchored(Anchor::Start);
            }
        };
        for depth in (1..=self.outline.height).step_by(every) {
            let y = self.root_y + self.level * depth as f64;
            let names = self.outline.vocabulary.level_names(depth);
            let Some(levels) = profile else {
                write(&mut scene, y, &names, size, Ink::Muted);
                continue;
            };
            let widest = levels.iter().copied().max().unwrap_or(1);
            let length = ((room - 6.0) * levels[depth] as f64 / widest as f64).max(1.0);
            scene.draw(Layer::Bodies, Paint::fill(Ink::Faint)).rectangle(
                Point::new(2.0, y - 3.0),
                length,
                6.0,
            );
            let small = self.least_text.max(10.0);
            if self.level >= small * 2.4 {
                let figures = [grouped(levels[depth]), approximate(levels[depth] as f64)];
                write(&mut scene, y + small + 0.5, &figures, small, Ink::Text);
            }
            if self.level >= small * 4.0 {
                write(&mut scene, y - small - 1.0, &names, small.max(11.5), Ink::Muted);
            }
        }
        scene
    }
}
