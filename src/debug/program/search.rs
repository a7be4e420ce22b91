//! Makes a trace of what was seen of a variable: finds the size of the board, its axis and its last line.

use std::collections::HashSet;
use std::ops::Range;

use super::log::{Log, LoggedVariable};
use super::readers::SquareReader;
use super::sightings::{Depth, Hypothesis, Sight, Sighting};
use super::value::Value;
use crate::debug::check::Reading;
use crate::debug::diagnosis::Conclusion;
use crate::debug::replay::{Trace, TraceStep};
use crate::debug::trace::Replay;
use crate::queens::notation::Labels;
use crate::search::{Event, MAX_N, Order};

/// The search of one run. Until it is final, the line of each step is the index of its event.
pub fn replay(log: &Log, hypothesis: &Hypothesis, run: Range<usize>) -> Option<Replay> {
    let sightings = hypothesis.follow(log, run)?;
    let descents = descents(&sightings);
    let offsets = || descents.iter().map(|descent| descent.offset);
    let (least, most, deepest) =
        (offsets().min()?, offsets().max()?, descents.iter().map(|descent| descent.line + 1).max()?);
    let slot = hypothesis.reader.slot() as i64;
    let needed = (most + i64::from(least == 0)).max(deepest as i64);
    let declared = declared_size(log, hypothesis, &descents, needed);
    let n = declared.unwrap_or(needed);
    let base = i64::from(least > 0 && (most == n || slot == 1));
    let n = u8::try_from(n).ok().filter(|&n| n <= MAX_N)?;
    let placed =
        descents.iter().map(|descent| (descent.event, descent.line as u8, (descent.offset - base) as u8));
    let order = hypothesis.reader.order().or_else(|| grid_holding(log, placed)?.1.order());
    let order = order.unwrap_or_else(|| order_by_name(log, hypothesis, &descents));

    let sightings =
        if deepest + 1 == usize::from(n) { with_last_line(log, &sightings, deepest) } else { sightings };
    let (mut steps, mut standing) = (Vec::new(), Vec::new());
    for Sighting { event, sight } in sightings {
        let line = event as u32;
        match sight {
            Sight::Descent(offset) => {
                let offset = u8::try_from(offset - base).ok().filter(|&offset| offset < n)?;
                let square = order.square(standing.len() as u8, offset);
                standing.push(square);
                steps.push(TraceStep { event: Event::Place, square, line });
            }
            Sight::Return => {
                steps.extend(standing.pop().map(|square| TraceStep { event: Event::Backtrack, square, line }))
            }
            Sight::Statement(_) => {}
        }
    }
    let labels = if base == 0 { Labels::Zero } else { Labels::One };
    let reading = Reading { words: String::new(), base: None, axis: None, size: None, labels };
    let mut replay = as_meant(Trace { n, order, steps }, &reading);
    replay.is_size_inferred = declared.is_none();
    Some(replay)
}

/// Many programs write a square, or even make the call, before they test it.
fn as_meant(trace: Trace, reading: &Reading) -> Replay {
    let tries = trace.as_tries().map(|tries| Replay::new(tries, reading.clone()));
    let is_meant =
        |tries: &Replay| tries.assessment.conclusion() == Conclusion::Correct || trace.places_every_try();
    let replay = tries.filter(is_meant).unwrap_or_else(|| Replay::new(trace, reading.clone()));
    // A program that has its one solution may go on with calls that return at once.
    let Trace { n, order, ref steps } = replay.trace;
    let full =
        steps.iter().position(|step| step.event == Event::Place && order.locate(step.square).0 + 1 == n);
    match full.zip(replay.assessment.fault) {
        Some((full, fault))
            if fault.step > full + 1
                && replay.assessment.diagnosis.is_none()
                && replay.trace.full_boards() == 1 =>
        {
            Replay::new(Trace { n, order, steps: steps[..=full].to_vec() }, reading.clone())
        }
        _ => replay,
    }
}

struct SeenDescent {
    event: usize,
    line: usize,
    offset: i64,
}

fn descents(sightings: &[Sighting]) -> Vec<SeenDescent> {
    let (mut descents, mut line) = (Vec::new(), 0);
    for &Sighting { event, sight } in sightings {
        match sight {
            Sight::Descent(offset) => {
                descents.push(SeenDescent { event, line, offset });
                line += 1;
            }
            Sight::Return => line -= 1,
            Sight::Statement(_) => {}
        }
    }
    descents
}

/// A grid that has each of the first queens when it is placed. They come as their event, line and offset. A grid
/// that keeps old queens cannot be read alone, but it still shows the axis, and what was left behind.
pub fn grid_holding(
    log: &Log,
    placed: impl Iterator<Item = (usize, u8, u8)>,
) -> Option<(&LoggedVariable, SquareReader)> {
    let placed: Vec<_> = placed.take(30).collect();
    let first = placed.first()?.0;
    log.variables.iter().find_map(|variable| {
        let holds = |reader: &SquareReader, &(event, line, offset): &(usize, u8, u8)| {
            Some(reader.queens(variable.at(event)?)?.contains(&reader.order()?.square(line, offset)))
        };
        let mut readers = SquareReader::suiting(variable.at(first)?).into_iter();
        readers
            .find(|reader| placed.iter().all(|queen| holds(reader, queen) == Some(true)))
            .map(|reader| (variable, reader))
    })
}

