//! What the keys that work anywhere mean at this moment.

use super::{Action, Model, Speed};
use crate::choice::Choice;
use crate::queens::target::Target;
use crate::scene::{Relative, ViewInput};
use crate::search::{Direction, StepUnit};
use crate::state::compare::EstimateAction;
use crate::state::count::{HugeAction, HugeBoard, SeriesAction};
use crate::state::dialogs::{DialogAction, DialogKind};
use crate::state::learn::{DraftAction, LearnAction};
use crate::state::solutions::GalleryAction;
use crate::state::try_it::{BoardEdit, DrawAction, HandAction};
use crate::state::{Move, Route, Side};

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
        if self.is_showing_qr() {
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
        self.screen_action(shortcut).or_else(|| match shortcut {
            Shortcut::Blank if self.settings.display.is_presenting || self.is_blank => Some(Action::Blank),
            Shortcut::AddToTalk if !self.is_embedded() => Some(Action::Draft(DraftAction::Add)),
            Shortcut::Help => Some(Action::Dialog(DialogAction::Open(DialogKind::Help))),
            Shortcut::Camera(input) if !screen.trees().is_empty() => Some(Action::View(Side::Own, input)),
            _ if self.has_transport() && !self.is_held_still() => self.transport_action(shortcut),
            _ => None,
        })
    }

    /// The key's direction, if it would step past a framed page's range or lesson. The key then goes to the deck.
    pub fn way_out(&self, shortcut: Shortcut) -> Option<Direction> {
        let Shortcut::Step(direction) = shortcut else { return None };
        if self.is_showing_qr() {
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

    /// What a key does on this screen, apart from the transport and a tree's camera.
    fn screen_action(&self, shortcut: Shortcut) -> Option<Action> {
        let screens = &self.screens;
        Some(match (self.settings.route, shortcut) {
            (Route::Estimate, Shortcut::RunOrPause) => Action::Estimate(EstimateAction::RunOrPause),
            (Route::Estimate, Shortcut::Step(Direction::Forward)) => {
                Action::Estimate(EstimateAction::ProbeOnce)
            }
            (Route::Estimate, Shortcut::Start) => Action::Estimate(EstimateAction::Reset),
            (Route::Hand, Shortcut::Undo) => Action::Hand(HandAction::Edit(BoardEdit::Undo)),
            (Route::Hand, Shortcut::Redo) => Action::Hand(HandAction::Edit(BoardEdit::Redo)),
            (Route::Draw | Route::OwnHomework, Shortcut::Undo) => Action::Draw(DrawAction::Undo),
            (Route::Solutions, Shortcut::Step(way) | Shortcut::Solution(way))
                if screens.gallery.chosen.is_some() =>
            {
                Action::Gallery(GalleryAction::Step(way))
            }
            (Route::Count, Shortcut::RunOrPause) if screens.series.unfinished().is_some() => {
                Action::Series(SeriesAction::CountOrPause)
            }
            (Route::Huge, _) if screens.huge.camera.is_some() => {
                Action::View(Side::Own, huge_board_input(shortcut)?)
            }
            (Route::Huge, Shortcut::RunOrPause) if !screens.huge.solving.is_pending() => {
                Action::Huge(HugeAction::Solve)
            }
            _ => return None,
        })
    }

    fn transport_action(&self, shortcut: Shortcut) -> Option<Action> {
        Some(match shortcut {
            Shortcut::RunOrPause => Action::RunOrPause,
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
        self.changed(|settings| settings.speed = speed)
    }
}

fn huge_board_input(shortcut: Shortcut) -> Option<ViewInput> {
    Some(match shortcut {
        Shortcut::Step(Direction::Forward) | Shortcut::Solution(Direction::Forward) => {
            ViewInput::Focus(Some(Relative::Next))
        }
        Shortcut::Step(_) | Shortcut::Solution(_) => ViewInput::Focus(Some(Relative::Previous)),
        Shortcut::Camera(ViewInput::Zoom(factor, _)) => ViewInput::Zoom(
            if factor > 1.0 { HugeBoard::ZOOM_STEP } else { 1.0 / HugeBoard::ZOOM_STEP },
            None,
        ),
        Shortcut::Camera(input) => input,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(link: &str, is_framed: bool) -> Model {
        let mut model = Model::default();
        model.device.is_framed = is_framed;
        model.update(Action::OpenAddress(link.to_owned()));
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
