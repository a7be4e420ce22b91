//! A graph as people type or paste it: edges, pairs, lists of neighbours, or an adjacency matrix.

use super::model::{Graph, GraphError};

const MOST_BYTES: usize = 16_000;
const OPENING: [char; 3] = ['(', '{', '['];
const CLOSING: [char; 3] = [')', '}', ']'];
/// What may stand before a colon without being a vertex.
const HEADINGS: [&str; 5] = ["edges", "vertices", "nodes", "graph", "matrix"];

impl Graph {
    pub fn read(text: &str) -> Result<Self, GraphError> {
        if text.len() > MOST_BYTES {
            return Err(GraphError::TooLong);
        }
        let text = text
            .to_lowercase()
            .replace(['–', '—', '−'], "-")
            .replace("--", "-")
            .replace(['"', '\'', '\u{feff}'], "");
        let mut lines: Vec<&str> =
            text.split(['\n', '\r']).map(|line| line.trim().trim_end_matches('.')).collect();
        lines.retain(|line| !line.is_empty() && !line.starts_with("```"));
        if has_title(&lines) {
            lines.remove(0);
        }
        matrix(&lines.join("\n")).unwrap_or_else(|| edge_list(&lines))
    }
}

fn words(text: &str) -> Vec<&str> {
    let is_gap = |sign: char| {
        sign.is_whitespace() || ",;|:".contains(sign) || OPENING.contains(&sign) || CLOSING.contains(&sign)
    };
    text.split(is_gap).filter(|word| !word.is_empty()).collect()
}

/// A first line with a long word is a title, unless the vertices below have long names too.
fn has_title(lines: &[&str]) -> bool {
    let is_long = |word: &str| word.len() > 3 && word.chars().all(char::is_alphabetic);
    let has_long_name = |line: &&str| {
        line.split(|sign: char| !sign.is_alphanumeric())
            .any(|word| is_long(word) && !HEADINGS.contains(&word))
    };
    let [first, rest @ ..] = lines else { return false };
    let is_prose = words(first).into_iter().any(is_long)
        && !first.trim_end_matches(':').contains(['-', '=', ':', '(', '{', '[']);
    // Two names are an edge if one of them comes again below.
    let is_below =
        |name: &&str| name.parse::<u64>().is_err() && rest.iter().any(|line| words(line).contains(name));
    let names = words(first);
    let is_edge =
        names.len() == 2 && !names.iter().any(|name| HEADINGS.contains(name)) && names.iter().any(is_below);
    is_prose && !is_edge && !rest.is_empty() && !rest.iter().any(has_long_name)
}

/// `None` if the text is no table of zeros and ones. Its rows and columns may have names.
fn matrix(text: &str) -> Option<Result<Graph, GraphError>> {
    let table = text.rsplit('=').next()?.trim();
    // A semicolon ends a row in one line of MATLAB, and parts the cells of a spreadsheet's lines.
    let table = table.replace(';', if table.contains('\n') { " " } else { "\n" });
    let mut rows: Vec<Vec<&str>> =
        table.split(['\n', ']', '}']).map(words).filter(|row| !row.is_empty()).collect();
    let are_bits = |words: &[&str]| words.iter().all(|word| word.bytes().all(|byte| b"01".contains(&byte)));
    let below = rows.len().checked_sub(1)?;
    let first = rows[0].clone();
    let is_count = below > 1 && first == [below.to_string()];
    let has_header = !are_bits(&first[1..]) || (first.len() == below && below > 1 && !are_bits(&first));
    if is_count || has_header {
        rows.remove(0);
    }
    let order = rows.len();
    let has_row_names = order > 1
        && rows.iter().any(|row| !are_bits(&row[..1]))
        && rows.iter().all(|row| row.len() == order + 1);
    let row_names: Vec<&str> = rows.iter_mut().filter(|_| has_row_names).map(|row| row.remove(0)).collect();
    let cells: Vec<String> = rows.iter().map(|row| row.concat()).collect();
    // Two numbers on a line are an edge, such as `0 1`.
    let is_edge_list = rows.iter().all(|row| row.len() == 2) && cells.iter().any(|row| row.len() != order);
    if order < 2
        || is_edge_list
        || !rows.iter().all(|row| are_bits(row))
        || (has_header && first.len() < order)
    {
        return None;
    }
    let numbers: Vec<String> = (1..=order).map(|number| number.to_string()).collect();
    let names = match () {
        () if has_row_names => row_names,
        () if has_header => first[first.len() - order..].to_vec(),
        () => numbers.iter().map(String::as_str).collect(),
    };
    Some(of_cells(&names, &cells))
}

