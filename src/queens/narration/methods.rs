use crate::queens::algorithm::Algorithm;
use crate::queens::local::LocalMethod;
use crate::search::{MAX_N, Method, Order, Pick, Values};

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
        Method::Arc => "A value needs a support in every other domain (AC-3).",
        _ => "A square is tested only when it is tried.",
    }
}

pub fn explain_pick(pick: Pick, order: Order) -> String {
    let line = order.line_noun();
    match pick {
        Pick::Next => format!("The first {line} that has no queen."),
        Pick::Fewest => format!("The {line} with the minimum remaining values (MRV)."),
    }
}

pub fn explain_values(values: Values) -> &'static str {
    match values {
        Values::Rising => "From the first square to the last.",
        Values::Middle => "The squares nearest the centre first.",
        Values::LeastConstraining => "First the one that leaves most squares free (LCV).",
    }
}
