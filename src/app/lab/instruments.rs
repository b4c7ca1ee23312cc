//! The list of the lab's instruments.

use egui_phosphor::regular as icon;

use crate::scene::view::Panel;

/// An instrument, as the menu and the dock offer it.
pub struct Instrument {
    pub panel: Panel,
    pub icon: &'static str,
    pub name: &'static str,
    pub hint: &'static str,
}

pub const INSTRUMENTS: [Instrument; 8] = [
    Instrument {
        panel: Panel::Timeline,
        icon: icon::CLOCK_COUNTER_CLOCKWISE,
        name: "Timeline",
        hint: "Rewind to any step",
    },
    Instrument {
        panel: Panel::Impacts,
        icon: icon::ARROWS_IN_SIMPLE,
        name: "Impacts",
        hint: "Every collision, explained",
    },
    Instrument {
        panel: Panel::FreeBody,
        icon: icon::ARROWS_OUT_CARDINAL,
        name: "Forces",
        hint: "The free-body diagram of the selection",
    },
    Instrument {
        panel: Panel::Ledger,
        icon: icon::SCALES,
        name: "Energy ledger",
        hint: "Where each joule went",
    },
    Instrument {
        panel: Panel::Plots,
        icon: icon::CHART_LINE,
        name: "Plots",
        hint: "Any quantity against any other",
    },
    Instrument {
        panel: Panel::Histogram,
        icon: icon::CHART_BAR,
        name: "Speeds",
        hint: "A histogram, with Maxwell–Boltzmann",
    },
    Instrument {
        panel: Panel::Trials,
        icon: icon::TABLE,
        name: "Trials",
        hint: "A row for each run, to compare them",
    },
    Instrument {
        panel: Panel::Sweep,
        icon: icon::CHART_SCATTER,
        name: "Sweep",
        hint: "Run the scene for many values, and draw the law",
    },
];

impl Instrument {
    pub fn label(&self) -> String {
        format!("{} {}", self.icon, self.name)
    }
}
