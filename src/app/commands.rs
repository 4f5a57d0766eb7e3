//! The one table of commands. It feeds the menus, the keys, the command palette and the list of keys.

use egui::{Key, KeyboardShortcut, Modifiers};

use super::{Export, Mode, selection::Nudge, tools::Tool};
use crate::{
    board::film::Format,
    core::{
        edit::{Generator, Layer},
        side::{Side, Symmetry},
    },
    tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGarden,
    NewLevel,
    Open,
    OpenFolder,
    Save,
    SaveAs,
    Export(Export),
    CopyCode,
    PasteCode,
    Import,
    Settings,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    Cancel,
    Transform(Symmetry),
    Mark(Layer),
    Use(Tool),
    UseTool,
    Nudge(Nudge, Side),
    Resize,
    Trim,
    Burrow,
    EnterHole,
    LeaveHole,
    MakeLevel,
    Generate(Generator),
    TakePar,
    DuplicateFile,
    RenameFile,
    Show(Mode),
    ZoomIn,
    ZoomOut,
    Fit,
    Overlay,
    Theme,
    Tend,
    Playtest,
    Ghost,
    Map,
    NextLevel,
    Pause,
    StepOn,
    Reset,
    Best,
    Hint,
    PlayPause,
    Step { forwards: bool },
    Leap { forwards: bool },
    End { forwards: bool },
    GoToTick,
    Speed { faster: bool },
    Fault { forwards: bool },
    Lineage { forwards: bool },
    Continue { forwards: bool },
    StepInto,
    StepOut,
    Breakpoint,
    Bookmark,
    Family,
    Heat,
    Stop,
    Palette,
    Keys,
    HowToPlay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Garden,
    Cursor,
    View,
    Run,
    Help,
}

impl Menu {
    pub const ALL: [Menu; 7] = [Menu::File, Menu::Edit, Menu::Garden, Menu::Cursor, Menu::View, Menu::Run, Menu::Help];

    pub fn label(self) -> String {
        tr!(["menu-file", "menu-edit", "menu-garden", "menu-cursor", "menu-view", "menu-run", "menu-help"]
            [self as usize])
    }
}

pub struct Entry {
    pub command: Command,
    pub key: &'static str,
    pub menu: Menu,
    /// A line goes above it in its menu.
    pub starts_group: bool,
    pub modes: &'static [Mode],
    pub shortcuts: Vec<KeyboardShortcut>,
}

const ALL: &[Mode] = &[Mode::Design, Mode::Debug, Mode::Play];
const EDITING: &[Mode] = &[Mode::Design, Mode::Play];
const DESIGN: &[Mode] = &[Mode::Design];
const DEBUG: &[Mode] = &[Mode::Debug];
const PLAY: &[Mode] = &[Mode::Play];

