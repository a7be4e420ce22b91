use crate::choice::Choice;
use crate::export::ShownSearch;
use crate::prose::pluralize;
use crate::search::{Goal, Pick, Problem, Values};

/// `State-space tree for 4 queens: backtracking, all solutions`.
pub fn caption(search: &ShownSearch) -> String {
    format!("State-space tree for {}: {}", subject(search), scope(&search.problem))
}

/// `4 queens`, or `Subset sum ({3, 5, 6, 7} to 15)`.
pub fn subject(search: &ShownSearch) -> String {
    match &search.instance {
        Some(instance) => format!("{} ({})", instance.kind().title(), instance.summary()),
        None => pluralize(search.problem.n.into(), "queen"),
    }
}

/// `backtracking, all solutions`.
pub fn scope(problem: &Problem) -> String {
    let goal = if problem.goal == Goal::All { "all solutions" } else { "to the first solution" };
    format!("{}, {goal}", method_name(problem))
}

/// `backtracking`, or `forward checking (MRV, LCV)`.
pub fn method_name(problem: &Problem) -> String {
    let pick = (problem.pick == Pick::Fewest).then_some("MRV");
    let values = match problem.values {
        Values::Rising => None,
        Values::Middle => Some("middle out"),
        Values::LeastConstraining => Some("LCV"),
    };
    let (title, names) =
        (problem.method.title().to_lowercase(), [pick.as_slice(), values.as_slice()].concat());
    if names.is_empty() { title } else { format!("{title} ({})", names.join(", ")) }
}
