//! The shape of the code: imports point down the layers, only the platform touches the machine, and no two types share
//! a name. The checks read tokens, so they see into macros and nested imports, and are blind to comments and strings.

use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};

use crate::support::project;

const LAYERS: [&str; 9] = ["cli", "ui", "app", "sound", "board", "text", "store", "platform", "core"];

/// Modules, crates and types that reach the machine.
const MACHINE: [&str; 17] = [
    "fs",
    "thread",
    "Instant",
    "SystemTime",
    "env",
    "notify",
    "rfd",
    "cpal",
    "pulseaudio",
    "walkdir",
    "directories",
    "tempfile",
    "sys_locale",
    "ctrlc",
    "pollster",
    "ThreadPoolBuilder",
    "UNIX_EPOCH",
];

/// Methods of `Path` that reach the disk without naming `fs`.
const DISK_METHODS: [&str; 10] = [
    "exists",
    "try_exists",
    "is_dir",
    "is_file",
    "is_symlink",
    "metadata",
    "symlink_metadata",
    "canonicalize",
    "read_dir",
    "read_link",
];

/// The tokens of `source` as text, with a group's brackets as tokens of their own.
fn tokens(source: &str) -> Vec<String> {
    fn flatten(stream: TokenStream) -> Vec<String> {
        let of_tree = |tree| match tree {
            TokenTree::Group(group) => [vec!["(".to_owned()], flatten(group.stream()), vec![")".to_owned()]].concat(),
            other => vec![other.to_string()],
        };
        stream.into_iter().flat_map(of_tree).collect()
    }
    flatten(source.parse().unwrap())
}

/// The path and the tokens of each file of a layer, without its unit tests.
fn files(layer: &str) -> Vec<(String, Vec<String>)> {
    let found = walkdir::WalkDir::new(project("src").join(layer)).into_iter().map(Result::unwrap);
    let read = |file: walkdir::DirEntry| {
        let source = std::fs::read_to_string(file.path()).unwrap();
        (file.path().display().to_string(), tokens(source.split("#[cfg(test)]").next().unwrap()))
    };
    let files = found.filter(|file| file.file_type().is_file()).map(read).collect_vec();
    assert!(!files.is_empty(), "{layer}");
    files
}

/// Every name that is part of a path or of an import. The macro `tr` counts as the layer that it comes from.
fn path_segments(tokens: &[String]) -> Vec<&str> {
    let is_separator =
        |at: Option<usize>| at.and_then(|at| tokens.get(at..at + 2)).is_some_and(|pair| pair == [":", ":"]);
    let mut is_in_import = false;
    let mut segments = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        is_in_import = token == "use" || (is_in_import && token != ";");
        if is_in_import || is_separator(Some(index + 1)) || is_separator(index.checked_sub(2)) {
            segments.push(if token == "tr" { "text" } else { token });
        }
    }
    segments
}

/// The names that come right after `crate::`, or after `super::` as often as leads out of a layer, with braces undone.
fn layers_used(tokens: &[String]) -> Vec<&str> {
    let mut used = Vec::new();
    for start in tokens.iter().positions(|token| token == "crate" || token == "super") {
        let Some([first, second, rest @ ..]) = tokens.get(start + 1..).filter(|rest| rest.len() > 2) else { continue };
        if first != ":" || second != ":" {
            continue;
        }
        let mut depth = 0;
        let mut starts_path = true;
        for token in rest {
            match token.as_str() {
                "(" => depth += 1,
                ")" => depth -= 1,
                name if starts_path && depth <= 1 && name != "," => used.push(if name == "tr" { "text" } else { name }),
                _ => {}
            }
            starts_path = token == "(" || token == ",";
            if depth == 0 {
                break;
            }
        }
    }
    used
}

