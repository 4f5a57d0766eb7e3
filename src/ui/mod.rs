//! The window: one file a pane. Panes read the app and queue actions.

mod banners;
mod board_view;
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
mod menus;
mod offer;
mod play;
mod run_board;
mod widgets;

use std::cell::RefCell;

use egui::{Context, Id, Ui, ViewportCommand};
pub use launch::{Start, launch};

use crate::{
    app::{
        Action, App, Command, FileAction, Intent, Mode, Request, Seat,
        debug::{DebugAction, Debugger},
    },
    board::theme::{self, Theme},
    core::edit::{Edit, Gesture},
    sound::Speaker,
    tr,
};

const PREFS: &str = "prefs";
/// In points.
const LEAST_ROOM: egui::Vec2 = egui::vec2(1000.0, 600.0);

pub struct Window {
    pub app: App,
    speaker: Speaker,
    title: String,
    /// The field that is being typed in or dragged.
    active_field: Option<Id>,
    /// A command for whichever pane it concerns, in the next frame.
    view_command: Option<Command>,
}

/// What every pane is given.
struct Cx<'a> {
    app: &'a App,
    theme: &'static Theme,
    view_command: Option<Command>,
    actions: RefCell<Vec<Action>>,
}

/// The window, or the least that the panes can be laid out in. A smaller window shows a part of that.
fn room(ctx: &Context) -> egui::Rect {
    egui::Rect::from_min_size(ctx.content_rect().min, ctx.content_rect().size().max(LEAST_ROOM))
}

fn active_field(ctx: &Context) -> Option<Id> {
    ctx.dragged_id().or_else(|| ctx.memory(|memory| memory.focused()).filter(|_| ctx.text_edit_focused()))
}

impl Cx<'_> {
    fn act(&self, action: Action) {
        self.actions.borrow_mut().push(action);
    }

    fn debug(&self, action: DebugAction) {
        self.act(Action::Debug(action));
    }

    /// How far a run's sprouts are on their way to the next tick.
    fn glide(&self, debugger: &Debugger) -> f32 {
        if self.app.prefs.settings.reduced_motion { 0.0 } else { debugger.glide() }
    }

    /// `name` is the key of what Undo will call it. All that one field does while it is active is one step.
    fn edit(&self, ui: &Ui, edit: Edit, name: &str) {
        let gesture = active_field(ui.ctx()).map(|id| Gesture(id.value()));
        self.act(Action::Edit { edit, name: tr!(name), gesture });
    }
}

impl Window {
    pub fn new(ctx: &Context, app: App, speaker: Speaker) -> Window {
        theme::install(ctx);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        Window { app, speaker, title: String::new(), active_field: None, view_command: None }
    }

    fn show(&mut self, ui: &mut Ui) -> Vec<Action> {
        let (theme, view_command) = (theme::of(ui.ctx()), self.view_command.take());
        let cx = Cx { app: &self.app, theme, view_command, actions: RefCell::default() };
        fields::set_epoch(ui.ctx(), cx.app.editor().epoch);
        keys::read(ui.ctx(), &cx);
        menus::bar(ui, &cx);
        banners::show(ui, &cx);
        match cx.app.mode {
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
        cx.actions.into_inner()
    }

    fn follow_settings(&mut self, ctx: &Context) {
        let settings = &self.app.prefs.settings;
        let has_music = self.app.mode == Mode::Play && ctx.input(|input| input.focused);
        self.speaker.play(
            self.app.sounds.drain(..),
            settings.effects_volume,
            if has_music { settings.music_volume } else { 0.0 },
        );
        // It grows only as far as leaves the panes their room.
        let fits = (ctx.content_rect().size() * ctx.zoom_factor() / LEAST_ROOM).min_elem();
        let scale = settings.scale.clamp(0.5, 4.0).min(((fits * 20.0 + 0.05).floor() / 20.0).max(1.0));
        if scale != ctx.zoom_factor() {
            ctx.set_zoom_factor(scale);
        }
        let usual = egui::Style::default();
        let (fade, scroll) = match settings.reduced_motion {
            true => (0.0, egui::style::ScrollAnimation::none()),
            false => (usual.animation_time, usual.scroll_animation),
        };
        if ctx.global_style().animation_time != fade {
            ctx.all_styles_mut(|style| (style.animation_time, style.scroll_animation) = (fade, scroll));
        }
    }

    fn serve_requests(&mut self, ctx: &Context) {
        for request in std::mem::take(&mut self.app.requests) {
            match request {
                Request::Copy(text) => ctx.copy_text(text),
                Request::View(Command::Paste) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Request::View(Command::Theme) if ctx.theme() == egui::Theme::Dark => ctx.set_theme(egui::Theme::Light),
                Request::View(Command::Theme) => ctx.set_theme(egui::Theme::Dark),
                Request::View(command) => self.view_command = Some(command),
            }
        }
        let title = match self.app.seat {
            Seat::Game => self
                .app
                .play()
                .map_or_else(|| tr!("app-name"), |play| tr!("window-title", file = play.name(), unsaved = 0)),
            _ => tr!("window-title", file = self.app.file_name(), unsaved = u8::from(self.app.is_unsaved())),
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
        let (now, wants_to_close) = ctx.input(|input| (input.time, input.viewport().close_requested()));
        if wants_to_close && !self.app.is_quitting {
            self.app.act(Action::File(FileAction::Want(Intent::Quit)));
        }
        self.app.update(now);
        self.follow_settings(ctx);
        match (wants_to_close, self.app.is_quitting) {
            (true, false) => ctx.send_viewport_cmd(ViewportCommand::CancelClose),
            (false, true) => ctx.send_viewport_cmd(ViewportCommand::Close),
            _ => {}
        }
        if let Some(seconds) = self.app.next_frame() {
            ctx.request_repaint_after_secs(seconds as f32);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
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
        self.app.back_up_now();
    }

    fn auto_save_interval(&self) -> std::time::Duration {
        std::time::Duration::from_secs(5)
    }
}
