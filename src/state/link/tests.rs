use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::collections::BTreeSet;

use super::*;
use crate::fuzzing;
use crate::search::Goal;
use crate::testing::{any_choice, any_problem, any_turns, moment_in, seeded, space};

fn topics(link: &LinkReading) -> Vec<&str> {
    link.notices.iter().map(|notice| notice.topic).collect()
}

#[test]
fn defaults_are_left_out() {
    assert_eq!(Link::to(Route::Search).to_string(), "");
    let link = read("order=rows&step=981&goal=first&n=8").unwrap();
    assert_eq!(link.link.to_string(), "n=8&goal=first&step=981");
}

#[test]
fn typing_and_mail_programs_do_no_harm() {
    let clean = read("n=8&goal=first&step=17776").unwrap();
    for text in [
        "#N=8&Goal=FIRST&STEP=17,776.",
        " n = 8 &goal=first+&step=17%20776)",
        "n=8&amp;goal=first&amp;step=17.776]",
        "?n=5&goal=first&at=2-4#n=8&step=17’776&colour=red",
        "https://example.org/queens/#n=8&goal=first&step=17\u{202f}776>",
    ] {
        assert_eq!(read(text).unwrap(), clean, "{text}");
    }
}

#[test]
fn a_bad_value_spoils_nothing_else() {
    for (text, n) in [
        ("n=99", 32),
        ("n=0", 1),
        ("n=-3", 1),
        ("n=4.6", 5),
        ("n=eight", 4),
        ("n=99999999999999999999999", 32),
    ] {
        let link = read(&format!("{text}&goal=first")).unwrap();
        assert_eq!(
            (link.link.settings.problem.n, link.link.settings.problem.goal, topics(&link)),
            (n, Goal::First, vec!["n"])
        );
        assert!(link.notices[0].text.contains("from 1 to 32"));
    }
    assert_eq!(topics(&read("goal=some&order=x&step=soon").unwrap()), ["goal", "order", "step"]);
    assert_eq!(read("at=2-4-x").unwrap().link.target, read("at=2-4").unwrap().link.target);
}

#[test]
fn no_queen_is_lifted_from_an_empty_path() {
    assert_eq!(topics(&read("at=-up").unwrap()), ["at"]);
    fuzzing::link("at=-up");
}

#[test]
fn a_link_past_the_limit_is_refused() {
    assert!(read(&"x".repeat(LINK_LIMIT + 1)).unwrap_err().text.contains("16 kB"));
}

const HAND_INS: &str = include_str!("../../../tests/data/hand-ins.txt");
const TALKS: &str = include_str!("../../../tests/data/talks.jsonl");

#[test]
fn the_fuzzer_gets_past_the_checksums() {
    for json in TALKS.lines() {
        let link = fuzzing::packed_talk(&json.replace("step=", "step=1")).unwrap();
        assert!(read(&link).unwrap().link.settings.learn.talk.is_some(), "{json}");
    }
    let changed = HAND_INS.lines().next().unwrap().replace("z-", "-");
    let moves = |link: &str| read(link).unwrap().link.settings.homework.hand_in.moves();
    assert_eq!(moves(&changed), None);
    assert!(moves(&fuzzing::sealed_hand_in(&changed).unwrap()).is_some());
}

/// The links of this release, which has every key that the first lacks.
fn released_links() -> Vec<String> {
    let release: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/data/releases/0.2.json")).unwrap();
    release["links"].as_array().unwrap().iter().map(|one| one["link"].as_str().unwrap().to_owned()).collect()
}

/// A pair from a released link, or any key with a value that may be bad.
fn any_pair() -> impl Strategy<Value = String> {
    let pairs: Vec<String> = released_links().join("&").split('&').map(str::to_owned).collect();
    let keys: Vec<&str> = values(&Settings::default()).into_iter().map(|(key, _)| key).collect();
    let value = "[0-9]{1,3}|[1-4](-[0-5]){0,4}|[a-z0-9]{0,6}";
    prop_oneof![select(pairs), (select(keys), value).prop_map(|(key, value)| format!("{key}={value}"))]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn links_round_trip(problem in any_problem(32), labels in any_choice(), speed in any_choice(), turns in any_turns(), step in 0..1_u64 << 50) {
        let moment = moment_in(&space(&problem), &turns);
        let settings = Settings { problem, labels, speed, ..Settings::default() };
        for target in [Target::Step(step), Target::At(moment), Target::End] {
            let link = Link::new(settings.clone(), target);
            prop_assert_eq!(read(&link.to_string()), Ok(LinkReading { link, notices: Vec::new() }));
        }
    }

    #[test]
    fn whatever_is_read_is_written_cleanly(text in "((n|step|at|goal|by|\\PC{0,3})=([-0-9,.]{0,9}|\\PC{0,5})&){0,5}") {
        fuzzing::link(&text);
    }

    #[test]
    fn any_keys_go_together(link in select(released_links()), more in vec(any_pair(), 0..6)) {
        fuzzing::link(&format!("{link}&{}", more.join("&")));
    }

    #[test]
    fn a_changed_talk_or_hand_in_opens_or_is_refused(
        text in select(TALKS.lines().chain(HAND_INS.lines().take(3)).collect::<Vec<_>>()),
        edits in vec((any::<Index>(), "[0-9w-z]{0,2}"), 1..3),
    ) {
        let mut text = text.to_owned();
        for (index, patch) in edits {
            let at = index.index(text.len());
            text.replace_range(at..=at, &patch);
        }
        fuzzing::link(&text);
    }
}

#[test]
fn the_manual_lists_exactly_the_keys_that_are_read() {
    let manual = include_str!("../../../docs/links.md");
    let section = manual.split("\n## ").find(|section| section.starts_with("Links")).unwrap();
    let first_cells = section.lines().filter_map(|line| line.strip_prefix("| `")?.split(" |").next());
    let documented: BTreeSet<&str> = first_cells.flat_map(|cell| cell.split(['`', ',', ' '])).collect();
    let settings = values(&Settings::default());
    let read = settings.iter().map(|pair| pair.0).chain(["v", "step", "at", "tries", DETAIL, PROGRAM, ""]);
    assert_eq!(documented, read.collect());
}

#[test]
fn a_homework_whose_queens_clash_leaves_its_student_behind() {
    fuzzing::link("view=try&task=homework&n=6&homework=2&student=7332333734&queens=1-2,2-3");
}

#[test]
fn mrv_is_forward_checking_with_the_fewest_values() {
    for text in ["method=mrv", "pick=next&method=MRV", "method=mrv&pick=next"] {
        assert_eq!(read(text).unwrap().link.to_string(), "method=forward&pick=fewest");
    }
}
