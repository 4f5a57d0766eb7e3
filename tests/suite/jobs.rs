//! Background work: it fails as a result, and runs in slices where there are no threads.

use std::{sync::Arc, time::Duration};

use sprout_garden::{
    app::{Action, Command, JobFailure, Jobs, Mode},
    core::edit::Generator,
    platform::{Platform, desktop::Desktop, memory::MemoryPlatform},
};

use crate::{faults::delays, support::disk, user::User};

#[test]
fn a_job_that_panics_gives_a_failure_on_every_platform() {
    let platforms: [Arc<dyn Platform>; 2] =
        [Arc::new(MemoryPlatform::new(Arc::default())), Arc::new(Desktop::new(disk()))];
    for jobs in platforms.map(Jobs::new) {
        let job = jobs.run::<()>(|_| panic!("on purpose"));
        job.wait(Duration::from_secs(60));
        assert_eq!((job.take(), jobs.running()), (Some(Err(JobFailure::Panicked("on purpose".to_owned()))), 0));
    }
}

#[test]
fn a_save_that_cannot_start_says_so_and_stays_unsaved() {
    let mut user = User::with(&delays(1));
    user.place("Rock", "E1");
    user.platform.controls().refuses_tasks = true;
    user.press("Ctrl+Q Enter");
    user.assert_sees("The work could not be started");
    assert!(user.app().document().is_unsaved() && !user.app().has_quit);
}

#[test]
fn generated_cases_go_to_the_document_that_asked() {
    let mut user = User::with_level("first-vine", "", "");
    user.harness.state_mut().app.act(Action::Generate(Generator::Colors));
    user.command(Command::NewLevel);
    let cases: Vec<usize> = user.app().workspace.documents().map(|open| open.editor().trial.cases.len()).collect();
    assert_eq!(cases, [4, 1]);
}

#[test]
fn a_long_run_takes_many_frames_without_threads_and_can_be_stopped() {
    let ring = "\"A1\": Spring(feed: (mode: Continuous(every: 1))), \"B1\": Vine(to: Right), \"C1\": Vine(to: Down), \"C2\": Vine(to: Left), \"B2\": Vine(to: Up)";
    let text = format!("Garden(format: 1, size: (width: 3, height: 2), plots: {{{ring}}})");
    let mut user = User::new();
    let app = &mut user.harness.state_mut().app;
    app.act(Action::File(sprout_garden::app::FileAction::OpenCopy(Box::new(crate::support::read(&text)))));
    app.act(Action::Command(Command::Show(Mode::Design)));
    user.step();
    user.step();
    assert!(user.app().progress().is_some_and(|progress| progress.work > 0));
    user.command(Command::Stop);
    assert_eq!(user.app().progress(), None);
}
