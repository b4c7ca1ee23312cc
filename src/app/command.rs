//! What a key, a button or a menu can ask for. Each is named once, for all three and for the help.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    PlayOrPause,
    Step,
    StepBack,
    Slower,
    Faster,
    Restart,
    StartFromHere,
    StartFromHereAtZero,
    SwitchMode,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    FixOrFree,
    Join,
    Separate,
    CutOut,
    Snap,
    Fit,
    ZoomIn,
    ZoomOut,
    SidePanel,
    SavePicture,
    SaveAnimation,
    Help,
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

impl Command {
    pub const OF_TIME: [Self; 9] = [
        Self::PlayOrPause,
        Self::SwitchMode,
        Self::Step,
        Self::StepBack,
        Self::Slower,
        Self::Faster,
        Self::Restart,
        Self::StartFromHere,
        Self::StartFromHereAtZero,
    ];
    pub const OF_EDITING: [Self; 13] = [
        Self::Undo,
        Self::Redo,
        Self::Cut,
        Self::Copy,
        Self::Paste,
        Self::Duplicate,
        Self::Delete,
        Self::SelectAll,
        Self::FixOrFree,
        Self::Join,
        Self::Separate,
        Self::CutOut,
        Self::Snap,
    ];
    pub const OF_VIEW: [Self; 7] = [
        Self::Fit,
        Self::ZoomIn,
        Self::ZoomOut,
        Self::SidePanel,
        Self::SavePicture,
        Self::SaveAnimation,
        Self::Help,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::OF_TIME.into_iter().chain(Self::OF_EDITING).chain(Self::OF_VIEW)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::PlayOrPause => tr!(play_or_pause),
            Self::Step => tr!(one_step_forward),
            Self::StepBack => tr!(one_step_back),
            Self::Slower => tr!(slower),
            Self::Faster => tr!(faster),
            Self::Restart => tr!(restart),
            Self::StartFromHere => tr!(start_from_here),
            Self::StartFromHereAtZero => tr!(start_from_here_at_zero),
            Self::SwitchMode => tr!(elastic_or_inelastic),
            Self::Undo => tr!(undo),
            Self::Redo => tr!(redo),
            Self::Cut => tr!(cut),
            Self::Copy => tr!(copy),
            Self::Paste => tr!(paste),
            Self::Duplicate => tr!(duplicate),
            Self::Delete => tr!(delete),
            Self::SelectAll => tr!(select_all),
            Self::FixOrFree => tr!(fix_or_free),
            Self::Join => tr!(join),
            Self::Separate => tr!(separate),
            Self::CutOut => tr!(cut_out),
            Self::Snap => tr!(snap_to_grid),
            Self::Fit => tr!(fit_the_scene),
            Self::ZoomIn => tr!(zoom_in),
            Self::ZoomOut => tr!(zoom_out),
            Self::SidePanel => tr!(side_panel),
            Self::SavePicture => tr!(save_a_picture),
            Self::SaveAnimation => tr!(save_an_animation),
            Self::Help => tr!(keys_and_gestures),
        }
    }

    /// The first is the one that menus show. Browsers keep most keys with both Ctrl and Shift for themselves.
    pub fn shortcuts(self) -> &'static [KeyboardShortcut] {
        match self {
            Self::PlayOrPause => const { &[plain(Key::Space)] },
            Self::Step => const { &[plain(Key::Period)] },
            Self::StepBack => const { &[plain(Key::Comma)] },
            Self::Slower => const { &[plain(Key::OpenBracket)] },
            Self::Faster => const { &[plain(Key::CloseBracket)] },
            Self::Restart => const { &[plain(Key::R)] },
            Self::StartFromHere => const { &[shift(Key::R)] },
            Self::StartFromHereAtZero => const { &[shift(Key::T)] },
            Self::SwitchMode => const { &[plain(Key::E)] },
            Self::Undo => const { &[ctrl(Key::Z)] },
            Self::Redo => const { &[ctrl_shift(Key::Z), ctrl(Key::Y)] },
            Self::Cut => const { &[ctrl(Key::X)] },
            Self::Copy => const { &[ctrl(Key::C)] },
            Self::Paste => const { &[ctrl(Key::V)] },
            Self::Duplicate => const { &[ctrl(Key::D)] },
            Self::Delete => const { &[plain(Key::Delete), plain(Key::Backspace)] },
            Self::SelectAll => const { &[ctrl(Key::A)] },
            Self::FixOrFree => const { &[plain(Key::K)] },
            Self::Join => const { &[shift(Key::J)] },
            Self::Separate => const { &[shift(Key::S)] },
            Self::CutOut => const { &[shift(Key::X)] },
            Self::Snap => const { &[plain(Key::G)] },
            Self::Fit => const { &[plain(Key::F)] },
            Self::ZoomIn => const { &[plain(Key::Plus), plain(Key::Equals)] },
            Self::ZoomOut => const { &[plain(Key::Minus)] },
            Self::SidePanel => const { &[plain(Key::I)] },
            Self::SavePicture => const { &[ctrl(Key::P)] },
            Self::SaveAnimation => const { &[shift(Key::P)] },
            Self::Help => const { &[plain(Key::F1), plain(Key::H), plain(Key::Questionmark)] },
        }
    }

    /// Its first shortcut in words.
    pub fn keys(self) -> String {
        let KeyboardShortcut { modifiers, logical_key: key } = self.shortcuts()[0];
        let control = if crate::system::surroundings::has_command_key() { "Cmd+" } else { "Ctrl+" };
        let key = if matches!(key, Key::Period | Key::Comma) { key.name() } else { key.symbol_or_name() };
        let key = tr!(key_name, key);
        let held = [(modifiers.command, control), (modifiers.shift, "Shift+")];
        held.into_iter().filter_map(|(is_held, name)| is_held.then_some(name)).chain([&*key]).collect()
    }

    pub fn tooltip(self) -> String {
        format!("{}  ({})", self.label(), self.keys())
    }

    /// The commands whose keys went down in this pass.
    pub fn pressed(context: &Context) -> Vec<Self> {
        let command = |event: &Event| match *event {
            Event::Copy => Some(Self::Copy),
            Event::Cut => Some(Self::Cut),
            Event::Key { key, pressed: true, modifiers, repeat, .. } => {
                let fits = |keys: &KeyboardShortcut| {
                    keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
                };
                Self::all()
                    .find(|command| command.shortcuts().iter().any(fits) && (!repeat || command.repeats()))
            }
            _ => None,
        };
        context.input(|input| input.events.iter().filter_map(command).collect())
    }

    /// Whether it works in the student's view.
    pub fn suits_a_student(self) -> bool {
        use Command::*;
        let runs = matches!(self, PlayOrPause | Step | StepBack | Slower | Faster | Restart);
        runs || matches!(self, Fit | ZoomIn | ZoomOut | SavePicture | SaveAnimation)
    }

    fn repeats(self) -> bool {
        matches!(self, Self::Step | Self::StepBack | Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut)
    }
}
