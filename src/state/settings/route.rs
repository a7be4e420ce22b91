//! The screens of the page, and the views that group them.

use crate::choice::{Choice, choices};

/// Which screen is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Search,
    Learn,
    Race,
    Pruning,
    Work,
    Estimate,
    Hand,
    Check,
    Practise,
    Draw,
    /// A drawing on a homework's terms. Its link is that of a drawing.
    OwnHomework,
    Homework,
    Solutions,
    Count,
    Programs,
    Huge,
    Teach,
}

// A word tells a route from the others of its view.
choices!(Route {
    Search => "search" "Watch",
    Learn => "learn" "Learn",
    Race => "race" "Race",
    Pruning => "pruning" "Pruning",
    Work => "work" "Work",
    Estimate => "estimate" "Estimate",
    Hand => "hand" "By hand",
    Check => "check" "Debug",
    Practise => "practise" "On the board",
    Draw => "draw" "In the tree",
    OwnHomework => "draw" "Your homework",
    Homework => "homework" "Homework",
    Solutions => "solutions" "Solutions",
    Count => "all" "All solutions",
    Programs => "race" "Five programs",
    Huge => "huge" "A huge board",
    Teach => "teach" "Teach",
});

/// The group of routes that a link's `view` names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum View {
    Search,
    Learn,
    Compare,
    Try,
    Solutions,
    Count,
    Teach,
}

choices!(View {
    Search => "search" "Search",
    Learn => "learn" "Learn",
    Compare => "compare" "Compare",
    Try => "try" "Try it",
    Solutions => "solutions" "Solutions",
    Count => "count" "Count",
    Teach => "teach" "Teach",
});

/// The jobs that a visitor comes for, which the header lists. Links know nothing of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Watch,
    Learn,
    Practise,
    Debug,
    Teach,
    Explore,
}

choices!(Purpose {
    Watch => "watch" "Watch",
    Learn => "learn" "Learn",
    Practise => "practise" "Practise",
    Debug => "debug" "Debug",
    Teach => "teach" "Teach",
    Explore => "explore" "Explore",
});

impl Route {
    pub fn view(self) -> View {
        match self {
            Self::Search => View::Search,
            Self::Learn => View::Learn,
            Self::Race | Self::Pruning | Self::Work | Self::Estimate => View::Compare,
            Self::Hand | Self::Check | Self::Practise | Self::Draw | Self::OwnHomework | Self::Homework => {
                View::Try
            }
            Self::Solutions => View::Solutions,
            Self::Count | Self::Programs | Self::Huge => View::Count,
            Self::Teach => View::Teach,
        }
    }

    pub fn purpose(self) -> Purpose {
        match self {
            Self::Search => Purpose::Watch,
            Self::Learn => Purpose::Learn,
            Self::Practise | Self::Draw | Self::OwnHomework => Purpose::Practise,
            Self::Check => Purpose::Debug,
            Self::Teach | Self::Homework => Purpose::Teach,
            _ => Purpose::Explore,
        }
    }

    /// Whether it has a board of its own.
    pub fn is_exercise(self) -> bool {
        matches!(self, Self::Hand | Self::Practise | Self::Draw | Self::OwnHomework | Self::Homework)
    }

    /// Whether it shows a search that another screen may start from.
    pub fn shows_the_search(self) -> bool {
        matches!(self.view(), View::Search | View::Compare | View::Solutions)
    }

    /// Whether it has anything to do with the chosen method.
    pub fn uses_method(self) -> bool {
        self.view() == View::Compare || matches!(self, Self::Search | Self::Practise | Self::Draw)
    }
}

impl View {
    /// The view's routes. A link that names only the view opens the first.
    pub fn routes(self) -> Vec<Route> {
        Route::all().into_iter().filter(|route| route.view() == self).collect()
    }
}
