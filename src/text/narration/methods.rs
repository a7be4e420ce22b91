use crate::search::MAX_N;
use crate::solvers::algorithm::Algorithm;
use crate::solvers::local::LocalMethod;

/// A method in two lines, for the menu.
pub fn explain(algorithm: Algorithm) -> String {
    match algorithm {
        Algorithm::Tree(method) if method.max_n() < MAX_N => {
            format!("{} N ≤ {}.", method.info().summary, method.max_n())
        }
        Algorithm::Tree(method) => method.info().summary.to_owned(),
        Algorithm::Local(LocalMethod::Hill) => {
            "Starts with a full board and makes the move that leaves the fewest attacks. Restarts when stuck."
                .to_owned()
        }
        Algorithm::Local(LocalMethod::MinConflicts) => {
            "Starts with a full board and takes a random attacked queen to her row’s least attacked square."
                .to_owned()
        }
    }
}
