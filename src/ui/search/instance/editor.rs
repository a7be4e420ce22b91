//! Choosing a problem, and giving it numbers or a graph.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::choice::Choice;
use crate::problems::{GraphLayout, Instance, LARGEST_TARGET, MOST_COLOURS, PartialSolution, ProblemKind};
use crate::state::dialogs::{DialogAction, DialogKind, InstanceEdit, InstanceEditor};
use crate::ui::Action;
use crate::ui::page::Page;
use crate::ui::widgets::Modal;
use crate::ui::widgets::button;
use crate::ui::widgets::choice;
use crate::ui::widgets::failure;
use crate::ui::widgets::number_field;
use crate::ui::widgets::picture;

pub fn problem_field(page: &Page) -> Html {
    let choose = page.set(|settings, kind| settings.instance.choose(kind));
    html! { <div class="problem-field">{ choice("Problem", page.settings.instance.kind, choose) }</div> }
}

pub fn instance_button(page: &Page, instance: &Instance) -> Html {
    let what = if instance.kind() == ProblemKind::Subset { "numbers" } else { "graph" };
    let open = page.on_click(Action::Dialog(DialogAction::Open(DialogKind::Instance)));
    button(format!("Change the {what}"), open).html()
}

pub fn instance_editor(page: &Page, editor: &InstanceEditor) -> Html {
    let (options, edit) =
        (&page.settings.instance, page.on(|edit| Action::Dialog(DialogAction::Instance(edit))));
    let Some(instance) = options.instance() else { return Html::default() };
    let is_set = options.kind == ProblemKind::Subset;
    let (label, hint) = if is_set {
        ("Numbers", "Type them as the question gives them, such as S = {6, 5, 3, 7}. The page sorts them.")
    } else {
        (
            "Edges or adjacency matrix",
            "Write an edge as a-b. Or tap two vertices to join them, or to part them.",
        )
    };
    let oninput = edit.reform(|event: InputEvent| {
        InstanceEdit::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let example = |(index, (name, example)): (usize, (&'static str, _))| {
        button(name, edit.reform(move |_| InstanceEdit::Example(index))).pressed(example == *options).html()
    };
    let set_target = page.set(|settings, target| settings.instance.target = target as u32);
    let set_colours = page.set(|settings, colours| settings.instance.colours = colours as u8);
    html! {
        <Modal page={page.clone()} title={options.kind.title()} class="instance-editor">
            <div class="instance-parts">
                <div class="instance-fields">
                    <label>
                        { label }
                        <textarea class="text" rows="3" spellcheck="false" autocapitalize="off" value={editor.text.clone()} {oninput} />
                    </label>
                    if let Some(error) = &editor.error { { failure(error) } } else { <p class="hint">{ hint }</p> }
                    <div class="row">
                        if is_set {
                            { number_field(page, "Target", Some(options.target.into()), 1..=LARGEST_TARGET.into(), set_target) }
                        } else {
                            { button("Add a vertex", edit.reform(|_| InstanceEdit::AddVertex)).html() }
                            { button("Remove the vertex", edit.reform(|_| InstanceEdit::RemovePicked)).dimmed(editor.picked.is_none()).html() }
                        }
                        if options.kind == ProblemKind::Colouring {
                            { number_field(page, "Colours", Some(options.colours.into()), 1..=MOST_COLOURS.into(), set_colours) }
                        }
                    </div>
                    <h3>{ "From the textbooks" }</h3>
                    <div class="row">{ options.examples().into_iter().enumerate().map(example).collect::<Html>() }</div>
                </div>
                <div class="instance-preview">
                    if is_set {
                        { picture(instance.picture(PartialSolution::default()), "", Some(instance.summary())) }
                    } else {
                        { graph(page, editor.picked, &edit) }
                    }
                    <p class="hint" role="status">{ instance.summary() }</p>
                </div>
            </div>
            <form method="dialog" class="row"><button class="button primary">{ "Done" }</button></form>
        </Modal>
    }
}

/// The graph, with a button over each vertex.
fn graph(page: &Page, picked: Option<u8>, edit: &Callback<InstanceEdit>) -> Html {
    let graph = &page.settings.instance.graph;
    let layout = GraphLayout::new(graph);
    let scene = layout.plain_scene(picked);
    let vertex = |vertex: u8| {
        let centre = layout.centre(vertex);
        let style = format!(
            "--x: {:.1}%; --y: {:.1}%",
            100.0 * centre.x / scene.width,
            100.0 * centre.y / scene.height
        );
        html! {
            <button type="button" {style} aria-label={format!("Vertex {}", graph.name(vertex))}
                aria-pressed={(picked == Some(vertex)).to_string()} onclick={edit.reform(move |_| InstanceEdit::Tap(vertex))} />
        }
    };
    let buttons: Html = (0..graph.order()).map(vertex).collect();
    html! { <div class="graph-editor">{ picture(scene, "", Some(graph.to_string())) }{ buttons }</div> }
}
