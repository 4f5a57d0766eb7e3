//! `fmt`: rewrites files the way the editor saves them.

use std::path::{Path, PathBuf};

use super::{
    ExitStatus,
    output::{self, Failure},
};
use crate::{platform::Storage, store, text, tr};

#[derive(clap::Args)]
pub struct FmtOptions {
    #[arg(value_name = "PATH", required = true, help = tr!("cli-fmt.paths"))]
    paths: Vec<PathBuf>,
    #[arg(long, help = tr!("cli-fmt.check"))]
    check: bool,
    #[arg(long, help = tr!("cli-fmt.json"))]
    json: bool,
}

pub fn fmt(options: &FmtOptions, storage: &dyn Storage) -> Result<ExitStatus, Failure> {
    let mut status = ExitStatus::Success;
    let mut report = Vec::new();
    // One bad file does not keep the rest from being formatted.
    for file in options.paths.iter().flat_map(|path| store::ron_files(storage, path)) {
        match file.and_then(|path| Ok((format(storage, &path, options.check)?, path))) {
            Ok((changed, path)) => {
                status = status.worse(ExitStatus::of(!(changed && options.check)));
                let file = path.to_string_lossy();
                report.push(serde_json::json!({ "file": file, "changed": changed }));
                if changed && !options.json {
                    let key = if options.check { "cli-fmt.would-change" } else { "cli-fmt.changed" };
                    output::print(&tr!(key, file = text::printable(&file)))?;
                }
            }
            Err(error) => status = status.worse(Failure::from(error).report()),
        }
    }
    if options.json {
        output::print(&serde_json::Value::from(report).to_string())?;
    }
    Ok(status)
}

/// Formats one file unless `only_check` is set, and returns whether it differed from its formatted text. Windows line
/// ends and a byte-order mark do not count as a difference.
fn format(storage: &dyn Storage, path: &Path, only_check: bool) -> Result<bool, store::Error> {
    let text = store::load_text(storage, path)?;
    let formatted = store::AnyFile::parse(&text).and_then(|file| file.text()).map_err(|error| error.in_file(path))?;
    let changed = formatted != text.replace("\r\n", "\n");
    if changed && !only_check {
        store::write(storage, path, formatted.as_bytes())?;
    }
    Ok(changed)
}
