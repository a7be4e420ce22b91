//! "What happens next?": the student predicts each placement and backtrack.

use std::sync::Arc;

use crate::board::Square;
use crate::figure::tree::{TreeOptions, TreeShape};
use crate::figure::view_input::ViewInput;
use crate::jobs::{Job, Reply};
use crate::search::{Event, Method, Moment, Problem, Refusal, Space, Step, Walk};
use crate::state::{Context, Pane, Playback, Screen, Settings, Shared, Side, Target, TreeViewState};
use crate::text::narration::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// A square for the next queen. The newest queen's own square stands for lifting her.
    Square(Square),
    Backtrack,
    /// Gives up on this question.
    Reveal,
    Restart,
}

#[derive(Clone)]
pub struct Practice {
    pub pane: Pane,
    pub score: Score,
    /// Where the exercise began.
    origin: Moment,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub answered: u64,
    /// Those that were right at the first guess.
    pub right: u64,
    /// The last guess at the open question, which was wrong, and its square.
    pub mistake: Option<(Mistake, Option<Square>)>,
    pub was_right: bool,
}

fn practised_space(settings: &Settings) -> Arc<Space> {
    let problem = Problem { method: Practice::method(settings), ..settings.problem.clone() };
    Arc::new(Space::new(&problem).expect("settled settings hold a valid problem"))
}

impl Practice {
    /// Breadth-first's next queen may be on another board, which cannot be guessed on this one.
    pub fn method(settings: &Settings) -> Method {
        if settings.problem.method == Method::Breadth { Method::Bounded } else { settings.problem.method }
    }

    pub fn new(settings: &Settings) -> Self {
        Self {
            pane: Pane::new(practised_space(settings)),
            score: Score::default(),
            origin: Moment::default(),
        }
    }

    /// The tree gives nothing away, not even by the room that it leaves.
    pub fn tree_options() -> TreeOptions {
        TreeOptions { shape: TreeShape::Growing, ..TreeOptions::default() }
    }

    /// Makes the current moment the start of the exercise.
    pub fn begin_here(&mut self) {
        self.origin = self.pane.search.walk.moment();
        self.score = Score::default();
    }

    pub fn guess(&mut self, guess: Guess) {
        let next = if guess == Guess::Restart {
            self.score = Score::default();
            Some(self.origin)
        } else {
            self.score.mark(&self.pane.search.walk, guess)
        };
        if let Some(moment) = next {
            self.pane.search.go(Target::Moment(moment));
        }
    }
}

impl Screen for Practice {
    fn follow(&mut self, context: &mut Context) {
        if self.pane.show(practised_space(context.settings)) {
            self.begin_here();
        }
    }

    fn jobs(&self, most: usize) -> Vec<Job> {
        self.pane.search.jobs(most)
    }

    fn accept(&mut self, reply: &Reply, _: &mut Context) {
        self.pane.search.accept(reply);
    }

    fn playback(&self) -> Option<&dyn Playback> {
        Some(&self.pane.search)
    }

    fn playback_mut(&mut self) -> Option<&mut dyn Playback> {
        Some(&mut self.pane.search)
    }

    fn trees(&self) -> Vec<&TreeViewState> {
        vec![&self.pane.tree_view]
    }

    fn refresh_trees(&mut self, settings: &Settings) -> Vec<&mut Shared<TreeViewState>> {
        vec![self.pane.refresh(Self::tree_options(), settings)]
    }

    /// A node leads nowhere here, as that would skip questions.
    fn view_input(&mut self, _: Side, input: ViewInput, _: &mut Context) {
        self.pane.tree_view.apply(input);
    }
}

impl Score {
    /// Takes a guess, and says where the search should go if it moves on.
    fn mark(&mut self, walk: &Walk, guess: Guess) -> Option<Moment> {
        let mut ahead = walk.clone();
        let truth = ahead.find(|step| step.event != Event::Reject)?;
        let newest = walk.queens().last().copied().filter(|_| !walk.path().is_empty());
        let square = match guess {
            Guess::Square(square) if Some(square) != newest => Some(square),
            _ => None,
        };
        let mistake = mistake(walk, truth, square).filter(|_| guess != Guess::Reveal);
        self.was_right = mistake.is_none() && guess != Guess::Reveal;
        if let Some(mistake) = mistake {
            self.mistake = Some((mistake, square));
            return None;
        }
        self.answered += 1;
        self.right += u64::from(self.mistake.take().is_none() && self.was_right);
        // If only refusals are left, there is nothing more to ask.
        let answer = ahead.moment();
        let is_last = ahead.all(|step| step.event == Event::Reject);
        Some(if is_last { ahead.moment() } else { answer })
    }
}

/// `guessed` is the square of a placement, or `None` for a backtrack.
fn mistake(walk: &Walk, truth: Step, guessed: Option<Square>) -> Option<Mistake> {
    if guessed == truth.square.filter(|_| truth.event == Event::Place) {
        return None;
    }
    let (space, node) = (walk.space(), walk.node());
    let Some(line) = node.line else { return Some(Mistake::BoardIsFull) };
    let Some(square) = guessed else { return Some(Mistake::TooSoonToLift(line)) };
    let (guessed_line, offset) = space.problem.order.locate(square);
    Some(match space.refusal(&walk.queens(), square) {
        _ if guessed_line != line => Mistake::WrongLine(line),
        _ if space.problem.blocked.contains(&square) => Mistake::Blocked,
        Some(attack @ Refusal::Attacked(..)) => Mistake::Refused(attack),
        _ if !node.candidates.contains(offset) => Mistake::NotTried,
        Some(refusal) => Mistake::Refused(refusal),
        None if space.compare(&Moment::tried(walk.path().child(offset)), &walk.moment()).is_le() => {
            Mistake::AlreadyTried
        }
        None => Mistake::NotTheFirst,
    })
}
