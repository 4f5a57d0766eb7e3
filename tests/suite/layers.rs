//! Imports point down the layers and never up.

use crate::support::project;

const LAYERS: [&str; 8] = ["cli", "ui", "app", "sound", "board", "store", "text", "core"];

/// Every file of a layer, with the words of its code.
fn words(layer: &str) -> Vec<(String, Vec<String>)> {
    let files = walkdir::WalkDir::new(project("src").join(layer)).into_iter().flatten();
    let words_of = |file: walkdir::DirEntry| {
        let source = std::fs::read_to_string(file.path()).unwrap();
        let code = source.lines().filter_map(|line| line.split("//").next());
        let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:!".contains(c)));
        (file.path().display().to_string(), words.map(str::to_owned).collect())
    };
    files.filter(|file| file.file_type().is_file()).map(words_of).collect()
}

fn assert_never_names(layer: &str, modules: &[&str]) {
    for (file, words) in words(layer) {
        for (word, module) in itertools::iproduct!(&words, modules) {
            let path: Vec<&str> = word.split("::").collect();
            assert!(!(path.len() > 1 && path.contains(module)), "{file} uses `{word}`");
        }
    }
}

#[test]
fn no_layer_imports_one_above_it() {
    assert!(words("core").len() > 30);
    for (index, layer) in LAYERS.iter().enumerate() {
        assert_never_names(layer, &LAYERS[..index]);
    }
}

#[test]
fn the_core_knows_no_screen_file_thread_clock_or_wording() {
    assert_never_names("core", &["egui", "eframe", "fs", "io", "thread", "time", "ron", "tr"]);
}
