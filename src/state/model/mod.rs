//! The whole state of the page, and its one update.

mod exercises;
mod export;
mod opening;
mod transport;

use super::{
    Action, Climb, Dialog, Embedding, Explorer, Hand, Look, Move, Notice, Pane, Player, Practice, Race,
    Settings, Side, Snapshot, Target, Theme, View,
};
use crate::search::Space;
use crate::work::Job;

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts about the page")]
pub struct Model {
    pub settings: Settings,
    /// The tree search of the settings. The transport drives it, unless there is a climb or a race.
    pub pane: Pane,
    pub climb: Option<Climb>,
    pub race: Option<Race>,
    pub hand: Hand,
    pub practice: Practice,
    /// While running: the part of a stop that the clock has earned and the walk has not taken yet.
    run: Option<f64>,
    is_scrubbing: bool,
    /// How many turns of the safety test for the next step have been shown.
    tests_shown: usize,
    /// Rises with every order to go somewhere, so a script can tell that its own was overtaken.
    pub orders: u64,
    pub notices: Vec<Notice>,
    pub dialog: Option<Dialog>,
    pub theme: Theme,
    pub reduced_motion: bool,
    /// Whether the page is inside another.
    pub is_framed: bool,
    pub is_blank: bool,
}

impl Default for Model {
    fn default() -> Self {
        let settings = Settings::default();
        let mut pane = Pane::new(Space::new(&settings.problem).expect("the default problem is valid"));
        pane.refresh(settings.tree);
        Self {
            settings,
            pane,
            climb: None,
            race: None,
            hand: Hand::default(),
            practice: Practice::default(),
            run: None,
            is_scrubbing: false,
            tests_shown: 0,
            orders: 0,
            notices: Vec::new(),
            dialog: None,
            theme: Theme::default(),
            reduced_motion: false,
            is_framed: false,
            is_blank: false,
        }
    }
}

impl Model {
    pub fn update(&mut self, action: Action) {
        match action {
            Action::Open(text) => self.open(&text),
            Action::Configure(settings) => self.change_settings(*settings),
            Action::Move(how) => self.order(how),
            Action::Scrub(place) => self.scrub(place),
            Action::Run => self.start_run(),
            Action::Pause => self.interrupt(),
            Action::Tick { seconds, effort } => {
                self.explorers_mut().for_each(|explorer| explorer.ease(seconds));
                self.run_on(seconds, effort);
            }
            Action::Answered(answered) => {
                let (job, answer) = *answered;
                self.panes_mut().for_each(|pane| pane.player.accept(&job, &answer));
            }
            Action::Look(side, look) => self.look(side, look),
            Action::Edit(edit) => self.edit(edit),
            Action::Guess(guess) => self.guess(guess),
            Action::Notify(notice) => self.notify(notice),
            Action::Dismiss(topic) => self.notices.retain(|notice| notice.topic != topic),
            Action::Show(dialog) => self.show(dialog),
            Action::SetTheme(theme) => self.theme = theme,
            Action::Blank => (self.is_blank, self.run) = (!self.is_blank, None),
        }
        self.settle();
    }

    /// Brings all that follows from the moment up to date.
    fn settle(&mut self) {
        if let Some(race) = &mut self.race {
            race.keep_pace(&mut self.pane.player);
        }
        self.keep_to_range();
        if let Some(notice) = self.pane.player.complaint.take() {
            self.notify(notice);
        }
        if self.progress().is_done || !self.has_transport() {
            self.run = None;
        }
        let options = self.settings.tree_options();
        self.panes_mut().for_each(|pane| pane.refresh(options));
        if !self.has_motion() {
            self.explorers_mut().for_each(Explorer::snap);
        }
    }

    pub fn player(&self) -> &Player {
        &self.pane.player
    }

    pub fn pane(&self, side: Side) -> &Pane {
        self.race.as_ref().filter(|_| side == Side::Rival).map_or(&self.pane, |race| &race.rival)
    }

    pub fn panes(&self) -> impl Iterator<Item = &Pane> {
        std::iter::once(&self.pane).chain(self.race.as_ref().map(|race| &race.rival))
    }

    fn panes_mut(&mut self) -> impl Iterator<Item = &mut Pane> {
        std::iter::once(&mut self.pane).chain(self.race.as_mut().map(|race| &mut race.rival))
    }

    pub fn explorer(&self, side: Side) -> &Explorer {
        if side == Side::Hand { &self.hand.explorer } else { &self.pane(side).explorer }
    }

    fn explorers_mut(&mut self) -> impl Iterator<Item = &mut Explorer> {
        let rival = self.race.as_mut().map(|race| &mut race.rival.explorer);
        [&mut self.pane.explorer, &mut self.hand.explorer].into_iter().chain(rival)
    }

    pub fn snapshot(&self) -> Snapshot {
        match &self.climb {
            None if self.settings.is_by_hand() => Snapshot {
                queens: self.settings.hand.queens.clone(),
                ..Snapshot::of_walk(&self.player().walk)
            },
            Some(climb) => climb.snapshot(self.settings.problem.order),
            None => Snapshot::of_walk(&self.player().walk),
        }
    }

    pub fn is_embedded(&self) -> bool {
        let embedding = self.settings.audience.embedding;
        embedding == Embedding::Always || (embedding == Embedding::Auto && self.is_framed)
    }

    /// Whether the view shows a search that can be stepped.
    pub fn has_transport(&self) -> bool {
        self.settings.view == View::Search || self.race.is_some()
    }

    /// Whether queens slide and the camera eases.
    pub fn has_motion(&self) -> bool {
        !(self.reduced_motion || self.is_hurried())
    }

    pub fn wants_frames(&self) -> bool {
        self.is_running()
            || [Side::Own, Side::Rival, Side::Hand].into_iter().any(|side| self.explorer(side).is_moving())
    }

    /// Up to about `most` jobs whose answers are wanted now. Any other job may be dropped.
    pub fn jobs(&self, most: usize) -> Vec<Job> {
        let needs_counts = self.has_transport() || self.settings.is_practice();
        self.panes()
            .filter(|_| self.climb.is_none() && (needs_counts || !self.is_settled()))
            .flat_map(|pane| pane.player.jobs(most))
            .collect()
    }

    fn look(&mut self, side: Side, look: Look) {
        let target = match (&mut self.race, side) {
            (_, Side::Hand) => return self.look_at_own_moves(look),
            (Some(race), Side::Rival) => {
                let picked = race.rival.explorer.look(look).zip(race.rival.player.timeline());
                picked.map(|(moment, timeline)| Target::Try(timeline.tally_at(&moment).tries))
            }
            _ => self.pane.explorer.look(look).map(Target::Moment),
        };
        if let Some(target) = target.filter(|_| !self.settings.is_practice()) {
            self.order(Move::To(target));
        }
    }

    /// Dialogs speak of the current moment, so it holds still while one is open.
    fn show(&mut self, dialog: Option<Dialog>) {
        if dialog.is_some() {
            self.run = None;
        }
        self.dialog = dialog;
    }

    fn notify(&mut self, notice: Notice) {
        self.notices.retain(|old| old.topic != notice.topic);
        self.notices.push(notice);
    }
}
