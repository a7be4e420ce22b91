use yew::prelude::*;

use crate::board::Square;
use crate::browser::Store;
use crate::notation::{Naming, grouped};
use crate::scene::board::thumbnail;
use crate::search::{Moment, Path};
use crate::state::{Action, Dialog, Move, Target};
use crate::ui::Page;
use crate::ui::parts::{button, card_head, picture};

/// The most little boards shown, when still and when they change with every frame.
const MOST_STILL: usize = 100;
const MOST_MOVING: usize = 6;
/// Past this N, finding and drawing many boards would slow scrubbing.
const LARGEST_N_WITH_MANY: u8 = 8;

pub fn solutions_card(page: &Page) -> Html {
    let (model, player) = (&page.model, page.model.player());
    let has_time =
        model.settings.problem.n <= LARGEST_N_WITH_MANY && (model.has_motion() || !model.is_busy());
    let recent = player.recent_solutions(if has_time { MOST_STILL } else { MOST_MOVING });
    let earlier = recent.first().and_then(|(number, _)| *number).map_or(0, |number| number.saturating_sub(1));
    let empty = match player.walk.tally() {
        Some(tally) if tally.solutions == 0 && player.walk.is_done() => "There are none.",
        Some(tally) if tally.solutions == 0 => "None yet.",
        _ => "The search has jumped here, and has not seen any on the way.",
    };
    let as_text =
        button("Copy as text", page.on_click(Action::Show(Some(Dialog::SolutionsText)))).class("quiet");
    html! {
        <section class="card solutions-card">
            { card_head("Solutions so far", as_text.html()) }
            if recent.is_empty() {
                <p class="hint">{ empty }</p>
            } else {
                <div class="shelf">
                    <div class="shelf-row">
                        if earlier > 0 {
                            <span class="hint">{ format!("{} earlier", grouped(earlier)) }</span>
                        }
                        for (number, path) in recent {
                            <Solution store={page.store.clone()} {number} {path} naming={model.settings.naming()}
                                queens={player.space().queens(&path)} />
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