type Row = (Command, &'static str, &'static [Mode], &'static str);

/// By menu, then by group. Shortcuts are spelt as on a PC; Ctrl is Cmd on a Mac.
#[rustfmt::skip]
const TABLE: &[(Menu, &[&[Row]])] = {
    use Command::*;
    use self::{Export as As, Nudge as By};
    &[
        (Menu::File, &[
            &[
                (NewLevel, "command-new-level", ALL, "Ctrl+N"),
                (NewGarden, "command-new-garden", ALL, "Ctrl+Shift+N"),
                (Open, "command-open", ALL, "Ctrl+O"),
                (OpenFolder, "command-open-folder", ALL, "Ctrl+Alt+O"),
            ],
            &[(Save, "command-save", ALL, "Ctrl+S"), (SaveAs, "command-save-as", ALL, "Ctrl+Shift+S")],
            &[
                (DuplicateFile, "command-duplicate", DESIGN, "Ctrl+D"),
                (RenameFile, "command-rename", DESIGN, "Shift+F2"),
                (Import, "command-import", DESIGN, "Ctrl+Shift+O"),
            ],
            &[
                (Export(As::Garden), "command-save-garden", ALL, "Ctrl+Alt+S"),
                (Export(As::Picture(Format::Png)), "command-picture", ALL, "Ctrl+P"),
                (Export(As::Picture(Format::Gif)), "command-film", ALL, "Ctrl+Alt+P"),
            ],
            &[(CopyCode, "command-copy-code", ALL, "Ctrl+E"), (PasteCode, "command-paste-code", ALL, "Ctrl+Shift+E")],
            &[(Settings, "command-settings", ALL, "Ctrl+Comma"), (Quit, "command-quit", ALL, "Ctrl+Q")],
        ]),
        (Menu::Edit, &[
            &[(Undo, "command-undo", ALL, "Ctrl+Z"), (Redo, "command-redo", ALL, "Ctrl+Shift+Z Ctrl+Y")],
            &[
                (Cut, "command-cut", EDITING, "Ctrl+X"),
                (Copy, "command-copy", EDITING, "Ctrl+C"),
                (Paste, "command-paste", EDITING, "Ctrl+V"),
                (Delete, "command-delete", EDITING, "Delete Backspace"),
                (SelectAll, "command-select-all", EDITING, "Ctrl+A"),
                (Cancel, "command-cancel", ALL, "Escape"),
            ],
            &[
                (Transform(Symmetry::Clockwise), "command-turn", EDITING, "R"),
                (Transform(Symmetry::Anticlockwise), "command-turn-back", EDITING, "Shift+R"),
                (Transform(Symmetry::MirrorAcross), "command-mirror-across", EDITING, "X"),
                (Transform(Symmetry::MirrorDown), "command-mirror-down", EDITING, "Y"),
            ],
            &[
                (Use(Tool::Brush), "command-brush", EDITING, "B"),
                (Use(Tool::Path), "command-path", EDITING, "P"),
                (Use(Tool::Select), "command-select", EDITING, "S"),
                (Use(Tool::Weeder), "command-weeder", EDITING, "W E"),
                (Use(Tool::Eyedropper), "command-eyedropper", EDITING, "I"),
            ],
        ]),
        (Menu::Garden, &[
            &[
                (Mark(Layer::Fixed), "command-fix", DESIGN, "F"),
                (Mark(Layer::Solution), "command-unfix", DESIGN, "Shift+F"),
                (MakeLevel, "command-make-level", DESIGN, "Ctrl+L"),
            ],
            &[
                (Generate(Generator::Shapes), "command-shapes", DESIGN, "Alt+S"),
                (Generate(Generator::Colors), "command-colors", DESIGN, "Alt+C"),
                (Generate(Generator::TruthTable), "command-table", DESIGN, "Alt+T"),
                (TakePar, "command-take-par", DESIGN, "Alt+P"),
            ],
            &[(Resize, "command-resize", EDITING, "Ctrl+R"), (Trim, "command-trim", EDITING, "Ctrl+Shift+R")],
            &[
                (Burrow, "command-burrow", EDITING, "Ctrl+G"),
                (EnterHole, "command-enter", EDITING, "PageDown"),
                (LeaveHole, "command-leave", EDITING, "PageUp"),
            ],
        ]),
        (Menu::Cursor, &[
            &[(UseTool, "command-use-tool", EDITING, "Enter Space")],
            &[
                (Nudge(By::Cursor, Side::Left), "command-cursor", EDITING, "Left"),
                (Nudge(By::Cursor, Side::Right), "command-cursor", EDITING, "Right"),
                (Nudge(By::Cursor, Side::Up), "command-cursor", EDITING, "Up"),
                (Nudge(By::Cursor, Side::Down), "command-cursor", EDITING, "Down"),
            ],
            &[
                (Nudge(By::Extend, Side::Left), "command-extend", EDITING, "Shift+Left"),
                (Nudge(By::Extend, Side::Right), "command-extend", EDITING, "Shift+Right"),
                (Nudge(By::Extend, Side::Up), "command-extend", EDITING, "Shift+Up"),
                (Nudge(By::Extend, Side::Down), "command-extend", EDITING, "Shift+Down"),
            ],
            &[
                (Nudge(By::Move, Side::Left), "command-move", EDITING, "Alt+Left"),
                (Nudge(By::Move, Side::Right), "command-move", EDITING, "Alt+Right"),
                (Nudge(By::Move, Side::Up), "command-move", EDITING, "Alt+Up"),
                (Nudge(By::Move, Side::Down), "command-move", EDITING, "Alt+Down"),
            ],
            &[
                (Nudge(By::Path, Side::Left), "command-lay", EDITING, "Ctrl+Left"),
                (Nudge(By::Path, Side::Right), "command-lay", EDITING, "Ctrl+Right"),
                (Nudge(By::Path, Side::Up), "command-lay", EDITING, "Ctrl+Up"),
                (Nudge(By::Path, Side::Down), "command-lay", EDITING, "Ctrl+Down"),
            ],
        ]),
        (Menu::View, &[
            &[
                (Show(Mode::Design), "command-design", ALL, "Ctrl+1"),
                (Show(Mode::Debug), "command-debug", ALL, "Ctrl+2"),
                (Show(Mode::Play), "command-play", ALL, "Ctrl+3"),
                (Map, "command-map", PLAY, "M"),
                (NextLevel, "command-next-level", PLAY, "N"),
            ],
            &[
                (ZoomIn, "command-zoom-in", ALL, "Plus Equals"),
                (ZoomOut, "command-zoom-out", ALL, "Minus"),
                (Fit, "command-fit", ALL, "0"),
            ],
            &[
                (Overlay, "command-overlay", DESIGN, "O"),
                (Ghost, "command-ghost", DESIGN, "G"),
                (Heat, "command-heat", DEBUG, "H"),
                (Family, "command-family", DEBUG, "F"),
                (Theme, "command-theme", ALL, "Ctrl+Shift+L"),
            ],
        ]),
        (Menu::Run, &[
            &[
                (Tend, "command-tend", ALL, "T"),
                (Playtest, "command-playtest", ALL, "F5"),
                (Pause, "command-pause", PLAY, "K"),
                (StepOn, "command-step-on", PLAY, "L"),
                (Reset, "command-reset", PLAY, "Ctrl+Backspace"),
                (Best, "command-best", PLAY, "Ctrl+B"),
                (Hint, "command-hint", PLAY, "H"),
                (Stop, "command-stop", ALL, "Ctrl+Period"),
            ],
            &[
                (PlayPause, "command-play-pause", DEBUG, "Space"),
                (Step { forwards: true }, "command-step", DEBUG, "Right"),
                (Step { forwards: false }, "command-step-back", DEBUG, "Left"),
                (Leap { forwards: true }, "command-leap", DEBUG, "Shift+Right"),
                (Leap { forwards: false }, "command-leap-back", DEBUG, "Shift+Left"),
                (End { forwards: false }, "command-start", DEBUG, "Home"),
                (End { forwards: true }, "command-end", DEBUG, "End"),
                (GoToTick, "command-go-to", DEBUG, "G"),
                (Speed { faster: true }, "command-faster", ALL, "Period"),
                (Speed { faster: false }, "command-slower", ALL, "Comma"),
            ],
            &[
                (Fault { forwards: true }, "command-next-fault", DEBUG, "N"),
                (Fault { forwards: false }, "command-previous-fault", DEBUG, "Shift+N"),
                (Lineage { forwards: true }, "command-next-step", DEBUG, "Down"),
                (Lineage { forwards: false }, "command-previous-step", DEBUG, "Up"),
                (StepInto, "command-step-into", DEBUG, "I PageDown"),
                (StepOut, "command-step-out", DEBUG, "O PageUp"),
            ],
            &[
                (Breakpoint, "command-breakpoint", DEBUG, "B"),
                (Continue { forwards: true }, "command-continue", DEBUG, "C"),
                (Continue { forwards: false }, "command-continue-back", DEBUG, "Shift+C"),
                (Bookmark, "command-bookmark", DEBUG, "M"),
            ],
        ]),
        (Menu::Help, &[&[
            (Palette, "command-palette", ALL, "Ctrl+K Ctrl+Shift+P"),
            (Keys, "command-keys", ALL, "F1"),
            (HowToPlay, "command-how-to-play", ALL, "F2"),
        ]]),
    ]
};

fn shortcut(spelt: &str) -> Option<KeyboardShortcut> {
    let held = [("Ctrl+", Modifiers::COMMAND), ("Shift+", Modifiers::SHIFT), ("Alt+", Modifiers::ALT)];
    let modifiers =
        held.into_iter().filter(|(name, _)| spelt.contains(name)).fold(Modifiers::NONE, |all, (_, one)| all | one);
    Some(KeyboardShortcut::new(modifiers, Key::from_name(spelt.rsplit('+').next()?)?))
}

pub fn entries() -> &'static [Entry] {
    static ENTRIES: std::sync::LazyLock<Vec<Entry>> = std::sync::LazyLock::new(|| {
        let groups = TABLE
            .iter()
            .flat_map(|(menu, groups)| groups.iter().enumerate().map(move |(index, rows)| (*menu, index, rows)));
        let entries = groups.flat_map(|(menu, group, rows)| {
            rows.iter().enumerate().map(move |(row, &(command, key, modes, keys))| {
                let shortcuts = keys.split(' ').filter_map(shortcut).collect();
                Entry { command, key, menu, starts_group: group > 0 && row == 0, modes, shortcuts }
            })
        });
        entries.collect()
    });
    &ENTRIES
}

impl Command {
    pub fn entry(self) -> Option<&'static Entry> {
        entries().iter().find(|entry| entry.command == self)
    }

    pub fn label(self) -> String {
        let side = if let Command::Nudge(_, side) = self { crate::text::heading(side) } else { String::new() };
        self.entry().map(|entry| tr!(entry.key, side = side)).unwrap_or_default()
    }

    /// Its keys work while a text field has the focus, since no field has a use for them.
    pub fn works_in_fields(self) -> bool {
        matches!(self, Command::Save | Command::SaveAs | Command::Open | Command::Quit | Command::Palette)
    }
}
