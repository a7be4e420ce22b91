/// The role of a colour. Themes and exports each say what it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Muted,
    Faint,
    Panel,
    /// The body of a branch that is too large to draw.
    Shade,
    /// What one method visits and another never does.
    Pruned,
    /// The correct tree behind a program's.
    Backdrop,
    /// The one accent: what is happening at this moment.
    Now,
    NowWash,
    Attack,
    Solution,
    SolutionWash,
    LightSquare,
    DarkSquare,
    /// These stand on squares, which are light in every theme.
    Piece,
    PieceMark,
    PieceNow,
    PieceAttack,
    PieceSolution,
    /// The colours of a graph, which are light in every theme.
    Yellow,
    Sky,
    Pink,
    Green,
    Orange,
    Violet,
}

impl Ink {
    /// A CSS colour that follows the page's theme.
    pub fn css(ink: Option<Self>) -> String {
        ink.map_or_else(|| "none".to_owned(), |ink| ["var(--", ink.name(), ")"].concat())
    }

    /// The name of its CSS variable.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Muted => "muted",
            Self::Faint => "faint",
            Self::Shade => "shade",
            Self::Pruned => "pruned",
            Self::Backdrop => "backdrop",
            Self::Panel => "panel",
            Self::Now => "now",
            Self::NowWash => "now-wash",
            Self::Attack => "attack",
            Self::Solution => "solution",
            Self::SolutionWash => "solution-wash",
            Self::LightSquare => "light-square",
            Self::DarkSquare => "dark-square",
            Self::Piece => "piece",
            Self::PieceMark => "piece-mark",
            Self::PieceNow => "piece-now",
            Self::PieceAttack => "piece-attack",
            Self::PieceSolution => "piece-solution",
            Self::Yellow => "yellow",
            Self::Sky => "sky",
            Self::Pink => "pink",
            Self::Green => "green",
            Self::Orange => "orange",
            Self::Violet => "violet",
        }
    }
}

/// What lies over what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Back,
    Edges,
    LitEdges,
    PathEdges,
    Bodies,
    Pattern,
    Marks,
    Frames,
    Front,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub fill: Option<Ink>,
    pub stroke: Option<Ink>,
    pub width: f64,
    pub is_dashed: bool,
}

impl Paint {
    pub const fn fill(ink: Ink) -> Self {
        Self { fill: Some(ink), stroke: None, width: 0.0, is_dashed: false }
    }

    pub const fn stroke(ink: Ink, width: f64) -> Self {
        Self { fill: None, stroke: Some(ink), width, is_dashed: false }
    }

    pub const fn filled(self, ink: Ink) -> Self {
        Self { fill: Some(ink), ..self }
    }

    pub const fn dashed(self, is_dashed: bool) -> Self {
        Self { is_dashed, ..self }
    }

    /// The value of SVG's `stroke-dasharray`.
    pub fn dashes(&self) -> Option<String> {
        self.is_dashed.then(|| {
            format!("{} {}", super::decimal(self.width + 1.0), super::decimal(self.width * 2.0 + 1.5))
        })
    }
}
