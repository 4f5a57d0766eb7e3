//! The one table of commands. It feeds the menus, the keys, the command palette and the list of keys.

use std::sync::LazyLock;

use egui::{Key, KeyboardShortcut, Modifiers};

use super::{ArrowUse, Export, Mode, Tool};
use crate::{
    board::film::PictureFormat,
    core::{
        document::Layer,
        edit::Generator,
        side::{Side, Symmetry},
    },
    text, tr,
};

/// Something that the user can ask for from a menu, with a shortcut or in the command palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGarden,
    NewLevel,
    NewPack,
    Open,
    OpenPack,
    OpenFolder,
    HandOut,
    HandIn,
    MarkHandIns,
    Players,
    Save,
    SaveAs,
    DuplicateFile,
    RenameFile,
    Import,
    Export(Export),
    CopyCode,
    PasteCode,
    CloseTab,
    NextTab { forwards: bool },
    Settings,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Cancel,
    Edit(EditCommand),
    Resize,
    MakeLevel,
    Generate(Generator),
    TakePar,
    Show(Mode),
    View(ViewCommand),
    Overlay,
    ShowBest,
    Theme,
    Map,
    NextLevel,
    Run,
    Playtest,
    Pause,
    StepOn,
    Reset,
    Best,
    Hint,
    Speed { faster: bool },
    Stop,
    Debug(DebugCommand),
    Palette,
    Keys,
    HowToPlay,
    Notices,
}

/// A command that an editor carries out by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditCommand {
    Delete,
    SelectAll,
    Transform(Symmetry),
    Mark(Layer),
    Use(Tool),
    UseTool,
    Arrow(ArrowUse, Side),
    Trim,
    Burrow,
    EnterHole,
    LeaveHole,
}

/// A command that a debugger carries out by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebugCommand {
    PlayPause,
    Step { forwards: bool },
    Leap { forwards: bool },
    End { forwards: bool },
    Fault { forwards: bool },
    Lineage { forwards: bool },
    Continue { forwards: bool },
    StepInto,
    StepOut,
    Breakpoint,
    Bookmark,
    Family,
    Heat,
}

/// A command that a pane carries out, since it changes only what that pane shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewCommand {
    ZoomIn,
    ZoomOut,
    Fit,
    GoToTick,
    ShowPack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
    pub fn label(self) -> String {
        tr!(&format!("menu-{}", <&str>::from(self)))
    }
}

/// A command with its label, its place in the menus and its shortcuts.
pub struct CommandEntry {
    pub command: Command,
    /// The translation key of the command's label.
    pub key: &'static str,
    pub menu: Menu,
    /// Whether the menu draws a separator above this entry.
    pub starts_group: bool,
    pub modes: &'static [Mode],
    pub shortcuts: Vec<KeyboardShortcut>,
}

const ALL: &[Mode] = &[Mode::Design, Mode::Debug, Mode::Play];
const EDITING: &[Mode] = &[Mode::Design, Mode::Play];
const TABBED: &[Mode] = &[Mode::Design, Mode::Debug];
const DESIGN: &[Mode] = &[Mode::Design];
const DEBUG: &[Mode] = &[Mode::Debug];
const PLAY: &[Mode] = &[Mode::Play];

