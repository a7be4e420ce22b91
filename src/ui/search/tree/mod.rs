//! The card of a tree, with whichever picture the model has chosen.

mod growing;
mod tidy;

use yew::prelude::*;

use super::legend::legend;
use crate::queens::count::Levels;
use crate::scene::{Relative, ViewInput};
use crate::state::learn::OpenLesson;
use crate::state::tree_view::{PRESENTING_MAGNIFICATION, TreeDisplay};
use crate::state::{Action, Model, Pane, Shared, Side, TreeViewState};
use crate::tree::{Corner, ShownTree};
use crate::ui::Page;
use crate::ui::widgets::memoized;
use crate::ui::widgets::{arrow_pan, card_head, on_key, picture, use_gestures};

pub const ZOOM_STEP: f64 = 1.4;

#[derive(PartialEq, Properties)]
struct TreeProps {
    page: Page,
    view: Shared<TreeViewState>,
    side: Side,
    title: AttrValue,
    #[prop_or_default]
    is_hurried: bool,
    /// The nodes at each depth, if the level profile is shown.
    #[prop_or_default]
    profile: Option<Levels>,
    #[prop_or_default]
    lesson: Option<OpenLesson>,
    #[prop_or_default]
    controls: Html,
}

/// What either kind of picture puts on the card.
struct CardContent {
    view_box: String,
    shapes: Html,
    class: Classes,
    tools: Html,
    /// What lies over the picture.
    overlays: Html,
}

/// A tree with no transport of its own.
pub fn tree_card(page: &Page, view: &Shared<TreeViewState>, title: impl Into<AttrValue>) -> Html {
    tree_card_with(page, view, title, Html::default())
}

/// `controls` lie over the picture.
pub fn tree_card_with(
    page: &Page,
    view: &Shared<TreeViewState>,
    title: impl Into<AttrValue>,
    controls: Html,
) -> Html {
    html! { <TreeCard page={page.clone()} view={view.clone()} side={Side::Own} title={title.into()} {controls} /> }
}

pub fn search_tree_card(page: &Page, model: &Model, shown: &Pane, side: Side, title: &'static str) -> Html {
    let recorded = model.screens.search.other.as_ref().map(|run| run.recording.levels);
    let profile = recorded
        .or_else(|| shown.search.timeline().map(|timeline| *timeline.levels()))
        .filter(|_| page.settings.tree.profile);
    html! {
        <TreeCard page={page.clone()} view={shown.tree_view.clone()} {side} {title} {profile}
            is_hurried={model.is_hurried()} lesson={model.lesson().cloned()} />
    }
}

#[component]
fn TreeCard(props: &TreeProps) -> Html {
    let side = props.side;
    let input = props.page.on(move |input| Action::View(side, input));
    let is_presenting = props.page.settings.display.is_presenting;
    let node = use_gestures(&input, if is_presenting { PRESENTING_MAGNIFICATION } else { 1.0 });
    let (content, tree) = match &props.view.display {
        Some(TreeDisplay::Tidy(view)) => (tidy::draw(view, props, &input), &view.layout.tree),
        Some(TreeDisplay::Growing(view)) => (growing::draw(view, props, &input), &view.layout.tree),
        None => return Html::default(),
    };
    let CardContent { view_box, shapes, class, tools, overlays } = content;
    html! {
        <section class="card tree-card">
            { card_head(&props.title, tools) }
            <div class="tree-box">
                <svg ref={node} class={classes!("scene", "tree", class)} tabindex="0"
                    viewBox={is_presenting.then_some(view_box)} role="application" aria-roledescription="tree"
                    aria-label="State-space tree. The arrow keys move between its nodes, and Enter goes to one."
                    onkeydown={on_key(&input, key_input)}
                    onfocus={input.reform(|_| ViewInput::Focus(Some(Relative::Current)))}
                    onblur={input.reform(|_| ViewInput::Focus(None))}>
                    { shapes }
                </svg>
                { overlays }
                { props.controls.clone() }
            </div>
            { memoized(&props.page, (tree.steady_legend(), tree.remark), legend) }
        </section>
    }
}

fn key_input(event: &KeyboardEvent) -> Option<ViewInput> {
    let relative = match event.key().as_str() {
        "Enter" => return Some(ViewInput::Choose),
        "o" | "O" => return Some(ViewInput::Toggle),
        key if event.shift_key() => return arrow_pan(key),
        "ArrowUp" => Relative::Parent,
        "ArrowDown" => Relative::Child,
        "ArrowLeft" => Relative::Previous,
        "ArrowRight" => Relative::Next,
        _ => return None,
    };
    Some(ViewInput::Focus(Some(relative)))
}

/// A node that has attention, the corner that is free for its card, and whether its miniature fits there.
type Attended = (usize, Option<(Corner, bool)>);

/// The card of the node that has attention. A screen reader hears the words if the keyboard is on it.
fn preview(tree: &ShownTree, attended: Option<Attended>, is_by_keyboard: bool) -> Html {
    let card = attended.map(|(index, place)| {
        let (name, what) = tree.describe(&tree.nodes[index]);
        html! {
            <div class={classes!("preview", place.map_or("unseen", |(corner, _)| corner.class()))}>
                if place.is_some_and(|(_, has_miniature)| has_miniature) {
                    { tree.miniature(&tree.nodes[index]).map(|scene| picture(scene, "", None)) }
                }
                <p><strong>{ name }</strong>{ " " }{ what }</p>
            </div>
        }
    });
    html! { <div aria-live={if is_by_keyboard { "polite" } else { "off" }} aria-atomic="true">{ card }</div> }
}
