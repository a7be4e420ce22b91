//! The figures in the lesson on local search are those of the runs that it shows.

use super::tests::{screen, total};
use crate::prose::grouped;
use crate::queens::local::experiment::{ExperimentSlice, Sample};
use crate::queens::local::{LocalStep, Terrain};
use crate::search::Order;
use crate::state::Model;
use crate::teach::highlight::SquareName;
use crate::teach::lesson::Answer;

fn squares(places: impl Iterator<Item = (u8, u8)>) -> Answer {
    Answer::Squares(places.map(|(line, offset)| SquareName(Order::Columns.square(line, offset))).collect())
}

pub(super) fn sideways_moves(model: &Model) -> Answer {
    let now = model.snapshot().local.unwrap().now;
    squares(now.placing.moves().into_iter().filter(|&(_, pairs)| pairs == now.pairs).map(|(place, _)| place))
}

pub(super) fn least_attacked_squares(model: &Model, line: u8) -> Answer {
    let placing = model.snapshot().local.unwrap().now.placing;
    let (attackers, offsets) = (placing.attackers(), 0..placing.n());
    assert!(attackers(line, placing.offset(line)) > 0);
    squares(offsets.map(|offset| (line, offset)).filter(|&(line, offset)| attackers(line, offset) == 0))
}

fn says(title: &str, words: &str) {
    let moment = serde_json::to_string(screen(title).1).unwrap();
    assert!(moment.contains(words), "“{words}” is not in {moment}");
}

fn steps(title: &str) -> Vec<LocalStep> {
    screen(title).0.settings.local_config().unwrap().steps().collect()
}

#[test]
fn the_single_runs_go_as_the_text_says() {
    let climb = steps("Always take the best move");
    says("Repair a full board", &format!("here {}.", climb[0].pairs));
    says("Repair a full board", &format!("= {} neighbours", climb[0].placing.moves().len()));
    let Terrain::Slope { moves, pairs } = climb[0].placing.terrain() else { panic!("no move is better") };
    says("Always take the best move", &format!("{moves} moves leave {pairs}."));
    let costs: Vec<_> =
        climb.iter().take_while(|step| step.restarts == 0).map(|step| step.pairs.to_string()).collect();
    says("Always take the best move", &format!("go {}.", costs.join(", ")));

    for (title, terrain, words) in
        [("A plateau", Terrain::Plateau, "less than"), ("A local minimum", Terrain::LocalMinimum, "just")]
    {
        let now = screen(title).0.snapshot().local.unwrap().now;
        assert_eq!(now.placing.terrain(), terrain);
        says(title, &format!("{words} {}", now.pairs));
    }
    for title in ["A plateau", "Accept a worse move"] {
        let last = steps(title).pop().unwrap();
        assert_eq!((last.pairs, last.restarts), (0, 0));
        says(title, &format!("a solution at step {}.", last.number));
    }
    let annealing = steps("Accept a worse move");
    assert!(
        annealing[0].placing == steps("A local minimum")[0].placing
            && annealing[1].pairs > annealing[0].pairs
    );

    let in_vain = steps("What it cannot tell you").pop().unwrap().number;
    says("What it cannot tell you", &format!("after {} steps", grouped(in_vain.into())));
    says("What it cannot tell you", &format!("in {} tries", total("n=3").tries));
}

#[test]
fn the_experiments_come_out_as_the_text_says() {
    let [plain, _] = ["One run proves nothing", "How sideways moves help"].map(|title| {
        let settings = screen(title).0.settings;
        let slices = ExperimentSlice::all(settings.local_config().unwrap(), settings.experiment);
        let sample = Sample(slices.iter().flat_map(ExperimentSlice::answer).collect());
        says(title, &format!("{:.1}% succeed", sample.success_rate() * 100.0));
        says(title, &format!("takes {:.1} steps", sample.mean_steps(true).unwrap()));
        says(title, &format!("a failure {:.1}.", sample.mean_steps(false).unwrap()));
        sample
    });
    says("One run proves nothing", &format!("about {:.0}.", 1.0 / plain.success_rate()));
}
