//! The window: one file a pane. Panes read the app and queue actions.

mod banners;
mod board_view;
mod carrying;
mod debug;
mod demo;
mod design;
mod dialogs;
mod edit_board;
mod feeds;
mod fields;
mod inspector;
mod keys;
mod launch;
mod marks;
mod menus;
mod offer;
mod play;
mod popups;
mod run_board;
mod showing;
mod tabs;
mod widgets;

use std::cell::RefCell;

use egui::{Context, Id, Ui, ViewportCommand};
pub use launch::{Start, launch};

use crate::{
    app::{Action, App, Closing, FileAction, Mode, Playback, Request, ViewCommand, debug::DebugAction},
    board::{
        BadgeContext,
        theme::{self, Theme},
    },
    core::edit::{Edit, Gesture, LevelEdit},
    sound::Speaker,
    tr,
};

const PREFS: &str = "prefs";
/// The smallest size that the panes can be laid out in, in points.
const LEAST_ROOM: egui::Vec2 = egui::vec2(1000.0, 600.0);

pub struct Window {
    pub app: App,
    speaker: Speaker,
    title: String,
    /// The field that is being typed in or dragged.
    active_field: Option<Id>,
    /// A command for whichever pane it concerns, in the next frame.
    view_command: Option<ViewCommand>,
    /// The window has its first size, which may be too large for a small screen.
    must_fit_screen: bool,
}

/// What every pane is given.
struct PaneContext<'a> {
    app: &'a App,
    theme: &'static Theme,
    view_command: Option<ViewCommand>,
    actions: RefCell<Vec<Action>>,
}

/// Returns the area to lay the panes out in: the window, but at least [`LEAST_ROOM`], even if that is cut off.
fn room(ctx: &Context) -> egui::Rect {
    egui::Rect::from_min_size(ctx.content_rect().min, ctx.content_rect().size().max(LEAST_ROOM))
}

fn active_field(ctx: &Context) -> Option<Id> {
    ctx.dragged_id().or_else(|| ctx.memory(|memory| memory.focused()).filter(|_| ctx.text_edit_focused()))
}

impl PaneContext<'_> {
    fn act(&self, action: Action) {
        self.actions.borrow_mut().push(action);
    }

    fn debug(&self, action: DebugAction) {
        self.act(Action::Debug(action));
    }

    /// What the plots of the garden being edited show besides their own settings.
    fn badge_context(&self) -> BadgeContext<'_> {
        let editor = self.app.editor();
        BadgeContext {
            case: editor.trial.cases.get(self.app.case()),
            ends: None,
            is_built_in: self.app.is_built_in(),
            garden: Some(editor.whole()),
            is_inside: editor.scope().grid.is_some(),
        }
    }

    /// How far a run's sprouts are on their way to the next tick.
    fn glide(&self, playback: &Playback) -> f32 {
        if self.app.prefs.settings.reduced_motion { 0.0 } else { playback.glide() }
    }

    /// Queues an edit that Undo calls by the translation key `name`. All edits by one active field are one step.
    fn edit(&self, ui: &Ui, edit: Edit, name: &str) {
        let gesture = active_field(ui.ctx()).map(|id| Gesture(id.value()));
        self.act(Action::Edit { edit, name: tr!(name), gesture });
    }

    fn edit_level(&self, ui: &Ui, edit: LevelEdit, name: &str) {
        self.edit(ui, Edit::Level(edit), name);
    }
}

