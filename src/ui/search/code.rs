//! The Code card: the listing with its running line, the variables and the call stack.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::queens::code::Language;
use crate::queens::code::{CodeToken, Cue, Listing, Source, Variable, Watch, remark, tokens};
use crate::queens::domains::ArcTurn;
use crate::queens::notation::Labels;
use crate::queens::snapshot::Snapshot;
use crate::search::Event;
use crate::ui::Action;
use crate::ui::Link;
use crate::ui::Page;
use crate::ui::widgets::button;
use crate::ui::widgets::{CopyButton, card_head, choice, download_button, switch};

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub page: Page,
    pub snapshot: Snapshot,
    pub arc: Option<ArcTurn>,
}

#[component]
pub fn CodeCard(CodeProps { page, snapshot, arc }: &CodeProps) -> Html {
    let settings = &page.settings;
    let problem = &settings.problem;
    let algorithm = settings.algorithm();
    let source = Source::new(algorithm, settings.code);
    let listing = use_memo((source, problem.clone()), |(source, problem)| Listing::of(*source, problem));
    let cue = cue(snapshot, arc.as_ref());
    let lit = listing.lit(&cue, problem.n);

    let middle = listing.lit(
        &Cue { event: Event::Place, is_solution: false, compared: None, arc: None, ..cue.clone() },
        problem.n,
    );

    let counts_as_board = settings.labels == if source.base() == 0 { Labels::Zero } else { Labels::One };
    html! {
        <section class="card code-card" aria-label="Code">
            { card_head("Code", tools(page, &listing)) }
            <div class="code-body">
                <CodeListing text={listing.text.clone()} language={source.language} {lit} {middle} />
                { watch(Watch::new(&source, problem, &cue), (!counts_as_board).then(|| source.base())) }
            </div>
            if let Some(remark) = remark(&source, problem).filter(|_| settings.local.is_none()) {
                <p class="hint">{ remark }</p>
            }
        </section>
    }
}

fn cue(snapshot: &Snapshot, arc: Option<&ArcTurn>) -> Cue {
    let test = snapshot.safety_test;
    Cue {
        event: snapshot.event,
        square: arc.map_or(test.map(|test| test.square).or(snapshot.square), |turn| turn.tried),
        queens: snapshot.queens.clone(),
        is_solution: snapshot.is_solution,
        compared: test.map(|test| test.queen),
        arc: arc.cloned(),
    }
}

fn tools(page: &Page, listing: &Listing) -> Html {
    let options = &page.settings.code;

    html! {
        <>
            if listing.source.algorithm.has_programs() {
                { choice("Language", options.language, page.set(|settings, to| settings.code.language = to)) }
                { choice("Form", options.style, page.set(|settings, to| settings.code.style = to)) }
                { switch("Step through the safety test", options.is_fine,
                    page.set(|settings, to| settings.code.is_fine = to)) }
            } else {
                <span class="hint">{ "Pseudocode. Backtracking also comes as whole programs." }</span>
            }
            { code_export(page, listing.source.language, listing.source.file_name.to_owned(), listing.text.clone().into()) }
        </>
    }
}

pub fn code_export(page: &Page, language: Language, file_name: String, text: AttrValue) -> Html {
    let source = text.clone();
    let edit = page.on(move |_| Action::Open(Link::to_program(&source).into()));
    html! {
        <div class="code-export">
            if language.is_runnable() {
                { button("Edit and run", edit).html() }
            }
            <CopyButton text={text.clone()} />
            { download_button("Download", file_name, "text/plain", text).html() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CodeListingProps {
    pub text: AttrValue,
    pub language: Language,
    pub lit: Option<usize>,
    pub middle: Option<usize>,
}

/// The running line is marked directly in the DOM, so that a step does not make Yew draw the lines again.
#[component]
pub fn CodeListing(CodeListingProps { text, language, lit, middle }: &CodeListingProps) -> Html {
    let pane = use_node_ref();
    use_effect_with((pane.clone(), text.clone(), *lit, *middle), |(pane, _, lit, middle)| {
        let line = pane.cast::<Element>().zip(*lit).and_then(|(pane, lit)| light(&pane, lit, *middle));
        move || drop(line.map(|line| line.remove_attribute("aria-current")))
    });
    html! {
        <div ref={pane} class="listing" translate="no" role="group" aria-label="Listing" tabindex="0">
            <Lines text={text.clone()} language={*language} />
        </div>
    }
}

/// Marks a line as the running one. The pane scrolls, and the page does not: to the `middle` line of the
/// search function, so that all of that shows, but never so far that the running line is out of view.
fn light(pane: &Element, index: usize, middle: Option<usize>) -> Option<HtmlElement> {
    let line_at = |index: usize| -> Option<HtmlElement> {
        Some(pane.query_selector(&format!("li:nth-child({})", index + 1)).ok()??.unchecked_into())
    };
    let line = line_at(index)?;
    line.set_attribute("aria-current", "step").ok()?;
    let (top, spare) = (line.offset_top(), (pane.client_height() - line.offset_height()).max(0));
    let centred = line_at(middle.unwrap_or(index))?.offset_top() - spare / 2;
    pane.set_scroll_top(centred.clamp(top - spare, top));
    Some(line)
}

#[derive(PartialEq, Properties)]
struct LinesProps {
    text: AttrValue,
    language: Language,
}

#[component]
fn Lines(LinesProps { text, language }: &LinesProps) -> Html {
    let token = |(token, text): (CodeToken, String)| match token {
        CodeToken::Plain => Html::from(text),
        CodeToken::Keyword => html! { <b>{ text }</b> },
        CodeToken::Comment => html! { <i>{ text }</i> },
    };
    let line = |line| tokens(line, language.comment_sign()).into_iter().map(token).collect::<Html>();
    html! { <ol>{ text.lines().map(|text| html! { <li>{ line(text) }</li> }).collect::<Html>() }</ol> }
}

/// `base` is given where the listing does not number the squares as the board does.
pub fn watch(Watch { variables, stack }: Watch, base: Option<u32>) -> Html {
    let variable = |(name, value): Variable| html! { <span>{ name }{ " = " }<b>{ value }</b></span> };
    let frame =
        |(call, local): (String, Option<Variable>)| html! { <li>{ call }{ " " }{ local.map(variable) }</li> };
    html! {
        <div class="watch" role="group" aria-label="Variables and call stack" tabindex="0">
            <h3>{ "Variables " }<span class="hint">{ base.map(|base| format!("counted from {base}")) }</span></h3>
            <p class="variables" translate="no">{ variables.into_iter().map(variable).collect::<Html>() }</p>
            if let Some(stack) = stack {
                <h3>
                    { "Call stack " }
                    <span class="hint">{ if stack.is_empty() { "empty" } else { "newest first" } }</span>
                </h3>
                <ol translate="no">{ stack.into_iter().map(frame).collect::<Html>() }</ol>
            }
        </div>
    }
}
