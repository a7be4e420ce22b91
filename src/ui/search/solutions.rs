use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::board::Square;
use crate::platform::Store;
use crate::prose::grouped;
use crate::queens::notation::Naming;
use crate::queens::picture::thumbnail;
use crate::queens::target::Target;
use crate::search::Moment;
use crate::state::dialogs::{DialogAction, DialogKind};
use crate::state::playback::Computed;
use crate::state::{Action, Move};
use crate::tree::Path;
use crate::ui::Page;
use crate::ui::widgets::{button, card_head, picture};

/// The little boards that are drawn at once. More come in batches while the list holds still, as
/// finding and drawing them all would take several frames.
const AT_ONCE: usize = 6;
const BATCH: usize = 16;
const MOST: usize = 102;
const PAUSE_MS: u32 = 120;

/// A search, compared only by what this card shows of it.
pub struct Found {
    search: Computed,
    newest: Vec<(Option<u64>, Path)>,
}

impl Found {
    pub fn by(search: &Computed) -> Self {
        Self { search: search.clone(), newest: search.recent_solutions(1) }
    }
}

impl PartialEq for Found {
    fn eq(&self, other: &Self) -> bool {
        let standing = |Self { search, .. }: &Self| (search.walk.is_done(), search.walk.tally().is_some());
        self.newest == other.newest && standing(self) == standing(other)
    }
}

#[derive(PartialEq, Properties)]
pub struct SolutionsProps {
    pub page: Page,
    pub found: Found,
}

#[component]
pub fn SolutionsCard(SolutionsProps { page, found }: &SolutionsProps) -> Html {
    let search = &found.search;
    let list = (search.space().problem.clone(), found.newest.clone());
    let grown = use_state(|| (list.clone(), AT_ONCE));
    let most = if grown.0 == list { grown.1 } else { AT_ONCE };
    let recent = use_memo((list.clone(), most), |_| search.recent_solutions(most));
    use_effect_with((list, most, recent.len() == most && most < MOST), move |(list, most, may_grow)| {
        let next = (list.clone(), most + BATCH);
        let timer = may_grow.then(|| Timeout::new(PAUSE_MS, move || grown.set(next)));
        move || drop(timer)
    });
    let has_none = search.walk.is_done() && search.walk.tally().is_some_and(|tally| tally.solutions == 0);
    if recent.is_empty() && !has_none {
        return Html::default();
    }
    let earlier = recent.first().and_then(|(number, _)| *number).map_or(0, |number| number.saturating_sub(1));
    let reflected = search.walk.tally().filter(|_| page.settings.problem.mirror).map(|tally| {
        // With no timeline, doubling is exact: the tree is so large that no walk reaches its middle branch.
        search.timeline().map_or(2 * tally.solutions, |timeline| timeline.with_reflections(tally.solutions))
    });
    let title = reflected.map_or_else(
        || "Solutions so far".to_owned(),
        |all| format!("Solutions so far: {} with reflections", grouped(all)),
    );
    let as_text =
        button("Copy as text", page.on_click(Action::Dialog(DialogAction::Open(DialogKind::SolutionText))))
            .class("quiet");
    html! {
        <section class="card solutions-card">
            { card_head(&title, as_text.html()) }
            <div class="shelf">
                <div class="shelf-row">
                    if has_none {
                        <p class="hint">{ "There are none." }</p>
                    }
                    if earlier > 0 {
                        <span class="hint">{ format!("{} earlier", grouped(earlier)) }</span>
                    }
                    // Keys count from the newest, so that after a jump Yew reuses the little boards and makes
                    // no new ones.
                    for (age, &(number, path)) in (0..recent.len()).rev().zip(recent.iter()) {
                        <Solution key={age} store={page.store.clone()}
                            {number} {path} naming={page.settings.naming()} queens={search.space().queens(&path)} />
                    }
                </div>
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct SolutionProps {
    store: Store,
    number: Option<u64>,
    path: Path,
    queens: Vec<Square>,
    naming: Naming,
}

#[component]
fn Solution(props: &SolutionProps) -> Html {
    let number = props.number.map(|number| format!(" {}", grouped(number))).unwrap_or_default();
    let label = format!("Solution{number}: {}", props.naming.tuple(&props.queens));
    let (store, moment) = (props.store.clone(), Moment::tried(props.path));
    let onclick = move |_| store.dispatch(Action::Move(Move::To(Target::Moment(moment))));
    html! {
        <button type="button" class="thumbnail" title={label.clone()} aria-label={label} {onclick}>
            { picture(thumbnail(props.naming.n, &props.queens), "", None) }
        </button>
    }
}
