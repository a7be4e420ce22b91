use web_sys::Element;
use yew::prelude::*;

use super::legend::legend;
use crate::narration::describe_node;
use crate::notation::Naming;
use crate::scene::board::thumbnail;
use crate::scene::tree::{TreePicture, overview};
use crate::state::{Action, Explorer, Look, Relative, Side};
use crate::tree::{Lens, Point, Shape};
use crate::ui::Page;
use crate::ui::parts::{
    Gestures, Icon, button, card_head, choice, menu, picture, position_in, shapes, switch, when,
};

pub const ZOOM_STEP: f64 = 1.4;
/// A node has up to four texts, each an element, and the tree keeps to 2,500 elements.
const MOST_LABELLED: usize = 600;
/// In a hall, lines and letters are this much larger.
const HALL_MAGNIFICATION: f64 = 1.35;
const PAN_STEP: f64 = 80.0;

#[derive(PartialEq, Properties)]
pub struct TreeProps {
    pub page: Page,
    pub side: Side,
}

#[component]
pub fn TreeCard(TreeProps { page, side }: &TreeProps) -> Html {
    let side = *side;
    let node = use_node_ref();
    let look = page.on(move |look| Action::Look(side, look));
    let is_presenting = page.model.settings.audience.is_presenting;
    use_effect_with((node.clone(), is_presenting), {
        let look = look.reform(move |look: Look| {
            look.under_magnification(if is_presenting { HALL_MAGNIFICATION } else { 1.0 })
        });
        move |(node, _)| {
            let gestures = node.cast::<Element>().map(|element| Gestures::attach(&element, &look));
            move || drop(gestures)
        }
    });

    let (settings, explorer) = (&page.model.settings, page.model.explorer(side));
    let (outline, naming) = (&*explorer.outline, settings.naming());
    let lens = explorer.camera().lens(outline, explorer.viewport);
    let profile = page
        .model
        .pane(side)
        .player
        .timeline()
        .filter(|_| settings.tree_options().profile && side != Side::Hand)
        .map(|timeline| &timeline.levels()[..]);
    let [tree, gutter] = TreePicture {
        lens,
        naming,
        attended: [explorer.hover, explorer.focus],
        profile,
        is_hurried: page.model.is_hurried(),
        most_labelled: MOST_LABELLED,
    }
    .scenes();
    let onkeydown = when(&look, |event: KeyboardEvent| key_look(&event).inspect(|_| event.prevent_default()));
    html! {
        <section class="card tree-card">
            { card_head(if side == Side::Hand { "The tree of your moves" } else { "State-space tree" }, tools(page, explorer, &look)) }
            <div class="tree-box">
                <svg ref={node} class={classes!("scene", "tree", explorer.hover.map(|_| "pointing"))} tabindex="0"
                    viewBox={is_presenting.then(|| tree.view_box())} role="application" aria-roledescription="tree" {onkeydown}
                    aria-label="State-space tree. The arrow keys walk its nodes, and Enter goes to one."
                    onfocus={look.reform(|_| Look::Focus(Some(Relative::Current)))} onblur={look.reform(|_| Look::Focus(None))}>
                    { shapes(tree) }
                    { shapes(gutter) }
                </svg>
                if lens.is_partial() {
                    { survey(&lens, &look) }
                }
                { preview(explorer, &lens, naming) }
            </div>
            { legend(outline) }
        </section>
    }
}

