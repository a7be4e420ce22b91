//! Which changes the browser's Back button undoes.

use crate::search::{Goal, Problem};
use crate::state::{Model, Settings};

/// Whether the two are different pages to a visitor: another screen, lesson or search. Another goal is not.
fn is_another_page(old: &Settings, new: &Settings) -> bool {
    let page = |settings: &Settings| {
        let problem = Problem { goal: Goal::All, ..settings.problem.clone() };
        (
            settings.route,
            settings.learn.lesson,
            problem,
            settings.count,
            settings.instance.kind,
            settings.algorithm(),
            settings.rival.method,
        )
    };
    page(old) != page(new)
}

impl Model {
    /// Whether the page is embedded or in a frame. The outer page then has priority for wheel, history and keys.
    pub fn is_guest(&self) -> bool {
        self.is_embedded() || self.device.is_framed
    }

    /// Whether coming here from `old` makes a history entry. An example makes one even on the same page.
    pub fn makes_history_entry(&self, old: &Settings, is_example: bool) -> bool {
        let has_left_page = is_another_page(old, &self.page_link().settings);
        !self.is_guest() && (is_example || has_left_page)
    }
}

#[cfg(test)]
mod tests {
    use crate::state::{Action, Model};

    fn makes_entry(link: &str, is_example: bool, is_framed: bool) -> bool {
        let mut model = Model::default();
        model.device.is_framed = is_framed;
        let old = model.settings.clone();
        model.update(Action::OpenAddress(link.to_owned()));
        model.makes_history_entry(&old, is_example)
    }

    #[test]
    fn a_view_a_tab_a_size_or_a_method_makes_an_entry() {
        for link in [
            "view=try",
            "view=try&task=check",
            "n=5",
            "count=9",
            "huge=9",
            "method=hill",
            "mirror=1",
            "versus=brute",
        ] {
            assert!(makes_entry(link, false, false), "{link}");
        }
    }

    #[test]
    fn steps_and_looks_make_one_only_as_an_example() {
        for link in ["step=9", "speed=30", "goal=first", "code=1", "present=1"] {
            assert!(!makes_entry(link, false, false), "{link}");
            assert!(makes_entry(link, true, false), "{link}");
        }
    }

    #[test]
    fn a_lesson_makes_one_as_it_is_opened_and_none_for_a_screen() {
        assert!(makes_entry("view=learn&lesson=cost", true, false));
        let mut model = Model::default();
        model.update(Action::OpenAddress("view=learn&lesson=cost".to_owned()));
        let old = model.page_link().settings;
        model.update(Action::OpenAddress("view=learn&lesson=cost&screen=4".to_owned()));
        assert!(!model.makes_history_entry(&old, false));
    }

    #[test]
    fn a_guest_makes_none() {
        assert!(!makes_entry("n=5&embed=1", true, false));
        assert!(!makes_entry("n=5&embed=0", true, true));
    }
}
