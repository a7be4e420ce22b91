//! Two searches on one clock, which counts tries.

use crate::jobs::{Job, Reply};
use crate::queens::snapshot::Snapshot;
use crate::queens::target::Target;
use crate::scene::ViewInput;
use crate::search::{Direction, Moment, Space, StepUnit};
use crate::state::playback::{Computed, Stepping};
use crate::state::tree_view::Wishes;
use crate::state::{
    Context, Move, Notice, Pane, Playback, Progress, Screen, Settings, Shared, Side, TreeViewState,
};

/// The clock of a race that was sent to its end, until both trees are counted.
const AT_THE_END: u64 = u64::MAX;

#[derive(Clone, Default)]
pub struct RaceState {
    /// `None` unless it is on show and both trees can be counted.
    pub race: Option<Race>,
}

#[derive(Clone)]
pub struct Race {
    pub own: Pane,
    pub rival: Pane,
    /// `None` while the first search has been sent somewhere, and the clock is to follow it there.
    clock: Option<u64>,
}

impl Screen for RaceState {
    fn on_settings(&mut self, Context { settings, .. }: &mut Context) {
        let Some(rival) = settings.raced_rival() else { return self.leave() };
        let race = self.race.get_or_insert_with(|| Race {
            own: Pane::new(settings.space()),
            rival: Pane::new(Space::of_valid(&rival)),
            clock: None,
        });
        // A new rival catches up with the first search.
        if race.own.show(&settings.problem) | race.rival.show(&rival) {
            race.clock = None;
        }
        race.keep_pace();
    }

    fn leave(&mut self) {
        self.race = None;
    }

    fn jobs(&self, most: usize) -> Vec<Job> {
        self.race.iter().flat_map(|race| race.jobs(most)).collect()
    }

    fn accept(&mut self, reply: &Reply, _: &mut Context) {
        self.race.iter_mut().for_each(|race| race.accept(reply));
    }

    fn playback(&self) -> Option<&dyn Playback> {
        Some(self.race.as_ref()?)
    }

    fn playback_mut(&mut self) -> Option<&mut dyn Playback> {
        Some(self.race.as_mut()?)
    }

    fn trees(&self) -> Vec<&TreeViewState> {
        self.race.iter().flat_map(|race| [&*race.own.tree_view, &*race.rival.tree_view]).collect()
    }

    fn refresh_trees(&mut self, settings: &Settings) -> Vec<&mut Shared<TreeViewState>> {
        let panes = self.race.iter_mut().flat_map(|race| [&mut race.own, &mut race.rival]);
        panes.map(|pane| pane.refresh(Wishes::new(settings.tree, settings))).collect()
    }

    fn view_input(&mut self, side: Side, input: ViewInput, context: &mut Context) {
        let Some(Race { own, rival, .. }) = &mut self.race else { return };
        let target = match side {
            Side::Own => own.tree_view.apply(input).map(Moment::tried).map(Target::Moment),
            Side::Rival => {
                let picked = rival.tree_view.apply(input).map(Moment::tried).zip(rival.search.timeline());
                picked.map(|(moment, timeline)| Target::Try(timeline.tally_at(&moment).tries))
            }
        };
        if let Some(target) = target {
            context.go_to(target);
        }
    }
}

impl Race {
    pub fn pane(&self, side: Side) -> &Pane {
        if side == Side::Own { &self.own } else { &self.rival }
    }

    pub fn searches(&self) -> [&Computed; 2] {
        [&self.own.search, &self.rival.search]
    }

    /// Brings both searches to the clock, as far as they have been counted.
    fn keep_pace(&mut self) {
        let own = &self.own.search;
        let own_tries = own.walk.tally().filter(|_| own.is_settled()).map(|tally| tally.tries);
        let Some(clock) = self.clock.or(own_tries) else { return };
        let clock = clock.min(self.progress().last.unwrap_or(u64::MAX));
        let is_own_in_place = self.clock.is_none() || own_tries == Some(clock);
        self.clock = Some(clock);
        go_to_time(&mut self.rival.search, clock);
        if !is_own_in_place {
            go_to_time(&mut self.own.search, clock);
        }
    }
}

