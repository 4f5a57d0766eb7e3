//! The languages: one folder each under `assets/text/`. What one lacks is said in English.

use std::sync::{
    LazyLock, OnceLock,
    atomic::{AtomicUsize, Ordering},
};

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

use super::Args;

const ENGLISH: &str = "en";

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/text");

/// Every language, with English first.
static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let language = |folder: &'static Dir<'static>| {
        Some(Language { code: folder.path().to_str()?, folder, bundle: OnceLock::new() })
    };
    let mut all: Vec<Language> = FOLDER.dirs().filter_map(language).collect();
    all.sort_by_key(|language| (language.code != ENGLISH, language.code));
    all
});

/// The index in `ALL` of the current language.
static CURRENT: AtomicUsize = AtomicUsize::new(0);

pub struct Language {
    /// The language's code, such as "de".
    pub code: &'static str,
    folder: &'static Dir<'static>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    pub fn all() -> &'static [Language] {
        &ALL
    }

    /// Switches to the first of these locales, such as "de-AT", that has a translation, or else to English.
    pub fn choose(locales: impl IntoIterator<Item = String>) {
        let known = |locale: String| {
            ALL.iter().position(|language| locale.split(['-', '_', '.']).next() == Some(language.code))
        };
        CURRENT.store(locales.into_iter().find_map(known).unwrap_or(0), Ordering::Relaxed);
    }

    /// The language's name, in the language itself.
    pub fn name(&self) -> String {
        self.find("language-name", None).unwrap_or_else(|| self.code.to_owned())
    }

    /// The text of each of the language's message files.
    pub fn sources(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.folder.files().chain(self.folder.dirs().flat_map(Dir::files)).filter_map(|file| file.contents_utf8())
    }

    fn load(&self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code.parse().into_iter().collect());
        // The marks that isolate arguments show as boxes in terminals.
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(usable, _)| usable));
        }
        bundle
    }

    fn find(&self, key: &str, args: Option<&Args<'_>>) -> Option<String> {
        let bundle = self.bundle.get_or_init(|| self.load());
        let pattern = match key.split_once('.') {
            Some((message, attribute)) => bundle.get_message(message)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(key)?.value()?,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, args, &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }
}

/// Formats a message in the current language, or else in English. A `key` with a dot names an attribute.
pub fn find(key: &str, args: Option<&Args<'_>>) -> Option<String> {
    [CURRENT.load(Ordering::Relaxed), 0].into_iter().find_map(|index| ALL.get(index)?.find(key, args))
}
