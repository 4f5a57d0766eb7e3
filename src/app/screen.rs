//! Which screen is on show, and the ways from one to another.

use super::{App, Dialog};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Welcome,
    /// The levels of the player's pack.
    Map,
    /// The marks of a class.
    Marks,
    /// A garden is being built, or a player watches its attempt.
    Edit(Subject),
    Debug(Subject),
}

/// Whose garden is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The workspace's active document.
    Document,
    /// The active document's level as a player meets it, with no progress kept.
    Playtest,
    /// A player's level, or the sandbox.
    Game,
}

/// The three modes that the user picks from. Each screen belongs to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Design,
    Debug,
    Play,
}

impl Screen {
    pub const DESIGN: Screen = Screen::Edit(Subject::Document);

    pub fn mode(self) -> Mode {
        match self {
            Screen::Edit(Subject::Document) | Screen::Marks => Mode::Design,
            Screen::Debug(_) => Mode::Debug,
            Screen::Welcome | Screen::Map | Screen::Edit(Subject::Playtest | Subject::Game) => Mode::Play,
        }
    }

    /// The welcome, the map and the marks show no garden, so they have no subject.
    pub fn subject(self) -> Option<Subject> {
        match self {
            Screen::Welcome | Screen::Map | Screen::Marks => None,
            Screen::Edit(subject) | Screen::Debug(subject) => Some(subject),
        }
    }

    /// Whether the user is here as a player, who must not come upon solutions.
    pub fn is_for_player(self) -> bool {
        self != Screen::Marks && self.subject().is_none_or(|subject| subject == Subject::Game)
    }
}

impl App {
    /// Does what a click on a mode's button does.
    pub(super) fn show_mode(&mut self, mode: Mode) {
        let subject = self.screen.subject();
        let is_in_level = subject == Some(Subject::Game) && self.play().is_some_and(|play| play.level.is_some());
        match (mode, subject) {
            (Mode::Design, _) if is_in_level => self.feedback.ask(Dialog::Reveal),
            (Mode::Design, _) => self.show(Screen::DESIGN),
            (Mode::Debug, subject) => self.show(Screen::Debug(subject.unwrap_or(Subject::Document))),
            (Mode::Play, Some(Subject::Playtest)) => self.show(Screen::Edit(Subject::Playtest)),
            (Mode::Play, _) => self.show(self.game.screen()),
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        let is_debugging_attempt = self.screen.subject().is_some_and(|subject| screen == Screen::Debug(subject));
        if let Some(play) = self.play_mut() {
            if is_debugging_attempt {
                play.debug_attempt();
            } else {
                play.end_attempt();
            }
        }
        self.session_mut().come_to_rest();
        if screen.is_for_player() {
            self.workspace.stop_endless_searches();
        }
        self.screen = screen;
        self.follow_playtest();
    }

    /// Keeps a playtest in step with its document. It ends if that is no longer a level.
    pub(super) fn follow_playtest(&mut self) {
        if self.screen.subject() == Some(Subject::Playtest) && !self.workspace.active.prepare_playtest() {
            self.screen = Screen::DESIGN;
        }
    }
}
