//! Taking on new settings, from a link or from the page, and giving them back as a link.

use super::Model;
use crate::search::{Goal, Moment, Space};
use crate::state::{Climb, Move, Notice, Part, Practice, Race, Settings, Target, View, link};

impl Model {
    /// The fragment of this moment's link, without the `#`.
    pub fn link(&self) -> String {
        link::write(&self.settings, self.place())
    }

    /// This moment, as a link names it.
    pub fn place(&self) -> Target {
        let overtime = self.race.as_ref().and_then(|race| race.overtime(self.player()));
        match (&self.climb, overtime) {
            (Some(climb), _) => Target::Step(climb.step as u64),
            (None, Some(target)) => target,
            (None, None) => link::place_of(self.player()),
        }
    }

    pub(super) fn open(&mut self, text: &str) {
        let link = match link::read(text) {
            Ok(link) => link,
            Err(notice) => return self.notify(notice),
        };
        self.interrupt();
        self.notices = link.notices;
        self.configure(link.settings);
        self.pane.explorer.reset();
        match link.target {
            Target::Moment(moment) => self.open_path(moment),
            target => self.make(Move::To(target)),
        }
        self.practice = Practice::starting_at(self.player().walk.moment());
    }

    fn open_path(&mut self, asked: Moment) {
        let moment =
            if self.climb.is_some() { Moment::default() } else { self.player().space().nearest(&asked) };
        self.make(Move::To(Target::Moment(moment)));
        let player = &mut self.pane.player;
        // A path opens without any counting, so a search for the first solution is taken to get that far.
        if player.wait.is_some() && player.space().problem.goal == Goal::First {
            player.land(moment);
        }
        let reached = if self.climb.is_some() { moment } else { player.walk.moment() };
        if reached != asked {
            let used = if reached.path.is_empty() { "the start".to_owned() } else { link::spell(&reached) };
            self.notify(Notice::bad_value(
                "at",
                &link::spell(&asked),
                "a path that this search takes",
                &used,
            ));
        }
    }

    /// Takes settings from the page, and drops what held only for the old ones.
    pub(super) fn change_settings(&mut self, mut settings: Settings) {
        let old = &self.settings;
        // A range of steps means nothing in another search.
        if (&settings.problem, settings.recipe()) != (&old.problem, old.recipe()) {
            settings.audience = settings.audience.without_range();
            self.notices.retain(|notice| notice.topic != Notice::LESSON);
        }
        if (settings.view, settings.problem.n) != (old.view, old.problem.n) {
            settings.solution = 1;
        }
        self.configure(settings);
    }

    pub(super) fn configure(&mut self, mut settings: Settings) {
        for notice in settings.settle_clashes() {
            self.notify(notice);
        }
        let searched = settings.searched();
        let is_new_search = searched != self.player().space().problem;
        if is_new_search {
            match Space::new(&searched) {
                Ok(space) => self.pane.replace(space),
                Err(error) => return self.notify(Notice::new("problem", format!("Cannot search: {error}."))),
            }
            self.orders += 1;
        }
        let recipe = settings.recipe();
        if recipe != self.climb.as_ref().map(|climb| climb.recipe) {
            self.climb = recipe.map(Climb::new);
            // No job is done for the tree search during a climb, so its wait would never end.
            self.pane.player.wait = None;
            self.orders += 1;
        }
        self.set_up_race(&settings);
        if is_new_search || !settings.has_fine_grain() {
            self.tests_shown = 0;
        }
        if is_new_search || !self.settings.is_practice() {
            self.practice = Practice::starting_at(self.player().walk.moment());
        }
        if settings.is_by_hand() {
            self.hand.record(settings.problem.n, &settings.hand);
        }
        self.settings = settings;
    }

    fn set_up_race(&mut self, settings: &Settings) {
        let is_shown = (settings.view, settings.part) == (View::Compare, Part::Race);
        let wanted = Race::rival_of(settings).filter(|_| is_shown);
        match (&mut self.race, wanted) {
            (Some(race), Some(rival)) => race.set_rival(rival),
            (_, wanted) => self.race = wanted.map(Race::new),
        }
    }
}
