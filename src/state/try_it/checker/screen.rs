use super::Checker;
use crate::jobs::{Job, Reply};
use crate::scene::ViewInput;
use crate::state::{Context, Playback, Screen, Settings, Shared, Side, TreeViewState};

impl Screen for Checker {
    fn on_settings(&mut self, context: &mut Context) {
        self.on_stored(context);
    }

    fn on_stored(&mut self, context: &mut Context) {
        let stored = context.shelf.text.latest();
        if stored != self.seen.as_ref() {
            self.seen = stored.cloned();
            self.replace(stored.cloned().unwrap_or_default());
            self.ask();
        }
    }

    fn detail(&self) -> Option<u64> {
        self.wanted_step.or_else(|| self.replaying.as_ref()?.moved_to())
    }

    fn open_detail(&mut self, step: u64, _: &mut Context) {
        self.wanted_step = Some(step);
        self.ask();
    }

    fn jobs(&self, _: usize) -> Vec<Job> {
        self.check.job().into_iter().chain(self.completions.job()).chain(self.runner.job()).collect()
    }

    fn accept(&mut self, reply: &Reply, _: &mut Context) {
        self.completions.accept(reply);
        if self.check.accept(reply) || self.runner.accept(reply) {
            self.ask();
        }
    }

    fn playback(&self) -> Option<&dyn Playback> {
        match &self.replaying {
            Some(replaying) => Some(&replaying.playback),
            None => Some(&self.runner.calls.as_ref().filter(|_| self.holds_program())?.playback),
        }
    }

    fn playback_mut(&mut self) -> Option<&mut dyn Playback> {
        match &mut self.replaying {
            Some(replaying) => Some(&mut replaying.playback),
            None => Some(&mut self.runner.calls.as_mut()?.playback),
        }
    }

    fn trees(&self) -> Vec<&TreeViewState> {
        let calls = self.runner.calls.iter().map(|calls| &*calls.tree_view);
        self.replaying.iter().map(|replaying| &*replaying.tree_view).chain(calls).collect()
    }

    fn refresh_trees(&mut self, settings: &Settings) -> Vec<&mut Shared<TreeViewState>> {
        let calls = self.runner.calls.iter_mut().map(|calls| calls.refresh(settings));
        self.replaying.iter_mut().map(|replaying| replaying.refresh(settings)).chain(calls).collect()
    }

    fn view_input(&mut self, _: Side, input: ViewInput, context: &mut Context) {
        if let Some(replaying) = &mut self.replaying {
            replaying.view_input(input, context);
        } else if let Some(calls) = &mut self.runner.calls {
            calls.view_input(input, context);
        }
    }

    fn wants_frames(&self) -> bool {
        self.seconds_to_wait.is_some()
    }

    fn tick(&mut self, seconds: f64, _: &mut Context) {
        self.seconds_to_wait = self.seconds_to_wait.map(|left| left - seconds).filter(|&left| left > 0.0);
        self.ask();
    }
}
