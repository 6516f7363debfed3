//! A file's path says what it may touch: its own layer, and the layers below it.

use std::fs;
use std::path::Path;

/// From the bottom up. Floors that stand side by side may not use each other.
const FLOORS: [&[&str]; 6] = [
    &["vocabulary"],
    &["record"],
    &["tournament"],
    &["counting", "twenty_one"],
    &["table"],
    &["host"],
];

/// The layers inside a game's floor, from the bottom up.
const LAYERS: [&str; 5] = ["rules", "games", "analysis", "bots", "saved"];

/// The files whose types call up a layer, so that all of a type's methods stand together.
const CALLS_UP: &[(&str, &str)] = &[
    ("counting/games/fixed.rs", "counting::analysis"),
    // A refusal lists the moves that were legal instead.
    ("vocabulary/errors/play.rs", "host::Choices"),
    ("vocabulary/errors/obstacle.rs", "host::Choices"),
    ("twenty_one/games/matches.rs", "host::Choices"),
    ("table/view.rs", "host::Choices"),
];

struct File {
    /// Below `src`, with `/` between the folders.
    path: String,
    /// Without comments or unit tests.
    code: String,
}

fn library() -> Vec<File> {
    let mut files = Vec::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut files);
    files.retain(|file| !["lib.rs", "error.rs"].contains(&file.path.as_str()));
    files
}

fn read_folder(folder: &Path, prefix: &str, files: &mut Vec<File>) {
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let path = format!("{prefix}{}", entry.file_name().to_str().unwrap());
        if entry.path().is_dir() {
            read_folder(&entry.path(), &format!("{path}/"), files);
            continue;
        }
        let text = fs::read_to_string(entry.path()).unwrap();
        let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
        let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        files.push(File { path, code: code.join("\n") });
    }
}

/// The paths that follow `crate::` in a file. A macro's `$crate` is resolved where it is called.
fn paths_named(file: &File) -> Vec<String> {
    let is_in_a_path = |c: &char| c.is_alphanumeric() || "_:".contains(*c);
    let code = file.code.replace("$crate::", "");
    code.split("crate::")
        .skip(1)
        .map(|rest| rest.chars().take_while(is_in_a_path).collect())
        .collect()
}

fn may_use(file: &str, used: &str) -> bool {
    if CALLS_UP.iter().any(|&(caller, callee)| file == caller && used.starts_with(callee)) {
        return true;
    }
    let from: Vec<_> = file.split('/').collect();
    let to: Vec<_> = used.split("::").collect();
    if file.starts_with("host/words/")
        && !file.ends_with("/mod.rs")
        && !file.ends_with("/language.rs")
    {
        // The words use only what a translator outside the crate could, so they name no inner path.
        return to.iter().all(|name| *name != "vocabulary" && !LAYERS.contains(name));
    }
    let floor = |name| FLOORS.iter().position(|floor| floor.contains(&name));
    if from[0] != to[0] {
        return floor(to[0]).is_some() && floor(to[0]) < floor(from[0]);
    }
    let layer = |name| LAYERS.iter().position(|&layer| layer == name);
    let has_layers = ["counting", "twenty_one"].contains(&from[0]);
    // A game's own re-exports would hide the layer, so they are refused here.
    !has_layers || layer(to[1]).is_some() && layer(to[1]) <= layer(from[1])
}

#[test]
fn a_file_uses_only_its_own_layer_and_those_below() {
    assert!(may_use("counting/games/custom.rs", "counting::rules::Rules"));
    assert!(!may_use("counting/games/custom.rs", "counting::bots::Level"));
    assert!(!may_use("counting/games/custom.rs", "twenty_one::Rules"));
    for file in library() {
        assert!(!file.code.contains("super::super"), "{} must name the layer", file.path);
        for used in paths_named(&file) {
            assert!(may_use(&file.path, &used), "{} uses {used}", file.path);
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
    for file in library() {
        let words: Vec<_> = file.code.split(|c: char| !c.is_alphanumeric()).collect();
        for name in file.code.lines().filter_map(type_given_methods) {
            let is_defined =
                words.windows(2).any(|it| it == ["struct", name] || it == ["enum", name]);
            // A budget is also the solver of the counting games, of which the ground floor knows
            // nothing.
            let is_the_solver = file.path == "counting/analysis/solver.rs" && name == "Budget";
            assert!(is_defined || is_the_solver, "{} gives methods to {name}", file.path);
        }
    }
}