fn of_cells(names: &[&str], cells: &[String]) -> Result<Graph, GraphError> {
    if let Some(row) = cells.iter().position(|row| row.len() != cells.len()) {
        return Err(GraphError::NotSquare { rows: cells.len(), row: row + 1, length: cells[row].len() });
    }
    let mut chains: Vec<Vec<&str>> = names.iter().map(|&name| vec![name]).collect();
    for (row, cells_of_row) in cells.iter().enumerate() {
        for (column, _) in cells_of_row.match_indices('1') {
            if cells[column].as_bytes()[row] != b'1' {
                return Err(GraphError::NotSymmetric(names[row].to_owned(), names[column].to_owned()));
            }
            chains.push(vec![names[row], names[column]]);
        }
    }
    Graph::of_chains(&chains)
}

fn edge_list(lines: &[&str]) -> Result<Graph, GraphError> {
    refuse_count_line(lines)?;
    let tight: Vec<String> =
        lines.iter().map(|line| line.split('-').map(str::trim).collect::<Vec<_>>().join("-")).collect();
    let mut chains = Vec::new();
    for line in &tight {
        for (heading, body) in sections(line) {
            match heading {
                "g" if words(body) == ["v", "e"] => {}
                "v" | "vertices" | "nodes" => chains.extend(words(body).into_iter().map(|name| vec![name])),
                // `a = [b, c]` lists the neighbours of a, and must not be read as the edge b-c.
                name if name.len() == 1 && !"eg".contains(name) && !body.contains(['(', '-']) => {
                    return Err(GraphError::NotAnEdge(line.chars().take(30).collect()));
                }
                _ => read_edges(body, &mut chains)?,
            }
        }
    }
    if chains.iter().all(|chain| chain.len() < 2) {
        return Err(GraphError::NoEdges);
    }
    Graph::of_chains(&chains)
}

/// Programming contests put the numbers of vertices and of edges first, which reads as one more edge.
fn refuse_count_line(lines: &[&str]) -> Result<(), GraphError> {
    let Some((first, rest)) = lines.split_first().filter(|(first, _)| !first.contains(OPENING)) else {
        return Ok(());
    };
    let [vertices, edges] = words(first)[..] else { return Ok(()) };
    let is_within = |count: usize| {
        rest.iter()
            .flat_map(|line| words(line))
            .all(|name| name.parse().is_ok_and(|name: usize| name <= count))
    };
    if edges.parse() == Ok(rest.len()) && !rest.is_empty() && vertices.parse().is_ok_and(is_within) {
        return Err(GraphError::CountLine(format!("{vertices}-{edges}")));
    }
    Ok(())
}

/// The parts of `V = {a, b}, E = {(a, b)}`, each with its heading. A plain line has none.
fn sections(line: &str) -> Vec<(&str, &str)> {
    if let Some(section) = line.split_once(':').filter(|(heading, _)| HEADINGS.contains(&heading.trim())) {
        return vec![(section.0.trim(), section.1)];
    }
    let (mut sections, mut heading, mut rest) = (Vec::new(), "", line);
    while let Some((before, after)) = rest.split_once('=') {
        let before = before.trim_end();
        let body = before.trim_end_matches(|sign: char| sign.is_ascii_alphabetic());
        sections.push((heading, body));
        (heading, rest) = (&before[body.len()..], after);
    }
    sections.push((heading, rest));
    sections
}

fn read_edges<'a>(text: &'a str, chains: &mut Vec<Vec<&'a str>>) -> Result<(), GraphError> {
    let refusal = |item: &str| GraphError::NotAnEdge(item.trim().chars().take(30).collect());
    if let Some((vertex, neighbours)) = text.split_once(':') {
        let [vertex] = words(vertex)[..] else { return Err(refusal(text)) };
        if neighbours.contains([':', '-']) {
            return Err(refusal(text));
        }
        chains.push(vec![vertex]);
        chains.extend(words(neighbours).into_iter().map(|other| vec![vertex, other]));
        return Ok(());
    }
    let has_pairs = !text.contains('-') && (text.contains(CLOSING) || words(text).len() == 2);
    for item in text.split(if has_pairs { &CLOSING[..] } else { &[',', ';'] }) {
        match words(item) {
            _ if item.contains(['>', '<', '→']) => return Err(refusal(item)),
            names if names.iter().all(|name| name.contains('-')) => {
                chains.extend(names.iter().map(|name| name.split('-').collect()))
            }
            names if names.len() <= 2 && !item.contains('-') => chains.push(names),
            _ => return Err(refusal(item)),
        }
    }
    // `1,2,3` on a line may be an edge with its weight.
    if !text.contains('-')
        && !has_pairs
        && text.split([',', ';']).all(|item| words(item).len() < 2)
        && words(text).len() > 2
    {
        return Err(refusal(text));
    }
    Ok(())
}
