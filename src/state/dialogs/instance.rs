//! The editor of a problem's numbers or graph. Whatever can be read takes effect at once, and the rest stays as typed.

use crate::problems::{Graph, InstanceOptions, ProblemKind, read_numbers};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct InstanceEditor {
    pub text: String,
    /// Why the text or the last tap was not taken.
    pub error: Option<String>,
    /// The vertex that was tapped first, which waits for the other end of an edge.
    pub picked: Option<u8>,
    /// What the text was last turned into.
    made: InstanceOptions,
}

#[derive(Clone, Debug)]
pub enum InstanceEdit {
    Type(String),
    Tap(u8),
    AddVertex,
    RemovePicked,
    /// One of [`InstanceOptions::examples`].
    Example(usize),
}

impl InstanceEditor {
    fn of(options: &InstanceOptions) -> Self {
        let is_set = options.kind == ProblemKind::Subset;
        let text = if is_set { options.numbers.to_string() } else { options.graph.to_string() };
        Self { text, error: None, picked: None, made: options.clone() }
    }

    /// Keeps what was typed, unless the numbers or the graph have since come from elsewhere.
    pub fn follow(&mut self, options: &InstanceOptions) {
        let made = &self.made;
        if (made.kind, &made.numbers, &made.graph) != (options.kind, &options.numbers, &options.graph) {
            *self = Self::of(options);
        }
    }

    pub fn update(&mut self, edit: InstanceEdit, options: &mut InstanceOptions) {
        let graph = match (edit, self.picked.take()) {
            (InstanceEdit::Type(text), _) => {
                self.error = read(&text, options).err().map(|cause| cause.to_string());
                (self.text, self.made) = (text, options.clone());
                return;
            }
            (InstanceEdit::Example(index), _) => {
                *options = options
                    .examples()
                    .into_iter()
                    .nth(index)
                    .map_or_else(|| options.clone(), |example| example.1);
                Ok(options.graph.clone())
            }
            (InstanceEdit::Tap(one), Some(other)) if one != other => {
                Ok(options.graph.with_edge_toggled(one, other))
            }
            (InstanceEdit::Tap(vertex), picked) => return self.picked = picked.is_none().then_some(vertex),
            (InstanceEdit::AddVertex, _) => options.graph.with_vertex(),
            (InstanceEdit::RemovePicked, Some(vertex)) if options.graph.order() > 1 => {
                options.graph.without_vertex(vertex)
            }
            (InstanceEdit::RemovePicked, _) => return,
        };
        match graph {
            Ok(graph) => {
                options.graph = graph;
                *self = Self::of(options);
            }
            Err(cause) => self.error = Some(cause.to_string()),
        }
    }
}

fn read(text: &str, options: &mut InstanceOptions) -> Result<(), Box<dyn std::error::Error>> {
    if options.kind == ProblemKind::Subset {
        let (numbers, target) = read_numbers(text)?;
        (options.numbers, options.target) = (numbers, target.unwrap_or(options.target));
    } else {
        options.graph = Graph::read(text)?;
    }
    Ok(())
}
