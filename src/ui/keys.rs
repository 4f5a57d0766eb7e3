//! Turns keys, the clipboard and dropped files into actions.

use egui::{Context, Event, Key, Modifiers};

use super::Cx;
use crate::app::{Action, Command, FileAction, Mode, commands};

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

pub fn read(ctx: &Context, cx: &Cx<'_>) {
    if let Some(path) = ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
        cx.act(Action::File(FileAction::Offer(path)));
    }
    if cx.app.dialog.is_some() || egui::Popup::is_any_open(ctx) {
        return;
    }
    // egui has already dropped the focus when Escape is pressed, so the frame before is asked too.
    let is_typing = ctx.text_edit_focused();
    let was_typing =
        ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(egui::Id::unique("typing"), false), is_typing));
    let focus = if is_typing || was_typing {
        Focus::Field
    } else if ctx.memory(|memory| memory.focused().is_some()) {
        Focus::Control
    } else {
        Focus::Board
    };
    let mut used = false;
    ctx.input_mut(|input| {
        input.events.retain(|event| action_for(event, focus, cx).map(|action| (cx.act(action), used = true)).is_none())
    });
    if used {
        // An arrow key that was ours must not also move the focus.
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Board,
    /// A button or the like, reached with Tab.
    Control,
    Field,
}

fn action_for(event: &Event, focus: Focus, cx: &Cx<'_>) -> Option<Action> {
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => key_action(*key, *modifiers, focus, cx),
        _ if focus == Focus::Field => None,
        Event::Copy => Some(Action::Command(Command::Copy)),
        Event::Cut => Some(Action::Command(Command::Cut)),
        Event::Paste(text) => Some(Action::Paste(text.clone())),
        _ => None,
    }
}

fn key_action(key: Key, held: Modifiers, focus: Focus, cx: &Cx<'_>) -> Option<Action> {
    let works_controls =
        matches!(key, Key::Enter | Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
    if focus == Focus::Control && works_controls {
        return None;
    }
    // Many keyboards need Shift for a plus sign.
    let held = if key == Key::Plus { Modifiers { shift: false, ..held } } else { held };
    let mut entries = commands::entries().iter().filter(|entry| entry.modes.contains(&cx.app.mode));
    let entry = entries
        .find(|entry| entry.shortcuts.iter().any(|keys| keys.logical_key == key && held.matches_exact(keys.modifiers)));
    match (entry, DIGITS.iter().position(|digit| *digit == key)) {
        (Some(entry), _) => {
            (focus != Focus::Field || entry.command.works_in_fields()).then_some(Action::Command(entry.command))
        }
        (None, Some(number)) if focus != Focus::Field && cx.app.mode != Mode::Debug && !held.command => {
            Some(Action::SetBrush(cx.app.editor().offers.get(number)?.plot.clone()))
        }
        _ => None,
    }
}
