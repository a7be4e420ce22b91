use kurbo::{Circle, PathEl};

use crate::scene::{Ink, Point, Sprite, Stroke};

const fn start(x: f64, y: f64) -> Stroke {
    Stroke::Path(PathEl::MoveTo(Point::new(x, y)))
}

const fn line(x: f64, y: f64) -> Stroke {
    Stroke::Path(PathEl::LineTo(Point::new(x, y)))
}

const fn pearl(x: f64, y: f64) -> Stroke {
    Stroke::Circle(Circle { center: Point::new(x, y), radius: 4.5 })
}

const fn round_end(x: f64, from_y: f64, to_y: f64) -> Stroke {
    Stroke::Path(PathEl::CurveTo(
        Point::new(x * 1.25, from_y),
        Point::new(x * 1.25, to_y),
        Point::new(x, to_y),
    ))
}

const CLOSE: Stroke = Stroke::Path(PathEl::ClosePath);

/// The queen's outline, in a box from −50 to 50: a crown, five pearls and a plinth.
#[rustfmt::skip]
pub const QUEEN: &[Stroke] = &[
    start(-25.0, 24.0), line(-34.0, -14.0), line(-18.0, 1.0), line(-18.0, -24.0), line(-6.5, -3.0), line(0.0, -29.0),
    line(6.5, -3.0), line(18.0, -24.0), line(18.0, 1.0), line(34.0, -14.0), line(25.0, 24.0), CLOSE,
    pearl(-35.0, -19.0), pearl(-18.0, -29.0), pearl(0.0, -34.0), pearl(18.0, -29.0), pearl(35.0, -19.0),
    start(-24.0, 28.0), line(24.0, 28.0), round_end(24.0, 28.0, 37.0), line(-24.0, 37.0), round_end(-24.0, 37.0, 28.0), CLOSE,
];

/// A solid queen with no name.
pub fn queen_sprite(identity: u32, centre: Point, size: f64, ink: Ink) -> Sprite {
    Sprite { outline: QUEEN, identity, centre, size, ink, is_ghost: false, name: None }
}
