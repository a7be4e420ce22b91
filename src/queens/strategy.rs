use crate::choice::Choice;
use crate::search::{Method, Pick, Problem, Values};

/// How a board is searched: a tree method, and its two orderings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strategy {
    pub method: Method,
    pub pick: Pick,
    pub values: Values,
}

impl Strategy {
    pub fn plain(method: Method) -> Self {
        Self { method, ..Self::default() }
    }

    pub fn of(problem: &Problem) -> Self {
        Self { method: problem.method, pick: problem.pick, values: problem.values }
    }

    /// The same board and goal, searched this way.
    pub fn applied_to(self, problem: &Problem) -> Problem {
        Problem { method: self.method, pick: self.pick, values: self.values, ..problem.clone() }
    }

    /// Another method, with those of these orderings that it can follow.
    pub fn with_method(self, method: Method) -> Self {
        Self { method, pick: if method.info().can_pick { self.pick } else { Pick::Next }, ..self }
    }

    /// The orderings that are not the usual ones: `fewest values, middle out`.
    pub fn orderings(self) -> Option<String> {
        let Self { pick, values, .. } = self;
        let titles = [(pick != Pick::Next, pick.title()), (values != Values::Rising, values.title())];
        let unusual: Vec<&str> = titles.iter().filter(|title| title.0).map(|title| title.1).collect();
        (!unusual.is_empty()).then(|| unusual.join(", ").to_lowercase())
    }

    /// `Forward checking, fewest values`.
    pub fn name(self) -> String {
        let title = self.method.title();
        self.orderings().map_or_else(|| title.to_owned(), |orderings| format!("{title}, {orderings}"))
    }

    /// Both orderings, usual or not: `Next row, middle out`.
    pub fn ordering_name(self) -> String {
        let Self { pick, values, .. } = self;
        let pick = if pick == Pick::Next { "Next row" } else { pick.title() };
        format!("{pick}, {}", values.title().to_lowercase())
    }
}

/// One pick in the menu of methods.
#[derive(Clone, Copy, Debug)]
pub enum StrategyChange {
    /// A method with the usual orderings.
    Plain(Method),
    /// A method with the orderings that are in use.
    Method(Method),
    /// The filtering of this method. A method that filters in the same way stays.
    Filtering(Method),
    Pick(Pick),
    Values(Values),
}

impl StrategyChange {
    pub fn applied_to(self, now: Strategy) -> Strategy {
        let filters = |method: Method| method.info().refuses.looks_ahead();
        match self {
            Self::Plain(method) => Strategy::plain(method),
            Self::Filtering(method) if !filters(method) && !filters(now.method) => now,
            Self::Method(method) | Self::Filtering(method) => now.with_method(method),
            Self::Pick(pick) => Strategy { pick, ..now },
            Self::Values(values) => Strategy { values, ..now },
        }
    }
}
