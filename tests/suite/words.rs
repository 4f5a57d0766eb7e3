//! The message files agree with the code, and with each other.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use sprout_garden::{
    core::{document::Variant, plot::Plot},
    store,
    text::Language,
};

use crate::support::project;

/// Every message and attribute of a language, by its key.
fn patterns(language: &Language) -> BTreeMap<String, Pattern<&str>> {
    let mut patterns = BTreeMap::new();
    for entry in language.sources().flat_map(|source| fluent_syntax::parser::parse(source).unwrap().body) {
        let Entry::Message(message) = entry else { continue };
        let name = message.id.name;
        let attributes =
            message.attributes.into_iter().map(|attribute| (format!("{name}.{}", attribute.id.name), attribute.value));
        for (key, pattern) in message.value.map(|value| (name.to_owned(), value)).into_iter().chain(attributes) {
            assert!(patterns.insert(key.clone(), pattern).is_none(), "`{key}` is there twice");
        }
    }
    patterns
}

/// The variables and messages that a pattern names, in all its variants.
fn references<'a>(pattern: &'a Pattern<&'a str>) -> Vec<&'a InlineExpression<&'a str>> {
    let of_element = |element: &'a PatternElement<&'a str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => vec![inline],
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|variant| references(&variant.value)).chain([selector]).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn placeholders(pattern: &Pattern<&str>, all: &BTreeMap<String, Pattern<&str>>) -> BTreeSet<String> {
    let names = references(pattern).into_iter().flat_map(|reference| match reference {
        InlineExpression::VariableReference { id } => BTreeSet::from([id.name.to_owned()]),
        InlineExpression::MessageReference { id, attribute } => {
            let key = itertools::join([id].into_iter().chain(attribute).map(|part| part.name), ".");
            placeholders(&all[&key], all)
        }
        _ => BTreeSet::new(),
    });
    names.collect()
}

/// Every message and attribute, with the placeholders that it uses itself or through other messages.
fn messages(language: &Language) -> BTreeMap<String, BTreeSet<String>> {
    let all = patterns(language);
    all.iter().map(|(key, pattern)| (key.clone(), placeholders(pattern, &all))).collect()
}

fn english() -> BTreeMap<String, BTreeSet<String>> {
    messages(&Language::all()[0])
}

/// Each file outside the core.
fn sources() -> Vec<String> {
    let files = walkdir::WalkDir::new(project("src")).into_iter().flatten();
    let files = files.filter(|file| file.file_type().is_file() && !file.path().starts_with(project("src/core")));
    files.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect()
}

#[test]
fn every_message_that_the_code_names_exists() {
    let english = english();
    let families: Vec<&str> = english.keys().filter_map(|key| key.split(['-', '.']).next()).collect();
    let is_key = |text: &&str| {
        let is_spelt_so = text.contains('-')
            && !text.ends_with('-')
            && text.chars().all(|c| c.is_ascii_lowercase() || "-.".contains(c));
        is_spelt_so && families.contains(&text.split('-').next().unwrap())
    };
    for source in sources() {
        let direct =
            source.split("tr!(\"").skip(1).filter_map(|rest| rest.split('"').next()).filter(|text| !text.contains('/'));
        for key in source.split('"').filter(is_key).filter(|key| *key != "sprout-garden").chain(direct) {
            assert!(english.contains_key(key), "`{key}`");
        }
    }
}

