//! The window in German. The language is the whole process's, so this is a program of its own.
#![allow(
    clippy::unwrap_used,
    clippy::panic,
    dead_code,
    reason = "a test fails by panicking, and uses part of the driver"
)]

#[path = "suite/support.rs"]
mod support;
#[path = "suite/user.rs"]
mod user;

use sprout_garden::{
    app::Prefs,
    text::{self, Language},
    tr,
};
use user::User;

#[test]
fn the_language_follows_the_setting_and_falls_back_to_english() {
    Language::choose(["fr-FR".to_owned(), "de-AT".to_owned()]);
    assert_eq!((tr!("command-run").as_str(), text::grouped(1000).as_str()), ("Start", "1.000"));
    Language::choose(["fr-FR".to_owned()]);
    assert_eq!(tr!("command-run"), "Run");

    let mut user = User::starting(&Default::default(), Prefs::default(), egui::vec2(1024.0, 640.0));
    user.click("Language, sound and other settings");
    user.click("Language");
    user.click("Deutsch");
    user.click(&tr!("dialog-close"));
    user.click(&tr!("welcome-play"));
    user.assert_sees(&tr!("campaign-first-vine.brief"));
    user.drag("A2 C2");
    user.run_garden();
    user.assert_sees("Der rote Kreis ist hier heruntergefallen");
    assert!(tr!("cli-about").contains("dataflow"));

    // A file keeps its own words, even under an id of the campaign.
    let mut user = User::with_level("first-vine", "Plant vines", "Plant my vines");
    user.press("F5");
    user.assert_sees("Plant my vines");
    user.assert_sees("Start");
}
