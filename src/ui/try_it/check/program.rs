//! A program in the box: its Run button, the verdict on its run, and what a debugger would show.

use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::editor::LitLine;
use super::summary::likely_bug;
use super::trace_summary::{fault_button, tone};
use crate::choice::Choice;
use crate::debug::diagnosis::Conclusion;
use crate::debug::program::{FoundSearch, MOST_STEPS_KEPT, Need, ProgramMoment, ProgramRun, REPAIRS};
use crate::queens::picture::thumbnail;
use crate::state::try_it::{CheckAction, Checker, RunAction, Runner};
use crate::state::{Action, Model};
use crate::ui::learn::repair_link;
use crate::ui::page::Page;
use crate::ui::search::tree_card;
use crate::ui::widgets::{Icon, button, failure, picture, progress, sentence};

/// Laying out more of the output at each step would hold up the page.
const OUTPUT_SHOWN: usize = 3_000;

fn send(action: RunAction) -> Action {
    Action::Check(CheckAction::Run(action))
}

/// What goes below the editor.
pub fn controls(page: &Page, checker: &Checker) -> Html {
    let runner = &checker.runner;
    let need = runner.run.as_ref().and_then(|run| run.need.as_ref());
    let prompt = if let Some(Need::Input(prompt)) = need { Some(prompt.trim().to_owned()) } else { None };
    let set_input = page.on(|event: InputEvent| {
        send(RunAction::SetInput(event.target_unchecked_into::<HtmlTextAreaElement>().value()))
    });
    let set_call = page.on(|event: InputEvent| {
        send(RunAction::SetCall(event.target_unchecked_into::<HtmlInputElement>().value()))
    });
    let main = match (runner.is_busy(), &runner.run) {
        (true, _) => button("Stop", page.on_click(send(RunAction::Stop))).icon(Icon::PAUSE),
        (false, None) => button("Run", page.on_click(send(RunAction::Start))).icon(Icon::RUN),
        (false, Some(_)) => button("Run again", page.on_click(send(RunAction::Start))).icon(Icon::RUN),
    };
    html! {
        <>
            if prompt.is_some() || !runner.input.is_empty() {
                <label class="field run-field">
                    <span>{ "Input" }</span>
                    <textarea class="text" rows={runner.input.split('\n').count().min(3).to_string()} value={runner.input.clone()}
                        placeholder={prompt} oninput={set_input} />
                </label>
            }
            if matches!(need, Some(Need::Call(_))) || !runner.call.is_empty() {
                <label class="field run-field">
                    <span>{ "Call" }</span>
                    <input class="text" spellcheck="false" autocapitalize="off" value={runner.call.clone()} oninput={set_call} />
                </label>
            }
            <div class="row run-row">{ main.class("primary").html() }{ status(checker) }</div>
        </>
    }
}

fn status(checker: &Checker) -> Html {
    let Runner { loaded, failure: cause, program, linked, .. } = &checker.runner;
    let language = program.as_ref().map_or("", |program| program.language.title());
    let hint = |words: &'static str| html! { <span class="hint" role="status">{ words }</span> };
    match (*loaded, cause) {
        (Some(fraction), _) if fraction < 1.0 => progress(format!("Loading {language}…"), Some(fraction)),
        _ if checker.runner.is_busy() => progress("Running…".to_owned(), None),
        (_, Some(cause)) => failure(cause),
        _ if checker.run().is_some()
            && program.as_ref().is_some_and(|program| program.source != checker.text) =>
        {
            hint("You have changed the program.")
        }
        _ if linked.is_none() && !checker.is_checking() => hint("This program is too long for a link."),
        _ => Html::default(),
    }
}

pub fn summary(page: &Page, checker: &Checker) -> Html {
    let Some(program) = checker.program() else { return Html::default() };
    let Some(run) = checker.run() else {
        return html! {
            <>
                <h2 class="check-headline" role="status">{ format!("This is a {} program", program.language.title()) }</h2>
                <p>{ "Press Run to see its search on the board and in the tree. It runs in your browser, with no network." }</p>
            </>
        };
    };
    let repair = REPAIRS.iter().position(|repair| repair.lines().next() == program.source.lines().next());
    let class = if run.error.is_some() { "attack" } else { tone(run.conclusion) };
    html! {
        <>
            <div class="row">
                <p class="check-headline" role="status"><strong {class}>{ &run.headline }</strong></p>
                { run.search.as_ref().and_then(|search| fault_button(page, &search.replay)) }
            </div>
            for remark in &run.remarks { <p>{ remark }</p> }
            { run.diagnosis().map(likely_bug) }
            if let Some(index) = repair.filter(|_| run.conclusion == Conclusion::Correct) {
                <p class="row">{ "You have repaired it." }{ (index + 1 < REPAIRS.len()).then(|| repair_link(page, index + 1)) }</p>
            }
            { variable_choice(page, run) }
        </>
    }
}

