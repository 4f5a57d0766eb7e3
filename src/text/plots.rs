//! Plots in words. Each has one message, `plot-ID`, in a file of its own.

use super::{Args, capitalised, find, list, message, setting_value, those};
use crate::core::{
    plot::{Plot, Setting, SettingValue, Slot},
    plots::AnyPlot,
};

fn attribute(plot: &Plot, name: &str) -> Option<String> {
    find(&format!("plot-{}.{name}", plot.id()), None)
}

/// The plot's full name, such as "Form grower".
pub fn plot_name(plot: &Plot) -> String {
    message(&format!("plot-{}", plot.id()), None)
}

/// The plot's short name for under its tile, such as "Grower".
pub fn plot_short(plot: &Plot) -> String {
    attribute(plot, "short").unwrap_or_else(|| plot_name(plot))
}

/// The plot's name for use inside a sentence, such as "form grower".
pub fn plot_noun(plot: &Plot) -> String {
    attribute(plot, "noun").unwrap_or_else(|| plot_name(plot).to_lowercase())
}

/// Describes what every plot of this kind does.
pub fn plot_about(plot: &Plot) -> String {
    message(&format!("plot-{}.about", plot.id()), None)
}

/// Describes what this plot does with its settings, which are passed as arguments to its `.does` message.
pub fn plot_does(plot: &Plot) -> String {
    let mut args = Args::new();
    add_settings(plot, AnyPlot::clone(plot).settings(), &mut args);
    // A spring or harvest with the default name has none as far as users can see.
    args.set("named", u8::from(plot.own_name().is_some()));
    find(&format!("plot-{}.does", plot.id()), Some(&args)).map_or_else(|| plot_about(plot), |does| capitalised(&does))
}

/// Adds each setting to `args` in words, and a test also in the plural as `those`. The items of a list are each put into
/// words by the `.KEY-item` message.
fn add_settings(plot: &Plot, settings: Vec<Setting<'_>>, args: &mut Args<'_>) {
    let keys: Vec<_> = settings.iter().map(|setting| (setting.key, setting.value())).collect();
    for (key, own) in &keys {
        match own {
            SettingValue::Number(number) => args.set(*key, *number),
            _ => {
                args.set(*key, list(keys.iter().filter(|(other, _)| other == key).map(|(_, each)| setting_value(each))))
            }
        }
    }
    for setting in settings {
        match setting.slot {
            Slot::Match(test) => args.set("those", those(*test)),
            Slot::Choice(choice) => add_settings(plot, choice.settings(), args),
            Slot::List(items, _) => {
                let key = format!("plot-{}.{}-item", plot.id(), setting.key);
                let sentences = (0..items.length()).filter_map(|index| {
                    let mut own = Args::new();
                    add_settings(plot, items.item(index), &mut own);
                    find(&key, Some(&own)).map(|sentence| capitalised(&sentence) + " ")
                });
                args.set(setting.key, sentences.collect::<String>());
            }
            _ => {}
        }
    }
}

/// The label of a plot's setting, or of a column of its state.
pub fn setting_label(plot: &Plot, key: &str) -> String {
    attribute(plot, key).unwrap_or_else(|| message(&format!("setting-{key}"), None))
}

/// What a player is asked when they choose a setting. Without a question of its own, that is its label.
pub fn setting_question(plot: &Plot, key: &str) -> String {
    attribute(plot, &format!("{key}-question")).unwrap_or_else(|| setting_label(plot, key))
}

pub fn option_label(plot: &Plot, key: &str, option: &str) -> String {
    message(&format!("plot-{}.{key}-{option}", plot.id()), None)
}
