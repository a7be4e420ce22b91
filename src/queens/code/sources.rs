//! Which file holds which listing.

use super::{CodeOptions, Language, Style};
use crate::queens::algorithm::Algorithm;
use crate::queens::local::LocalMethod;
use crate::search::Method;

/// One file of `listings/`, with its marks still in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub algorithm: Algorithm,
    pub language: Language,
    pub style: Style,
    pub file_name: &'static str,
    pub text: &'static str,
}

impl Algorithm {
    /// Whether there is a choice of language and form.
    pub fn has_programs(self) -> bool {
        self == Self::Tree(Method::Backtrack)
    }
}

impl Source {
    pub fn new(algorithm: Algorithm, options: CodeOptions) -> Self {
        macro_rules! pseudocode {
            ($name:literal, $style:ident) => {
                (Language::Pseudo, Style::$style, ($name, include_str!(concat!("listings/methods/", $name))))
            };
        }
        let (language, style, (file_name, text)) = match algorithm {
            Algorithm::Tree(Method::Backtrack) => {
                (options.language, options.style, backtracking(options.language, options.style))
            }
            Algorithm::Tree(Method::Bounded) => pseudocode!("bounded.txt", Recursive),
            Algorithm::Tree(Method::Brute) => pseudocode!("brute.txt", Recursive),
            Algorithm::Tree(Method::Permutation) => pseudocode!("permutation.txt", Recursive),
            Algorithm::Tree(Method::Backjump) => pseudocode!("backjump.txt", Recursive),
            Algorithm::Tree(Method::Cbj) => pseudocode!("cbj.txt", Recursive),
            Algorithm::Tree(Method::Forward) => pseudocode!("forward.txt", Recursive),
            Algorithm::Tree(Method::Arc) => pseudocode!("arc.txt", Recursive),
            Algorithm::Tree(Method::Breadth) => pseudocode!("breadth.txt", Iterative),
            Algorithm::Local(LocalMethod::Anneal) => pseudocode!("anneal.txt", Iterative),
            Algorithm::Local(LocalMethod::Hill) => pseudocode!("hill.txt", Iterative),
            Algorithm::Local(LocalMethod::MinConflicts) => pseudocode!("minconflicts.txt", Iterative),
        };
        Self { algorithm, language, style, file_name, text }
    }

    /// The number of the first row: programs index arrays, and pseudocode counts as textbooks do.
    pub fn base(&self) -> u32 {
        self.language.is_pseudocode().into()
    }

    pub fn comment_sign(&self) -> &'static str {
        self.language.comment_sign()
    }
}

fn backtracking(language: Language, style: Style) -> (&'static str, &'static str) {
    macro_rules! file {
        ($name:literal) => {
            match style {
                Style::Recursive => ($name, include_str!(concat!("listings/recursive/", $name))),
                Style::Grid => ($name, include_str!(concat!("listings/grid/", $name))),
                Style::Iterative => ($name, include_str!(concat!("listings/iterative/", $name))),
            }
        };
    }
    match language {
        Language::Pseudo => file!("queens.txt"),
        Language::Place => file!("place.txt"),
        Language::C => file!("queens.c"),
        Language::Cpp => file!("queens.cpp"),
        Language::Java => file!("Queens.java"),
        Language::CSharp => file!("Queens.cs"),
        Language::JavaScript => file!("queens.js"),
        Language::Python => file!("queens.py"),
        Language::Rust => file!("queens.rs"),
    }
}
