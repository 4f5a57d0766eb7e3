//! The message files and the code agree.

use sprout_garden::text;

use crate::support::project;

#[test]
fn every_message_that_the_code_names_exists() {
    let bundle = text::sources().collect::<Vec<_>>().join("\n");
    let mut defined = Vec::new();
    for line in bundle.lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" =").map(|(key, _)| key) {
            Some(key) if !key.starts_with(' ') => defined.push(key.to_owned()),
            Some(key) if key.starts_with("    .") => {
                defined.push(format!("{}{}", defined.iter().rfind(|key| !key.contains('.')).unwrap(), key.trim()))
            }
            _ => {}
        }
    }
    let families: Vec<&str> = defined.iter().filter_map(|key| key.split(['-', '.']).next()).collect();
    for file in walkdir::WalkDir::new(project("src"))
        .into_iter()
        .flatten()
        .filter(|file| file.file_type().is_file() && !file.path().starts_with(project("src/core")))
    {
        let source = std::fs::read_to_string(file.path()).unwrap();
        let is_key = |text: &&str| {
            text.contains('-')
                && text.chars().all(|c| c.is_ascii_lowercase() || "-.".contains(c))
                && families.contains(&text.split('-').next().unwrap())
        };
        let direct = source.split("tr!(\"").skip(1).filter_map(|rest| rest.split('"').next());
        for key in source.split('"').filter(is_key).filter(|key| *key != "sprout-garden").chain(direct) {
            assert!(defined.iter().any(|known| known == key), "{}: `{key}`", file.path().display());
        }
    }
}
