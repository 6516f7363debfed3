//! A file of the library uses only the layers above its own, and no files use each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const LAYERS: [&str; 6] = ["vocabulary", "rules", "games", "analysis", "bots", "hosting"];

/// Each file's module path, with the paths that its code names.
fn modules(folder: &Path, path: &str, found: &mut BTreeMap<String, BTreeSet<String>>) {
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        if file.is_dir() {
            modules(&file, &format!("{path}{name}::"), found);
        } else if name != "mod" && name != "lib" {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.lines().take_while(|line| *line != "#[cfg(test)]");
            let code: String = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            assert!(!code.contains("super::"), "{file:?} must import by real path");
            // A macro's `$crate` paths are resolved where it is called.
            let named = code.replace("$crate::", "");
            let paths = named.split("crate::").skip(1).map(|rest| {
                rest.chars().take_while(|&c| c.is_alphanumeric() || "_:".contains(c)).collect()
            });
            found.insert(format!("{path}{name}"), paths.collect());
        }
    }
}

/// Each file, with the files that it uses.
fn uses() -> BTreeMap<String, BTreeSet<String>> {
    let mut named = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut named);
    let file_of = |path: &String| {
        let file = named.keys().find(|file| path.starts_with(&format!("{file}::")));
        file.unwrap_or_else(|| panic!("{path} is a re-export: import by real path")).clone()
    };
    named.iter().map(|(file, paths)| (file.clone(), paths.iter().map(file_of).collect())).collect()
}

/// The game that a file belongs to, if only one, and the place of its layer.
fn place(file: &str) -> (Option<&str>, usize) {
    let layer = |name| LAYERS.iter().position(|&layer| layer == name);
    let folders: Vec<_> = file.split("::").collect();
    layer(folders[0])
        .map_or_else(|| (Some(folders[0]), layer(folders[1]).unwrap()), |at| (None, at))
}

#[test]
fn a_file_uses_only_its_own_game_and_no_lower_layer() {
    let uses = uses();
    assert!(uses["counting::games::custom"].contains("counting::rules::rules"));
    for (file, used) in uses.iter().flat_map(|(file, all)| all.iter().map(move |it| (file, it))) {
        let ((game, layer), (used_game, used_layer)) = (place(file), place(used));
        let crosses = game.is_some() && used_game.is_some() && game != used_game;
        assert!(used_layer <= layer && !crosses, "{file} uses {used}");
    }
}

#[test]
fn no_files_use_each_other() {
    let mut left = uses();
    while let Some(leaf) =
        left.keys().find(|file| left[*file].iter().all(|it| !left.contains_key(it)))
    {
        left.remove(&leaf.clone());
    }
    assert!(left.is_empty(), "there is a cycle among {:?}", left.keys());
}