/// The N that the program was given. A loop that stops short would make the board look smaller than it is.
fn declared_size(log: &Log, hypothesis: &Hypothesis, descents: &[SeenDescent], needed: i64) -> Option<i64> {
    let samples = [0, 1, descents.len() / 2, descents.len() - 1]
        .map(|index| descents[index.min(descents.len() - 1)].event);
    let steady = |measure: &dyn Fn(&Value) -> Option<i64>, variable: &LoggedVariable| {
        let sizes = samples.map(|event| variable.at(event).and_then(measure));
        sizes[0].filter(|size| {
            sizes.iter().all(|other| *other == Some(*size)) && (needed..=MAX_N.into()).contains(size)
        })
    };
    let number = |value: &Value| if let Value::Number(number) = value { Some(*number) } else { None };
    let is_named = |variable: &&LoggedVariable| {
        let name = variable.name.rsplit('.').next().unwrap_or_default().to_lowercase();
        name == "n" || ["size", "dim", "queens"].iter().any(|word| name.contains(word))
    };
    let slot = hypothesis.reader.slot() as i64;
    let length = |value: &Value| Some(value.len()? as i64 - slot);
    let mask = |value: &Value| {
        number(value)
            .filter(|mask| (1..1 << 33).contains(mask) && mask & (mask + 1) == 0)
            .map(|mask| mask.count_ones().into())
    };
    let least = |measure: &dyn Fn(&Value) -> Option<i64>| {
        log.variables.iter().filter_map(|variable| steady(measure, variable)).min()
    };
    let is_near = |size: &i64| *size <= needed + 1;
    let named = log.variables.iter().filter(is_named).filter_map(|variable| steady(&number, variable)).min();
    named
        .or_else(|| steady(&length, hypothesis.variable).filter(|size| *size <= 2 * needed))
        .or_else(|| least(&|value| Some(value.side()? as i64)).filter(is_near))
        .or_else(|| least(&mask).or_else(|| least(&number)).filter(is_near))
}

/// A list does not say whether it holds rows or columns, but the name of the variable that counts the lines does.
fn order_by_name(log: &Log, hypothesis: &Hypothesis, descents: &[SeenDescent]) -> Order {
    let counts_lines = |variable: &&LoggedVariable| {
        if let Depth::Counter(counter) = hypothesis.depth {
            return counter.name == variable.name;
        }
        let lead =
            |descent: &SeenDescent| variable.at(descent.event)?.number()?.checked_sub(descent.line as i64);
        lead(&descents[0]).is_some()
            && descents.iter().take(50).all(|descent| lead(descent) == lead(&descents[0]))
    };
    let is_column =
        |variable: &LoggedVariable| variable.name == "c" || variable.name.to_lowercase().contains("col");
    if log.variables.iter().filter(counts_lines).any(is_column) { Order::Columns } else { Order::Rows }
}

/// Adds the queens of the last line, for a program that reports a full board without going deeper. A square
/// there is accepted if a statement runs for it that never runs for a rejected square in the lines above.
fn with_last_line(log: &Log, sightings: &[Sighting], last_line: usize) -> Vec<Sighting> {
    let mut for_rejected = HashSet::new();
    // For each open line, its statements with their squares, and the squares that the search went on from.
    let mut open = vec![(Vec::new(), Vec::new())];
    let mut close = |(statements, accepted): (Vec<(u32, Option<i64>)>, Vec<i64>)| {
        let rejected = statements
            .into_iter()
            .filter(|(_, offset)| offset.is_none_or(|offset| !accepted.contains(&offset)));
        for_rejected.extend(rejected.map(|(line, _)| line));
    };
    for &Sighting { event, sight } in sightings {
        let line = open.len() - 1;
        match sight {
            Sight::Statement(offset) if line < last_line => {
                open[line].0.push((log.events[event].line, offset))
            }
            Sight::Statement(_) => {}
            Sight::Descent(offset) => {
                open[line].1.push(offset);
                open.push(Default::default());
            }
            Sight::Return => open.pop().into_iter().for_each(&mut close),
        }
    }
    open.into_iter().for_each(close);

    let (mut all, mut line, mut accepted) = (Vec::new(), 0, Vec::new());
    for &sighting @ Sighting { event, sight } in sightings {
        all.push(sighting);
        match sight {
            Sight::Descent(_) => (line, accepted) = (line + 1, Vec::new()),
            Sight::Return => line -= 1,
            Sight::Statement(Some(offset))
                if line == last_line
                    && !for_rejected.contains(&log.events[event].line)
                    && !accepted.contains(&offset) =>
            {
                accepted.push(offset);
                all.extend([Sight::Descent(offset), Sight::Return].map(|sight| Sighting { event, sight }));
            }
            Sight::Statement(_) => {}
        }
    }
    all
}
