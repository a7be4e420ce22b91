use std::process::Command;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::choice::Choice;
use crate::queens::code::Language;
use crate::search::{Event, Goal};
use crate::testing::{any_choice, seeded};
use crate::tree::drawing::Drawing;

fn search(kind: ProblemKind, example: usize, goal: Goal) -> InstanceSearch {
    let options = InstanceOptions { kind, ..InstanceOptions::default() };
    InstanceSearch { instance: options.examples()[example].1.instance().unwrap(), goal }
}

fn any_options() -> impl Strategy<Value = InstanceOptions> {
    let names = prop::sample::select(vec![
        ["a", "b", "c", "d", "e", "f"],
        ["1", "2", "3", "10", "11", "0"],
        ["2", "10", "x", "wa", "nt", "q"],
    ]);
    let graph = (names, prop::collection::vec((0..6_usize, 0..6_usize), 1..16)).prop_map(|(names, ends)| {
        let item = |&(one, other): &(usize, usize)| {
            if one == other { names[one].to_owned() } else { format!("{}-{}", names[one], names[other]) }
        };
        Graph::from_link(&ends.iter().map(item).collect::<Vec<_>>().join(",")).unwrap()
    });
    let kind =
        prop::sample::select(&[ProblemKind::Subset, ProblemKind::Colouring, ProblemKind::Hamilton][..]);
    (kind, prop::collection::vec(1..12_u32, 1..8), 1..30_u32, graph, 1..4_u8).prop_map(
        |(kind, numbers, target, graph, colours)| InstanceOptions {
            kind,
            numbers: NumberSet::sorted(numbers),
            target,
            graph,
            colours,
        },
    )
}

