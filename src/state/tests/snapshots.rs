//! What users read and see, pinned. After a deliberate change: `INSTA_UPDATE=always cargo test`.

use std::collections::HashSet;
use std::fmt::Write;

use super::{STEP, after};
use crate::choice::Choice;
use crate::export::ExportFormat;
use crate::queens::algorithm::Algorithm;
use crate::queens::narration::describe_with_prompt;
use crate::state::{Action, Model};

fn sentence(model: &Model) -> String {
    describe_with_prompt(&model.snapshot(), model.settings.naming()).to_string()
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
    for method in Algorithm::all().into_iter().map(Choice::word).chain(["mrv"]) {
        let searches = ["n=4", "n=3", "n=5&goal=first&order=columns&sideways=2"];
        let text: String = searches.map(|search| sentences(&format!("method={method}&{search}"))).concat();
        insta::assert_snapshot!(format!("sentences-{method}"), text);
    }
}

#[test]
fn the_sentences_of_the_classic_backjump() {
    let links = ["backjump&from=276&to=285&step=276", "cbj&from=20&to=120&step=20"];
    insta::assert_snapshot!(
        "sentences-jumps",
        links.map(|link| sentences(&format!("n=6&method={link}"))).concat()
    );
}

#[test]
fn the_sentences_of_special_boards() {
    let links = ["n=1", "queens=1-2&blocked=3-3", "queens=1-2,2-4,3-1,4-3", "mirror=1", "code=1&fine=1&to=8"];
    insta::assert_snapshot!("sentences-special", links.map(sentences).concat());
}

#[test]
fn boards_and_trees() {
    for (name, format, link) in [
        ("board-refusal", ExportFormat::BoardSvg, "step=6"),
        ("board-lifting", ExportFormat::BoardSvg, "queens=4-2&blocked=1-3&step=4"),
        ("board-wipeout", ExportFormat::BoardSvg, "method=forward&step=2"),
        ("board-brute", ExportFormat::BoardSvg, "method=brute&step=4"),
        ("board-hill", ExportFormat::BoardSvg, "method=hill&step=1"),
        ("board-minconflicts", ExportFormat::BoardSvg, "method=minconflicts&step=1"),
        ("tree-four", ExportFormat::TreeSvg, "step=12"),
        ("tree-levitin", ExportFormat::TreeSvg, "goal=first&number=placed&marks=under&step=end"),
        ("tree-folded", ExportFormat::TreeSvg, "n=6&tree=folded&step=200"),
    ] {
        insta::assert_snapshot!(
            name,
            after(link, &[]).export_request(format).answer().unwrap().files[0].text
        );
    }
}