/// A command, the key of its label, the modes that it works in, and its shortcuts.
type CommandRow = (Command, &'static str, &'static [Mode], &'static str);

/// Every command, by menu and then by group. Shortcuts are spelt as on a PC; Ctrl is Cmd on a Mac.
#[rustfmt::skip]
const TABLE: &[(Menu, &[&[CommandRow]])] = {
    use self::{ArrowUse as By, Command::*, DebugCommand::*, EditCommand::*, Export as As, ViewCommand::*};
    &[
        (Menu::File, &[
            &[
                (NewLevel, "command-new-level", ALL, "Ctrl+N"),
                (NewGarden, "command-new-garden", ALL, "Ctrl+Shift+N"),
                (NewPack, "command-new-pack", ALL, "Ctrl+Alt+N"),
                (Open, "command-open", ALL, "Ctrl+O"),
                (OpenPack, "command-open-pack", DESIGN, "Ctrl+Alt+K"),
                (OpenFolder, "command-open-folder", ALL, "Ctrl+Alt+O"),
            ],
            &[(Save, "command-save", ALL, "Ctrl+S"), (SaveAs, "command-save-as", ALL, "Ctrl+Shift+S")],
            &[(CloseTab, "command-close-tab", TABBED, "Ctrl+W")],
            &[
                (DuplicateFile, "command-duplicate", DESIGN, "Ctrl+D"),
                (RenameFile, "command-rename", DESIGN, "Shift+F2"),
                (Import, "command-import", DESIGN, "Ctrl+Shift+O"),
            ],
            &[
                (Export(As::Garden), "command-save-garden", ALL, "Ctrl+Alt+S"),
                (Export(As::Picture(PictureFormat::Png)), "command-picture", ALL, "Ctrl+P"),
                (Export(As::Picture(PictureFormat::Gif)), "command-film", ALL, "Ctrl+Alt+P"),
            ],
            &[(CopyCode, "command-copy-code", ALL, "Ctrl+E"), (PasteCode, "command-paste-code", ALL, "Ctrl+Shift+E")],
            &[
                (HandOut, "command-hand-out", DESIGN, "Ctrl+Shift+H"),
                (MarkHandIns, "command-mark", DESIGN, "Ctrl+Shift+M"),
                (Players, "command-players", PLAY, "Ctrl+U"),
                (HandIn, "command-hand-in", PLAY, "Ctrl+Shift+H"),
            ],
            &[(Settings, "command-settings", ALL, "Ctrl+Comma"), (Quit, "command-quit", ALL, "Ctrl+Q")],
        ]),
        (Menu::Edit, &[
            &[(Undo, "command-undo", ALL, "Ctrl+Z"), (Redo, "command-redo", ALL, "Ctrl+Shift+Z Ctrl+Y")],
            &[
                (Cut, "command-cut", EDITING, "Ctrl+X"),
                (Copy, "command-copy", EDITING, "Ctrl+C"),
                (Paste, "command-paste", EDITING, "Ctrl+V"),
                (Edit(Delete), "command-delete", EDITING, "Delete Backspace"),
                (Edit(SelectAll), "command-select-all", EDITING, "Ctrl+A"),
                (Cancel, "command-cancel", ALL, "Escape"),
            ],
            &[
                (Edit(Transform(Symmetry::Clockwise)), "command-turn", EDITING, "R"),
                (Edit(Transform(Symmetry::Anticlockwise)), "command-turn-back", EDITING, "Shift+R"),
                (Edit(Transform(Symmetry::MirrorAcross)), "command-mirror-across", EDITING, "X"),
                (Edit(Transform(Symmetry::MirrorDown)), "command-mirror-down", EDITING, "Y"),
            ],
            &[
                (Edit(Use(Tool::Brush)), "command-brush", EDITING, "B"),
                (Edit(Use(Tool::Path)), "command-path", EDITING, "P"),
                (Edit(Use(Tool::Select)), "command-select", EDITING, "S"),
                (Edit(Use(Tool::Weeder)), "command-weeder", EDITING, "W E"),
                (Edit(Use(Tool::Eyedropper)), "command-eyedropper", EDITING, "I"),
            ],
        ]),
        (Menu::Garden, &[
            &[
                (Edit(Mark(Layer::Fixed)), "command-fix", DESIGN, "F"),
                (Edit(Mark(Layer::Solution)), "command-unfix", DESIGN, "Shift+F"),
                (MakeLevel, "command-make-level", DESIGN, "Ctrl+L"),
            ],
            &[
                (Generate(Generator::Shapes), "command-shapes", DESIGN, "Alt+S"),
                (Generate(Generator::Colors), "command-colors", DESIGN, "Alt+C"),
                (Generate(Generator::TruthTable), "command-table", DESIGN, "Alt+T"),
                (TakePar, "command-take-par", DESIGN, "Alt+P"),
            ],
            &[(Resize, "command-resize", EDITING, "Ctrl+R"), (Edit(Trim), "command-trim", EDITING, "Ctrl+Shift+R")],
            &[
                (Edit(Burrow), "command-burrow", EDITING, "Ctrl+G"),
                (Edit(EnterHole), "command-enter", EDITING, "PageDown"),
                (Edit(LeaveHole), "command-leave", EDITING, "PageUp"),
            ],
        ]),
        (Menu::Cursor, &[
            &[(Edit(UseTool), "command-use-tool", EDITING, "Enter Space")],
            &[
                (Edit(Arrow(By::Cursor, Side::Left)), "command-cursor", EDITING, "Left"),
                (Edit(Arrow(By::Cursor, Side::Right)), "command-cursor", EDITING, "Right"),
                (Edit(Arrow(By::Cursor, Side::Up)), "command-cursor", EDITING, "Up"),
                (Edit(Arrow(By::Cursor, Side::Down)), "command-cursor", EDITING, "Down"),
            ],
            &[
                (Edit(Arrow(By::Extend, Side::Left)), "command-extend", EDITING, "Shift+Left"),
                (Edit(Arrow(By::Extend, Side::Right)), "command-extend", EDITING, "Shift+Right"),
                (Edit(Arrow(By::Extend, Side::Up)), "command-extend", EDITING, "Shift+Up"),
                (Edit(Arrow(By::Extend, Side::Down)), "command-extend", EDITING, "Shift+Down"),
            ],
            &[
                (Edit(Arrow(By::Move, Side::Left)), "command-move", EDITING, "Alt+Left"),
                (Edit(Arrow(By::Move, Side::Right)), "command-move", EDITING, "Alt+Right"),
                (Edit(Arrow(By::Move, Side::Up)), "command-move", EDITING, "Alt+Up"),
                (Edit(Arrow(By::Move, Side::Down)), "command-move", EDITING, "Alt+Down"),
            ],
            &[
                (Edit(Arrow(By::Path, Side::Left)), "command-lay", EDITING, "Ctrl+Left"),
                (Edit(Arrow(By::Path, Side::Right)), "command-lay", EDITING, "Ctrl+Right"),
                (Edit(Arrow(By::Path, Side::Up)), "command-lay", EDITING, "Ctrl+Up"),
                (Edit(Arrow(By::Path, Side::Down)), "command-lay", EDITING, "Ctrl+Down"),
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
                (View(ZoomIn), "command-zoom-in", ALL, "Plus Equals Z Ctrl+Plus Ctrl+Equals"),
                (View(ZoomOut), "command-zoom-out", ALL, "Minus Shift+Z Ctrl+Minus"),
                (View(Fit), "command-fit", ALL, "0 Ctrl+0"),
            ],
            &[
                (NextTab { forwards: true }, "command-next-tab", TABBED, "Ctrl+PageDown Ctrl+Tab"),
                (NextTab { forwards: false }, "command-previous-tab", TABBED, "Ctrl+PageUp Ctrl+Shift+Tab"),
            ],
            &[
                (View(ShowPack), "command-show-pack", DESIGN, "K"),
                (Overlay, "command-overlay", DESIGN, "O"),
                (ShowBest, "command-ghost", DESIGN, "G"),
                (Debug(Heat), "command-heat", DEBUG, "H"),
                (Debug(Family), "command-family", DEBUG, "F"),
                (Theme, "command-theme", ALL, "Ctrl+Shift+L"),
            ],
        ]),
        (Menu::Run, &[
            &[
                (Run, "command-run", ALL, "T"),
                (Playtest, "command-playtest", ALL, "F5"),
                (Pause, "command-pause", PLAY, "K"),
                (StepOn, "command-step-on", PLAY, "L"),
                (Reset, "command-reset", PLAY, "Ctrl+Backspace"),
                (Best, "command-best", PLAY, "Ctrl+B"),
                (Hint, "command-hint", PLAY, "H"),
                (Stop, "command-stop", ALL, "Ctrl+Period"),
            ],
            &[
                (Debug(PlayPause), "command-play-pause", DEBUG, "Space"),
                (Debug(Step { forwards: true }), "command-step", DEBUG, "Right"),
                (Debug(Step { forwards: false }), "command-step-back", DEBUG, "Left"),
                (Debug(Leap { forwards: true }), "command-leap", DEBUG, "Shift+Right"),
                (Debug(Leap { forwards: false }), "command-leap-back", DEBUG, "Shift+Left"),
                (Debug(End { forwards: false }), "command-start", DEBUG, "Home"),
                (Debug(End { forwards: true }), "command-end", DEBUG, "End"),
                (View(GoToTick), "command-go-to", DEBUG, "G"),
                (Speed { faster: true }, "command-faster", ALL, "Period"),
                (Speed { faster: false }, "command-slower", ALL, "Comma"),
            ],
            &[
                (Debug(Fault { forwards: true }), "command-next-fault", DEBUG, "N"),
                (Debug(Fault { forwards: false }), "command-previous-fault", DEBUG, "Shift+N"),
                (Debug(Lineage { forwards: true }), "command-next-step", DEBUG, "Down"),
                (Debug(Lineage { forwards: false }), "command-previous-step", DEBUG, "Up"),
                (Debug(StepInto), "command-step-into", DEBUG, "I PageDown"),
                (Debug(StepOut), "command-step-out", DEBUG, "O PageUp"),
            ],
            &[
                (Debug(Breakpoint), "command-breakpoint", DEBUG, "B"),
                (Debug(Continue { forwards: true }), "command-continue", DEBUG, "C"),
                (Debug(Continue { forwards: false }), "command-continue-back", DEBUG, "Shift+C"),
                (Debug(Bookmark), "command-bookmark", DEBUG, "M"),
            ],
        ]),
        (Menu::Help, &[&[
            (Palette, "command-palette", ALL, "Ctrl+K Ctrl+Shift+P"),
            (Keys, "command-keys", ALL, "F1"),
            (HowToPlay, "command-how-to-play", ALL, "F2"),
            (Notices, "command-notices", ALL, "Shift+F1"),
        ]]),
    ]
};

fn shortcut(spelt: &str) -> Option<KeyboardShortcut> {
    let held = [("Ctrl+", Modifiers::COMMAND), ("Shift+", Modifiers::SHIFT), ("Alt+", Modifiers::ALT)];
    let modifiers =
        held.into_iter().filter(|(name, _)| spelt.contains(name)).fold(Modifiers::NONE, |all, (_, one)| all | one);
    Some(KeyboardShortcut::new(modifiers, Key::from_name(spelt.rsplit('+').next()?)?))
}

pub fn entries() -> &'static [CommandEntry] {
    static ENTRIES: LazyLock<Vec<CommandEntry>> = LazyLock::new(|| {
        let groups = TABLE
            .iter()
            .flat_map(|(menu, groups)| groups.iter().enumerate().map(move |(index, rows)| (*menu, index, rows)));
        let entries = groups.flat_map(|(menu, group, rows)| {
            rows.iter().enumerate().map(move |(row, &(command, key, modes, keys))| {
                let shortcuts = keys.split(' ').filter_map(shortcut).collect();
                CommandEntry { command, key, menu, starts_group: group > 0 && row == 0, modes, shortcuts }
            })
        });
        entries.collect()
    });
    &ENTRIES
}

impl Command {
    pub fn entry(self) -> Option<&'static CommandEntry> {
        entries().iter().find(|entry| entry.command == self)
    }

    pub fn label(self) -> String {
        let side =
            if let Command::Edit(EditCommand::Arrow(_, side)) = self { text::heading(side) } else { String::new() };
        self.entry().map(|entry| tr!(entry.key, side = side)).unwrap_or_default()
    }

    /// Whether the command's shortcuts work while a text field has the focus, as fields have no use for them.
    pub fn works_in_fields(self) -> bool {
        matches!(
            self,
            Command::Save
                | Command::SaveAs
                | Command::Open
                | Command::Quit
                | Command::Palette
                | Command::CloseTab
                | Command::NextTab { .. }
        )
    }
}
