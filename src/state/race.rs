//! Two searches on one clock, which counts tries.

use super::{Move, Pane, Player, Progress, Settings, Target};
use crate::search::{Direction, Problem, Space, Stride};
use crate::timeline::is_countable;

/// The clock of a race that was sent to its end, until both trees are counted.
const AT_THE_END: u64 = u64::MAX;

#[derive(Clone, Debug)]
pub struct Race {
    pub rival: Pane,
    /// `None` while the page's own search has been sent somewhere, and the clock is to follow it there.
    clock: Option<u64>,
}

impl Race {
    /// The rival's search, if both trees can be counted.
    pub fn rival_of(settings: &Settings) -> Option<Space> {
        let rival = Problem { method: settings.rival, ..settings.problem.clone() };
        (is_countable(&rival) && is_countable(&settings.problem)).then(|| Space::new(&rival).ok())?
    }

    pub fn new(rival: Space) -> Self {
        Self { rival: Pane::new(rival), clock: None }
    }

    /// Another rival takes the old one's place on screen, and catches up with the page's own search.
    pub fn set_rival(&mut self, rival: Space) {
        if rival.problem != self.rival.player.space().problem {
            self.rival.replace(rival);
            self.clock = None;
        }
    }

    pub fn progress(&self, own: &Player) -> Progress {
        let total = |player: &Player| Some(player.timeline()?.total.tries);
        let last = total(own).zip(total(&self.rival.player)).map(|(own, rival)| own.max(rival));
        let is_done = own.walk.is_done() && self.rival.player.walk.is_done();
        Progress { first: 0, now: self.clock.filter(|&clock| clock < AT_THE_END), last, is_done }
    }

    /// Where the clock stands, if the page's own search has ended and so cannot tell it.
    pub fn overtime(&self, own: &Player) -> Option<Target> {
        let (clock, tally) = (self.clock?, own.walk.tally()?);
        let place = if clock == AT_THE_END { Target::End } else { Target::Try(clock) };
        (own.walk.is_done() && clock > tally.tries).then_some(place)
    }

    pub fn make(&mut self, own: &mut Player, how: Move) {
        let now = self.clock.unwrap_or(0);
        self.clock = match how {
            Move::Once(direction) => return self.make(own, Move::By(direction, Stride::Try, 1)),
            Move::By(Direction::Forward, Stride::Try, tries) => Some(now.saturating_add(tries)),
            Move::By(Direction::Back, Stride::Try, tries) => Some(now.saturating_sub(tries)),
            Move::By(direction, Stride::Solution, _) => {
                let times = [&*own, &self.rival.player]
                    .into_iter()
                    .filter_map(|player| solution_time(player, now, direction));
                Some(if direction == Direction::Forward {
                    times.min().unwrap_or(AT_THE_END)
                } else {
                    times.max().unwrap_or(0)
                })
            }
            Move::To(Target::Try(tries)) => Some(tries),
            Move::To(Target::End) => Some(AT_THE_END),
            _ => {
                own.make(how, Stride::Step);
                None
            }
        };
    }

    /// Brings both searches to the clock, as far as they have been counted.
    pub fn keep_pace(&mut self, own: &mut Player) {
        let own_tries = own.walk.tally().filter(|_| own.is_settled()).map(|tally| tally.tries);
        let Some(clock) = self.clock.or(own_tries) else { return };
        let clock = clock.min(self.progress(own).last.unwrap_or(u64::MAX));
        let is_own_in_place = self.clock.is_none() || own_tries == Some(clock);
        self.clock = Some(clock);
        go_to_time(&mut self.rival.player, clock);
        if !is_own_in_place {
            go_to_time(own, clock);
        }
    }
}

fn go_to_time(player: &mut Player, clock: u64) {
    if let Some(total) = player.timeline().map(|timeline| timeline.total.tries) {
        player.go(if clock < total { Target::Try(clock) } else { Target::End });
    }
}

/// The tries at a search's nearest solution before or after `now`.
fn solution_time(player: &Player, now: u64, direction: Direction) -> Option<u64> {
    let (timeline, found) = (player.timeline()?, player.walk.tally()?.solutions);
    let time = |number| Some(timeline.tally_at(&timeline.solution(number)?).tries);
    match direction {
        Direction::Forward => time(found + 1),
        Direction::Back => time(found).filter(|&time| time < now).or_else(|| time(found.checked_sub(1)?)),
    }
}
