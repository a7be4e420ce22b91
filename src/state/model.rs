use super::{Action, Dialog, Move, Notice, Pane, Player, Settings, Speed, Target, Theme, link};
use crate::search::{Goal, Space};
use crate::work::Job;

/// The whole state of the page.
#[derive(Clone, Debug)]
pub struct Model {
    pub settings: Settings,
    pub pane: Pane,
    /// While running: the part of a stop that the clock has earned and the walk has not taken yet.
    run: Option<f64>,
    is_scrubbing: bool,
    /// Rises with every order to go somewhere, so a script can tell that its own was overtaken.
    pub orders: u64,
    pub notices: Vec<Notice>,
    pub dialog: Option<Dialog>,
    pub theme: Theme,
    pub reduced_motion: bool,
}

impl Default for Model {
    fn default() -> Self {
        let settings = Settings::default();
        let mut pane = Pane::new(Space::new(&settings.problem).expect("the default problem is valid"));
        pane.refresh(settings.tree);
        let (notices, theme) = (Vec::new(), Theme::default());
        Self {
            settings,
            pane,
            run: None,
            is_scrubbing: false,
            orders: 0,
            notices,
            dialog: None,
            theme,
            reduced_motion: false,
        }
    }
}

impl Model {
    pub fn update(&mut self, action: Action) {
        match action {
            Action::Open(text) => self.open(&text),
            Action::Configure(settings) => self.configure(*settings),
            Action::Move(how) => self.make(how),
            Action::Scrub(step) => {
                if let Some(step) = step {
                    self.make(Move::To(Target::Step(step)));
                }
                self.is_scrubbing = step.is_some();
            }
            Action::Run => self.start_run(),
            Action::Pause => self.interrupt(),
            Action::Tick { seconds, effort } => self.tick(seconds, effort),
            Action::Answered(answered) => self.pane.player.accept(&answered.0, &answered.1),
            Action::Look(look) => {
                if let Some(target) = self.pane.look(look) {
                    self.make(Move::To(target));
                }
            }
            Action::Notify(notice) => self.notify(notice),
            Action::Dismiss(topic) => self.notices.retain(|notice| notice.topic != topic),
            Action::Show(dialog) => self.show(dialog),
            Action::SetTheme(theme) => self.theme = theme,
        }
        if let Some(notice) = self.pane.player.complaint.take() {
            self.notify(notice);
        }
        if self.player().walk.is_done() {
            self.run = None;
        }
        self.pane.refresh(self.settings.tree);
        if !self.has_motion() {
            self.pane.explorer.snap();
        }
    }

    pub fn player(&self) -> &Player {
        &self.pane.player
    }

    pub fn is_running(&self) -> bool {
        self.run.is_some()
    }

    /// Whether there is something for Pause to stop.
    pub fn is_busy(&self) -> bool {
        self.is_running() || self.player().wait.is_some()
    }

    /// Whether moments go by too quickly to be read.
    pub fn is_hurried(&self) -> bool {
        (self.is_running() && self.settings.speed.is_fast())
            || self.is_scrubbing
            || self.player().wait.is_some()
    }

    /// Whether queens slide and the camera eases.
    pub fn has_motion(&self) -> bool {
        !(self.reduced_motion || self.is_hurried())
    }

    pub fn wants_frames(&self) -> bool {
        self.is_running() || self.pane.explorer.is_moving()
    }

    /// Up to about `most` jobs whose answers are wanted now. Any other job may be dropped.
    pub fn jobs(&self, most: usize) -> Vec<Job> {
        self.player().jobs(most)
    }

    /// The fragment of this moment's link, without the `#`.
    pub fn link(&self) -> String {
        link::write(&self.settings, link::place_of(self.player()))
    }

    fn open(&mut self, text: &str) {
        let link = match link::read(text) {
            Ok(link) => link,
            Err(notice) => return self.notify(notice),
        };
        self.interrupt();
        self.notices = link.notices;
        self.configure(link.settings);
        self.pane.explorer.reset();
        let player = &mut self.pane.player;
        let Target::Moment(asked) = link.target else { return player.go(link.target) };
        let moment = player.space().nearest(&asked);
        player.go(Target::Moment(moment));
        // A path opens without any counting, so a search for the first solution is taken to get that far.
        if player.wait.is_some() && player.space().problem.goal == Goal::First {
            player.land(moment);
        }
        if player.walk.moment() != asked {
            let (given, used) = (link::spell(&asked), format!("“{}”", link::spell(&player.walk.moment())));
            self.notify(Notice::bad_value("at", &given, "a path that this search takes", &used));
        }
    }

    fn configure(&mut self, settings: Settings) {
        if settings.problem != self.settings.problem {
            match Space::new(&settings.problem) {
                Ok(space) => self.pane.replace(space),
                Err(error) => return self.notify(Notice::new("problem", format!("Cannot search: {error}."))),
            }
            self.orders += 1;
        }
        self.settings = settings;
    }

    fn interrupt(&mut self) {
        self.orders += 1;
        self.run = None;
        self.is_scrubbing = false;
        self.pane.player.wait = None;
    }

    fn make(&mut self, how: Move) {
        self.interrupt();
        self.notices.retain(|notice| !matches!(notice.topic, "step" | "solution" | "at"));
        self.pane.player.make(how, self.settings.stride);
    }

    fn start_run(&mut self) {
        self.interrupt();
        if self.player().walk.is_done() {
            self.pane.player.go(Player::START);
        }
        // The first stop is already earned, so that Run answers at once at any speed.
        self.run = Some(1.0);
    }

    fn tick(&mut self, seconds: f64, effort: u32) {
        self.pane.explorer.ease(seconds);
        let (Some(earned), None) = (&mut self.run, self.pane.player.wait) else { return };
        let stops = match self.settings.speed {
            Speed::Top => u64::MAX,
            Speed::PerSecond(rate) => {
                let due = *earned + rate * seconds;
                *earned = due.fract();
                due as u64
            }
        };
        if stops > 0 {
            self.pane.player.run(self.settings.stride, stops, effort);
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
