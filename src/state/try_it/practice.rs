//! "What happens next?": the student predicts each placement and backtrack.

use crate::board::Square;
use crate::jobs::{Job, Reply};
use crate::queens::strategy::Strategy;
use crate::queens::target::Target;
use crate::scene::ViewInput;
use crate::search::{Event, Method, Moment, Pick, Refusal, Step, Walk};
use crate::state::kept::PracticeRecord;
use crate::state::tree_view::Wishes;
use crate::state::{Context, Link, Pane, Playback, Screen, Settings, Shared, Side, TreeViewState};
use crate::teach::exercises::Mistake;
use crate::tree::{Surface, TreeOptions, TreeShape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// A square for the next queen.
    Square(Square),
    Backtrack,
    /// Gives up on this question.
    Reveal,
    Restart,
    /// Goes on from where the user had got to.
    Resume,
}

#[derive(Clone)]
pub struct Practice {
    pub pane: Pane,
    pub score: Score,
    /// Where the exercise began.
    origin: Moment,
    /// What the shelf held for this search when this screen last read or wrote it.
    record: Option<PracticeRecord>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub answered: u64,
    /// Those that were right at the first guess.
    pub right: u64,
    /// The last guess at the open question, which was wrong, and its square.
    pub mistake: Option<(Mistake, Option<Square>)>,
    pub was_right: bool,
    has_missed: bool,
}

impl Practice {
    /// The ways to search whose next move can be seen on the board.
    pub fn strategies() -> Vec<Strategy> {
        let plain = [Method::Backtrack, Method::Bounded, Method::Brute, Method::Permutation, Method::Forward]
            .map(Strategy::plain);
        plain
            .into_iter()
            .chain([Strategy { pick: Pick::Fewest, ..Strategy::plain(Method::Forward) }])
            .collect()
    }

    pub fn new(settings: &Settings) -> Self {
        Self {
            pane: Pane::new(settings.space()),
            score: Score::default(),
            origin: Moment::default(),
            record: None,
        }
    }

    /// Only the style of the nodes is taken from the settings, as the rest could give answers away.
    pub fn tree_options(settings: &Settings) -> TreeOptions {
        let options = TreeOptions {
            style: settings.tree.style,
            rejected: settings.tree.rejected,
            ..TreeOptions::default()
        };
        if options == TreeOptions::default() {
            TreeOptions { shape: TreeShape::Growing, ..options }
        } else {
            options
        }
    }

    /// After a link has set the moment: goes on with the score if that is where the user was, as after a
    /// reload, and else begins afresh. A search that is over begins again from its start.
    pub fn begin_here(&mut self) {
        if self
            .record
            .as_ref()
            .is_some_and(|record| record.link == self.link_to(self.pane.search.walk.moment()))
        {
            return self.resume();
        }
        if self.pane.search.walk.is_done() {
            self.pane.search.open(Target::START);
        }
        self.origin = self.pane.search.walk.moment();
        self.score = Score::default();
    }

    /// An attempt at this search that a link has led away from.
    pub fn interrupted(&self) -> Option<&PracticeRecord> {
        self.record.as_ref().filter(|record| record.answered > 0 && self.score == Score::default())
    }

    pub fn guess(&mut self, guess: Guess, context: &mut Context) {
        // A new start does not replace the score that was reached before.
        let is_new_start = guess == Guess::Restart || self.interrupted().is_some();
        let next = match guess {
            Guess::Resume => return self.resume(),
            Guess::Restart => {
                self.score = Score::default();
                Some(self.origin)
            }
            _ => self.score.mark(&self.pane.search.walk, guess),
        };
        if let Some(moment) = next {
            self.pane.search.go(Target::Moment(moment));
        }
        let Score { answered, right, has_missed, .. } = self.score;
        let link = self.link_to(next.unwrap_or(self.pane.search.walk.moment()));
        let record = PracticeRecord { link, origin: self.link_to(self.origin), answered, right, has_missed };
        self.record = (answered > 0 || has_missed).then_some(record);
        if is_new_start {
            context.shelf.practice.set_aside(&self.name());
        }
        if let Some(record) = self.record.clone() {
            context.shelf.practice.put(record);
        }
    }

    /// Its name on the shelf.
    pub fn name(&self) -> String {
        PracticeRecord::name_of(self.pane.search.space().problem.clone())
    }

    fn link_to(&self, moment: Moment) -> String {
        let settings = Settings { problem: self.pane.search.space().problem.clone(), ..Settings::default() };
        Link::new(settings, Target::At(moment)).to_string()
    }

    /// Goes to where the user had got to with this search, or else to its start.
    fn resume(&mut self) {
        let record = self.record.clone();
        let target_of = |text: &str| Link::written(text).target;
        let search = &mut self.pane.search;
        search.open(record.as_ref().map_or(Target::START, |record| target_of(&record.origin)));
        self.origin = search.walk.moment();
        self.score = Score::default();
        if let Some(PracticeRecord { link, answered, right, has_missed, .. }) = record {
            search.open(target_of(&link));
            self.score = Score { answered, right, has_missed, ..Score::default() };
        }
    }
}

impl Screen for Practice {
    fn on_settings(&mut self, context: &mut Context) {
        if self.pane.show(&context.settings.problem) {
            self.record = None;
            self.resume();
        }
        self.on_stored(context);
    }

    fn on_stored(&mut self, context: &mut Context) {
        let stored = context.shelf.practice.get(&self.name());
        if stored != self.record.as_ref() {
            self.record = stored.cloned();
            self.resume();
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
        let mut wishes = Wishes::new(Self::tree_options(settings), settings);
        // A tidy tree would show what is to come by the room that it leaves.
        if wishes.options.shape != TreeShape::Growing {
            wishes.surface = Surface::Exercise;
        }
        vec![self.pane.refresh(wishes)]
    }

    /// Picking a node does not move the search here, as that would skip questions.
    fn view_input(&mut self, _: Side, input: ViewInput, _: &mut Context) {
        self.pane.tree_view.apply(input);
    }
}

impl Score {
    /// Takes a guess, and says where the search should go if it moves on.
    fn mark(&mut self, walk: &Walk, guess: Guess) -> Option<Moment> {
        let mut ahead = walk.clone();
        let truth = ahead.find(|step| step.event != Event::Reject)?;
        let square = if let Guess::Square(square) = guess { Some(square) } else { None };
        // The newest queen's own square is no answer, right or wrong.
        if square.is_some_and(|square| walk.queens().last() == Some(&square)) {
            return None;
        }
        let mistake = mistake(walk, truth, square).filter(|_| guess != Guess::Reveal);
        self.was_right = mistake.is_none() && guess != Guess::Reveal;
        if let Some(mistake) = mistake {
            self.mistake = Some((mistake, square));
            self.has_missed = true;
            return None;
        }
        self.answered += 1;
        self.mistake = None;
        self.right += u64::from(!std::mem::take(&mut self.has_missed) && self.was_right);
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
    let Some(square) = guessed else { return Some(Mistake::TooSoonToRemove(line)) };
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
