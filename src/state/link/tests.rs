use proptest::prelude::*;

use super::*;
use crate::fuzzing;
use crate::search::Goal;
use crate::testing::{any_choice, any_problem, any_turns, moment_in, seeded, space};

fn topics(link: &Link) -> Vec<&str> {
    link.notices.iter().map(|notice| notice.topic).collect()
}

#[test]
fn defaults_are_left_out() {
    assert_eq!(write(&Settings::default(), Target::START), "");
    let link = read("order=rows&step=981&goal=first&n=8").unwrap();
    assert_eq!(write(&link.settings, link.target), "n=8&goal=first&step=981");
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
            (link.settings.problem.n, link.settings.problem.goal, topics(&link)),
            (n, Goal::First, vec!["n"])
        );
        assert!(link.notices[0].text.contains("from 1 to 32"));
    }
    assert_eq!(topics(&read("goal=some&order=x&step=soon").unwrap()), ["goal", "order", "step"]);
    assert_eq!(read("at=2-4-x").unwrap().target, read("at=2-4").unwrap().target);
}

#[test]
fn no_queen_is_lifted_from_an_empty_path() {
    assert_eq!(topics(&read("at=-up").unwrap()), ["at"]);
    fuzzing::link("at=-up");
}

#[test]
fn a_link_past_the_limit_is_refused() {
    assert!(read(&"x".repeat(LIMIT + 1)).unwrap_err().text.contains("16 kB"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn links_round_trip(problem in any_problem(32), labels in any_choice(), speed in any_choice(), turns in any_turns(), step in 0..1_u64 << 50) {
        let moment = moment_in(&space(&problem), &turns);
        let settings = Settings { problem, labels, speed, ..Settings::default() };
        for target in [Target::Step(step), Target::At(moment), Target::End] {
            let expected = Link { settings: settings.clone(), target, notices: Vec::new() };
            prop_assert_eq!(read(&write(&settings, target)), Ok(expected));
        }
    }

    #[test]
    fn whatever_is_read_is_written_cleanly(text in "((n|step|at|goal|by|\\PC{0,3})=([-0-9,.]{0,9}|\\PC{0,5})&){0,5}") {
        fuzzing::link(&text);
    }
}
