use crate::choice::choices;

/// How many stops a run makes in a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    Half,
    One,
    #[default]
    Two,
    Four,
    Ten,
    Thirty,
    Hundred,
    Thousand,
    HundredThousand,
    /// As fast as the machine goes.
    Top,
}

choices!(Speed {
    Half => "0.5" "0.5 / s",
    One => "1" "1 / s",
    Two => "2" "2 / s",
    Four => "4" "4 / s",
    Ten => "10" "10 / s",
    Thirty => "30" "30 / s",
    Hundred => "100" "100 / s",
    Thousand => "1000" "1,000 / s",
    HundredThousand => "100000" "100,000 / s",
    Top => "max" "Top speed",
});

impl Speed {
    pub fn per_second(self) -> Option<f64> {
        Some(match self {
            Self::Half => 0.5,
            Self::One => 1.0,
            Self::Two => 2.0,
            Self::Four => 4.0,
            Self::Ten => 10.0,
            Self::Thirty => 30.0,
            Self::Hundred => 100.0,
            Self::Thousand => 1e3,
            Self::HundredThousand => 1e5,
            Self::Top => return None,
        })
    }

    /// Whether steps come too quickly for motion to explain anything.
    pub fn is_fast(self) -> bool {
        self > Self::Ten
    }
}
