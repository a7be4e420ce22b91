//! The table of domains: a row for each step, and a column for each queen.

use std::fmt::Write;

use super::lists::snapshots;
use super::titles::scope;
use super::{Export, ExportError, ExportFormat, ExportRequest, FileKind};
use crate::prose::{grouped, pluralize};
use crate::queens::domains::{Domain, Filtering};
use crate::queens::notation::Naming;
use crate::queens::snapshot::Snapshot;

const MOST_STEPS: usize = 5_000;
/// A wider table has no page that holds it.
const LARGEST_IN_LATEX: u8 = 12;

pub fn write(request: &ExportRequest) -> Result<Export, ExportError> {
    let (format, naming, n) = (request.options.format, request.search.naming(), request.search.problem.n);
    if !request.search.problem.info().refuses.looks_ahead() {
        return Err(ExportError::new(
            "Only forward checking and arc consistency keep domains. Choose one of them.",
        ));
    }
    if format == ExportFormat::DomainsTex && n > LARGEST_IN_LATEX {
        return Err(ExportError::new(format!(
            "A table of domains in LaTeX goes up to N = {LARGEST_IN_LATEX}. Export it as CSV or as text."
        )));
    }
    let steps: Vec<Snapshot> = snapshots(request)?.take(MOST_STEPS + 2).collect();
    if steps.len() > MOST_STEPS + 1 {
        return Err(ExportError::new(format!(
            "A table of domains holds {} steps at most, and there are more. Go to an earlier step, and export what is on screen.",
            grouped(MOST_STEPS as u64)
        )));
    }
    let table = |set: fn(&Domain, Naming) -> String| {
        let head = ["step", "event", "square"].map(str::to_owned).into_iter();
        let head = head.chain((0..n).map(|line| naming.variable(line))).collect();
        let rows = steps.iter().enumerate().map(|(number, step)| row(number, step, naming, set));
        std::iter::once(head).chain(rows).collect::<Vec<Vec<String>>>()
    };
    let plain = |domain: &Domain, naming: Naming| naming.set(domain.values);
    let title = format!("Domains for {}: {}", pluralize(n.into(), "queen"), scope(&request.search.problem));
    let (kind, text) = match format {
        ExportFormat::DomainsTex => (FileKind::Tex, latex(&table(latex_set), &title, n)),
        ExportFormat::DomainsText => (FileKind::Text, aligned(&table(plain))),
        _ => (FileKind::Csv, csv(&table(plain))),
    };
    Ok(request.one_file(
        "domains",
        kind,
        text,
        format!("The start and {}.", pluralize(steps.len() as u64 - 1, "step")),
    ))
}

fn row(number: usize, step: &Snapshot, naming: Naming, set: fn(&Domain, Naming) -> String) -> Vec<String> {
    let Filtering { queens, domains } = Filtering::of(step).expect("the method keeps domains");
    let mut cells = vec![String::new(); naming.n as usize];
    for queen in queens {
        cells[usize::from(naming.order.locate(queen).0)] = naming.offset(queen);
    }
    for domain in domains {
        cells[usize::from(domain.line)] = set(&domain, naming);
    }
    let square = step.square.map(|square| naming.square(square)).unwrap_or_default();
    [vec![number.to_string(), step.event.word().to_owned(), square], cells].concat()
}

/// Every set is quoted, as is any other cell with a comma. No cell has a quotation mark.
fn csv(table: &[Vec<String>]) -> String {
    let cell = |cell: &String| if cell.contains([',', '{']) { format!("\"{cell}\"") } else { cell.clone() };
    table.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(",") + "\n").collect()
}

fn aligned(table: &[Vec<String>]) -> String {
    let widest = |column: usize| table.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table[0].len()).map(widest).collect();
    let mut text = String::new();
    for row in table {
        let cells: Vec<String> =
            row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
        let _ = writeln!(text, "{}", cells.join("  ").trim_end());
    }
    text
}

fn latex_set(domain: &Domain, naming: Naming) -> String {
    let value = |offset| {
        let value = naming.value(offset);
        if domain.removed.contains(offset) { format!(r"\gone{{{value}}}") } else { value }
    };
    let values: Vec<String> = (domain.values | domain.removed).iter().map(value).collect();
    format!(r"\{{{}\}}", values.join(", "))
}

/// The paper is A4 on its side, or as much wider as full domains need.
fn latex(table: &[Vec<String>], title: &str, n: u8) -> String {
    let line = |row: &Vec<String>| row.join(" & ") + " \\\\\n";
    let (head, body) = (line(&table[0]), table[1..].iter().map(line).collect::<String>());
    // In millimetres. With fixed widths, one run of `pdflatex` is enough to line up the heads.
    let column = 3 + 4 * u32::from(n) + 2 * u32::from(n.saturating_sub(9));
    let paper = (85 + u32::from(n) * (column + 5)).max(297);
    format!(
        r"\documentclass{{article}}
\usepackage[paperwidth={paper}mm,paperheight=210mm,margin=15mm]{{geometry}}
\usepackage{{longtable}}
% A value that its step removed.
\newcommand{{\gone}}[1]{{{{\sbox0{{#1}}\rlap{{\kern-1pt\rule[.65ex]{{\dimexpr\wd0+2pt}}{{.7pt}}}}#1}}}}
\begin{{document}}
\section*{{{title}}}
\begin{{longtable}}[l]{{p{{8mm}}p{{17mm}}p{{14mm}}|*{{{n}}}{{p{{{column}mm}}}}}}
{head}\hline
\endhead
{body}\end{{longtable}}
\end{{document}}
"
    )
}