impl Window {
    pub fn new(ctx: &Context, app: App) -> Window {
        theme::install(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        Window {
            app,
            speaker: Speaker::default(),
            title: String::new(),
            active_field: None,
            view_command: None,
            must_fit_screen: false,
        }
    }

    fn show(&mut self, ui: &mut Ui) -> Vec<Action> {
        let theme = theme::of(ui.ctx());
        let view_command = self.view_command.take();
        let cx = PaneContext { app: &self.app, theme, view_command, actions: RefCell::default() };
        fields::set_epoch(ui.ctx(), cx.app.editor().epoch);
        keys::read(ui.ctx(), &cx);
        menus::bar(ui, &cx);
        banners::show(ui, &cx);
        match cx.app.mode() {
            Mode::Design if cx.app.screen == crate::app::Screen::Marks => marks::show(ui, &cx),
            Mode::Design => design::show(ui, &cx),
            Mode::Debug => debug::show(ui, &cx),
            Mode::Play => play::show(ui, &cx),
        }
        dialogs::show(ui.ctx(), &cx);
        if std::mem::replace(&mut self.active_field, active_field(ui.ctx())) != self.active_field
            && self.active_field.is_none()
        {
            cx.act(Action::EndGesture);
        }
        // A field's edit is for the document that it was drawn from, so it must not come after a key that switches tabs or saves.
        let mut actions = cx.actions.into_inner();
        actions.sort_by_key(|action| !matches!(action, Action::Edit { .. }));
        actions
    }

    fn follow_settings(&mut self, ctx: &Context) {
        let settings = &self.app.prefs.settings;
        let is_attended =
            ctx.input(|input| input.viewport().visible() != Some(false) && input.viewport().focused != Some(false));
        let has_music = self.app.mode() == Mode::Play && is_attended;
        self.speaker.play(
            self.app.jobs.platform(),
            self.app.feedback.sounds.drain(..),
            settings.effects_volume,
            if has_music { settings.music_volume } else { 0.0 },
        );
        // The zoom is limited so that the panes still have the room that they need.
        let fits = (ctx.content_rect().size() * ctx.zoom_factor() / LEAST_ROOM).min_elem();
        let scale = settings.scale.clamp(0.5, 4.0).min(((fits * 20.0 + 0.05).floor() / 20.0).max(1.0));
        if scale != ctx.zoom_factor() {
            ctx.set_zoom_factor(scale);
        }
        let usual = egui::Style::default();
        let fade = if settings.reduced_motion { 0.0 } else { usual.animation_time };
        let scroll =
            if settings.reduced_motion { egui::style::ScrollAnimation::none() } else { usual.scroll_animation };
        if ctx.global_style().animation_time != fade {
            ctx.all_styles_mut(|style| {
                style.animation_time = fade;
                style.scroll_animation = scroll;
            });
        }
    }

    /// Maximises a new window that is too large for the screen, since only the system knows how much room there is.
    fn fit_screen(&mut self, ctx: &Context) {
        const FRAME_AND_BARS: egui::Vec2 = egui::vec2(20.0, 90.0);
        if self.must_fit_screen
            && let Some(screen) = ctx.input(|input| input.viewport().monitor_size)
        {
            self.must_fit_screen = false;
            if (screen - FRAME_AND_BARS - ctx.content_rect().size()).min_elem() < 0.0 {
                ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            }
        }
    }

    fn serve_requests(&mut self, ctx: &Context) {
        for request in std::mem::take(&mut self.app.feedback.requests) {
            match request {
                Request::Copy(text) => ctx.copy_text(text),
                Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Request::ToggleTheme if ctx.theme() == egui::Theme::Dark => ctx.set_theme(egui::Theme::Light),
                Request::ToggleTheme => ctx.set_theme(egui::Theme::Dark),
                Request::ShowWindow => {
                    ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
                    ctx.send_viewport_cmd(ViewportCommand::Focus);
                }
                Request::View(command) => self.view_command = Some(command),
            }
        }
        let document = self.app.document();
        let title = if self.app.screen.is_for_player() {
            self.app.play().map_or_else(|| tr!("app-name"), |play| tr!("window-title", file = play.name(), unsaved = 0))
        } else {
            tr!("window-title", file = document.title(), unsaved = u8::from(document.is_unsaved()))
        };
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for Window {
    /// Also runs while the window is hidden, so that files are still followed and backed up.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let wants_to_close = ctx.input(|input| input.viewport().close_requested());
        if wants_to_close && !self.app.has_quit {
            self.app.act(Action::File(FileAction::Close(Closing::Window { given_up: Vec::new() })));
        }
        self.app.update();
        self.follow_settings(ctx);
        theme::dress(ctx, self.app.mode() == Mode::Play);
        self.serve_requests(ctx);
        match (wants_to_close, self.app.has_quit) {
            (true, false) => ctx.send_viewport_cmd(ViewportCommand::CancelClose),
            (false, true) => ctx.send_viewport_cmd(ViewportCommand::Close),
            _ => {}
        }
        if let Some(seconds) = self.app.next_frame() {
            ctx.request_repaint_after_secs(seconds as f32);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.fit_screen(ui.ctx());
        let whole = egui::UiBuilder::new().max_rect(ui.max_rect().union(room(ui.ctx())));
        for action in ui.scope_builder(whole, |ui| self.show(ui)).inner {
            self.app.act(action);
            ui.ctx().request_repaint();
        }
        self.serve_requests(ui.ctx());
    }

    fn save(&mut self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, PREFS, &self.app.to_remember());
    }

    fn on_exit(&mut self) {
        self.app.keep_work_now();
    }

    fn auto_save_interval(&self) -> std::time::Duration {
        std::time::Duration::from_secs(5)
    }
}
