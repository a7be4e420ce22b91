//! A problem's listing, made to follow the instance and the goal.

use super::run::{InstanceRun, InstanceSearch};
use crate::queens::code::{Language, Watch, split_mark};
use crate::search::Goal;
use crate::tree::Turn;

#[derive(Debug, PartialEq, Eq)]
pub struct InstanceListing {
    /// Python or pseudocode.
    pub language: Language,
    pub text: String,
    /// The mark of each line, or an empty one.
    marks: Vec<&'static str>,
}

impl InstanceListing {
    pub fn new(search: &InstanceSearch, asked: Language) -> Self {
        let [pseudocode, python] = search.instance.listings();
        let (language, source) =
            if asked == Language::Python { (asked, python) } else { (Language::Pseudo, pseudocode) };
        let mut listing = Self { language, text: String::new(), marks: Vec::new() };
        for line in source.lines() {
            let (code, mark) = split_mark(line, language.comment_sign());
            let code = match (mark, search.goal) {
                ("data", _) => search.instance.python_data(),
                ("goal", Goal::First) => code.replace("False", "True"),
                ("solution", Goal::First) => code.replace("and return", "and stop"),
                _ => code.to_owned(),
            } + "\n";
            listing.marks.extend(code.lines().map(|_| mark));
            listing.text += &code;
        }
        listing
    }

    pub fn line(&self, mark: &str) -> Option<usize> {
        self.marks.iter().position(|&own| own == mark)
    }

    /// The index of the line that is running.
    pub fn lit(&self, run: &InstanceRun, step: usize) -> Option<usize> {
        self.line(match run.history.turn(step) {
            Turn::Start => "start",
            Turn::Keep if run.history.is_solution(run.history.node_of(step)) => "solution",
            Turn::Keep => "place",
            Turn::Reject => "reject",
            Turn::Leave => "lift",
        })
    }
}

impl InstanceRun {
    pub fn watch(&self, step: usize) -> Watch {
        Watch { variables: self.search.instance.variables(&self.partial_solution(step).kept), stack: None }
    }
}
