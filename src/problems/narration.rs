//! A sentence for each step, with its reason.

use super::run::{InstanceRun, MOST_TRIES};
use crate::prose::{Sentence, Tone, grouped, pluralize};
use crate::search::Goal;
use crate::tree::Turn;

impl InstanceRun {
    pub fn sentence(&self, step: usize) -> Sentence {
        let (instance, path, start) = (&self.search.instance, self.choices_at(step), Sentence::default());
        let choice = instance.quoted_choice(&path);
        let sentence = match self.history.turn(step) {
            Turn::Start => start.plain(instance.task()),
            Turn::Reject => start
                .with(Tone::Attack, format!("Reject {choice}"))
                .plain(format!(": {}.", instance.why_rejected(&path))),
            Turn::Keep if instance.is_solution(&path) => start
                .plain(format!("Keep {choice}: {}. ", instance.why_kept(&path)))
                .with(
                    Tone::Solution,
                    format!("Solution {}: {}", grouped(self.tally(step).solutions), instance.solution(&path)),
                )
                .plain("."),
            Turn::Keep if path.len() == instance.height() => start
                .with(Tone::Now, format!("Keep {choice}"))
                .plain(format!(". This is not a solution: {}.", instance.why_no_solution(&path))),
            Turn::Keep => start
                .with(Tone::Now, format!("Keep {choice}"))
                .plain(format!(": {}.", instance.why_kept(&path))),
            Turn::Leave => start.with(Tone::Now, "Backtrack").plain(format!(": undo {choice}.")),
        };
        let is_over = step == self.history.last_step() && !self.is_too_long;
        match self.tally(step).solutions {
            _ if !is_over => sentence,
            0 => sentence.plain(" The search is over: there is no solution."),
            _ if self.search.goal == Goal::First => sentence.plain(" The search stops here."),
            found => sentence.plain(format!(" The search is over, with {}.", pluralize(found, "solution"))),
        }
    }

    /// What a screen reader says of the picture.
    pub fn describe_picture(&self, step: usize) -> String {
        format!(
            "{}, with the choices {}",
            self.search.instance.summary(),
            self.search.instance.partial_vector(&self.partial_solution(step).kept)
        )
    }

    /// Why the search has no steps, if it is too long.
    pub fn why_too_long(&self) -> Option<String> {
        let search =
            if self.search.goal == Goal::First { "Even the search for one solution" } else { "This search" };
        self.is_too_long.then(|| {
            format!("{search} takes more than {} tries, which is the limit.", grouped(MOST_TRIES as u64))
        })
    }
}
