//! What every plot must do. A file dropped into `src/core/plots/` is covered at once.

use sprout_garden::{
    core::{
        cell::{Cell, Size},
        document::Document,
        garden::Garden,
        grid::Grid,
        plot::{PassageOutcome, Plot, SettingValue},
        side::{Side, Symmetry},
        sim::Trial,
        sprout::Value,
    },
    store, text,
};

use crate::{
    generate::Dice,
    support::{all_steps, cell, judge, read},
};

/// Each plot as the palette offers it, and with other settings.
pub fn samples() -> Vec<Plot> {
    let mut dice = Dice::new(1);
    let tuned = Plot::all().iter().flat_map(|plot| std::iter::repeat_n(plot, 12)).map(|plot| dice.tuned(plot));
    Plot::all().iter().cloned().chain(tuned).collect()
}

fn alone(plot: &Plot) -> Garden {
    Grid::with_plots(Size::clamped(3, 3), [(cell("B2"), plot.clone())]).into()
}

#[test]
fn every_plot_saves_on_one_line_and_loads_in_any_letter_case() {
    for plot in samples() {
        assert_eq!(plot.check(), Ok(()));
        let document = Document::from(alone(&plot));
        let text = store::to_text(&document);
        assert_eq!(text.lines().count(), 7, "{text}");
        assert_eq!(read(&text), document);
        assert_eq!(read(&text.replacen(plot.name(), &plot.name().to_uppercase(), 1)), document);
    }
}

#[test]
fn every_plot_has_its_words() {
    for plot in samples() {
        assert!(text::find(&format!("plot-{}.about", plot.id()), None).is_some(), "{}", plot.name());
        assert!(text::plot_does(&plot).ends_with('.'), "{}", text::plot_does(&plot));
        let trial = Trial::new(alone(&plot), None);
        let state = trial.start(0).plot_at(&trial.program, cell("B2"));
        let columns = state.into_iter().flat_map(|state| state.components).map(|(key, _)| key);
        for key in plot.setting_snapshots().iter().map(|setting| setting.key).chain(columns) {
            assert!(!text::setting_label(&plot, key).starts_with("setting-"), "{} {key}", plot.name());
        }
        for setting in plot.setting_snapshots() {
            if let SettingValue::Choice(_, options) = setting.value {
                assert!(
                    options.iter().all(|option| !text::option_label(&plot, setting.key, option).starts_with("plot-"))
                );
            }
        }
    }
}

#[test]
fn every_plot_turns_with_its_sides_and_comes_back() {
    for plot in samples() {
        let turned = plot.under(Symmetry::Clockwise);
        assert_eq!(turned.ports().takes, plot.ports().takes.iter().map(Side::clockwise).collect());
        assert_eq!(turned.under(Symmetry::Anticlockwise), plot);
        assert_eq!(plot.under(Symmetry::MirrorDown).under(Symmetry::MirrorDown), plot);
        assert!(turned.comes_from(&plot, false), "a player may turn {plot:?}");
    }
}

#[test]
fn every_passage_leaves_by_a_side_that_it_declares() {
    for plot in samples() {
        let (Some(passage), ports) = (plot.as_passage(), plot.ports()) else { continue };
        for (from, bits) in itertools::iproduct!(ports.takes.iter().collect::<Vec<_>>(), (0..4096).step_by(7)) {
            if let PassageOutcome::Goes(_, to) = passage.grow(Value::from_bits(bits), from.opposite()) {
                assert!(ports.gives.has(to) || (ports.straight && [from, from.opposite()].contains(&to)), "{plot:?}");
            }
        }
    }
}

#[test]
fn every_plot_accounts_for_the_seeds_that_reach_it() {
    let spring = crate::support::garden(&crate::support::row(&["Spring(feed: (mode: Burst(3)))"])).grid;
    for plot in samples() {
        let mut garden = alone(&plot);
        for side in Side::ALL {
            let aimed = spring.get(Cell::default()).map(|spring| spring.aimed(side.opposite()));
            garden.grid.set(cell("B2").neighbour(side).unwrap(), aimed);
        }
        let trial = Trial::new(garden, None).with_tick_limit(40);
        let (steps, fates) = (all_steps(&trial), judge(&trial).cases[0].fates);
        let (born, ended) =
            (steps.iter().filter(|step| step.action.is_birth()), steps.iter().filter(|step| step.action.is_end()));
        assert_eq!(born.count(), ended.count() + (fates.stranded + fates.growing) as usize, "{plot:?}");
    }
}
