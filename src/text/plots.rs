//! Plots in words. Each has one message, `plot-ID`, in a file of its own.

use super::{Args, datum, find, list, message};
use crate::core::{
    plot::{Plot, Setting, SettingValue, Slot},
    plots::AnyPlot,
};

fn attribute(plot: &Plot, name: &str) -> Option<String> {
    find(&format!("plot-{}.{name}", plot.id()), None)
}

/// "Form grower".
pub fn plot_name(plot: &Plot) -> String {
    message(&format!("plot-{}", plot.id()), None)
}

/// "Grower", for under its tile.
pub fn plot_short(plot: &Plot) -> String {
    attribute(plot, "short").unwrap_or_else(|| plot_name(plot))
}

/// "form grower", for inside a sentence.
pub fn plot_noun(plot: &Plot) -> String {
    attribute(plot, "noun").unwrap_or_else(|| plot_name(plot).to_lowercase())
}

/// What every plot of its kind does.
pub fn plot_about(plot: &Plot) -> String {
    message(&format!("plot-{}.about", plot.id()), None)
}

/// What this plot does with its settings, which are the arguments of `.does`.
pub fn plot_does(plot: &Plot) -> String {
    let mut args = Args::new();
    add_settings(plot, AnyPlot::clone(plot).settings(), &mut args);
    find(&format!("plot-{}.does", plot.id()), Some(&args)).unwrap_or_else(|| plot_about(plot))
}

/// A list's argument is its items, each put into words by `.KEY-item`.
fn add_settings(plot: &Plot, settings: Vec<Setting<'_>>, args: &mut Args<'_>) {
    let keys: Vec<_> = settings.iter().map(|setting| (setting.key, setting.datum())).collect();
    for (key, own) in &keys {
        match own {
            SettingValue::Number(number) => args.set(*key, *number),
            _ => args.set(*key, list(keys.iter().filter(|(other, _)| other == key).map(|(_, each)| datum(each)))),
        }
    }
    for setting in settings {
        match setting.slot {
            Slot::Choice(choice) => add_settings(plot, choice.settings(), args),
            Slot::List(items, _) => {
                let key = format!("plot-{}.{}-item", plot.id(), setting.key);
                let sentences = (0..items.length()).filter_map(|index| {
                    let mut own = Args::new();
                    add_settings(plot, items.item(index), &mut own);
                    find(&key, Some(&own)).map(|sentence| sentence + " ")
                });
                args.set(setting.key, sentences.collect::<String>());
            }
            _ => {}
        }
    }
}

/// The label of a setting, or of a column of its state.
pub fn setting_label(plot: &Plot, key: &str) -> String {
    attribute(plot, key).unwrap_or_else(|| message(&format!("setting-{key}"), None))
}

pub fn option_label(plot: &Plot, key: &str, option: &str) -> String {
    message(&format!("plot-{}.{key}-{option}", plot.id()), None)
}