fn variable_choice(page: &Page, run: &ProgramRun) -> Html {
    let chosen = run.search.as_ref().map(|search| &search.variable);
    let onchange = page.on(|event: Event| {
        send(RunAction::ChooseVariable(event.target_unchecked_into::<HtmlSelectElement>().value()))
    });
    html! {
        if !run.variables.is_empty() {
            <label class="field board-variable">
                <span>{ "The queens are read from" }</span>
                <select key={chosen.map_or("", String::as_str)} translate="no" {onchange}>
                    if chosen.is_none() { <option selected=true disabled=true>{ "no variable" }</option> }
                    for name in &run.variables { <option selected={Some(name) == chosen}>{ name }</option> }
                </select>
            </label>
        }
    }
}

/// What changes with each step, apart from a search's board and tree.
pub fn cards(page: &Page, model: &Model, run: &ProgramRun) -> Html {
    let (checker, progress) = (&model.screens.checker, model.progress());
    let step = progress.now.filter(|_| model.has_transport()).unwrap_or(0) as usize;
    let (moment, is_over) = (run.moment(step), progress.is_done || !model.has_transport());
    let fault = run.search.as_ref().and_then(|search| search.replay.assessment.fault);
    let crash = run.error.as_ref().filter(|_| is_over).map(|error| error.line);
    let is_unchanged = checker.runner.program.as_ref().is_some_and(|program| program.source == checker.text);
    let output = if is_over {
        &run.output
    } else {
        run.output.get(..moment.as_ref().map_or(0, |moment| moment.printed)).unwrap_or_default()
    };
    let output = &output[output.ceil_char_boundary(output.len().saturating_sub(OUTPUT_SHOWN))..];
    html! {
        <>
            if let Some(line) = crash.or(moment.as_ref().map(|moment| moment.line)).filter(|&line| is_unchanged && line > 0) {
                <LitLine {line} is_wrong={crash.is_some() || fault.is_some_and(|fault| fault.step == step)} />
            }
            if let Some(calls) = &checker.runner.calls {
                { tree_card(page, &calls.tree_view, "Your program’s calls") }
            }
            <section class="card run-watch" aria-label="Variables, call stack and output">
                if let Some(calls) = &checker.runner.calls {
                    { sentence(calls.playback.recording.describe(step), model.is_busy()) }
                }
                { run.search.as_ref().zip(moment.as_ref()).and_then(|(search, moment)| difference(search, moment)) }
                if let Some(moment) = &moment {
                    { watch(moment) }
                } else if step > 0 {
                    <p class="hint">{ format!("Variables are kept only for the first {} steps.", crate::prose::grouped(MOST_STEPS_KEPT as u64)) }</p>
                }
                <div class="watch run-output" role="group" aria-label="Output" tabindex="0">
                    <h3>{ "Output" }</h3>
                    <div><pre translate="no">{ output }</pre></div>
                </div>
            </section>
        </>
    }
}

fn difference(search: &FoundSearch, moment: &ProgramMoment) -> Option<Html> {
    let difference = moment.difference.as_ref()?;
    Some(html! {
        <div class="board-difference">
            { picture(thumbnail(search.replay.trace.n.into(), &difference.queens), "", None) }
            <p class="attack">{ difference.describe(&search.variable, search.replay.naming()) }</p>
        </div>
    })
}

fn watch(ProgramMoment { variables, stack, .. }: &ProgramMoment) -> Html {
    html! {
        <>
            <div class="watch" role="group" aria-label="Variables" tabindex="0">
                <h3>{ "Variables" }</h3>
                <p class="variables" translate="no">for (name, value) in variables { <span>{ name }{ " = " }<b>{ value }</b></span> }</p>
            </div>
            if !stack.is_empty() {
                <div class="watch" role="group" aria-label="Call stack" tabindex="0">
                    <h3>{ "Call stack " }<span class="hint">{ "newest first" }</span></h3>
                    <ol translate="no">for call in stack { <li>{ call }</li> }</ol>
                </div>
            }
        </>
    }
}
