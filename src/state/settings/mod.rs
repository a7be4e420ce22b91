//! All that a link brings back, apart from the moment.

mod clashes;
mod display;
mod homework;
mod learn;
mod route;
mod speed;
mod start;
mod textbook;

use std::sync::Arc;

pub use crate::teach::step_range::StepRange;
pub use display::{DisplayMode, Embedding, Theme};
pub use homework::{HomeworkOptions, MOST_NUMBER};
pub use learn::LearnOptions;
pub use route::{Purpose, Route, View};
pub use speed::Speed;
pub use start::StartBoard;
pub use textbook::TextbookStyle;

use super::playback::Stepping;
use crate::problems::InstanceOptions;
use crate::problems::InstanceSearch;
use crate::problems::ProblemKind;
use crate::queens::algorithm::Algorithm;
use crate::queens::code::CodeOptions;
use crate::queens::local::{LocalConfig, LocalMethod};
use crate::queens::measure::{Lineup, Measure};
use crate::queens::notation::{Labels, Naming};
use crate::queens::setup::BoardSetup;
use crate::queens::strategy::Strategy;
use crate::queens::timeline::is_countable;
use crate::search::{Goal, Method, Problem, Space, StepUnit};
use crate::teach::drawn_search::DrawnSearch;
use crate::tree::FigureStyle;
use crate::tree::TreeOptions;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub route: Route,
    pub problem: Problem,
    /// Another problem, which takes the place of queens and shares its goal.
    pub instance: InstanceOptions,
    /// A local method, which takes the place of the problem's tree method.
    pub local: Option<LocalMethod>,
    /// The board of the By hand tab, which a search takes as its pins only when asked.
    pub hand: BoardSetup,
    pub seed: u64,
    pub sideways: u16,
    pub start: StartBoard,
    /// Which thousand runs a local search shows in place of its chart, or 0 for none.
    pub experiment: u8,

    pub learn: LearnOptions,
    pub draw: DrawOptions,
    pub homework: HomeworkOptions,
    /// The Solutions view shows one board for each symmetry class.
    pub is_grouped: bool,
    /// The solution that it shows large, from 1.
    pub solution: u32,
    pub count: CountOptions,
    /// The other search in a race or an overlay.
    pub rival: Strategy,
    /// What the Work tab compares, and what its chart counts.
    pub lineup: Lineup,
    pub measure: Measure,
    pub code: CodeOptions,
    pub display: DisplayMode,
    pub range: StepRange,
    pub labels: Labels,
    pub speed: Speed,
    /// What Back, Step and Run go by.
    pub unit: StepUnit,
    pub tree: TreeOptions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawOptions {
    /// Nothing is said until the end.
    pub is_test: bool,
    /// Each cross must name a queen that attacks its square.
    pub names_attackers: bool,
}

/// Which search is meant. Only a comparison has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Own,
    Rival,
}

/// The settings of the Count view. Each of its tabs has a range of N of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountOptions {
    pub n: u8,
    pub race_n: u8,
    pub huge_n: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            route: Route::Search,
            problem: Problem::new(4),
            instance: InstanceOptions::default(),
            local: None,
            hand: BoardSetup::default(),
            seed: 1,
            sideways: 0,
            start: StartBoard::default(),
            experiment: 0,

            learn: LearnOptions::default(),
            draw: DrawOptions::default(),
            homework: HomeworkOptions::default(),
            is_grouped: false,
            solution: 1,
            count: CountOptions { n: 16, race_n: 14, huge_n: 1_000_000 },
            rival: Strategy::plain(Method::Forward),
            lineup: Lineup::default(),
            measure: Measure::default(),
            code: CodeOptions::default(),
            display: DisplayMode::default(),
            range: StepRange::ALL,
            labels: Labels::default(),
            speed: Speed::default(),
            unit: StepUnit::default(),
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

    pub fn strategy(&self, side: Side) -> Strategy {
        if side == Side::Own { Strategy::of(&self.problem) } else { self.rival }
    }

    pub fn set_strategy(&mut self, strategy: Strategy) {
        (self.problem, self.local) = (strategy.applied_to(&self.problem), None);
    }

    /// Orderings are first shown where they differ most: on the way to the first solution.
    pub fn set_lineup(&mut self, lineup: Lineup) {
        self.lineup = lineup;
        if lineup == Lineup::Orderings {
            self.problem.goal = Goal::First;
        }
    }

    /// The same look, for a tree search of `problem` in the Search view.
    pub fn searching(&self, problem: Problem) -> Self {
        Self {
            route: Route::Search,
            problem,
            local: None,
            start: StartBoard::default(),
            solution: 1,
            ..self.clone()
        }
    }

    /// A board to work on by hand, which takes nothing else from the search.
    pub fn by_hand(&self, hand: BoardSetup) -> Self {
        let (route, problem) = (Route::Hand, Problem::new(self.problem.n));
        Self { route, problem, hand, labels: self.labels, display: self.display, ..Self::default() }
    }

    pub fn space(&self) -> Arc<Space> {
        Space::of_valid(&self.problem)
    }

    /// The rival's search, if both trees can be counted.
    pub fn raced_rival(&self) -> Option<Problem> {
        let rival = self.rival.applied_to(&self.problem);
        (rival.validate().is_ok() && is_countable(&rival) && is_countable(&self.problem)).then_some(rival)
    }

    /// `None` for queens.
    pub fn instance_search(&self) -> Option<InstanceSearch> {
        Some(InstanceSearch { instance: self.instance.instance()?, goal: self.problem.goal })
    }

    pub fn is_about_queens(&self) -> bool {
        self.instance.kind == ProblemKind::Queens
    }

    pub fn drawn_search(&self) -> DrawnSearch {
        self.instance_search().map_or_else(|| DrawnSearch::Queens(self.space()), DrawnSearch::Other)
    }

    /// The style of a tree that a student draws.
    pub fn drawing_style(&self) -> FigureStyle {
        self.instance.instance().map_or(self.tree.style, |instance| instance.style_of_figure(self.tree.style))
    }

    pub fn local_config(&self) -> Option<LocalConfig> {
        let (n, seed, sideways) = (self.problem.n, self.seed, self.sideways);
        Some(LocalConfig { method: self.local?, n, seed, sideways, start: self.start.placing(n) })
    }

    pub fn stepping(&self) -> Stepping {
        // Fine steps are off unless their switch is on screen: in the Code card, or beside the domains.
        let has_switch = match self.algorithm() {
            Algorithm::Tree(Method::Backtrack) => self.code.is_shown,
            algorithm => algorithm == Algorithm::Tree(Method::Arc),
        };
        let is_fine =
            self.code.is_fine && has_switch && self.route == Route::Search && self.unit == StepUnit::Step;
        // A local search has no placements or dead ends to stop at.
        let is_local = self.route == Route::Search && self.local.is_some();
        Stepping { unit: if is_local { StepUnit::Step } else { self.unit }, is_fine }
    }

    pub fn naming(&self) -> Naming {
        Naming::new(self.labels, &self.problem)
    }
}
