//! The Solutions view: every solution of one board, and which of them is chosen.
//!
//! It shows millions of boards but stores none. Workers search for the first solution of each symmetry
//! class, and count how many of its images fall in each small branch and on each square. To show a board, the page searches
//! only its branch again. The list is mapped onto an element of at most 4 million pixels, which every browser can scroll.

use super::kept::{ChosenSolution, Shelf};
use super::{Context, Link, Notice, Screen, Settings, Shared};
use crate::board::Symmetry;
use crate::jobs::{Job, Reply};
use crate::prose::grouped;
use crate::queens::symmetry::{Grouping, IndexSlice, MAX_INDEXED_N, Solution, SolutionIndex};
use crate::queens::target::Target;
use crate::search::{Direction, Moment, Problem};

/// Up to here an index takes less than a frame, which is sooner than a worker could answer.
const MAX_INSTANT_N: u8 = 10;

#[derive(Clone, Default)]
pub struct Gallery {
    /// `None` for a board that is too large.
    pub index: Option<Shared<SolutionIndex>>,
    pub grouping: Grouping,
    /// A link names the board as it is shown; how it was turned to get there is only for the motion.
    pub chosen: Option<(Solution, Symmetry)>,
}

#[derive(Clone, Copy, Debug)]
pub enum GalleryAction {
    /// Chooses a solution or a class by its number, from 0.
    Pick(u32),
    /// Chooses the next or the previous one.
    Step(Direction),
    Turn,
    Flip,
    ShowImage(Symmetry),
    ShowInSearch,
}

impl Gallery {
    pub fn update(&mut self, action: GalleryAction, context: &mut Context) {
        let Some((index, (solution, symmetry))) = self.index.as_ref().zip(self.chosen) else { return };
        let pick = |number: u32| {
            index.boards(self.grouping, number..number + 1).pop().map(|board| (board, Symmetry::default()))
        };
        let now = || index.number_of(self.grouping, solution);
        let chosen = match action {
            GalleryAction::Pick(number) => pick(number),
            GalleryAction::Step(Direction::Forward) => pick(now() + 1),
            GalleryAction::Step(Direction::Back) => pick(now().saturating_sub(1)),
            GalleryAction::Turn => Some((solution, symmetry.turned())),
            GalleryAction::ShowImage(image) => Some((solution, image)),
            GalleryAction::Flip => Some((solution, symmetry.flipped())),
            GalleryAction::ShowInSearch => {
                return context.open(search_for(&solution.image(symmetry), context.settings));
            }
        };
        if let Some(chosen) = chosen {
            self.chosen = Some(chosen);
            let number = number(index, chosen);
            context.shelf.solutions.put(ChosenSolution { n: index.n, number });
            context.configure(|settings| settings.solution = number);
        }
    }

    /// Chooses the solution that the settings name, once they have all been counted.
    fn choose_as_set(&mut self, context: &mut Context) {
        let Some(index) = self.index.as_ref().filter(|index| index.is_complete()) else { return };
        let wanted = context.settings.solution;
        let total = index.total(Grouping::Solutions);
        if wanted > total && total > 0 {
            let last = grouped(total.into());
            let allowed = format!("from 1 to {last} on this board");
            context.configure(|settings| settings.solution = total);
            context.notify(Notice::bad_value("solution", &wanted.to_string(), &allowed, &last));
        } else if self.chosen.is_none_or(|chosen| number(index, chosen) != wanted) {
            let board = index.boards(Grouping::Solutions, wanted - 1..wanted).pop();
            self.chosen = board.map(|board| (board, Symmetry::default()));
        }
    }
}

/// The number of the board that is shown, from 1.
fn number(index: &SolutionIndex, (solution, symmetry): (Solution, Symmetry)) -> u32 {
    index.number_of(Grouping::Solutions, solution.image(symmetry)) + 1
}

/// A solution's path belongs to plain backtracking; the settings that only change the look are kept.
fn search_for(solution: &Solution, kept: &Settings) -> Link {
    let moment = Moment::tried(solution.columns().iter().copied().collect());
    Link::new(kept.searching(Problem::new(kept.problem.n)), Target::At(moment))
}

impl Screen for Gallery {
    fn on_settings(&mut self, context: &mut Context) {
        let n = context.settings.problem.n;
        if self.index.as_ref().is_none_or(|index| index.n != n) {
            let start = if n <= MAX_INSTANT_N { SolutionIndex::at_once } else { SolutionIndex::new };
            self.index = (n <= MAX_INDEXED_N).then(|| start(n).into());
            self.chosen = None;
        }
        self.grouping = if context.settings.is_grouped { Grouping::Classes } else { Grouping::Solutions };
        self.choose_as_set(context);
    }

    fn resize(&mut self, _: &Settings, new: &mut Settings, shelf: &Shelf) {
        new.solution = shelf.solutions.get(&new.problem.n.to_string()).map_or(1, |chosen| chosen.number);
    }

    fn jobs(&self, most: usize) -> Vec<Job> {
        self.index.iter().flat_map(|index| &index.missing).take(most).cloned().map(Job::from).collect()
    }

    fn accept(&mut self, reply: &Reply, context: &mut Context) {
        if let Some((index, (slice, counts))) = self.index.as_mut().zip(reply.to::<IndexSlice>()) {
            index.add(slice, counts);
            self.choose_as_set(context);
        }
    }
}
