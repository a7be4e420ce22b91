//! All that a link brings back, apart from the moment.

mod clashes;
mod display;
mod speed;
mod views;

use std::sync::Arc;

pub use display::{DisplayMode, Embedding, StepRange, Theme};
pub use speed::Speed;
pub use views::{CompareTab, CountTab, TryTab, View};

use super::learn::LearnOptions;
use super::playback::Stepping;
use super::search::StartBoard;
use super::try_it::DrawOptions;
use super::try_it::homework::HomeworkOptions;
use super::{Action, Side};
use crate::figure::tree::TreeOptions;
use crate::search::{Goal, Method, Problem, Space, StepUnit};
use crate::solvers::algorithm::Algorithm;
use crate::solvers::local::{LocalConfig, LocalMethod};
use crate::solvers::measure::{Lineup, Measure};
use crate::solvers::setup::BoardSetup;
use crate::solvers::strategy::Strategy;
use crate::text::code::CodeOptions;
use crate::text::notation::{Labels, Naming};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub view: View,
    pub problem: Problem,
    /// A local method, which takes the place of the problem's tree method.
    pub local: Option<LocalMethod>,
    /// The board of the By hand tab, which a search takes as its pins only when asked.
    pub hand: BoardSetup,
    pub seed: u64,
    pub sideways: u16,
    pub start: StartBoard,
    /// Which thousand runs a local search shows in place of its chart, or 0 for none.
    pub experiment: u8,
    pub compare_tab: CompareTab,
    pub try_tab: TryTab,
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

/// The settings of the Count view. Each of its tabs has a range of N of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountOptions {
    pub tab: CountTab,
    pub n: u8,
    pub race_n: u8,
    pub huge_n: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            view: View::Search,
            problem: Problem::new(4),
            local: None,
            hand: BoardSetup::default(),
            seed: 1,
            sideways: 0,
            start: StartBoard::default(),
            experiment: 0,
            compare_tab: CompareTab::Race,
            try_tab: TryTab::Hand,
            learn: LearnOptions::default(),
            draw: DrawOptions::default(),
            homework: HomeworkOptions::default(),
            is_grouped: false,
            solution: 1,
            count: CountOptions { tab: CountTab::All, n: 16, race_n: 14, huge_n: 1_000_000 },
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

    /// What tells one screen from another.
    pub fn screen(&self) -> (View, CompareTab, TryTab, CountTab) {
        (self.view, self.compare_tab, self.try_tab, self.count.tab)
    }

    /// The exercise on show, if it is one that has a board of its own.
    pub fn exercise(&self) -> Option<TryTab> {
        (self.view == View::Try && self.try_tab != TryTab::Check).then_some(self.try_tab)
    }

    pub fn is_by_hand(&self) -> bool {
        (self.view, self.try_tab) == (View::Try, TryTab::Hand)
    }

    pub fn is_checking(&self) -> bool {
        (self.view, self.try_tab) == (View::Try, TryTab::Check)
    }

    pub fn is_practice(&self) -> bool {
        (self.view, self.try_tab) == (View::Try, TryTab::Practise)
    }

    /// Whether the view has anything to do with the chosen method.
    pub fn uses_method(&self) -> bool {
        matches!(self.view, View::Search | View::Compare)
            || matches!(self.exercise(), Some(TryTab::Practise | TryTab::Draw))
    }

    /// The action that changes some of these settings.
    pub fn changed(&self, change: impl FnOnce(&mut Self)) -> Action {
        let mut settings = self.clone();
        change(&mut settings);
        Action::Configure(Box::new(settings))
    }

    pub fn space(&self) -> Arc<Space> {
        Arc::new(Space::new(&self.problem).expect("settled settings hold a valid problem"))
    }

    pub fn local_config(&self) -> Option<LocalConfig> {
        let (n, seed, sideways) = (self.problem.n, self.seed, self.sideways);
        Some(LocalConfig { method: self.local?, n, seed, sideways, start: self.start.placing(n) })
    }

    pub fn stepping(&self) -> Stepping {
        // Each grain holds only where its switch is in view: in the code card, or beside the domains.
        let has_grain = match self.algorithm() {
            Algorithm::Tree(Method::Backtrack) => self.code.is_shown,
            algorithm => algorithm == Algorithm::Tree(Method::Arc),
        };
        let is_fine =
            self.code.is_fine && has_grain && self.view == View::Search && self.unit == StepUnit::Step;
        // A local search has no placements or dead ends to stop at.
        let is_local = self.view == View::Search && self.local.is_some();
        Stepping { unit: if is_local { StepUnit::Step } else { self.unit }, is_fine }
    }

    pub fn naming(&self) -> Naming {
        Naming::new(self.labels, &self.problem)
    }
}
