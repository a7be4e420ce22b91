use super::Model;
use crate::work::Job;
use crate::work::export::{Request, Wish};

impl Model {
    /// The job that makes a file of what is shown now.
    pub fn export_job(&self, wish: Wish) -> Job {
        let walk = &self.player().walk;
        Job::Export(Request {
            wish,
            problem: walk.space().problem.clone(),
            moment: walk.moment(),
            tally: walk.tally(),
            climb: self.climb.as_ref().map(|climb| (climb.recipe, climb.step)),
            labels: self.settings.labels,
            options: self.settings.tree_options(),
            folds: self.pane.explorer.folds().iter().map(|(&path, &is_open)| (path, is_open)).collect(),
        })
    }
}
