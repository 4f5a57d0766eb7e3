//! Turns keys, the clipboard and dropped files into actions.

use egui::{Context, Event, Id, Key, Modifiers};

use super::{PaneContext, fields};
use crate::app::{Action, ClipboardAction, Command, FileAction, Mode, commands};

/// The keys that pick from the palette.
const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

#[derive(Clone, Copy, PartialEq)]
enum KeyFocus {
    Board,
    /// A button or the like has the focus, having been reached with Tab.
    Control,
    Field,
}

/// Space pans while it is held, so its command waits for the release, and is dropped if there was a drag meanwhile.
#[derive(Clone, Copy, Default, PartialEq)]
enum SpaceKey {
    #[default]
    Up,
    Held,
    UsedToPan,
}

fn space_key(ctx: &Context) -> SpaceKey {
    ctx.data(|data| data.get_temp(Id::unique("space"))).unwrap_or_default()
}

pub fn is_space_held(ctx: &Context) -> bool {
    space_key(ctx) != SpaceKey::Up
}

pub fn read(ctx: &Context, cx: &PaneContext<'_>) {
    let mut space = space_key(ctx);
    let is_blocked = cx.app.feedback.dialog().is_some() || cx.app.picker.is_open();
    if !is_blocked {
        for file in ctx.input(|input| input.raw.dropped_files.clone()) {
            cx.act(Action::File(FileAction::Offer(file.path().to_owned())));
        }
    }
    if !is_blocked && !egui::Popup::is_any_open(ctx) {
        take_events(ctx, cx, &mut space);
    }
    if !ctx.input(|input| input.key_down(Key::Space)) {
        space = SpaceKey::Up;
    }
    ctx.data_mut(|data| data.insert_temp(Id::unique("space"), space));
}

fn key_focus(ctx: &Context) -> KeyFocus {
    // egui has already dropped the focus when Escape is pressed, so the frame before is asked too.
    let is_typing = ctx.text_edit_focused() || fields::is_focus_wanted(ctx);
    let was_typing =
        ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::unique("typing"), false), is_typing));
    if is_typing || was_typing {
        KeyFocus::Field
    } else if ctx.memory(|memory| memory.focused().is_some()) {
        KeyFocus::Control
    } else {
        KeyFocus::Board
    }
}

/// Acts on the events that are ours, and keeps them from the widgets.
fn take_events(ctx: &Context, cx: &PaneContext<'_>, space: &mut SpaceKey) {
    let focus = key_focus(ctx);
    let mut actions = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let action = action_for(event, focus, space, cx);
            let is_ours = action.is_some();
            actions.extend(action);
            !is_ours
        });
    });
    if !actions.is_empty() {
        // An arrow key that was ours must not also move the focus.
        ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    for action in actions {
        cx.act(action);
    }
}

fn action_for(event: &Event, focus: KeyFocus, space: &mut SpaceKey, cx: &PaneContext<'_>) -> Option<Action> {
    match event {
        Event::Key { key: Key::Space, pressed: true, .. } => {
            if focus == KeyFocus::Board && *space == SpaceKey::Up {
                *space = SpaceKey::Held;
            }
            None
        }
        Event::Key { key: Key::Space, modifiers, .. } if std::mem::take(space) == SpaceKey::Held => {
            key_action(Key::Space, *modifiers, focus, cx)
        }
        Event::PointerButton { pressed: true, .. } if *space == SpaceKey::Held => {
            *space = SpaceKey::UsedToPan;
            None
        }
        Event::Key { key, physical_key, pressed: true, modifiers, .. } => readings(*key, *physical_key, *modifiers)
            .into_iter()
            .find_map(|(key, held)| key_action(key, held, focus, cx)),
        _ if focus == KeyFocus::Field => None,
        Event::Copy => Some(Action::Command(Command::Copy)),
        Event::Cut => Some(Action::Command(Command::Cut)),
        Event::Paste(text) => Some(Action::Clipboard(ClipboardAction::Paste(text.clone()))),
        _ => None,
    }
}

fn is_digit(key: Key) -> bool {
    key == Key::Num0 || DIGITS.contains(&key)
}

fn is_punctuation(key: Key) -> bool {
    use Key::*;
    matches!(
        key,
        Plus | Minus
            | Equals
            | Comma
            | Period
            | Quote
            | Semicolon
            | Colon
            | Slash
            | Backslash
            | OpenBracket
            | CloseBracket
            | Backtick
            | Exclamationmark
            | Questionmark
            | Pipe
    )
}

/// The shortcuts that a key press may stand for on the user's layout, the likeliest first.
fn readings(typed: Key, position: Option<Key>, held: Modifiers) -> Vec<(Key, Modifiers)> {
    // Layouts differ in which signs and digits need Shift, so it does not count for them.
    let unshifted = Modifiers { shift: false, ..held };
    let as_typed = (typed, if is_punctuation(typed) || is_digit(typed) { unshifted } else { held });
    // French and Czech keyboards have signs on the row of digits. Without Ctrl, those keys stand for their digits.
    match position.filter(|position| is_digit(*position) && is_punctuation(typed) && !held.shift) {
        Some(digit) if held.command => vec![as_typed, (digit, held)],
        Some(digit) => vec![(digit, held)],
        None => vec![as_typed],
    }
}

fn key_action(key: Key, held: Modifiers, focus: KeyFocus, cx: &PaneContext<'_>) -> Option<Action> {
    let works_controls =
        matches!(key, Key::Enter | Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
    if focus == KeyFocus::Control && works_controls {
        return None;
    }
    let mut entries = commands::entries().iter().filter(|entry| entry.modes.contains(&cx.app.mode()));
    let entry = entries
        .find(|entry| entry.shortcuts.iter().any(|keys| keys.logical_key == key && held.matches_exact(keys.modifiers)));
    match (entry, DIGITS.iter().position(|digit| *digit == key)) {
        (Some(entry), _) => {
            (focus != KeyFocus::Field || entry.command.works_in_fields()).then_some(Action::Command(entry.command))
        }
        (None, Some(number))
            if focus != KeyFocus::Field && cx.app.has_grid() && cx.app.mode() != Mode::Debug && !held.command =>
        {
            Some(Action::SetBrush(cx.app.editor().offers.get(number)?.plot.clone()))
        }
        _ => None,
    }
}
