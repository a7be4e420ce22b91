//! Solves a huge board, checks it, and attaches it to the answer.

use js_sys::{Array, Uint8Array, Uint32Array};
use wasm_bindgen::JsValue;
use web_sys::{Blob, BlobPropertyBag};

use crate::huge::{is_solution, solve, tuple_in_pieces};
use crate::work::Answer;
use crate::work::huge::{Delivery, Report, Request};

/// `clock` tells microseconds.
pub fn answer(request: Request, clock: &dyn Fn() -> u64) -> Answer {
    match checked_solution(request, clock) {
        Ok((report, attachment)) => Answer::Huge(Ok(report), attachment),
        Err(cause) => Answer::Huge(Err(cause.to_owned()), JsValue::UNDEFINED),
    }
}

fn checked_solution(
    Request { puzzle, delivery }: Request,
    clock: &dyn Fn() -> u64,
) -> Result<(Report, JsValue), &'static str> {
    let started = clock() / 1000;
    let (columns, effort) = solve(puzzle);
    let solved = clock() / 1000;
    if !is_solution(puzzle.n(), &columns) {
        return Err("The board that was found failed its check. This is a fault in Queenwalk.");
    }
    let report = Report { effort, solving_ms: solved - started, checking_ms: clock() / 1000 - solved };
    let attachment = match delivery {
        Delivery::Columns => Uint32Array::from(&columns[..]).into(),
        Delivery::File => file(&columns).map_err(|_| "The browser has no room for the file.")?.into(),
    };
    Ok((report, attachment))
}

fn file(columns: &[u32]) -> Result<Blob, JsValue> {
    let pieces: Array = tuple_in_pieces(columns).map(|piece| Uint8Array::from(piece.as_bytes())).collect();
    let options = BlobPropertyBag::new();
    options.set_type("text/plain");
    Blob::new_with_u8_array_sequence_and_options(&pieces, &options)
}