fn tools(page: &Page, explorer: &Explorer, look: &Callback<Look>) -> Html {
    let tree = page.model.settings.tree;

    // Asking for the whole tree is asking to see all of it.
    let set_shape = page.set(|settings, shape| {
        settings.tree.shape = shape;
        settings.tree.ahead |= shape == Shape::Whole;
    });
    let options = html! {
        <>
            { choice("Show", tree.shape, set_shape) }
            { switch("Refused squares", tree.rejected, page.set(|settings, is_on| settings.tree.rejected = is_on)) }
            { switch("See ahead", tree.ahead, page.set(|settings, is_on| settings.tree.ahead = is_on)) }
            if explorer.outline.is_whole {
                { switch("Fold finished failures", tree.fold_failures, page.set(|settings, is_on| settings.tree.fold_failures = is_on)) }
            }
            if page.model.player().timeline().is_some() {
                { switch("Nodes at each level", tree.profile, page.set(|settings, is_on| settings.tree.profile = is_on)) }
            }
            { choice("Nodes show", tree.style.faces, page.set(|settings, faces| settings.tree.style.faces = faces)) }
            { choice("Number", tree.style.numbering, page.set(|settings, numbering| settings.tree.style.numbering = numbering)) }
            { choice("Refused as", tree.style.marks, page.set(|settings, marks| settings.tree.style.marks = marks)) }
            { switch("Label the edges", tree.style.edges, page.set(|settings, is_on| settings.tree.style.edges = is_on)) }
        </>
    };
    let on = |seen: Look| look.reform(move |_| seen);
    html! {
        <>
            if page.model.has_transport() {
                { menu("Nodes", Icon::OPTIONS, "", options) }
            }
            { button("Follow", on(Look::Follow)).icon(Icon::FOLLOW).key("F").pressed(explorer.is_following()).html() }
            { button("Fit", on(Look::Fit)).icon(Icon::FIT).key("0").html() }
            { button("Zoom out", on(Look::Zoom(1.0 / ZOOM_STEP, None))).only_icon(Icon::MINUS).key("−").html() }
            { button("Zoom in", on(Look::Zoom(ZOOM_STEP, None))).only_icon(Icon::PLUS).key("+").html() }
        </>
    }
}

fn key_look(event: &KeyboardEvent) -> Option<Look> {
    let (relative, pan) = match event.key().as_str() {
        "Enter" => return Some(Look::Choose),
        "o" | "O" => return Some(Look::Toggle),
        "ArrowUp" => (Relative::Parent, Point::new(0.0, PAN_STEP)),
        "ArrowDown" => (Relative::Child, Point::new(0.0, -PAN_STEP)),
        "ArrowLeft" => (Relative::Previous, Point::new(PAN_STEP, 0.0)),
        "ArrowRight" => (Relative::Next, Point::new(-PAN_STEP, 0.0)),
        _ => return None,
    };
    Some(if event.shift_key() { Look::Pan(pan) } else { Look::Focus(Some(relative)) })
}

/// The overview. Pressing or dragging in it moves the camera.
fn survey(lens: &Lens, look: &Callback<Look>) -> Html {
    let on_pointer = when(look, |event: PointerEvent| {
        let element: Element = event.target_unchecked_into();
        let (at, size) = (position_in(&element, &event), element.get_bounding_client_rect());
        (event.buttons() == 1).then(|| Look::Survey(Point::new(at.x / size.width(), at.y / size.height())))
    });
    html! {
        <div class="overview" onpointerdown={on_pointer.clone()} onpointermove={on_pointer}>
            { picture(overview(lens), "", None) }
        </div>
    }
}

/// The board of the node that has attention, in the corner away from it. A screen reader hears the words.
fn preview(explorer: &Explorer, lens: &Lens, naming: Naming) -> Html {
    let card = explorer.hover.or(explorer.focus).map(|path| {
        let index = lens.outline.nearest(&path);
        let (name, what) = describe_node(lens.outline, index, naming);
        let is_on_left = lens.locate(&lens.outline.nodes[index]).x < lens.viewport.width / 2.0;
        html! {
            <div class={classes!("preview", is_on_left.then_some("on-right"))}>
                { picture(thumbnail(naming.n, &lens.outline.queens(index)), "", None) }
                <p><strong>{ name }</strong>{ " " }{ what }</p>
            </div>
        }
    });
    html! { <div aria-live={if explorer.focus.is_some() { "polite" } else { "off" }} aria-atomic="true">{ card }</div> }
}