fn python(arguments: &[&str]) -> String {
    let output = Command::new("python3").args(arguments).output().expect("python3 runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn state(run: &InstanceRun, step: usize) -> Value {
    let (instance, tally) = (&run.search.instance, run.tally(step));
    let value = |&choice: &u8| {
        if instance.has_named_values() {
            json!(instance.value(choice))
        } else {
            instance.value(choice).parse().unwrap()
        }
    };
    json!({
        "step": step, "event": Event::from(run.history.turn(step)).word(), "choice": run.choices_at(step).last().map(value),
        "path": run.partial_solution(step).kept.iter().map(value).collect::<Vec<_>>(),
        "tries": tally.tries, "placements": tally.placements, "solutions": tally.solutions,
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_step_equals_the_oracles_and_the_listing_prints_each_solution(options in any_options(), goal in any_choice::<Goal>()) {
        let InstanceOptions { kind, numbers, target, graph, colours } = &options;
        let link = format!("problem={}&numbers={numbers}&target={target}&graph={graph}&colours={colours}&goal={}", kind.word(), goal.word());
        let expected: Vec<Value> = python(&["tests/oracle/problems.py", &link.replace([' ', '{', '}'], "")]).lines().map(|line| line.parse().unwrap()).collect();
        let run = InstanceRun::new(InstanceSearch { instance: options.instance().unwrap(), goal });
        prop_assert_eq!(run.history.last_step() + 1, expected.len());
        let listings = [Language::Pseudo, Language::Python].map(|language| InstanceListing::new(&run.search, language));
        for (step, expected) in expected.iter().enumerate() {
            prop_assert_eq!(&state(&run, step), expected);
            prop_assert!(run.sentence(step).to_string().ends_with(['.', '?']));
            prop_assert!(!run.search.instance.picture(run.partial_solution(step)).texts.is_empty());
            prop_assert!(listings.iter().all(|listing| listing.lit(&run, step).is_some()));
        }
        prop_assert_eq!(python(&["-c", &listings[1].text]).lines().count() as u64, run.tally(expected.len() - 1).solutions);
    }

    #[test]
    fn a_perfect_drawing_has_the_nodes_of_the_search_and_full_marks(options in any_options(), goal in any_choice::<Goal>(), shows_rejected: bool) {
        let search = InstanceSearch { instance: options.instance().unwrap(), goal };
        if Drawing::fits(&search, shows_rejected) {
            let run = InstanceRun::new(search.clone());
            let (tally, grade) = (run.tally(run.history.last_step()), Drawing::model(search, shows_rejected).mark(shows_rejected));
            let marks = (if shows_rejected { tally.tries } else { tally.placements } + tally.solutions) as u32;
            prop_assert_eq!((grade.earned, grade.possible, grade.slips), (marks, marks, Vec::new()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn whatever_is_read_is_written_back_the_same(text in "[ab01VE=(){}\\[\\],;: \n.é-]{0,30}") {
        crate::fuzzing::instance(&text);
    }
}

#[test]
fn the_textbooks_instances_have_their_known_counts() {
    use ProblemKind::{Colouring, Hamilton, Subset};
    let counts = |kind, example, goal| {
        let run = InstanceRun::new(search(kind, example, goal));
        let tally = run.tally(run.history.last_step());
        [tally.tries, tally.placements, tally.solutions]
    };
    assert_eq!(
        [0, 1, 2, 3].map(|set| counts(Subset, set, Goal::All)),
        [[14, 7, 1], [14, 7, 1], [40, 22, 3], [74, 40, 4]]
    );
    assert_eq!(counts(Colouring, 0, Goal::All), [66, 39, 18]);
    assert_eq!([counts(Colouring, 3, Goal::All)[2], counts(Hamilton, 1, Goal::All)[2]], [120, 0]);
    assert_eq!(counts(Hamilton, 0, Goal::First), [20, 12, 1]);
    let run = InstanceRun::new(search(Hamilton, 0, Goal::First));
    assert_eq!(run.search.instance.solution(&run.solution(1)), "a-b-f-e-c-d-a");
}

#[test]
fn a_sentence_gives_the_reason() {
    let sentence = |kind, step| InstanceRun::new(search(kind, 0, Goal::All)).sentence(step).to_string();
    assert_eq!(
        sentence(ProblemKind::Subset, 3),
        "Reject “with 6”: 14 + 7 is more than 15, and no smaller number is left."
    );
    assert_eq!(
        sentence(ProblemKind::Colouring, 2),
        "Reject “colour 1 for vertex 2”: its neighbour, vertex 1, has that colour."
    );
    assert_eq!(
        sentence(ProblemKind::Hamilton, 5),
        "Keep “go to f”. This is not a solution: no edge joins f to a."
    );
}

#[test]
fn a_search_past_the_limit_has_no_steps_but_its_first_solution_has() {
    let graph = Graph::from_link("a,b,c,d,e,f,g,h,i,j,k,l").unwrap();
    let instance = InstanceOptions { kind: ProblemKind::Colouring, graph, ..InstanceOptions::default() }
        .instance()
        .unwrap();
    let [all, first] = [Goal::All, Goal::First]
        .map(|goal| InstanceRun::new(InstanceSearch { instance: instance.clone(), goal }));
    assert!(all.why_too_long().unwrap().contains("200,000"));
    assert_eq!((all.history.last_step(), first.history.last_step(), first.why_too_long()), (0, 12, None));
}

#[test]
fn numbers_are_read_as_questions_give_them() {
    let read = |text| {
        read_numbers(text).map(|(set, target)| (set.to_string(), target)).map_err(|cause| cause.to_string())
    };
    for text in [
        "S = {6, 5, 3, 7}",
        "6 5 3 7",
        "6;5;3;7\r\n",
        "\u{feff}6\n5\n\n3\n7",
        "Question 3\nA = [6,5,3,7].",
        "6, 5, 3 and 7",
        "6\t5\t3\t7",
        "Set: 6, 5, 3, 7",
        "Question 3: 6, 5, 3, 7",
        "Exercise 12. 6 5 3 7",
        "{6, 5,\n3, 7}",
        "A set of 4 numbers: 3, 5, 6, 7",
    ] {
        assert_eq!(read(text), Ok(("{3, 5, 6, 7}".to_owned(), None)), "{text}");
    }
    for text in [
        "S={6,5,3,7} and d=15",
        "n = 4, M = 15, w[1:4] = {3, 5, 6, 7}",
        "(w1, w2, w3, w4) = (3, 5, 6, 7), m = 15",
        "3 5 6 7\ntarget: 15",
        "{3, 5, 6, 7} to 15",
    ] {
        assert_eq!(read(text), Ok(("{3, 5, 6, 7}".to_owned(), Some(15))), "{text}");
    }
    let many = "1 ".repeat(21);
    for (text, cause) in [
        ("3, 5.5", "“5.5”"),
        ("3, -5", "“-5”"),
        ("1,000 2", "“000”"),
        ("3, 5, l0", "“l0”"),
        ("{3, five, 7}", "“five”"),
        ("{3, 5}, 8", "whether 8"),
        ("3, 5, 6 = 8", "whether 8"),
        ("3 5 6\n8", "whether 8"),
        ("n=3, {1, 2}", "n = 3"),
        ("2000000", "1,000,000"),
        (&many, "limit is 20"),
        ("none", "Type the numbers"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}: {:?}", read(text));
    }
}

#[test]
fn a_graph_is_read_as_people_write_it() {
    let read = |text| Graph::read(text).map(|graph| graph.to_string()).map_err(|cause| cause.to_string());
    for text in [
        "A-B, b – c;C--D",
        "a-b b-c\r\n\r\nc-d",
        "a-b-c-d",
        "My graph\na b\nb c\nc d",
        "a,b\nb,c\nc,d",
        "G = (V, E)\nV = {a, b, c, d}, E = {(a, b), (b, c), (c, d)}",
        "[('a', 'b'), ('b', 'c'), ('c', 'd')]",
        "a: b\nb: a, c\nc: b, d",
        "Edges: {a,b}, {b,c}, {c,d}",
        "  a b c d\na 0 1 0 0\nb 1 0 1 0\nc 0 1 0 1\nd 0 0 1 0",
    ] {
        assert_eq!(read(text).as_deref(), Ok("a-b, b-c, c-d"), "{text}");
    }
    for text in [
        "0 1 0\n1 0 1\n0 1 0",
        "G = [[0,1,0],[1,0,1],[0,1,0]]",
        "010\n101\n010",
        "0;1;0\n1;0;1\n0;1;0\n",
        "[0 1 0; 1 0 1; 0 1 0]",
        "```\n0 1 0\n1 0 1\n0 1 0\n```",
        "3\n0 1 0\n1 0 1\n0 1 0",
        "Adjacency matrix\n0\t1\t0\n1\t0\t1\n0\t1\t0",
        ",1,2,3\n1,0,1,0\n2,1,0,1\n3,0,1,0",
        "1 2\n2 3",
    ] {
        assert_eq!(read(text).as_deref(), Ok("1-2, 2-3"), "{text}");
    }
    assert_eq!(read("start a\na b").as_deref(), Ok("a-b, a-start"));
    let ring_row = |row: usize| {
        (0..10)
            .map(|column| if [1, 9].contains(&row.abs_diff(column)) { "1 " } else { "0 " })
            .collect::<String>()
    };
    let ring = format!("10\n{}", (0..10).map(ring_row).collect::<Vec<_>>().join("\n"));
    assert_eq!(Graph::read(&ring).map(|graph| graph.order()).ok(), Some(10));
    for (text, cause) in [
        ("0 1 0\n0 0 1\n0 1 0", "from 1 to 2"),
        ("0 1 0\n1 0\n0 1 0", "row 2 has 2"),
        ("a-a", "to itself"),
        ("a = [b, c]\nd = [b, c]", "not an edge"),
        ("a-b, b-", "lacks a vertex"),
        ("a->b", "no arrow"),
        ("1 2 5\n2 3 7", "no weight"),
        ("1,2,5\n2,3,7", "no weight"),
        ("3 2\n1 2\n1 3", "first line"),
        ("ab, bc, cd", "not an edge"),
        ("α-b", "“α”"),
        ("1-2-3-4-5-6-7-8-9-10-11-12-13", "limit"),
    ] {
        assert!(read(text).is_err_and(|message| message.contains(cause)), "{text}: {:?}", read(text));
    }
}
