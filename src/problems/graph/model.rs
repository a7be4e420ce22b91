use std::fmt;

use serde::{Deserialize, Serialize};

use crate::bits::BitSet;

const MOST_VERTICES: usize = 12;
const LONGEST_NAME: usize = 12;

/// It has at least one vertex. The vertices are in numeric order if all are numbers, and else alphabetical.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Graph {
    names: Vec<String>,
    /// Each vertex's neighbours, as bits.
    neighbours: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GraphError {
    #[error("Type the edges, such as a-b, b-c, or paste an adjacency matrix.")]
    NoEdges,
    #[error("“{0}” cannot be the name of a vertex. Use up to {LONGEST_NAME} letters from a to z, or digits.")]
    BadName(String),
    #[error("An edge lacks a vertex at one end.")]
    OpenEdge,
    #[error("This graph has more than {MOST_VERTICES} vertices, which is the limit.")]
    TooManyVertices,
    #[error("An edge joins {0} to itself. Each edge must join two vertices.")]
    Loop(String),
    #[error("“{0}” is not an edge. Write an edge as a-b, with no weight and no arrow.")]
    NotAnEdge(String),
    #[error("The first line may count the vertices and the edges. Remove it, or write it as {0}.")]
    CountLine(String),
    #[error("The matrix has {rows} rows, but row {row} has {length} entries.")]
    NotSquare { rows: usize, row: usize, length: usize },
    #[error("The matrix has an edge from {0} to {1}, but none back. Edges have no direction here.")]
    NotSymmetric(String, String),
    #[error("This text is longer than the limit of 16 kB.")]
    TooLong,
}

impl Graph {
    /// Each chain joins its names in turn. A chain of one name is a vertex alone.
    pub(super) fn of_chains(chains: &[Vec<&str>]) -> Result<Self, GraphError> {
        let mut names: Vec<&str> = Vec::new();
        for &name in chains.iter().flatten() {
            if name.is_empty() {
                return Err(GraphError::OpenEdge);
            } else if name.len() > LONGEST_NAME || !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
                return Err(GraphError::BadName(name.chars().take(20).collect()));
            } else if !names.contains(&name) {
                names.push(name);
            }
            if names.len() > MOST_VERTICES {
                return Err(GraphError::TooManyVertices);
            }
        }
        if names.is_empty() {
            return Err(GraphError::NoEdges);
        }
        let is_numeric = names.iter().all(|name| name.parse::<u64>().is_ok());
        tiny_sort::stable::sort_by_key(&mut names, |&name| {
            (name.parse::<u64>().ok().filter(|_| is_numeric), name)
        });
        let mut neighbours = vec![0; names.len()];
        for ends in chains.iter().flat_map(|chain| chain.windows(2)) {
            let [one, other] =
                [ends[0], ends[1]].map(|end| names.iter().position(|&name| name == end).unwrap_or(0));
            if one == other {
                return Err(GraphError::Loop(ends[0].to_owned()));
            }
            neighbours[one] |= 1 << other;
            neighbours[other] |= 1 << one;
        }
        Ok(Self { names: names.into_iter().map(str::to_owned).collect(), neighbours })
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn from_link(text: &str) -> Result<Self, GraphError> {
        let items = text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty());
        Self::of_chains(&items.map(|item| item.split(['-', '–']).collect()).collect::<Vec<_>>())
    }

    pub fn order(&self) -> u8 {
        self.names.len() as u8
    }

    pub fn name(&self, vertex: u8) -> &str {
        &self.names[usize::from(vertex)]
    }

    pub fn neighbours(&self, vertex: u8) -> BitSet {
        BitSet::from_bits(self.neighbours[usize::from(vertex)])
    }

    pub fn joins(&self, one: u8, other: u8) -> bool {
        self.neighbours(one).contains(other)
    }

    pub fn edges(&self) -> impl Iterator<Item = (u8, u8)> {
        (0..self.order())
            .flat_map(|one| (self.neighbours(one) & BitSet::above(one)).iter().map(move |other| (one, other)))
    }

    /// Its edges, and then the vertices that have none.
    fn chains(&self) -> Vec<Vec<&str>> {
        let alone = (0..self.order()).filter(|&vertex| self.neighbours(vertex).is_empty());
        let edges = self.edges().map(|(one, other)| vec![self.name(one), self.name(other)]);
        edges.chain(alone.map(|vertex| vec![self.name(vertex)])).collect()
    }

    pub fn with_edge_toggled(&self, one: u8, other: u8) -> Self {
        let mut graph = self.clone();
        graph.neighbours[usize::from(one)] ^= 1 << other;
        graph.neighbours[usize::from(other)] ^= 1 << one;
        graph
    }

    /// With one more vertex, which has the first free number or letter.
    pub fn with_vertex(&self) -> Result<Self, GraphError> {
        let is_numeric = self.names.iter().all(|name| name.parse::<u64>().is_ok());
        let name_of = |index: u8| {
            if is_numeric { (index + 1).to_string() } else { char::from(b'a' + index).to_string() }
        };
        let name =
            (0..=self.order()).map(name_of).find(|name| !self.names.contains(name)).unwrap_or_default();
        Self::of_chains(&[self.chains(), vec![vec![&name]]].concat())
    }

    pub fn without_vertex(&self, vertex: u8) -> Result<Self, GraphError> {
        let mut chains = self.chains();
        for chain in &mut chains {
            chain.retain(|&name| name != self.name(vertex));
        }
        Self::of_chains(&chains)
    }

    /// `4 vertices, 5 edges`.
    pub fn size_in_words(&self) -> String {
        let vertices = if self.order() == 1 { "vertex" } else { "vertices" };
        format!(
            "{} {vertices}, {}",
            self.order(),
            crate::prose::pluralize(self.edges().count() as u64, "edge")
        )
    }

    /// A dictionary of each vertex's neighbours.
    pub fn python_data(&self) -> String {
        let line = |vertex| {
            let neighbours: Vec<&str> =
                self.neighbours(vertex).iter().map(|other| self.name(other)).collect();
            format!("    {:?}: {neighbours:?},\n", self.name(vertex))
        };
        format!("GRAPH = {{\n{}}}", (0..self.order()).map(line).collect::<String>())
    }
}

/// `a-b, b-c, d`.
impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.chains().iter().map(|chain| chain.join("-")).collect::<Vec<_>>().join(", "))
    }
}
