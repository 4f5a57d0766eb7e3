//! Lists `src/core/plots/`, so that a file dropped there joins the registry.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["src/core/plots", "assets", "levels"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // Read as this script is compiled, so that it runs again when the checkout has moved.
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/core/plots");
    let mut files =
        fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path())).collect::<Result<Vec<_>, _>>()?;
    files.sort();

    let (mut modules, mut list) = (String::new(), String::new());
    for file in &files {
        let name = file.file_name().and_then(|name| name.to_str());
        let module = name.and_then(|name| name.strip_suffix(".rs"));
        // Editors leave lock and swap files such as `.#vine.rs` beside the real ones.
        if let Some(module) = module.filter(|module| !module.starts_with(['.', '#'])) {
            writeln!(modules, "#[path = {file:?}] pub mod {module};")?;
            write!(list, "{module}::{},", pascal_case(module))?;
        }
    }
    let generated = Path::new(&env::var("OUT_DIR")?).join("plots.rs");
    fs::write(generated, format!("{modules}registry! {{ {list} }}\n"))?;
    Ok(())
}

fn pascal_case(snake: &str) -> String {
    let capitalised = snake.split('_').flat_map(|word| {
        let mut letters = word.chars();
        let first = letters.next().map(|first| first.to_ascii_uppercase());
        first.into_iter().chain(letters)
    });
    capitalised.collect()
}
