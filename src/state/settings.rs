use super::{Audience, CountOptions, Layout};
use crate::algorithm::Algorithm;
use crate::code::CodeOptions;
use crate::local::{LocalMethod, Recipe};
use crate::notation::{Labels, Naming};
use crate::search::{Method, Problem, Stride};
use crate::tree::{Shape, TreeOptions};

/// All that a link brings back, apart from the moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub view: View,
    pub problem: Problem,
    /// A local method, which takes the place of the problem's tree method.
    pub local: Option<LocalMethod>,
    /// The board of the By hand part, which a search takes as its pins only when asked.
    pub hand: Layout,
    pub seed: u64,
    pub sideways: u16,
    pub part: Part,
    pub task: Task,
    /// The Solutions view shows one board for each symmetry class.
    pub is_grouped: bool,
    /// The solution that it shows large, from 1.
    pub solution: u32,
    pub count: CountOptions,
    /// The other method in a race.
    pub rival: Method,
    pub code: CodeOptions,
    pub audience: Audience,
    pub labels: Labels,
    pub speed: Speed,
    /// What Back, Step and Run go by.
    pub stride: Stride,
    pub tree: TreeOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Search,
    Compare,
    Try,
    Solutions,
    Count,
}

/// The parts of the Try it view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Hand,
    Check,
    Practise,
}

/// The parts of the Compare view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Race,
    Work,
    Estimate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    PerSecond(f64),
    /// As fast as the machine goes.
    Top,
}

/// A matter of the room and the reader, so it stays in the browser and out of links.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Contrast,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            view: View::Search,
            problem: Problem::new(4),
            local: None,
            hand: Layout::default(),
            seed: 1,
            sideways: 0,
            part: Part::Race,
            task: Task::Hand,
            is_grouped: false,
            solution: 1,
            count: CountOptions::default(),
            rival: Method::Forward,
            code: CodeOptions::default(),
            audience: Audience::default(),
            labels: Labels::default(),
            speed: Speed::PerSecond(2.0),
            stride: Stride::default(),
            tree: TreeOptions::default(),
        }
    }
}

impl Settings {
    pub const MOST_SIDEWAYS: u64 = 1_000;

    pub fn algorithm(&self) -> Algorithm {
        self.local.map_or(Algorithm::Tree(self.problem.method), Algorithm::Local)
    }

    pub fn set_algorithm(&mut self, algorithm: Algorithm) {
        (self.problem.method, self.local) = match algorithm {
            Algorithm::Tree(method) => (method, None),
            Algorithm::Local(method) => (Method::Backtrack, Some(method)),
        };
    }

    pub fn is_by_hand(&self) -> bool {
        (self.view, self.task) == (View::Try, Task::Hand)
    }

    pub fn is_practice(&self) -> bool {
        (self.view, self.task) == (View::Try, Task::Practise)
    }

    /// Whether the view has anything to do with the chosen method.
    pub fn uses_method(&self) -> bool {
        matches!(self.view, View::Search | View::Compare) || self.is_practice()
    }

    /// The problem whose tree this view needs.
    pub fn searched(&self) -> Problem {
        match self.problem.method {
            // Its next queen may be on another board, which cannot be guessed on this one.
            Method::Breadth if self.is_practice() => {
                Problem { method: Method::Bounded, ..self.problem.clone() }
            }
            _ => self.problem.clone(),
        }
    }

    /// In practice the tree gives nothing away, not even by the room that it leaves.
    pub fn tree_options(&self) -> TreeOptions {
        if self.is_practice() {
            TreeOptions { shape: Shape::Folded, ..TreeOptions::default() }
        } else {
            self.tree
        }
    }

    pub fn recipe(&self) -> Option<Recipe> {
        Some(Recipe {
            method: self.local.filter(|_| self.view == View::Search)?,
            n: self.problem.n,
            seed: self.seed,
            sideways: self.sideways,
        })
    }

    /// Whether Back and Step go through the safety test.
    pub fn has_fine_grain(&self) -> bool {
        self.code.is_fine
            && self.view == View::Search
            && self.stride == Stride::Step
            && self.algorithm() == Algorithm::Tree(Method::Backtrack)
    }

    pub fn naming(&self) -> Naming {
        Naming::new(self.labels, &self.problem)
    }
}

impl Speed {
    /// Whether steps come too quickly for motion to explain anything.
    pub fn is_fast(self) -> bool {
        !matches!(self, Self::PerSecond(rate) if rate <= 10.0)
    }
}