impl Playback for Race {
    fn queens_snapshot(&self) -> Option<Snapshot> {
        self.own.search.queens_snapshot()
    }

    fn computed(&self) -> Vec<&Computed> {
        self.searches().into()
    }

    fn progress(&self) -> Progress {
        let [own, rival] = self.searches().map(|search| Some(search.timeline()?.total.tries));
        Progress {
            first: 0,
            now: self.clock.filter(|&clock| clock < AT_THE_END),
            last: own.zip(rival).map(|(own, rival)| own.max(rival)),
            is_done: self.searches().iter().all(|search| search.walk.is_done()),
        }
    }

    /// The first search's moment. Once the clock is past that search's end, it is the clock's number of tries.
    fn place(&self) -> Target {
        let own = &self.own.search;
        match (self.clock, own.walk.tally()) {
            (Some(AT_THE_END), _) => Target::End,
            (Some(clock), Some(tally)) if own.walk.is_done() && clock > tally.tries => Target::Try(clock),
            _ => own.place(),
        }
    }

    fn perform(&mut self, how: Move, _: Stepping) {
        let now = self.clock.unwrap_or(0);
        self.clock = match how {
            Move::Once(direction) => {
                return self.perform(Move::By(direction, StepUnit::Try, 1), Stepping::default());
            }
            Move::By(Direction::Forward, StepUnit::Try, tries) => Some(now.saturating_add(tries)),
            Move::By(Direction::Back, StepUnit::Try, tries) => Some(now.saturating_sub(tries)),
            Move::By(direction, StepUnit::Solution, _) => {
                let times =
                    self.searches().into_iter().filter_map(|search| solution_time(search, now, direction));
                Some(match direction {
                    Direction::Forward => times.min().unwrap_or(AT_THE_END),
                    Direction::Back => times.max().unwrap_or(0),
                })
            }
            Move::To(Target::Try(tries)) => Some(tries),
            Move::To(Target::End) => Some(AT_THE_END),
            _ => {
                self.own.search.perform(how, Stepping::default());
                None
            }
        };
        self.keep_pace();
    }

    fn open(&mut self, target: Target) {
        if let Target::Moment(_) | Target::At(_) = target {
            self.own.search.open(target);
            self.clock = None;
            return self.keep_pace();
        }
        self.perform(Move::To(target), Stepping::default());
    }

    fn run(&mut self, _: StepUnit, stops: u64, effort: u32) {
        self.perform(
            Move::By(Direction::Forward, StepUnit::Try, stops.min(effort.into())),
            Stepping::default(),
        );
    }

    fn target_at(&self, number: u64) -> Target {
        Target::Try(number)
    }

    fn take_notice(&mut self) -> Option<Notice> {
        self.own.search.take_notice()
    }

    fn is_seeking(&self) -> bool {
        self.own.search.is_seeking()
    }

    fn stop_seeking(&mut self) {
        self.own.search.stop_seeking();
    }

    fn is_settled(&self) -> bool {
        self.own.search.is_settled() && self.progress().last.is_some()
    }

    fn jobs(&self, most: usize) -> Vec<Job> {
        self.searches().iter().flat_map(|search| search.jobs(most)).collect()
    }

    fn accept(&mut self, reply: &Reply) {
        self.own.search.accept(reply);
        self.rival.search.accept(reply);
        self.keep_pace();
    }
}

fn go_to_time(search: &mut Computed, clock: u64) {
    if let Some(total) = search.timeline().map(|timeline| timeline.total.tries) {
        search.go(if clock < total { Target::Try(clock) } else { Target::End });
    }
}

/// The tries at a search's nearest solution before or after `now`.
fn solution_time(search: &Computed, now: u64, direction: Direction) -> Option<u64> {
    let (timeline, found) = (search.timeline()?, search.walk.tally()?.solutions);
    let time = |number| Some(timeline.tally_at(&timeline.solution(number)?).tries);
    match direction {
        Direction::Forward => time(found + 1),
        Direction::Back => time(found).filter(|&time| time < now).or_else(|| time(found.checked_sub(1)?)),
    }
}
