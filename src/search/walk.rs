use std::sync::Arc;

use super::{Event, Goal, MAX_N, Moment, Node, Problem, ProblemError, Space, Tally};
use crate::bits::BitSet;
use crate::board::Square;
use crate::tree::Path;

/// A search in progress. It moves one step either way, in memory proportional to N.
///
/// ```
/// use queenwalk::search::{Event, Problem, Walk};
///
/// let mut walk = Walk::new(&Problem::new(4))?;
/// walk.forward(); // Q1 goes on (1, 1).
/// walk.forward(); // (2, 1) is attacked.
/// assert_eq!(walk.step().event, Event::Reject);
/// walk.back();
/// assert_eq!(walk.step().event, Event::Place);
/// # Ok::<(), queenwalk::search::ProblemError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walk {
    space: Arc<Space>,
    /// The queens that stand.
    path: Path,
    /// The node at each depth of `path`, from the root. It only saves working them out again.
    nodes: [Node; MAX_N as usize + 1],
    event: Event,
    /// The rank of the square that `event` concerned.
    rank: u8,
    /// Unknown after a jump by path, until someone has counted what was jumped over.
    tally: Option<Tally>,
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What happened.
    pub event: Event,
    /// Where it happened; `None` at the start.
    pub square: Option<Square>,
    /// Whether the board now holds a solution that this step completed.
    pub is_solution: bool,
}

impl Walk {
    /// A walk at step 0.
    ///
    /// # Errors
    /// If the problem is past its method's limit or contradicts itself.
    pub fn new(problem: &Problem) -> Result<Self, ProblemError> {
        Ok(Self::start(Arc::new(Space::new(problem)?)))
    }

    pub(crate) fn start(space: Arc<Space>) -> Self {
        let tally = Tally::start(&space.root);
        let nodes = [space.root; MAX_N as usize + 1];
        Self { space, path: Path::default(), nodes, event: Event::Start, rank: 0, tally: Some(tally) }
    }

    /// A walk at a moment that the tree has. `tally` is the counters there, if the caller knows them.
    pub(crate) fn at(space: Arc<Space>, moment: &Moment, tally: Option<Tally>) -> Self {
        let mut walk = Self::start(space);
        if !moment.path.is_empty() {
            walk.go_to_try(moment.path);
            if moment.lifted {
                walk.lift();
            }
            walk.tally = tally;
        }
        walk
    }

    /// Takes the next step, and says whether there was one.
    #[inline]
    pub fn forward(&mut self) -> bool {
        if self.is_done() {
            return false;
        }
        if self.space.is_breadth_first() {
            self.go_to_try(self.next_in_level_order().unwrap_or_default());
        } else if let Some(rank) = self.untried().lowest() {
            self.attempt(rank);
        } else {
            self.lift();
        }
        let counted = self.last_counted();
        if let Some(tally) = &mut self.tally {
            *tally += counted;
        }
        true
    }

    /// Undoes the last step, and says whether there was one.
    pub fn back(&mut self) -> bool {
        if self.event == Event::Start {
            return false;
        }
        let counted = self.last_counted();
        if let Some(tally) = &mut self.tally {
            tally.undo(counted);
        }
        let undone = self.rank;
        match self.event {
            _ if self.space.is_breadth_first() => {
                self.go_to_try(self.space.previous_in_level_order(&self.moment().path))
            }
            Event::Backtrack => {
                self.attempt(undone);
                self.rewind_to_last_of(BitSet::FULL);
            }
            Event::Place => {
                self.lift();
                self.rewind_to_last_of(BitSet::below(undone));
            }
            _ => self.rewind_to_last_of(BitSet::below(undone)),
        }
        if self.event == Event::Start {
            *self = Self::start(self.space.clone());
        }
        true
    }

    /// The step that led here.
    pub fn step(&self) -> Step {
        let square = match self.event {
            Event::Place => Some(self.space.square(&self.nodes[self.path.len() - 1], self.rank)),
            Event::Reject | Event::Backtrack => Some(self.space.square(self.node(), self.rank)),
            _ => None,
        };
        Step { event: self.event, square, is_solution: self.is_solution() }
    }

    /// The queens on the board: pinned ones first, then the others in the order of their placement.
    pub fn queens(&self) -> Vec<Square> {
        self.space.queens(&self.path)
    }

