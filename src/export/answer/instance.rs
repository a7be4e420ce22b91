//! The model answer for subset sum, colouring or a Hamiltonian cycle.

use super::BOARD_SIDE;
use crate::choice::Choice;
use crate::export::fitting::Fitted;
use crate::problems::{InstanceListing, InstanceRun, PartialSolution};
use crate::prose::{Sentence, grouped, pluralize};
use crate::queens::code::Language;
use crate::scene::article::{Article, Block, Illustration, Section};
use crate::tree::Turn;
use crate::tree::tidy::PrintLayout;

/// More solutions than this are listed, and not drawn.
const MOST_DRAWN: u64 = 4;

pub fn article(run: &InstanceRun, fitted: &Fitted, caption: String) -> Article {
    let (instance, tally) = (&run.search.instance, run.tally(run.history.last_step()));
    let figure = |partial, description| Illustration {
        width: Some(BOARD_SIDE * 1.5),
        ..Illustration::new(instance.picture(partial), description)
    };
    let given = figure(PartialSolution::default(), instance.summary());
    let listing = InstanceListing::new(&run.search, Language::Pseudo);
    let tree = Illustration::new(PrintLayout::new(&fitted.layout).scene_with_legend(), caption);
    let omission = (!fitted.shows_refused).then(|| Block::text("Rejected choices are left out."));

    let found = (1..=tally.solutions).map(|number| run.solution(number));
    let names: Vec<String> = found.clone().map(|path| instance.solution(&path)).collect();
    let solutions = match tally.solutions {
        0 => Block::text("Every branch ends without an answer, so there is no solution."),
        1..=MOST_DRAWN => {
            let drawn = |(path, name): (_, String)| Illustration {
                caption: Some(name.clone()),
                ..figure(PartialSolution::of(path), name)
            };
            Block::Figures(found.zip(names).map(drawn).collect())
        }
        count => {
            Block::text(format!("The search finds {}: {}.", pluralize(count, "solution"), names.join("; ")))
        }
    };
    let counts = [
        ("Choices tried", tally.tries),
        ("Choices rejected", tally.tries - tally.placements),
        ("Choices kept", tally.placements),
        ("Solutions", tally.solutions),
    ];
    let goal = super::goal_in_words(run.search.goal);
    Article {
        title: format!("Model answer: {}", instance.kind().title()),
        subtitle: format!("{}. By backtracking, {goal}", instance.summary()),
        sections: vec![
            Section::new("The problem", vec![Block::text(instance.task()), Block::Figures(vec![given])]),
            Section::new(
                "The algorithm",
                vec![Block::text(instance.method().join(" ")), Block::Code(listing.text)],
            ),
            Section::new("The steps", vec![Block::Steps(steps(run))]),
            Section::new(
                "The state-space tree",
                omission.into_iter().chain([Block::Figures(vec![tree])]).collect(),
            ),
            Section::new("The solutions", vec![solutions]),
            Section::new(
                "The cost",
                vec![
                    Block::Table(counts.map(|(name, count)| (name, grouped(count))).to_vec()),
                    Block::text(instance.cost()),
                ],
            ),
        ],
    }
}

/// Grouped as a student writes them: each item ends with a choice that is kept.
fn steps(run: &InstanceRun) -> Vec<Sentence> {
    let steps: Vec<usize> = (1..=run.history.last_step()).collect();
    let item = |group: &[usize]| {
        group.iter().fold(Sentence::default(), |item, &step| item.then(run.sentence(step)).plain(" "))
    };
    steps.chunk_by(|&step, _| run.history.turn(step) != Turn::Keep).map(item).collect()
}
