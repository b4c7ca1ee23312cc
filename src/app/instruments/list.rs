//! The list of the lab's instruments.

use egui_phosphor::regular as icon;

use crate::scene::view::Panel;
use crate::words::{Phrase, phrase};

/// An instrument, as the menu and the dock offer it.
pub struct Instrument {
    pub panel: Panel,
    pub icon: &'static str,
    pub name: Phrase,
    pub hint: Phrase,
}

pub const INSTRUMENTS: [Instrument; 10] = [
    Instrument {
        panel: Panel::Timeline,
        icon: icon::CLOCK_COUNTER_CLOCKWISE,
        name: phrase!(timeline),
        hint: phrase!(timeline_hint),
    },
    Instrument {
        panel: Panel::Impacts,
        icon: icon::ARROWS_IN_SIMPLE,
        name: phrase!(impacts),
        hint: phrase!(impacts_hint),
    },
    Instrument {
        panel: Panel::FreeBody,
        icon: icon::ARROWS_OUT_CARDINAL,
        name: phrase!(forces),
        hint: phrase!(forces_hint),
    },
    Instrument {
        panel: Panel::Ledger,
        icon: icon::SCALES,
        name: phrase!(energy_ledger),
        hint: phrase!(energy_ledger_hint),
    },
    Instrument {
        panel: Panel::Plots,
        icon: icon::CHART_LINE,
        name: phrase!(plots),
        hint: phrase!(plots_hint),
    },
    Instrument {
        panel: Panel::Histogram,
        icon: icon::CHART_BAR,
        name: phrase!(speeds),
        hint: phrase!(speeds_hint),
    },
    Instrument {
        panel: Panel::Notes,
        icon: icon::NOTE_PENCIL,
        name: phrase!(notes),
        hint: phrase!(notes_hint),
    },
    Instrument { panel: Panel::Trials, icon: icon::TABLE, name: phrase!(trials), hint: phrase!(trials_hint) },
    Instrument {
        panel: Panel::Sweep,
        icon: icon::CHART_SCATTER,
        name: phrase!(sweep),
        hint: phrase!(sweep_hint),
    },
    Instrument { panel: Panel::Data, icon: icon::RULER, name: phrase!(data), hint: phrase!(data_hint) },
];

impl Instrument {
    pub fn label(&self) -> String {
        format!("{} {}", self.icon, self.name.text())
    }
}
