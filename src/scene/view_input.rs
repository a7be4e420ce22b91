use super::{Point, Viewport};

/// What a pointer or a key does to a picture that can be panned and zoomed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewInput {
    Resize(Viewport),
    Pan(Point),
    /// By a factor, around a point or else the middle.
    Zoom(f64, Option<Point>),
    Fit,
    Follow,
    /// Centres on a place given as fractions of the whole tree's width and height.
    Survey(Point),
    Hover(Option<Point>),
    Click(Point),
    /// Gives the keyboard's attention to a node, or takes it away.
    Focus(Option<Relative>),
    /// Goes to the focused node's moment.
    Choose,
    /// Opens or folds the focused node.
    Toggle,
}

impl ViewInput {
    /// The same input to a picture that is shown magnified.
    pub fn under_magnification(self, factor: f64) -> Self {
        let shrink = |at: Point| Point::new(at.x / factor, at.y / factor);
        match self {
            Self::Resize(Viewport { width, height }) => {
                Self::Resize(Viewport { width: width / factor, height: height / factor })
            }
            Self::Pan(by) => Self::Pan(shrink(by)),
            Self::Zoom(by, around) => Self::Zoom(by, around.map(shrink)),
            Self::Hover(at) => Self::Hover(at.map(shrink)),
            Self::Click(at) => Self::Click(shrink(at)),
            other => other,
        }
    }
}

/// A node, from the one that has the keyboard's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relative {
    Current,
    Parent,
    Child,
    Previous,
    Next,
}
