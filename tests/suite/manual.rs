//! The manual is true: its reference pages are generated, and its examples are run.

use std::{fs, path::PathBuf};

use itertools::Itertools;
use sprout_garden::{
    app::commands::{self, Menu},
    core::{cell::Size, garden::Garden, grid::Grid, plot::Plot},
    store, text,
};

use sprout_garden::store::AnyFile;

use crate::support::{disk, program, project};

fn assert_page(name: &str, body: &str) {
    let (path, page) = (project(name), format!("<!-- Generated. `REMAKE=1 cargo test` writes it again. -->\n{body}"));
    if std::env::var_os("REMAKE").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == page, "{name} is out of date. Run `REMAKE=1 cargo test`.");
}

#[test]
fn the_page_of_plots_follows_the_registry() {
    let spelt = |plot: &Plot| {
        let size = Size::clamped(1, 1);
        let file = store::to_text(&Garden::from(Grid::with_plots(size, [(size.last(), plot.clone())])).into());
        file.lines().find_map(|line| line.trim().strip_prefix("\"A1\": ")?.strip_suffix(',')).unwrap().to_owned()
    };
    let row = |plot: &Plot| {
        format!("| {} | {} | {} | `{}` |\n", text::plot_name(plot), plot.chapter(), text::plot_about(plot), spelt(plot))
    };
    let head = "# Plots\n\n![Every plot's tile, in the order of the table](pictures/plots.png)\n\n\
        The [rules](rules.md) give each plot's settings and its exact behaviour.\n\n\
        | Plot | Chapter | What it does | In a file |\n|---|---|---|---|\n";
    assert_page("docs/plots.md", &(head.to_owned() + &Plot::all().iter().map(row).join("")));
}

#[test]
fn the_page_of_keys_follows_the_command_table() {
    let row = |entry: &commands::CommandEntry| {
        let keys = entry.shortcuts.iter().map(|keys| format!("`{}`", keys.format(&egui::ModifierNames::NAMES, false)));
        let modes = entry.modes.iter().map(|mode| format!("{mode:?}")).join(", ");
        format!("| {} | {} | {modes} |\n", entry.command.label(), keys.collect_vec().join(" or "))
    };
    let table = |menu: Menu| {
        let rows = commands::entries().iter().filter(|entry| entry.menu == menu).map(row).join("");
        format!("\n## {}\n\n| Command | Keys | Modes |\n|---|---|---|\n{rows}", menu.label())
    };
    let head = format!("# Keys\n\nOn a Mac, Ctrl is Cmd. {}\n", sprout_garden::tr!("dialog-keys.more"));
    assert_page("docs/keys.md", &(head + &<Menu as strum::VariantArray>::VARIANTS.iter().copied().map(table).join("")));
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(project("docs")).unwrap().map(|file| file.unwrap().path()).filter(|path| path.is_file());
    docs.chain([project("README.md"), project("CHANGELOG.md")]).collect()
}

/// Each page has a folder with a copy of `levels`. A `ron` block is a whole file, and is written there if it has a name,
/// as in "```ron first.garden.ron". In a `console` block each `$` line is run, and must print the lines after it, of
/// which `…` stands for the rest.
#[test]
fn every_example_is_run() {
    let mut commands = 0;
    for page in pages() {
        let (folder, text) = (tempfile::tempdir().unwrap(), fs::read_to_string(&page).unwrap());
        for level in store::ron_files(&disk(), &project("levels")).flatten() {
            let copy = folder.path().join(level.strip_prefix(project("")).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).and_then(|()| fs::copy(level, copy)).unwrap();
        }
        for (head, body) in text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()) {
            match head.split(' ').collect_vec()[..] {
                ["ron"] => drop(AnyFile::parse(body).unwrap()),
                ["ron", name] => {
                    drop((AnyFile::parse(body).unwrap(), fs::write(folder.path().join(name), body).unwrap()))
                }
                ["console"] => {
                    commands +=
                        format!("\n{body}").split("\n$ ").skip(1).map(|it| run_example(it, folder.path())).count()
                }
                _ => {
                    assert!(!body.lines().any(|line| line.starts_with("sprout-garden ")), "{}: {body}", page.display())
                }
            }
        }
    }
    assert!(commands >= 8);
}

/// `A | B` feeds one command's output to the other.
fn run_example(example: &str, folder: &std::path::Path) {
    let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
    let (mut out, mut err) = (Vec::new(), Vec::new());
    for command in line.split(" | ") {
        let input = folder.join("piped");
        fs::write(&input, &out).unwrap();
        let arguments = command.strip_prefix("sprout-garden ").unwrap().split(' ');
        let ran = program().current_dir(folder).args(arguments).stdin(fs::File::open(input).unwrap()).output().unwrap();
        out = ran.stdout;
        err = ran.stderr;
    }
    let printed = String::from_utf8([out, err].concat()).unwrap().replace('\\', "/");
    match expected.trim_end().strip_suffix('…') {
        Some(start) => assert!(printed.starts_with(start), "{line}\n{printed}"),
        None => assert_eq!(printed.trim_end(), expected.trim_end(), "{line}"),
    }
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
