//! Imports point one way: a module names only those that `src/lib.rs` declares before it.

use std::fs;
use std::path::{Path, PathBuf};

/// The crate's modules in order.
fn modules() -> Vec<&'static str> {
    let declared =
        |line: &'static str| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';');
    include_str!("../src/lib.rs").lines().filter_map(declared).collect()
}

/// The Rust files at or below `path`, without those of tests, which may use anything.
fn sources(path: &Path) -> Vec<PathBuf> {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        Vec::from_iter(path.extension().is_some_and(|extension| extension == "rs").then(|| path.to_owned()))
    }
}

/// The first word of each path that starts at the crate's root, outside comments and tests.
fn imported(source: &str) -> Vec<String> {
    let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = product.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let mut paths = Vec::new();
    for rest in code.split("crate::").skip(1) {
        match rest.strip_prefix('{') {
            Some(list) => paths.extend(list.split(';').next().unwrap().split(',')),
            None => paths.push(rest),
        }
    }
    let first_word =
        |path: &str| path.trim().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    paths.into_iter().map(first_word).collect()
}

#[test]
fn every_form_of_import_is_seen() {
    let source = "use crate::ui::Page;\nuse crate::{state,\n    figure::tree};\n// crate::text\nlet x = crate::jobs::f();";
    assert_eq!(imported(source), ["ui", "state", "figure", "jobs"]);
}

#[test]
fn no_module_imports_a_later_one() {
    let modules = modules();
    assert!(modules.contains(&"board") && modules.contains(&"ui"), "{modules:?}");
    for (index, module) in modules.iter().enumerate() {
        let folder = Path::new("src").join(module);
        for file in sources(&if folder.is_dir() { folder } else { folder.with_extension("rs") }) {
            for name in imported(&fs::read_to_string(&file).unwrap()) {
                let is_later = modules[index + 1..].contains(&name.as_str());
                assert!(
                    !is_later,
                    "{} imports {name}, which src/lib.rs declares after {module}",
                    file.display()
                );
            }
        }
    }
}
