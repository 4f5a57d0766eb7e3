//! What makes a sound, and that the sounds are soft.

use sprout_garden::{
    app::{Action, App, Command, Mode, PlayAction, Pointer, Prefs, debug::DebugAction},
    core::document::Variant,
    platform::memory::MemoryPlatform,
    sound::{Effect, Mixer},
};

use crate::support::cell;

fn heard(app: &mut App, platform: &MemoryPlatform, actions: impl IntoIterator<Item = Action>) -> Vec<Effect> {
    actions.into_iter().for_each(|action| app.act(action));
    for _ in 0..60 {
        platform.controls().now += 0.1;
        app.update();
    }
    std::mem::take(&mut app.feedback.sounds)
}

fn click(name: &str, erases: bool) -> [Action; 2] {
    [Pointer::Press { cell: cell(name), erases, extends: false, is_double: false }, Pointer::Release].map(Action::Point)
}

#[test]
fn edits_and_playback_sound_and_scrubbing_does_not() {
    use Effect::*;
    let platform = &std::sync::Arc::new(MemoryPlatform::new(Default::default()));
    let app = &mut App::new(platform.clone(), Prefs::default());
    assert_eq!(heard(app, platform, [Action::Play(PlayAction::Start(2, Variant::Plain))]), []);
    let clicks = [click("B1", false), click("B1", false), click("B1", true), click("D1", false)];
    assert_eq!(heard(app, platform, clicks.into_iter().flatten()), [Place, Turn, Weed, Refuse]);
    assert_eq!(heard(app, platform, [Action::Command(Command::Hint)]), [Hoot]);
    let solution = app.play().unwrap().level.as_ref().unwrap().parts.solution.clone();
    heard(app, platform, [Action::BringBack(Box::new(solution))]);
    assert_eq!(heard(app, platform, [Action::Command(Command::Run)]), [Ripen, Arrive, Star(0), Star(1), Star(2)]);
    assert_eq!(
        heard(app, platform, [Action::Command(Command::Show(Mode::Debug)), Action::Debug(DebugAction::Seek(1))]),
        []
    );
}

#[test]
fn an_effect_sounds_once_a_frame_softly_and_ends() {
    use Effect::*;
    let mixed = |effects: &[Effect], volume: f32| {
        let mut mixer = Mixer::default();
        mixer.cue(effects.iter().copied(), volume, 0.0);
        let samples = mixer.samples(40_000, 8000);
        assert!(mixer.is_silent());
        samples
    };
    for effect in [Place, Turn, Weed, Refuse, Ripen, Bloom, Count, Birth, Arrive, Wilt, Lose, Hoot, Star(0), Star(2)] {
        let peak = mixed(&[effect], 1.0).into_iter().fold(0.0, f32::max);
        assert!((0.02..0.6).contains(&peak), "{effect:?}: {peak}");
        assert!(
            mixed(&[effect; 9], 1.0) == mixed(&[effect], 1.0)
                && mixed(&[effect], 0.0).iter().all(|sample| *sample == 0.0)
        );
    }
}
