//! The marks of a backjump, which the board, both kinds of tree and the legend share.

use crate::scene::{Ink, Layer, Moved, Paint, Point, Scene};

impl Scene {
    /// A ring with a stroke through it.
    pub fn draw_passed_over(&mut self, centre: Point, radius: f64, paint: Paint) {
        self.draw(Layer::Front, paint).circle(centre, radius);
        self.draw(Layer::Front, paint).line(&[centre.moved(-radius, radius), centre.moved(radius, -radius)]);
    }

    /// An arrow that swings out to the left, from one node up to another. Both have about this radius.
    pub fn draw_jump(&mut self, from: Point, to: Point, radius: f64) {
        let (from, to) = (from.moved(-radius, 0.0), to.moved(-radius - 2.0, 0.0));
        let bend = Point::new(from.x.min(to.x) - 0.3 * (from.y - to.y), to.y);
        let along = |part: f64| from.lerp(bend, part).lerp(bend.lerp(to, part), part);
        let curve: Vec<Point> = (0..=20).map(|step| along(f64::from(step) / 20.0)).collect();
        self.draw(Layer::Front, Paint::stroke(Ink::Attack, 2.2)).line(&curve);
        self.draw(Layer::Front, Paint::fill(Ink::Attack)).polygon(&[
            to.moved(2.0, 0.0),
            to.moved(-7.0, -4.5),
            to.moved(-6.0, 5.5),
        ]);
    }
}
