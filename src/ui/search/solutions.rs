use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::board::Square;
use crate::browser::Store;
use crate::notation::{Naming, grouped};
use crate::scene::board::thumbnail;
use crate::search::{Moment, Path};
use crate::state::{Action, Dialog, Move, Target};
use crate::ui::PageProps;
use crate::ui::parts::{button, card_head, picture};

/// The little boards that are drawn at once. More come in batches while the list holds still, as
/// finding and drawing them all would take several frames.
const AT_ONCE: usize = 6;
const BATCH: usize = 16;
const MOST: usize = 102;
const PAUSE_MS: u32 = 120;

#[component]
pub fn SolutionsCard(PageProps { page }: &PageProps) -> Html {
    let (model, player) = (&page.model, page.model.player());
    let list = (player.space().problem.clone(), player.recent_solutions(1));
    let grown = use_state(|| (list.clone(), AT_ONCE));
    let most = if grown.0 == list { grown.1 } else { AT_ONCE };
    let recent = use_memo((list.clone(), most), |_| player.recent_solutions(most));
    use_effect_with((list, most, recent.len() == most && most < MOST), move |(list, most, may_grow)| {
        let next = (list.clone(), most + BATCH);
        let timer = may_grow.then(|| Timeout::new(PAUSE_MS, move || grown.set(next)));
        move || drop(timer)
    });
    let earlier = recent.first().and_then(|(number, _)| *number).map_or(0, |number| number.saturating_sub(1));
    let empty = match player.walk.tally() {
        Some(tally) if tally.solutions == 0 && player.walk.is_done() => "There are none.",
        Some(tally) if tally.solutions == 0 => "None yet.",
        _ => "The search has jumped here, and has not seen any on the way.",
    };
    let reflected = player.walk.tally().filter(|_| model.settings.problem.mirror).map(|tally| {
        // No walk gets as far as the middle branch of a tree that is too large to count.
        player.timeline().map_or(2 * tally.solutions, |timeline| timeline.with_reflections(tally.solutions))
    });
    let title = reflected.map_or_else(
        || "Solutions so far".to_owned(),
        |all| format!("Solutions so far: {} with reflections", grouped(all)),
    );
    let as_text =
        button("Copy as text", page.on_click(Action::Show(Some(Dialog::SolutionsText)))).class("quiet");
    let has_answer = !recent.is_empty() || player.walk.is_done() || player.walk.tally().is_none();
    html! {
        <section class="card solutions-card">
            { card_head(&title, if has_answer { as_text.html() } else { Html::default() }) }
            if recent.is_empty() {
                <p class="hint">{ empty }</p>
            } else {
                <div class="shelf">
                    <div class="shelf-row">
                        if earlier > 0 {
                            <span class="hint">{ format!("{} earlier", grouped(earlier)) }</span>
                        }
                        // Counted from the newest, so that a jump repaints the little boards and builds none.
                        for (age, &(number, path)) in (0..recent.len()).rev().zip(recent.iter()) {
                            <Solution key={age} store={page.store.clone()}
                                {number} {path} naming={model.settings.naming()} queens={player.space().queens(&path)} />
                        }
                    </div>
                </div>
            }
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
