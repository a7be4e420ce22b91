//! The shape of the source: imports point one way, and no type name means two things.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::Visit;
use syn::{Item, UseTree};

/// A module or an item, by its names from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    is_folder: bool,
    /// In the order of their declaration.
    children: Vec<String>,
    types: Vec<String>,
    /// Every path that it imports or writes out, made absolute.
    paths: Vec<Name>,
}

struct PathFinder<'a> {
    here: &'a [String],
    module: &'a mut Module,
}

impl PathFinder<'_> {
    fn note(&mut self, path: &[String]) {
        let up = path.iter().take_while(|&name| name == "super").count();
        self.module.paths.push(match &*path[0] {
            "crate" => path[1..].to_vec(),
            "super" => [&self.here[..self.here.len() - up], &path[up..]].concat(),
            _ if self.module.children.contains(&path[0]) && path.len() > 1 => [self.here, path].concat(),
            _ => return,
        });
    }

    fn note_imports(&mut self, before: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.note_imports(&with(&path.ident), &path.tree),
            UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.note(&with(ident))
            }
            UseTree::Glob(_) => self.note(before),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.note_imports(before, tree)),
        }
    }
}

impl Visit<'_> for PathFinder<'_> {
    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        self.note_imports(&[], &import.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>());
        syn::visit::visit_path(self, path);
    }

    /// A module inside a file holds tests, which may use anything.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

fn parse(here: &[String], source: &str) -> Module {
    let (file, mut module) = (syn::parse_file(source).unwrap(), Module::default());
    for item in &file.items {
        match item {
            Item::Mod(child) if child.content.is_none() && !child.ident.to_string().contains("test") => {
                module.children.push(child.ident.to_string());
            }
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Trait(syn::ItemTrait { ident, .. })
            | Item::Type(syn::ItemType { ident, .. }) => module.types.push(ident.to_string()),
            _ => {}
        }
    }
    PathFinder { here, module: &mut module }.visit_file(&file);
    module
}

/// The crate's modules, without those of tests.
fn modules() -> BTreeMap<Name, Module> {
    let (mut modules, mut waiting) = (BTreeMap::new(), vec![Name::new()]);
    while let Some(name) = waiting.pop() {
        let place = Path::new("src").join(name.join("/"));
        let file = match () {
            () if name.is_empty() => place.join("lib.rs"),
            () if place.is_dir() => place.join("mod.rs"),
            () => place.with_extension("rs"),
        };
        let module = Module { is_folder: place.is_dir(), ..parse(&name, &fs::read_to_string(file).unwrap()) };
        waiting.extend(module.children.iter().map(|child| [&name[..], std::slice::from_ref(child)].concat()));
        modules.insert(name, module);
    }
    modules
}

/// For each child of a folder, the other children that it imports, also by way of the folder's own re-exports.
fn imports_within(modules: &BTreeMap<Name, Module>, folder: &[String]) -> BTreeMap<String, BTreeSet<String>> {
    let own = &modules[folder];
    let child_of = |path: &Name| {
        let name = path.strip_prefix(folder)?.first()?;
        let re_export =
            || own.paths.iter().find(|path| path.last() == Some(name))?.strip_prefix(folder)?.first();
        own.children.iter().find(|&child| child == name).or_else(re_export).cloned()
    };
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (name, module) in modules {
        if let Some(child) = name.strip_prefix(folder).and_then(<[String]>::first) {
            let others = module.paths.iter().filter_map(child_of).filter(|other| other != child);
            imports.entry(child.clone()).or_default().extend(others);
        }
    }
    imports
}

/// The shortest chain of imports from one module to another.
fn chain<'a>(
    imports: &'a BTreeMap<String, BTreeSet<String>>,
    from: &'a str,
    to: &str,
) -> Option<Vec<&'a str>> {
    let (mut chains, mut seen) = (std::collections::VecDeque::from([vec![from]]), BTreeSet::new());
    while let Some(chain) = chains.pop_front() {
        for next in
            imports.get(chain[chain.len() - 1]).into_iter().flatten().filter(|&next| seen.insert(next))
        {
            chains.push_back([&chain[..], &[next]].concat());
            if next == to {
                return chains.pop_back();
            }
        }
    }
    None
}

#[test]
fn every_form_of_import_is_seen() {
    let source = "mod own; use crate::ui::Page; use super::{a, b::C}; pub use own::D; use std::fmt;
        // crate::text
        fn f() { crate::jobs::f(); } mod tests { use crate::site; }";
    let paths = parse(&["state".to_owned(), "link".to_owned()], source).paths;
    let paths: Vec<String> = paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["ui::Page", "state::a", "state::b::C", "state::link::own::D", "jobs::f"]);
}

#[test]
fn a_module_imports_only_those_that_are_declared_before_it() {
    let modules = modules();
    let order = &modules[&Name::new()].children;
    let rank = |name: &str| order.iter().position(|each| each == name).unwrap();
    for (module, imports) in imports_within(&modules, &[]) {
        let later: Vec<_> = imports.iter().filter(|other| rank(other) > rank(&module)).collect();
        assert!(later.is_empty(), "{module} imports {later:?}, which src/lib.rs declares after it");
    }
}

#[test]
fn scenes_and_trees_know_no_puzzle() {
    let imports = imports_within(&modules(), &[]);
    for (module, allowed) in
        [("scene", &["choice", "prose"][..]), ("tree", &["bits", "choice", "prose", "scene"])]
    {
        assert_eq!(Vec::from_iter(&imports[module]), allowed, "{module}");
    }
}

#[test]
fn no_two_folders_import_each_other() {
    let modules = modules();
    for (folder, module) in &modules {
        let imports = imports_within(&modules, folder);
        let is_folder = |child: &&String| modules[&[&folder[..], &[(*child).clone()]].concat()].is_folder;
        let folders: Vec<&String> = module.children.iter().filter(is_folder).collect();
        for (index, one) in folders.iter().enumerate() {
            for other in &folders[..index] {
                let circle = chain(&imports, one, other).zip(chain(&imports, other, one));
                assert_eq!(circle, None, "in src/{}", folder.join("/"));
            }
        }
    }
}

#[test]
fn no_type_name_means_two_things() {
    let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (name, module) in modules() {
        for type_name in module.types {
            homes.entry(type_name).or_default().push(name.join("::"));
        }
    }
    assert!(homes.contains_key("Walk"));
    homes.retain(|_, homes| homes.len() > 1);
    assert_eq!(homes, BTreeMap::new());
}
