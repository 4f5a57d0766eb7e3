//! The settings. Each takes effect as it is changed.

use egui::{Slider, ThemePreference, Ui};

use super::answers;
use crate::{
    app::Action,
    text::Language,
    tr,
    ui::{
        PaneContext, popups,
        widgets::{self, row},
    },
};

const SCALES: [f32; 7] = [0.75, 0.9, 1.0, 1.25, 1.5, 1.75, 2.0];

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let mut settings = cx.app.prefs.settings.clone();
    ui.heading(tr!("settings"));

    let codes: Vec<_> = [None].into_iter().chain(Language::all().iter().map(|it| Some(it.code.to_owned()))).collect();
    let names = [tr!("settings-system")].into_iter().chain(Language::all().iter().map(Language::name));
    pick(ui, tr!("settings-language"), &mut settings.language, codes.into_iter().zip(names));

    let mut theme = ui.ctx().options(|options| options.theme_preference);
    let themes = [
        (ThemePreference::System, "settings-system"),
        (ThemePreference::Light, "settings-light"),
        (ThemePreference::Dark, "settings-dark"),
    ];
    pick(ui, tr!("settings-theme"), &mut theme, themes.map(|(theme, key)| (theme, tr!(key))));
    ui.ctx().set_theme(theme);

    let percent = |scale: f32| (scale, tr!("settings-percent", percent = (scale * 100.0).round()));
    pick(ui, tr!("settings-scale"), &mut settings.scale, SCALES.map(percent));
    if cx.app.prefs.settings.scale > ui.ctx().zoom_factor() {
        widgets::note(ui, tr!("settings-scale-limited"));
    }

    for (key, volume) in
        [("settings-effects", &mut settings.effects_volume), ("settings-music", &mut settings.music_volume)]
    {
        let slider = Slider::new(volume, 0.0..=1.0).show_value(false).trailing_fill(true);
        row(ui, &tr!(key), |ui| widgets::named(ui.add(slider), &tr!(key)));
    }
    let switches = [
        ("settings-motion", &mut settings.reduced_motion),
        ("settings-open", &mut settings.opens_everything),
        ("settings-search", &mut settings.searches),
    ];
    for (key, is_on) in switches {
        ui.checkbox(is_on, tr!(key)).on_hover_text(tr!(&format!("{key}.about")));
    }
    if settings != cx.app.prefs.settings {
        cx.act(Action::SetSettings(settings));
    }
    answers(ui, cx, [("dialog-close", None)]);
}

fn pick<T: PartialEq>(ui: &mut Ui, name: String, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
    let (mut values, labels): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let shown = labels[values.iter().position(|option| option == value).unwrap_or(0)].clone();
    if let Some(picked) = row(ui, &name, |ui| popups::choice(ui, &name, &shown, labels)) {
        *value = values.swap_remove(picked);
    }
}
