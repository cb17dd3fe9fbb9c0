//! The order of modules that the crate's front page gives is true.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

fn files(path: PathBuf) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files(entry.unwrap().path())).collect()
}

/// What follows each `crate::`, and each run of `super::` that climbs to the root from `depth`.
/// A group such as `crate::{a, b}` gives an empty name.
fn roots(source: &str, depth: usize) -> Vec<String> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n");
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let name =
        |rest: &str| rest.chars().take_while(|&it| it.is_alphanumeric() || it == '_').collect();
    code.split("crate::").skip(1).map(name).collect()
}

#[test]
fn each_module_uses_only_those_above_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let front = fs::read_to_string(src.join("lib.rs")).unwrap();
    let rows = front.lines().filter_map(|line| line.strip_prefix("//! | ")?.split('`').nth(1));
    let layers = rows.collect_vec();
    let mut seen = Vec::new();
    for file in files(src.clone()) {
        let inner = file.strip_prefix(&src).unwrap().with_extension("");
        if inner == Path::new("lib") || file.extension().is_none_or(|ending| ending != "rs") {
            continue;
        }
        let parts =
            inner.iter().map(|it| it.to_str().unwrap()).filter(|&it| it != "mod").collect_vec();
        let rank = layers.iter().position(|&layer| layer == parts[0]);
        let rank = rank.unwrap_or_else(|| panic!("{} is not in the table", parts[0]));
        seen.push(rank);
        for used in roots(&fs::read_to_string(&file).unwrap(), parts.len()) {
            assert!(layers[..=rank].contains(&used.as_str()), "{inner:?} uses crate::{used}");
        }
    }
    assert_eq!(seen.iter().unique().count(), layers.len(), "the table has a row with no module");
}

#[test]
fn uses_are_found_however_they_reach_the_root() {
    let source = "use crate::tree::Tree;\n/// crate::parse\nuse super::super::setup;\nuse super::own;\nuse crate::{a, b};";
    assert_eq!(roots(source, 2), ["tree", "setup", ""]);
}