fn machine_uses(tokens: &[String]) -> Vec<&str> {
    let methods = tokens
        .iter()
        .tuple_windows()
        .filter(|(dot, name, call)| *dot == "." && *call == "(" && DISK_METHODS.contains(&name.as_str()));
    let named = path_segments(tokens).into_iter().filter(|name| MACHINE.contains(name));
    named.chain(methods.map(|(_, name, _)| name.as_str())).collect()
}

fn type_names(tokens: &[String]) -> Vec<&str> {
    // An alias inside braces is an associated type, which belongs to its trait.
    let mut depth = 0;
    let mut names = Vec::new();
    for (token, next) in tokens.iter().tuple_windows() {
        match token.as_str() {
            "(" => depth += 1,
            ")" => depth -= 1,
            "struct" | "enum" | "trait" => names.push(next.as_str()),
            "type" if depth == 0 => names.push(next.as_str()),
            _ => {}
        }
    }
    names.retain(|name| *name != "$");
    names
}

#[test]
fn the_checks_see_every_way_to_write_a_use() {
    for source in [
        "use crate::text::value;",
        "use crate::{core::{a, b}, text};",
        "use crate::{text::{self}, core};",
        "fn f() { crate::tr!(\"key\") }",
        "use crate::tr;",
        "fn f() { m!(super::super::text::value(1)) }",
    ] {
        assert!(layers_used(&tokens(source)).contains(&"text"), "{source}");
    }
    assert!(
        !layers_used(&tokens("use crate::core::{text}; // crate::text\nconst A: &str = \"crate::text\";"))
            .contains(&"text")
    );
    for source in [
        "use std::{io, fs};",
        "fn f() { std::thread::spawn(g) }",
        "use std::time::Instant as Clock;",
        "fn f(p: &Path) { p.exists() }",
    ] {
        assert!(!machine_uses(&tokens(source)).is_empty(), "{source}");
    }
    assert_eq!(type_names(&tokens("struct A; type B = u8; impl T for A { type C = u8; }")), ["A", "B"]);
}

#[test]
fn no_layer_uses_one_above_it() {
    let folders = std::fs::read_dir(project("src")).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir());
    assert!(folders.map(|folder| folder.file_name().into_string().unwrap()).sorted().eq(LAYERS.into_iter().sorted()));
    for (index, layer) in LAYERS.iter().enumerate() {
        for (file, tokens) in files(layer) {
            let upwards = layers_used(&tokens).into_iter().find(|used| LAYERS[..index].contains(used));
            assert_eq!(upwards, None, "{file}");
        }
    }
}

#[test]
fn only_the_platform_touches_files_threads_the_clock_dialogs_and_audio() {
    for (file, tokens) in LAYERS
        .iter()
        .filter(|layer| **layer != "platform")
        .flat_map(|layer| files(layer))
        .chain(files("platform/memory"))
    {
        assert_eq!(machine_uses(&tokens), [""; 0], "{file}");
    }
    assert!(files("platform/desktop").iter().any(|(_, tokens)| machine_uses(tokens).contains(&"fs")));
}

#[test]
fn only_the_programs_two_entrances_choose_the_desktop() {
    let all = LAYERS.iter().filter(|layer| !["platform", "cli"].contains(layer)).flat_map(|layer| files(layer));
    for (file, _) in all.filter(|(_, tokens)| path_segments(tokens).contains(&"desktop")) {
        assert!(file.ends_with("launch.rs"), "{file}");
    }
}

#[test]
fn the_core_knows_no_screen_and_no_file_format() {
    for (file, tokens) in files("core") {
        assert_eq!(
            path_segments(&tokens).into_iter().find(|name| ["egui", "eframe", "io", "time", "ron"].contains(name)),
            None,
            "{file}"
        );
    }
}

#[test]
fn no_two_types_share_a_name() {
    let all = LAYERS.iter().flat_map(|layer| files(layer)).collect_vec();
    let names = all.iter().flat_map(|(_, tokens)| type_names(tokens));
    assert_eq!(names.duplicates().collect_vec(), [""; 0]);
}
