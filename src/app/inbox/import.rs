//! The preview of a table, in which the user checks what each column is.

use egui::{ComboBox, Context, Key, Label, Modifiers, RichText, ScrollArea, Ui, WidgetText};

use crate::app::chrome::dialog;
use crate::app::instruments::shortened;
use crate::app::requests::{Request, Requests};
use crate::app::theme::Palette;
use crate::lab::measured::import::{Import, ImportError, Meaning, QUANTITIES, units};
use crate::lab::measured::table::Table;
use crate::lab::{Edit, Measure, Session, body_name};
use crate::number;
use crate::physics::BodyId;
use crate::scene::view::{Data, Panel, Quantity};
use crate::words::tr;

/// In points.
const WIDTH: f32 = 600.0;
/// The list of bodies has no more. In a larger scene, the wanted one is selected first.
const MOST_BODIES: usize = 40;
/// Of each column's numbers.
const SHOWN: usize = 4;

pub struct Preview {
    import: Import,
    /// What it gives as it stands.
    data: Result<Data, ImportError>,
}

impl Preview {
    pub fn new(name: String, table: Table, session: &Session) -> Self {
        let import = Import::guess(name, table, session.start(), session.selection().bodies());
        Self { data: import.data(session.start()), import }
    }

    /// Returns whether it is over.
    pub fn show(&mut self, context: &Context, session: &Session, requests: &mut Requests) -> bool {
        let shown = dialog::modal(context, "import").show(context, |ui| {
            dialog::set_width(ui, WIDTH);
            let Import { name, table, meanings } = &mut self.import;
            ui.heading(tr!(measured_data));
            ui.label(tr!(table_size, name = shortened(name), rows = table.rows()));
            let (old, height) = (meanings.clone(), (context.screen_rect().height() - 260.0).max(70.0));
            ScrollArea::vertical().min_scrolled_height(height).max_height(height).show(ui, |ui| {
                for meaning in meanings.iter_mut() {
                    ui.separator();
                    ui.push_id(meaning.place, |ui| column(ui, meaning, table, session));
                }
            });
            ui.separator();
            let is_assumed = |it: &Meaning| it.quantity.is_some() && table.heading(it.place).unit().is_none();
            if meanings.iter().any(is_assumed) {
                ui.weak(tr!(unit_is_assumed));
            }
            if !session.data().series.is_empty() {
                ui.weak(tr!(data_are_replaced));
            }
            if old != *meanings {
                self.data = self.import.data(session.start());
            }
            if let Err(error) = &self.data {
                ui.colored_label(Palette::of(context).warning, error.to_string());
            }
            ui.add_space(8.0);
            dialog::buttons(ui, &[(tr!(add_the_data), true), (tr!(cancel), false)])
        });
        if let (Some(true), Ok(data)) = (shown.inner, &self.data) {
            let mut data = data.clone();
            // A student finds only what the teacher has left open.
            if session.student().is_some() {
                data.unknowns.clone_from(&session.view().data.unknowns);
            }
            requests.step(Request::Stroke(Edit::Data(data)));
            requests.view(|view| view.panel = Some(Panel::Data));
            return true;
        }
        let is_escaped = !context.memory(|memory| memory.any_popup_open())
            && context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        is_escaped || shown.inner == Some(false)
    }
}

/// A list whose choice is in the warning's colour for as long as it is a question.
fn list<T: PartialEq + Clone>(
    ui: &mut Ui,
    question: &str,
    width: f32,
    value: &mut Option<T>,
    choices: impl Iterator<Item = Option<T>>,
    name: impl Fn(&Option<T>) -> Option<String>,
) -> bool {
    let (old, warning) = (value.clone(), Palette::of(ui.ctx()).warning);
    let chosen = name(value)
        .map_or_else(|| WidgetText::from(RichText::new(question).color(warning)), WidgetText::from);
    let add = |ui: &mut Ui| {
        choices.for_each(|choice| {
            _ = ui.selectable_value(value, choice.clone(), name(&choice).unwrap_or_default())
        })
    };
    // A list does not wrap by itself.
    let size = egui::vec2(width, ui.spacing().interact_size.y);
    ui.allocate_ui(size, |ui| {
        ComboBox::from_id_salt(question)
            .width(width)
            .height(400.0)
            .truncate()
            .selected_text(chosen)
            .show_ui(ui, add)
    });
    old != *value
}

fn column(ui: &mut Ui, meaning: &mut Meaning, table: &Table, session: &Session) {
    let start = session.start();
    ui.horizontal(|ui| {
        ui.strong(shortened(&table.heading(meaning.place).0));
        let first: Vec<String> = table.numbers(meaning.place).take(SHOWN).map(number::short).collect();
        ui.add(Label::new(RichText::new(first.join("   ") + "   …").weak()).truncate());
    });
    ui.horizontal_wrapped(|ui| {
        let quantities = [None].into_iter().chain(QUANTITIES.map(|(quantity, _)| Some(quantity)));
        let name = |it: &Option<Quantity>| {
            Some(it.map_or(tr!(column_unused), |it| Measure::of(it).name.text()).to_owned())
        };
        let mut has_changed = list(ui, "quantity", 140.0, &mut meaning.quantity, quantities, name);
        if has_changed {
            meaning.choose_unit(table, start);
        }
        let Some(quantity) = meaning.quantity else { return };
        if quantity != Quantity::Time {
            let selection = session.selection();
            let others = |is_free: bool| {
                let bodies = start
                    .body_ids()
                    .zip(start.bodies())
                    .filter(move |(_, body)| body.mass().is_finite() == is_free);
                bodies.map(|(id, _)| id).filter(|&id| !selection.has_body(id))
            };
            let bodies = selection
                .bodies()
                .iter()
                .copied()
                .filter(|&id| start.body(id).is_some())
                .chain(others(true))
                .chain(others(false));
            let name = |id: &Option<BodyId>| id.map(|id| shortened(&body_name(start, id)));
            has_changed |=
                list(ui, tr!(which_body), 120.0, &mut meaning.body, bodies.take(MOST_BODIES).map(Some), name);
        }
        let units = units(Measure::of(quantity).unit).into_iter().map(|unit| Some(unit.to_owned()));
        has_changed |= list(ui, tr!(which_unit), 84.0, &mut meaning.unit, units, Clone::clone);
        if quantity != Quantity::Time {
            has_changed |= ui
                .checkbox(&mut meaning.is_reversed, tr!(reversed))
                .on_hover_text(tr!(reversed_hint))
                .changed();
            if has_changed {
                meaning.choose_zero(table, start);
            }
            ui.checkbox(&mut meaning.own_zero, tr!(own_zero)).on_hover_text(tr!(own_zero_hint));
        }
    });
}
