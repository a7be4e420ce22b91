//! The views and their tabs.

use crate::choice::choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Search,
    Learn,
    Compare,
    Try,
    Solutions,
    Count,
}

/// The tabs of the Try it view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryTab {
    Hand,
    Check,
    Practise,
    Draw,
    Homework,
}

/// The tabs of the Compare view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompareTab {
    Race,
    Pruning,
    Work,
    Estimate,
}

/// The tabs of the Count view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountTab {
    All,
    Race,
    Huge,
}

choices!(View {
    Search => "search" "Search",
    Learn => "learn" "Learn",
    Compare => "compare" "Compare",
    Try => "try" "Try it",
    Solutions => "solutions" "Solutions",
    Count => "count" "Count",
});

choices!(TryTab {
    Hand => "hand" "By hand",
    Check => "check" "Check my answer",
    Practise => "practise" "Practise",
    Draw => "draw" "Draw",
    Homework => "homework" "Homework",
});

choices!(CompareTab {
    Race => "race" "Race",
    Pruning => "pruning" "Pruning",
    Work => "work" "Work",
    Estimate => "estimate" "Estimate",
});

choices!(CountTab {
    All => "all" "All solutions",
    Race => "race" "Five programs",
    Huge => "huge" "A huge board",
});
