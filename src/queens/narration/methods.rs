use crate::queens::algorithm::Algorithm;
use crate::queens::local::LocalMethod;
use crate::search::{MAX_N, Method, Pick, Values};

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
        Algorithm::Local(LocalMethod::Anneal) => {
            "Starts with a full board and tries random moves. It accepts some worse moves, and fewer as time goes on."
                .to_owned()
        }
        Algorithm::Local(LocalMethod::MinConflicts) => {
            "Starts with a full board and moves a random attacked queen to the least attacked square of its row."
                .to_owned()
        }
    }
}

/// What a method filters out of the rows ahead, in one line.
pub fn explain_filtering(method: Method) -> &'static str {
    match method {
        Method::Forward => "Attacked squares leave the domains at once.",
        Method::Arc => "A square needs a partner in every row (AC-3).",
        _ => "A square is tested only when it is tried.",
    }
}

pub fn explain_pick(pick: Pick) -> &'static str {
    match pick {
        Pick::Next => "The first row that has no queen.",
        Pick::Fewest => "The row with the minimum remaining values (MRV).",
    }
}

pub fn explain_values(values: Values) -> &'static str {
    match values {
        Values::Rising => "From the row’s first square to its last.",
        Values::Middle => "The squares nearest the centre first.",
        Values::LeastConstraining => "First the one that leaves most squares free (LCV).",
    }
}