#[test]
fn every_message_is_used() {
    let (code, core) = (sources().concat(), std::fs::read_to_string(project("src/core/lint/mod.rs")).unwrap());
    let files: String = Language::all()[0].sources().collect();
    let is_named = |key: &str| code.contains(&format!("\"{key}\"")) || files.contains(&format!("{{ {key} }}"));
    // These keys are put together as the program runs.
    let is_made = |key: &str| match (key.split_once('.'), key.split_once('-')) {
        (_, Some(("plot", rest))) => {
            Plot::all_in_seasons().iter().any(|plot| rest.split('.').next() == Some(plot.id()))
        }
        (Some((message, "about" | "body")), _) => is_named(message) && code.contains(&key.replace(message, "{key}")),
        (_, Some(("problem", name))) => core.contains(&format!("\"{name}\"")),
        (_, Some(("chapter", number))) => {
            store::campaign::levels().iter().any(|it| it.puzzle().unwrap().chapter.to_string() == number)
        }
        (_, Some((family, _))) => {
            code.contains(&format!("\"{family}-{{")) && ["action", "column", "menu", "setting", "who"].contains(&family)
        }
        _ => false,
    };
    let unused: Vec<_> = english().into_keys().filter(|key| !is_named(key) && !is_made(key)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_translation_has_only_english_keys_with_the_same_placeholders() {
    let english = english();
    for language in &Language::all()[1..] {
        for (key, placeholders) in
            messages(language).iter().filter(|(key, _)| !key.starts_with("campaign-") && !key.starts_with("name-"))
        {
            let is_optional = key.starts_with("plot-") && (key.ends_with(".noun") || key.ends_with(".short"));
            let wanted = english.get(key).cloned().or(is_optional.then(BTreeSet::new));
            assert_eq!(Some(placeholders), wanted.as_ref(), "{}: {key}", language.code);
        }
    }
}

/// A plot or a level that was dropped in may stay English.
#[test]
fn german_has_every_text_of_the_window_and_no_level_that_is_not_there() {
    let german = messages(Language::all().iter().find(|language| language.code == "de").unwrap());
    let is_due = |key: &String| !key.starts_with("cli-") && !key.starts_with("plot-") && !key.starts_with("chapter-");
    assert_eq!(
        english().into_keys().filter(|key| is_due(key) && !german.contains_key(key)).collect::<Vec<_>>(),
        [""; 0]
    );

    let levels = store::campaign::levels()
        .iter()
        .flat_map(|it| [Variant::Plain, Variant::Thorny].map(|variant| it.level(variant)));
    let parts = levels.flatten().flat_map(|level| {
        let hints = (1..=level.parts.hints.len()).map(|number| format!(".hint-{number}"));
        hints
            .chain([String::new(), ".brief".to_owned()])
            .map(move |part| format!("campaign-{}{part}", level.id.replace('/', "-")))
    });
    let parts: BTreeSet<String> = parts.collect();
    assert_eq!(
        german.keys().filter(|key| key.starts_with("campaign-") && !parts.contains(*key)).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn german_has_the_names_on_the_board_and_no_others() {
    let german = messages(Language::all().iter().find(|language| language.code == "de").unwrap());
    let pack = store::campaign::pack();
    let mut names: BTreeSet<String> = store::campaign::sandbox_gardens().iter().map(|it| it.name.clone()).collect();
    for level in pack.levels.iter().flat_map(|level| level.thorny.iter().chain([&level.plain])) {
        let whole = level.solved();
        names.extend(whole.all_plots().filter_map(|(.., plot)| plot.own_name().or(plot.callee())).map(str::to_owned));
    }
    let are_the_same_in_german = ["a", "b", "Ann", "Bob"];
    names.retain(|name| !are_the_same_in_german.contains(&name.as_str()));
    let keys: BTreeSet<String> = names.iter().map(|name| format!("name-{}", name.replace(' ', "-"))).collect();
    assert_eq!(german.into_keys().filter(|key| key.starts_with("name-")).collect::<BTreeSet<_>>(), keys);
}

#[test]
fn each_thing_has_one_word() {
    let banned = ["harvest", "harvests", "home", "sub-garden", "sub-gardens", "tend", "imprinter", "ernte", "prüfer"];
    let mut texts = Vec::new();
    for pattern in Language::all().iter().flat_map(|language| patterns(language).into_values()) {
        texts.push(words_of(&pattern));
    }
    for level in store::campaign::pack().levels.iter().flat_map(|level| level.thorny.iter().chain([&level.plain])) {
        texts.extend(level.parts.hints.iter().chain([&level.parts.brief]).cloned());
    }
    let has_banned_word = |text: &String| {
        text.to_lowercase().split(|c: char| !c.is_alphabetic() && c != '-').any(|word| banned.contains(&word))
    };
    assert_eq!(texts.into_iter().filter(has_banned_word).collect::<Vec<_>>(), [""; 0]);
}

/// The plain text of a pattern, in all its variants.
fn words_of(pattern: &Pattern<&str>) -> String {
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => (*value).to_owned(),
        PatternElement::Placeable { expression: Expression::Inline(_) } => String::new(),
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            itertools::join(variants.iter().map(|variant| words_of(&variant.value)), " ")
        }
    };
    itertools::join(pattern.elements.iter().map(of_element), " ")
}
