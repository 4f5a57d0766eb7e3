//! Each subcommand as a script calls it, in milliseconds. Run with `cargo bench --bench commands`.

mod common;

use std::{
    error::Error,
    fs,
    process::{Command, Stdio},
};

const COMMANDS: [(&str, &str); 10] = [
    ("start", "--version"),
    ("run", "run a.ron"),
    ("trace one sprout", "trace a.ron --sprout 1"),
    ("check", "check a.ron"),
    ("solve for 1 s at most", "solve a.ron --seconds 1"),
    ("fmt", "fmt --check a.ron"),
    ("render a PNG", "render a.ron --out a.png --tick 20"),
    ("render a GIF", "render a.ron --out a.gif"),
    ("share", "share a.ron"),
    ("import", "import - --out b.ron --force"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let (folder, documents, mut columns) = (tempfile::tempdir()?, common::documents(), Vec::new());
    let program = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sprout-garden"));
        command.current_dir(&folder).args(arguments.split(' ')).stderr(Stdio::null());
        command
    };
    for (_, text) in &documents {
        let code = folder.path().join("code");
        fs::write(folder.path().join("a.ron"), text)?;
        fs::write(&code, program("share a.ron").output()?.stdout)?;
        let time = |(name, arguments)| {
            let once =
                || program(arguments).stdin(fs::File::open(&code).ok()?).stdout(Stdio::null()).status().ok()?.code();
            let mut status = None;
            let first = common::seconds(|| status = once());
            let seconds = if first < 0.3 { (0..4).map(|_| common::seconds(once)).fold(first, f64::min) } else { first };
            // A garden cannot be solved, for instance.
            if matches!(status, Some(0 | 1)) {
                (name, seconds, format!("{:.0}", seconds * 1e3))
            } else {
                (name, 0.0, "–".to_owned())
            }
        };
        columns.push(COMMANDS.map(time).to_vec());
    }
    common::print_table(&documents.iter().map(|(name, _)| *name).collect::<Vec<_>>(), &columns);
    Ok(())
}
