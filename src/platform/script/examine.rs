//! `queenwalk.examine`, and its two narrower views, `check` and `replay`.

use std::fmt::Write;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Array, JSON};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::spawn_local;
use web_sys::AbortController;

use super::promise::{CallError, Resolver};
use super::value::{field, object, square};
use crate::board::Square;
use crate::choice::Choice;
use crate::debug::check::{CheckedBoard, Findings, TEXT_LIMIT, TOO_LONG};
use crate::debug::diagnosis::{Conclusion, Diagnosis};
use crate::debug::examination::{Examination, Examined};
use crate::debug::program::{Analysis, Need, ProgramRun, UserProgram};
use crate::debug::trace::Replay;
use crate::debug::weighing::Scope;
use crate::platform::Store;
use crate::platform::now;
use crate::platform::sandbox;

/// How long the page may spend on turning boards into objects before it lets a frame through.
const SLICE_MS: f64 = 12.0;

type Fields = Vec<(&'static str, JsValue)>;

pub fn examine(
    store: &Store,
    text: &JsValue,
    options: &JsValue,
    resolver: Resolver,
) -> Result<(), CallError> {
    let text = text.as_string().ok_or("examine takes the text as a string.")?;
    let [input, call] = ["input", "call"].map(|key| field(options, key).as_string().unwrap_or_default());
    let (store, examination) = (store.clone(), Examination::new(text, Scope::Anything));
    spawn_local(async move {
        match store.answer(examination.clone()).await {
            Ok(Examined::Source(Some(language))) if language.is_runnable() => {
                match run(&store, UserProgram { language, source: examination.text, input, call }).await {
                    Ok(run) => resolver.give(&object(&program_fields(&run))),
                    Err(message) => resolver.refuse(message),
                }
            }
            Ok(examined) => give(
                &examined,
                verdict_fields(examined.kind(), examined.conclusion(), examined.diagnosis()),
                resolver,
            ),
            Err(error) => resolver.refuse(error),
        }
    });
    Ok(())
}

async fn run(store: &Store, program: UserProgram) -> Result<Rc<ProgramRun>, String> {
    if let Some(refusal) = program.refusal() {
        return Err(refusal.to_owned());
    }
    let report = sandbox::run(&program, &AbortController::new().unwrap_throw(), |_| {}).await?;
    store
        .answer(Analysis { source: program.source, report, variable: None })
        .await
        .map_err(|error| error.to_string())
}

fn verdict_fields(kind: &str, conclusion: Conclusion, diagnosis: Option<&Diagnosis>) -> Fields {
    let bug = diagnosis.map_or(JsValue::NULL, |diagnosis| diagnosis.kind.word().into());
    vec![("kind", kind.into()), ("verdict", conclusion.word().into()), ("bug", bug)]
}

fn program_fields(run: &ProgramRun) -> Fields {
    let mut fields = verdict_fields("program", run.conclusion, run.diagnosis());
    let as_error = |line: u32, message: &str| object(&[("line", line.into()), ("message", message.into())]);
    let error = match (&run.error, &run.need) {
        (Some(error), _) => as_error(error.line, &error.message),
        (_, Some(Need::Input(_))) => as_error(0, &run.headline),
        _ => JsValue::NULL,
    };
    fields.extend([
        ("output", run.output.as_str().into()),
        ("error", error),
        ("stopped", run.limit.is_some().into()),
        ("calls", (run.calls as u32).into()),
    ]);
    fields.extend(run.search.iter().flat_map(|search| trace_fields(&search.replay)));
    fields
}

pub fn check(store: &Store, text: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let text = text.as_string().ok_or("check takes the boards as a string.")?;
    if text.len() > TEXT_LIMIT {
        return Err(TOO_LONG.into());
    }
    ask(store, Examination::new(text, Scope::Boards), resolver);
    Ok(())
}

pub fn replay(store: &Store, text: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let text = text.as_string().ok_or("replay takes the trace as a string.")?;
    ask(store, Examination::new(text, Scope::Trace), resolver);
    Ok(())
}

fn ask(store: &Store, examination: Examination, resolver: Resolver) {
    store.ask(examination, move |outcome| match outcome {
        Ok(examined) => give_or_refuse(examined, resolver),
        Err(error) => resolver.refuse(error),
    });
}

/// One unreadable board makes the result an error, as a list of the others would look complete.
fn give_or_refuse(examined: &Examined, resolver: Resolver) {
    let error = match examined {
        Examined::Boards(findings, _) => findings.unreadable.first().map(|error| error.message.clone()),
        _ => examined.refusal(),
    };
    match error {
        Some(message) => resolver.give(&object(&[("error", message.into())])),
        None => give(examined, Vec::new(), resolver),
    }
}

fn give(examined: &Examined, mut fields: Fields, resolver: Resolver) {
    match examined {
        Examined::Boards(findings, _) => {
            return give_boards(findings.clone(), Array::new(), fields, resolver);
        }
        Examined::Trace(replay) => fields.extend(trace_fields(replay)),
        _ => {}
    }
    resolver.give(&object(&fields));
}

fn trace_fields(replay: &Replay) -> Fields {
    let fault = replay.assessment.fault;
    let fault =
        fault.map(|fault| object(&[("kind", fault.kind.word().into()), ("square", square(fault.square))]));
    vec![
        ("n", replay.trace.n.into()),
        ("order", replay.trace.order.word().into()),
        ("placements", replay.placements().map(square).collect::<Array>().into()),
        ("fault", fault.unwrap_or(JsValue::NULL)),
    ]
}

fn give_boards(findings: Rc<Findings>, done: Array, mut fields: Fields, resolver: Resolver) {
    let deadline = now() + SLICE_MS;
    for index in done.length() as usize..findings.boards.len() {
        done.push(&as_object(&findings.boards.board(index)));
        if done.length().is_multiple_of(64) && now() > deadline {
            Timeout::new(0, move || give_boards(findings, done, fields, resolver)).forget();
            return;
        }
    }
    fields.push(("boards", done.into()));
    resolver.give(&object(&fields));
}

/// By way of JSON, which is one call into JavaScript where building the object would be dozens.
fn as_object(CheckedBoard { n, queens, blocked, verdict, .. }: &CheckedBoard) -> JsValue {
    let list = |squares: &[Square]| {
        let mut text = String::with_capacity(8 * squares.len());
        for square in squares {
            let _ = write!(text, "[{},{}],", square.row + 1, square.column + 1);
        }
        text.pop();
        text
    };
    let (queens, blocked, verdict) = (list(queens), list(blocked), verdict.word());
    JSON::parse(&format!(r#"{{"n":{n},"queens":[{queens}],"blocked":[{blocked}],"verdict":"{verdict}"}}"#))
        .unwrap_or_default()
}
