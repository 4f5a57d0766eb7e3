//! Short ways to write gardens and to run the program.

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
};

use sprout_garden::{
    core::{
        cell::Cell,
        document::Document,
        garden::Garden,
        sim::{Step, Steps, Trial, Verdict},
    },
    platform::{Storage, desktop::Disk, memory::MemoryStorage},
    store,
};

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The real disk, with a data folder that is not the user's.
pub fn disk() -> Disk {
    Disk::with_data_folder(&Path::new(env!("CARGO_TARGET_TMPDIR")).join("data"))
}

/// The text of one of the project's files.
pub fn text_of(path: &str) -> String {
    std::fs::read_to_string(project(path)).unwrap().replace('\r', "")
}

/// Files in memory, which several windows can share.
#[derive(Clone, Default)]
pub struct Files(pub Arc<MemoryStorage>);

impl Files {
    /// Writes a file, and makes its folder if need be. A relative path starts in the home folder.
    pub fn write(&self, path: impl AsRef<Path>, text: &str) -> PathBuf {
        let path = self.0.absolute(path.as_ref());
        self.0.create_folder(path.parent().unwrap()).unwrap();
        self.0.write(&path, text.as_bytes()).unwrap();
        path
    }

    pub fn bytes(&self, path: impl AsRef<Path>) -> Vec<u8> {
        self.0.read(path.as_ref(), u64::MAX).unwrap()
    }

    pub fn text(&self, path: impl AsRef<Path>) -> String {
        String::from_utf8(self.bytes(path)).unwrap()
    }

    pub fn document(&self, path: impl AsRef<Path>) -> Document {
        read(&self.text(path))
    }

    pub fn has(&self, path: impl AsRef<Path>) -> bool {
        self.0.is_present(path.as_ref())
    }

    pub fn ron_files(&self, folder: &str) -> Vec<PathBuf> {
        store::ron_files(self.0.as_ref(), Path::new(folder)).flatten().filter(|path| store::is_ron(path)).collect()
    }

    /// Copies the files of one of the project's folders to `folder`.
    pub fn copy_in(&self, from: &str, folder: &str) {
        for file in std::fs::read_dir(project(from)).unwrap().map(Result::unwrap) {
            self.write(Path::new(folder).join(file.file_name()), &std::fs::read_to_string(file.path()).unwrap());
        }
    }

    /// Runs `sprout-garden run --json` on a copy of the file on the real disk.
    pub fn run(&self, path: impl AsRef<Path>) -> Ran {
        let copy = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&copy, self.bytes(path)).unwrap();
        run(&["run", copy.path().to_str().unwrap(), "--json"])
    }
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn read(text: &str) -> Document {
    store::from_text(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// A grid of one row, as the fields of a garden or a sub-garden. An empty text leaves its cell empty.
pub fn row(plots: &[&str]) -> String {
    let cells = plots.iter().zip(0..).filter(|(plot, _)| !plot.is_empty());
    let cells: String = cells.map(|(plot, x)| format!("\"{}\": {plot}, ", Cell::new(x, 0))).collect();
    format!("size: (width: {}, height: 1), plots: {{{cells}}}", plots.len())
}

pub fn garden(fields: &str) -> Garden {
    read(&format!("Garden(format: 1, {fields})")).garden
}

pub fn judge(trial: &Trial) -> Verdict {
    trial.judge(&mut trial.engine())
}

/// Every step of the first case, in the order of `trace`.
pub fn all_steps(trial: &Trial) -> Vec<Step> {
    let (mut engine, mut run, mut did, mut all) = (trial.engine(), trial.start(0), Steps::default(), Vec::new());
    while !run.has_ended() && run.next_tick() <= trial.tick_limit {
        engine.advance_into(&mut run, trial.tick_limit, &mut did).unwrap();
        all.append(&mut did.steps);
    }
    all
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sprout-garden"));
    command.current_dir(project("")).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

pub fn run(arguments: &[&str]) -> Ran {
    let output = program().args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs the program, with `@` standing for `folder`.
pub fn run_in(folder: &Path, line: &str) -> Ran {
    let arguments: Vec<String> = line.split(' ').map(|word| word.replace('@', folder.to_str().unwrap())).collect();
    run(&arguments.iter().map(String::as_str).collect::<Vec<_>>())
}
