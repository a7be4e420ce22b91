//! What the Work tab compares, by which measure, and up to which N.

use serde::{Deserialize, Serialize};

use super::checks::{count_checks, has_checks};
use super::strategy::Strategy;
use super::timeline::{Indexer, max_totalled_n};
use crate::choice::{Choice, choices};
use crate::search::{Goal, Method, Pick, Problem, Retreat, Space, StepUnit, Tally, Values, Walk};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    #[default]
    Tries,
    Checks,
    Placements,
}

choices!(Measure {
    Tries => "tries" "Tries",
    Checks => "checks" "Checks",
    Placements => "placements" "Placements",
});

/// The searches that are set side by side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lineup {
    /// No pruning, backtracking, and looking ahead.
    Basics,
    #[default]
    Methods,
    /// Backtracking, and the methods of constraint satisfaction.
    Constraints,
    /// One method under every ordering.
    Orderings,
}

choices!(Lineup {
    Basics => "basics" "Three methods",
    Methods => "methods" "All methods",
    Constraints => "constraints" "Constraint methods",
    Orderings => "orderings" "Orderings",
});

/// The counters at the end of a search, however long that takes.
pub fn final_tally(problem: &Problem) -> Tally {
    let space = Space::of_valid(problem);
    if problem.goal == Goal::All {
        return Indexer::new(space).count_all().total;
    }
    let mut walk = Walk::start(space);
    walk.advance_by(StepUnit::Solution, 1);
    walk.counters()
}

impl Measure {
    pub fn count(self, problem: &Problem) -> u64 {
        match self {
            Self::Tries => final_tally(problem).tries,
            Self::Placements => final_tally(problem).placements,
            Self::Checks => count_checks(Space::of_valid(problem)),
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Tries => "try",
            Self::Placements => "placement",
            Self::Checks => "check",
        }
    }

    /// The largest N at which a problem like this one is measured within seconds. `None` if it is not defined.
    pub fn max_n(self, problem: &Problem) -> Option<u8> {
        let is_first = problem.goal == Goal::First;
        let is_sorted = problem.values != Values::Rising;
        // Checks and first solutions are found step by step, and a step that checks or sorts is slow.
        let is_slow = self == Self::Checks || (is_first && is_sorted);
        let limit = match self {
            Self::Checks if !has_checks(problem.method) => return None,
            _ if !is_slow => u8::MAX,
            _ if is_first && is_sorted && problem.method == Method::Breadth => 9,
            _ if is_first && problem.is_plain() => 20,
            _ => 12,
        };
        Some(limit.min(max_totalled_n(problem)))
    }

    pub fn is_in_reach(self, problem: &Problem) -> bool {
        self.max_n(problem).is_some_and(|limit| problem.n <= limit)
    }
}

impl Lineup {
    /// Each differs from the `chosen` one only in what is being compared.
    pub fn strategies(self, chosen: Strategy) -> Vec<Strategy> {
        let mut methods = Method::all();
        match self {
            Self::Basics => {
                return [Method::Brute, Method::Backtrack, Method::Forward]
                    .map(|method| chosen.with_method(method))
                    .into();
            }
            Self::Methods => {}
            Self::Constraints => methods.retain(|&method| method == Method::Backtrack || family(method) > 0),
            Self::Orderings => return orderings_of(chosen.method),
        }
        tiny_sort::stable::sort_by_key(&mut methods, |&method| family(method));
        let mut strategies: Vec<Strategy> =
            methods.into_iter().map(|method| chosen.with_method(method)).collect();
        // Courses teach forward checking with the fewest values first as a method of its own, so it gets a row too.
        if let Some(index) =
            strategies.iter().position(|each| (each.method, each.pick) == (Method::Forward, Pick::Next))
        {
            strategies.insert(index + 1, Strategy { pick: Pick::Fewest, ..strategies[index] });
        }
        strategies
    }

    /// What tells one of its strategies from the others.
    pub fn name(self, strategy: Strategy) -> String {
        match self {
            Self::Orderings => strategy.ordering_name(),
            _ => Strategy { values: Values::Rising, ..strategy }.name(),
        }
    }
}

/// The methods of an algorithms course, then those that jump back, then those that look ahead.
fn family(method: Method) -> u8 {
    let info = method.info();
    if info.refuses.looks_ahead() { 2 } else { u8::from(info.retreat != Retreat::OneLevel) }
}

fn orderings_of(method: Method) -> Vec<Strategy> {
    let picks = Pick::all().into_iter().filter(|&pick| pick == Pick::Next || method.info().can_pick);
    picks
        .flat_map(|pick| Values::all().into_iter().map(move |values| Strategy { method, pick, values }))
        .collect()
}
