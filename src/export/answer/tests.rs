use proptest::prelude::*;

use super::*;
use crate::export::ExportFormat;
use crate::state::{Action, Model};
use crate::testing::{any_problem, seeded};

fn request(link: &str, format: ExportFormat) -> ExportRequest {
    let mut model = Model::default();
    model.update(Action::OpenAddress(link.to_owned()));
    model.export_request(format)
}

fn steps_of(problem: &Problem) -> Vec<String> {
    let steps =
        steps::in_words(&moments(problem), Naming::new(crate::queens::notation::Labels::One, problem));
    steps.iter().map(|step| step.to_string().trim_end().to_owned()).collect()
}

#[test]
fn the_steps_are_grouped_as_a_student_writes_them() {
    let steps = steps_of(&request("goal=first", ExportFormat::ModelAnswer).search.problem);
    assert_eq!(steps[0], "Place Q1 on (1, 1), which gives ⟨1⟩.");
    assert_eq!(
        steps[1],
        "Q2 is rejected in columns 1 (same column as Q1) and 2 (diagonal with Q1). \
         Place Q2 on (2, 3), which gives ⟨1, 3⟩."
    );
    assert!(steps[2].ends_with("Dead end: row 3 can take no queen. Backtrack: remove Q2."));
    assert!(steps[6].ends_with("Backtrack: remove Q2, and then Q1, which has no square left to try."));
    assert!(steps[10].ends_with("This is a solution, x = (2, 4, 1, 3)."));
    assert_eq!(steps.len(), 12);
}

#[test]
fn an_answer_follows_its_search() {
    for (link, expected) in [
        ("", "<th>Squares tried</th><td>60</td>"),
        ("", "4⁴ = 256"),
        ("", "x = (3, 1, 4, 2)"),
        ("n=3", "there is no solution"),
        ("goal=first&order=columns", "x = ⟨2, 4, 1, 3⟩, or (3, 1, 4, 2) row by row"),
        ("method=breadth", "Take ⟨1, 3⟩ from the queue."),
        ("method=permutation&goal=first", "Q1 attacks Q2"),
        ("method=forward", "no free square)"),
        ("method=arc", "(propagation empties row"),
        ("method=arc&n=3", "before any square is tried"),
        ("method=arc&pick=fewest&values=lcv", "By arc consistency (MRV, LCV), for all"),
        ("pick=fewest", "row ← the first empty row with the fewest free squares"),
        ("values=middle", "in turn, the nearest to the middle first."),
        ("method=backjump&n=6&goal=first", "Jump back: remove Q5 and Q4. No other square is tried for Q5"),
        ("queens=1-2", "A queen already stands on (1, 2)."),
    ] {
        let file = &request(link, ExportFormat::ModelAnswer).answer().unwrap().files[0].text;
        assert!(file.contains(expected), "{link} lacks {expected}");
    }
}

#[test]
fn text_stays_text() {
    let sections = vec![Section::new("<i>", vec![Block::text("<i>"), Block::Code("<i>".to_owned())])];
    let file = Article { title: "<i>".to_owned(), subtitle: "<i>".to_owned(), sections }.standalone();
    assert_eq!((file.matches("<i>").count(), file.matches("&lt;i&gt;").count()), (0, 7));
}

#[test]
fn a_search_that_is_too_large_is_offered_one_that_fits() {
    for format in [ExportFormat::Worksheet, ExportFormat::ModelAnswer] {
        for (link, label) in [
            ("n=7", "Stop at the first solution"),
            ("n=8&goal=first", "Take 7 queens, to the first solution"),
            ("n=32", "Take 7 queens, to the first solution"),
            ("n=6&method=brute", "Take 4 queens, by backtracking"),
        ] {
            let request = request(link, format);
            let offer = request.answer().unwrap_err().offers.remove(0);
            assert_eq!(offer.label, label, "{link} as {format:?}");
            let search = request.search.of(offer.problem.unwrap());
            assert!(ExportRequest { search, ..request }.answer().is_ok(), "{link} as {format:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_steps_name_every_placement_and_solution(problem in any_problem(4)) {
        let mut walk = Walk::new(&problem).unwrap();
        let solutions = walk.by_ref().filter(|step| step.is_solution).count();
        let words = steps_of(&problem).concat();
        prop_assert_eq!(words.matches("Place Q").count() as u64, walk.counters().placements);
        prop_assert_eq!(words.matches("This is a solution").count(), solutions);
        let mut request = request("", ExportFormat::ModelAnswer);
        request.search.problem = problem;
        let answer = request.answer();
        prop_assert!(answer.err().is_none_or(|refusal| !refusal.offers.is_empty()));
    }
}
