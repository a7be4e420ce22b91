//! What users read and see, pinned. After a deliberate change: `INSTA_UPDATE=always cargo test`.

use std::collections::HashSet;
use std::fmt::Write;

use super::{STEP, after};
use crate::algorithm::Algorithm;
use crate::narration::{describe_climb, describe_safety_test, describe_step};
use crate::state::{Action, Choice, Model};
use crate::work::Job;
use crate::work::export::{Colours, Extent, Product, Wish};

fn sentence(model: &Model) -> String {
    let naming = model.settings.naming();
    match (&model.climb, model.safety_test()) {
        (Some(climb), _) => describe_climb(climb, naming),
        (None, Some(test)) => describe_safety_test(test, naming),
        (None, None) => describe_step(&model.player().walk, naming),
    }
    .to_string()
}

/// The first sentence of each kind in a search. Those that differ only in numbers are of one kind.
fn sentences(link: &str) -> String {
    let (mut model, mut seen, mut text) = (after(link, &[]), HashSet::new(), format!("# {link}\n"));
    loop {
        let words = sentence(&model);
        if seen.insert(words.replace(|letter: char| letter.is_ascii_digit(), "")) {
            writeln!(text, "{:>4} {words}", model.progress().now.unwrap()).unwrap();
        }
        if model.progress().is_done {
            return text;
        }
        model.update(Action::Move(STEP));
    }
}

#[test]
fn the_sentences_of_every_method() {
    for &(_, method, _) in Algorithm::ALL {
        let searches = ["n=4", "n=3", "n=5&goal=first&order=columns&sideways=2"];
        let text: String = searches.map(|search| sentences(&format!("method={method}&{search}"))).concat();
        insta::assert_snapshot!(format!("sentences-{method}"), text);
    }
}

#[test]
fn the_sentences_of_special_boards() {
    let links = ["n=1", "queens=1-2&blocked=3-3", "queens=1-2,2-4,3-1,4-3", "mirror=1", "code=1&fine=1&to=8"];
    insta::assert_snapshot!("sentences-special", links.map(sentences).concat());
}

#[test]
fn boards_and_trees() {
    for (name, product, link) in [
        ("board-refusal", Product::BoardSvg, "step=6"),
        ("board-lifting", Product::BoardSvg, "queens=4-2&blocked=1-3&step=4"),
        ("board-wipeout", Product::BoardSvg, "method=forward&step=2"),
        ("board-brute", Product::BoardSvg, "method=brute&step=4"),
        ("board-hill", Product::BoardSvg, "method=hill&step=1"),
        ("board-minconflicts", Product::BoardSvg, "method=minconflicts&step=1"),
        ("tree-four", Product::TreeSvg, "step=12"),
        ("tree-levitin", Product::TreeSvg, "goal=first&number=placed&marks=under&step=end"),
        ("tree-folded", Product::TreeSvg, "n=6&tree=folded&step=200"),
    ] {
        let wish = Wish { product, extent: Extent::Screen, colours: Colours::Full };
        let Job::Export(request) = after(link, &[]).export_job(wish) else { panic!("not an export") };
        insta::assert_snapshot!(name, crate::export::write(&request).unwrap().pages.concat());
    }
}
