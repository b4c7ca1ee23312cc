//! The menu of the quantities that a plot can show.

use egui::{Align, Button, Layout, ScrollArea, Ui, WidgetInfo, WidgetType};

use crate::app::inspector::formula;
use crate::app::requests::Requests;
use crate::lab::instruments::chart::is_in_use;
use crate::lab::{MEASURES, Measure, Session};
use crate::scene::view::{MAX_CURVES, Probe, Quantity};
use crate::words::tr;

/// In points.
const COLUMN_WIDTH: f32 = 200.0;

/// A menu of quantities. One of the selection gives a probe for each selected body.
pub fn show(
    ui: &mut Ui,
    label: &str,
    hint: &str,
    session: &Session,
    requests: &mut Requests,
) -> Option<Vec<Probe>> {
    let (mut chosen, bodies) = (None, session.selection().bodies());
    let mut column = |ui: &mut Ui,
                      title: &str,
                      probes: &dyn Fn(Quantity) -> Vec<Probe>,
                      suits: fn(Quantity) -> bool| {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            ui.set_width(COLUMN_WIDTH);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 19.0;
            ui.strong(title);
            for Measure { quantity, name, unit } in MEASURES
                .into_iter()
                .filter(|measure| suits(measure.quantity) && is_in_use(measure.quantity, session.world()))
            {
                let button = ui
                    .add_enabled(!probes(quantity).is_empty(), Button::new(name.text()).shortcut_text(unit));
                if button.on_disabled_hover_text(tr!(select_a_body_first)).clicked() {
                    chosen = Some(probes(quantity));
                    ui.close_menu();
                }
            }
        });
    };
    let menu = ui.menu_button(label, |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ScrollArea::vertical().min_scrolled_height(0.8 * ui.ctx().screen_rect().height()).show(ui, |ui| {
            ui.with_layout(Layout::left_to_right(Align::TOP), |ui| {
                let of_selection = |quantity| {
                    bodies.iter().take(MAX_CURVES).map(|&id| Probe::of_body(id, quantity)).collect()
                };
                column(ui, tr!(selected_bodies), &of_selection, |it| it.suits_a_body() && !it.is_force());
                ui.add_space(12.0);
                column(ui, tr!(forces_on_them), &of_selection, Quantity::is_force);
                ui.add_space(12.0);
                column(
                    ui,
                    tr!(the_whole_world),
                    &|quantity| vec![Probe::of_world(quantity)],
                    Quantity::suits_the_world,
                );
            });
        });
        ui.add_space(4.0);
        formula::in_menu(ui, session, requests).map(|formula| vec![Probe::of_formula(formula)])
    });
    menu.response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), hint));
    menu.response.on_hover_text(hint);
    chosen.or(menu.inner.flatten())
}
