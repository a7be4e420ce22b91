//! What the keys that work anywhere mean at this moment.

use super::dialogs::{DialogAction, DialogKind};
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
    Help,
}

impl Model {
    /// `None` if the key has nothing to do here, and so is left to the browser.
    pub fn action_for(&self, shortcut: Shortcut) -> Option<Action> {
        let screen = self.screen();
        screen.shortcut(shortcut).or_else(|| match shortcut {
            Shortcut::Blank => Some(Action::Blank),
            Shortcut::Help => Some(Action::Dialog(DialogAction::Open(DialogKind::Help))),
            Shortcut::Camera(input) if !screen.trees().is_empty() => Some(Action::View(Side::Own, input)),
            _ if self.has_transport() => self.transport_action(shortcut),
            _ => None,
        })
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