    /// The counters so far.
    pub fn counters(&self) -> Tally {
        // Only `Walk::at` can leave them unknown, and that is not public.
        self.tally.unwrap_or_default()
    }

    /// Whether there is no next step.
    #[inline]
    pub fn is_done(&self) -> bool {
        let is_exhausted = if self.space.is_breadth_first() {
            self.next_in_level_order().is_none()
        } else {
            self.path.is_empty() && self.untried().is_empty()
        };
        is_exhausted || (self.is_solution() && self.space.problem.goal == Goal::First)
    }

    /// The counters so far, if they are known.
    pub(crate) fn tally(&self) -> Option<Tally> {
        self.tally
    }

    pub(crate) fn space(&self) -> &Arc<Space> {
        &self.space
    }

    pub(crate) fn event(&self) -> Event {
        self.event
    }

    /// The way to the newest queen that stands.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The node of the queens that stand.
    #[inline]
    pub(crate) fn node(&self) -> &Node {
        &self.nodes[self.path.len()]
    }

    pub(crate) fn moment(&self) -> Moment {
        match self.event {
            Event::Reject => Moment::tried(self.path.child(self.rank)),
            Event::Backtrack => Moment::lifted(self.path.child(self.rank)),
            _ => Moment::tried(self.path),
        }
    }

    /// Whether the board is a solution. This holds only at the step that fills the board, or at the start.
    #[inline]
    pub(crate) fn is_solution(&self) -> bool {
        self.node().is_solution()
    }

    /// Takes up to `most` steps at once, as long as each is a rejection, and says how many.
    #[inline]
    pub(super) fn skip_rejections(&mut self, most: u64) -> u64 {
        let untried = self.untried();
        let next_accepted = (untried & self.node().accepted).lowest().unwrap_or(MAX_N);
        let rejections = untried & BitSet::below(next_accepted);
        let count = u64::from(rejections.len());
        let Some(last) = rejections.highest() else { return 0 };
        if count > most || self.space.is_breadth_first() {
            return 0;
        }
        (self.event, self.rank) = (Event::Reject, last);
        if let Some(tally) = &mut self.tally {
            tally.tries += count;
        }
        count
    }

    /// The candidates of the current node that are still to be tried.
    #[inline]
    fn untried(&self) -> BitSet {
        match self.event {
            Event::Reject | Event::Backtrack => self.node().candidates & BitSet::above(self.rank),
            _ => self.node().candidates,
        }
    }

    fn next_in_level_order(&self) -> Option<Path> {
        self.space.next_in_level_order(&self.moment().path)
    }

    fn go_to_try(&mut self, path: Path) {
        (self.path, self.event) = (Path::default(), Event::Start);
        for &rank in path.iter() {
            self.attempt(rank);
        }
    }

    #[inline]
    fn attempt(&mut self, rank: u8) {
        self.rank = rank;
        self.event = Event::Reject;
        if self.node().accepts(rank) {
            self.nodes[self.path.len() + 1] = self.space.child(self.node(), rank);
            self.path.push(rank);
            self.event = Event::Place;
        }
    }

    #[inline]
    fn lift(&mut self) {
        self.rank = self.path.pop().unwrap_or(0);
        self.event = Event::Backtrack;
    }

    /// Goes to the moment when the current node's candidates among `ranks` had all been dealt with.
    fn rewind_to_last_of(&mut self, ranks: BitSet) {
        let last_tried = (self.node().candidates & ranks).highest();
        (self.event, self.rank) = match (last_tried, self.path.last()) {
            (Some(last), _) if self.node().accepts(last) => (Event::Backtrack, last),
            (Some(last), _) => (Event::Reject, last),
            (None, Some(&newest)) => (Event::Place, newest),
            (None, None) => (Event::Start, 0),
        };
    }

    /// What the last step added to the counters.
    #[inline]
    fn last_counted(&self) -> Tally {
        match self.event {
            Event::Place => Tally::place(self.is_solution()),
            Event::Reject => Tally::REJECT,
            Event::Backtrack => Tally::BACKTRACK,
            _ => Tally::default(),
        }
    }
}

/// A walk yields the steps that are still ahead of it.
impl Iterator for Walk {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.forward().then(|| self.step())
    }
}
