//! A file's path says what it may touch: its own layer, and the layers below it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the bottom up. The two games stand side by side, and may not use each other.
fn floor(module: &str) -> u8 {
    match module.split("::").next().unwrap() {
        "record" | "tournament" => 1,
        "counting" | "twenty_one" => 2,
        "table" => 3,
        "host" => 4,
        // `Error` gathers the errors of every floor.
        "error" => 5,
        _ => 0,
    }
}

/// Inside a game's floor: the rules and games, the solvers, the bots, and the saved forms.
fn layer(module: &str) -> u8 {
    let has = |words: &[&str]| words.iter().any(|word| module.contains(word));
    if has(&["saved"]) {
        3
    } else if has(&["bots", "opponent", "level"]) {
        2
    } else {
        u8::from(has(&["solver", "solution", "solvable"]))
    }
}

fn may_use(module: &str, used: &str) -> bool {
    // `CountingGame` solves itself, so that all its methods stand together.
    if module == "counting::counting_game" && used.starts_with("counting::solver") {
        true
    } else if floor(module) == 2 && floor(used) == 2 {
        module.split("::").next() == used.split("::").next() && layer(used) <= layer(module)
    } else {
        floor(used) <= floor(module)
    }
}

/// The code of each file, without comments or unit tests, by the path of its module.
struct Library(BTreeMap<String, String>);

impl Library {
    fn read() -> Self {
        let mut library = Self(BTreeMap::new());
        library.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
        library
    }

    fn read_folder(&mut self, folder: &Path, module: &str) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let inner = match path.file_stem().unwrap().to_str().unwrap() {
                "mod" | "lib" => module.into(),
                name => join(module, name),
            };
            if path.is_dir() {
                self.0.entry(inner.clone()).or_default();
                self.read_folder(&path, &inner);
                continue;
            }
            let text = fs::read_to_string(path).unwrap();
            let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
            let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            self.0.insert(inner, code.join("\n"));
        }
    }

    /// The module that defines what `path` names, as seen from `module`. It follows re-exports.
    fn home_of(&self, module: &str, path: &str) -> String {
        let (first, rest) = path.split_once("::").unwrap_or((path, ""));
        let child = join(module, first);
        let is_named = |import: &&String| {
            import.ends_with(&format!("::{first}")) || import.ends_with(&format!(" as {first}"))
        };
        // An indented import belongs to a function or an inner module.
        let imports = paths_after("use ", &self.0[module].replace("    use ", ""));
        if first == "crate" {
            self.home_of("", rest)
        } else if first == "super" {
            self.home_of(module.rsplit_once("::").map_or("", |(parent, _)| parent), rest)
        } else if !first.is_empty() && self.0.contains_key(&child) {
            self.home_of(&child, rest)
        } else if let Some(import) = imports.iter().find(is_named) {
            self.home_of(module, import.split(' ').next().unwrap())
        } else {
            module.into()
        }
    }

    /// The modules whose items a file names. One that only gathers its folder's names uses none.
    fn used_by(&self, module: &str) -> BTreeSet<String> {
        let mut used = BTreeSet::new();
        // A macro's `$crate` is resolved where it is called.
        let code = self.0[module].replace("$crate::", "");
        for start in ["crate::", "super::"] {
            for path in paths_after(start, &code) {
                let path = path.split(' ').next().unwrap();
                used.insert(self.home_of(module, &format!("{start}{path}")));
            }
        }
        used.retain(|other| other != module);
        used
    }
}

fn join(module: &str, name: &str) -> String {
    if module.is_empty() { name.into() } else { format!("{module}::{name}") }
}

/// The paths that follow `start` in the code, with `a::{b, c}` given as `a::b` and `a::c`.
fn paths_after(start: &str, code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for rest in code.split(start).skip(1) {
        let end = rest.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
        let (path, rest) = rest.split_at(end.unwrap_or(rest.len()));
        match rest.strip_prefix('{').and_then(|list| list.split_once('}')) {
            Some((list, _)) => {
                let names = list.split(',').map(str::trim).filter(|name| !name.is_empty());
                paths.extend(names.map(|name| format!("{path}{name}")));
            }
            None => paths.push(path.into()),
        }
    }
    paths
}

#[test]
fn a_file_uses_only_its_own_layer_and_those_below() {
    assert!(may_use("counting::custom_game", "counting::rules"));
    assert!(!may_use("counting::sum::game", "counting::sum::solution"));
    assert!(!may_use("counting::custom_game", "twenty_one::rules"));
    let library = Library::read();
    assert_eq!(library.home_of("dice", "crate::TwentyOne"), "twenty_one::game");
    assert_eq!(library.home_of("counting::view", "super::Solver"), "budget");
    for module in library.0.keys() {
        for used in library.used_by(module) {
            assert!(may_use(module, &used), "{module} uses {used}");
        }
    }
}

#[test]
fn no_two_errors_or_saved_forms_import_each_other() {
    let library = Library::read();
    for module in library.0.keys().filter(|it| it.contains("saved") || it.contains("errors")) {
        for used in library.used_by(module) {
            assert!(!library.used_by(&used).contains(module), "{module} and {used}");
        }
    }
}

/// The words use only what a translator outside the crate could.
#[test]
fn the_languages_name_only_public_items() {
    let library = Library::read();
    for module in ["host::words::english", "host::words::chinese"] {
        for path in paths_after("crate::", &library.0[module]) {
            let (home, name) = path.rsplit_once("::").unwrap_or(("", &path));
            let exports = paths_after("pub use ", &library.0[home]);
            let is_public = exports.iter().any(|export| export.ends_with(&format!("::{name}")));
            assert!(is_public || name == "self", "{module} uses {path}");
        }
    }
}

/// The type that a line such as `impl<G: Kind> Record<G> {` gives methods to.
fn type_given_methods(line: &str) -> Option<&str> {
    let header = line.strip_prefix("impl")?.strip_suffix(" {")?;
    if header.contains(" for ") {
        return None;
    }
    let name = match header.strip_prefix(' ') {
        Some(name) => name,
        None => header.rsplit_once("> ")?.1,
    };
    name.split('<').next()
}

#[test]
fn the_methods_of_a_type_stand_in_its_own_file() {
    assert_eq!(type_given_methods("impl<G: Into<u8>> Record<G> {"), Some("Record"));
    for (module, code) in Library::read().0 {
        let words: Vec<_> = code.split(|c: char| !c.is_alphanumeric()).collect();
        for name in code.lines().filter_map(type_given_methods) {
            let is_defined =
                words.windows(2).any(|it| it == ["struct", name] || it == ["enum", name]);
            // A budget is also the solver of the counting games, of which the ground floor knows
            // nothing.
            let is_the_solver = module == "counting::solver::budget" && name == "Budget";
            assert!(is_defined || is_the_solver, "{module} gives methods to {name}");
        }
    }
}
