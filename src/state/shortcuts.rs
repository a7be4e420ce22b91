//! What the keys that work anywhere mean at this moment.

use super::dialogs::{DialogAction, DialogKind};
use super::learn::{DraftAction, LearnAction};
use super::{Action, Model, Move, Side, Speed, Target};
use crate::choice::Choice;
use crate::figure::view_input::ViewInput;
use crate::search::{Direction, StepUnit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    RunOrPause,
    Step(Direction),
    Start,
    End,
    SkipBranch,
    Up,
    Solution(Direction),
    Faster,
    Slower,
    Camera(ViewInput),
    Undo,
    Redo,
    Blank,
    AddToTalk,
    Help,
}

impl Model {
    /// `None` if the key has nothing to do here, and so is left to the browser.
    pub fn action_for(&self, shortcut: Shortcut) -> Option<Action> {
        if self.is_presenting_code() {
            return match shortcut {
                Shortcut::Step(_) if !self.is_blank => Some(Action::Dialog(DialogAction::Close)),
                Shortcut::Step(_) | Shortcut::Blank => Some(Action::Blank),
                _ => None,
            };
        }
        if let (Some(_), Shortcut::Step(direction)) = (self.lesson(), shortcut) {
            return Some(Action::Learn(LearnAction::Turn(direction)));
        }
        let screen = self.screen();
        screen.shortcut(shortcut).or_else(|| match shortcut {
            Shortcut::Blank if self.settings.display.is_presenting || self.is_blank => Some(Action::Blank),
            Shortcut::AddToTalk if !self.is_embedded() => Some(Action::Draft(DraftAction::Add)),
            Shortcut::Help => Some(Action::Dialog(DialogAction::Open(DialogKind::Help))),
            Shortcut::Camera(input) if !screen.trees().is_empty() => Some(Action::View(Side::Own, input)),
            _ if self.has_transport() && !self.is_held_still() => self.transport_action(shortcut),
            _ => None,
        })
    }

    /// The way in which the key would step out of a framed page's range. Such a key is the slide deck's.
    pub fn way_out(&self, shortcut: Shortcut) -> Option<Direction> {
        let Shortcut::Step(direction) = shortcut else { return None };
        if self.is_presenting_code() {
            return None;
        }
        if self.lesson().is_some() {
            return (self.device.is_framed && !self.can_turn(direction)).then_some(direction);
        }
        let progress = self.progress();
        let is_at_end = match direction {
            Direction::Forward => progress.is_done,
            Direction::Back => progress.now == Some(progress.first),
        };
        let is_idle = !self.is_busy() && !self.is_blank;
        (self.device.is_framed && self.has_transport() && is_idle && is_at_end).then_some(direction)
    }

    fn transport_action(&self, shortcut: Shortcut) -> Option<Action> {
        Some(match shortcut {
            Shortcut::RunOrPause if self.is_busy() => Action::Pause,
            Shortcut::RunOrPause => Action::Run,
            Shortcut::Step(direction) => Action::Move(Move::Once(direction)),
            Shortcut::Start => Action::Move(Move::To(Target::START)),
            Shortcut::End => Action::Move(Move::To(Target::End)),
            Shortcut::SkipBranch => Action::Move(Move::SkipBranch),
            Shortcut::Up => Action::Move(Move::Up),
            Shortcut::Solution(direction) => Action::Move(Move::By(direction, StepUnit::Solution, 1)),
            Shortcut::Faster => self.change_speed(1),
            Shortcut::Slower => self.change_speed(-1),
            _ => return None,
        })
    }

    fn change_speed(&self, by: isize) -> Action {
        let speeds = Speed::all();
        let index = speeds.iter().position(|&speed| speed == self.settings.speed).unwrap_or(0);
        let speed = speeds[index.saturating_add_signed(by).min(speeds.len() - 1)];
        self.settings.changed(|settings| settings.speed = speed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(link: &str, is_framed: bool) -> Model {
        let mut model = Model::default();
        model.device.is_framed = is_framed;
        model.update(Action::Open(link.to_owned()));
        model
    }

    #[test]
    fn only_a_presentation_is_blanked() {
        assert!(opened("", false).action_for(Shortcut::Blank).is_none());
        assert!(matches!(opened("present=1", false).action_for(Shortcut::Blank), Some(Action::Blank)));
    }

    #[test]
    fn a_step_leaves_a_frame_only_past_an_end_of_the_range() {
        let ways_out = |step: u64, is_framed| {
            let model = opened(&format!("from=3&to=5&step={step}"), is_framed);
            [Direction::Back, Direction::Forward].map(|way| model.way_out(Shortcut::Step(way)).is_some())
        };
        assert_eq!([3, 4, 5].map(|step| ways_out(step, true)), [[true, false], [false; 2], [false, true]]);
        assert_eq!(ways_out(5, false), [false; 2]);
    }
}
