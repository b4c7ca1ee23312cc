//! The strip of tools beside the canvas, and the buttons that float over a selection.

use egui::{
    Align2, Area, Button, Context, FontId, Frame, Id, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo,
    WidgetType, vec2,
};
use egui_phosphor::regular as icon;

use super::{Tool, Tools};
use crate::app::command::Command;
use crate::app::requests::{Request, Requests};
use crate::app::theme::Palette;
use crate::lab::Session;
use crate::words::tr;

/// Of a button, in points.
pub const WIDTH: f32 = 50.0;
/// A button's height, in points: the least, and the least at which its name fits under its icon.
const HEIGHTS: [f32; 2] = [21.0, 37.0];
const GREATEST_HEIGHT: f32 = 44.0;
const GAP_BETWEEN_GROUPS: f32 = 7.0;

pub fn show(ui: &mut Ui, tools: &mut Tools, requests: &mut Requests) {
    let room = ui.available_height() - GAP_BETWEEN_GROUPS * (Tool::SLOTS.len() - 1) as f32;
    let buttons = Tool::SLOTS.iter().map(|group| group.len()).sum::<usize>() + 1;
    let height = (room / buttons as f32).floor().clamp(HEIGHTS[0], GREATEST_HEIGHT);
    egui::ScrollArea::vertical().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, group) in Tool::SLOTS.into_iter().enumerate() {
            if place > 0 {
                ui.add(egui::Separator::default().spacing(GAP_BETWEEN_GROUPS).shrink(6.0));
            }
            for family in group {
                match **family {
                    [tool] => tool_button(ui, height, tool, tools, requests),
                    _ => family_button(ui, height, family, tools, requests),
                }
            }
        }
        requests.on_click(
            button(ui, height, icon::MAGNET, tr!(snap), &Command::Snap.keys(), tools.snaps),
            Command::Snap,
        );
    });
}

fn tool_button(ui: &mut Ui, height: f32, tool: Tool, tools: &mut Tools, requests: &mut Requests) {
    let card = tool.card();
    let response = button(ui, height, card.icon, card.name, &card.keys(), tools.current() == tool);
    if response.on_hover_text(format!("{}  ({})\n{}", card.name, card.keys(), card.usage)).clicked() {
        tools.choose(tool, requests);
    }
}

/// The tool of a family that was used last. The whole family comes out beside it while the pointer is there.
fn family_button(ui: &mut Ui, height: f32, family: &[Tool], tools: &mut Tools, requests: &mut Requests) {
    let id = Id::new(("tool family", family[0] as u8));
    // The second is where the family was shown in the last pass, if it was.
    let (last, shown_in) = ui.data(|data| data.get_temp(id)).unwrap_or((family[0], Rect::NOTHING));
    let last = if family.contains(&tools.current()) { tools.current() } else { last };
    let card = last.card();
    let response = button(ui, height, card.icon, card.name, &card.keys(), tools.current() == last);
    let (palette, tip) = (Palette::of(ui.ctx()), response.rect.right_center() - vec2(3.0, 0.0));
    let ink = if tools.current() == last { palette.on_accent } else { palette.weak_text };
    let arrow = vec![tip, tip + vec2(-4.0, 3.5), tip + vec2(-4.0, -3.5)];
    ui.painter().add(Shape::convex_polygon(arrow, ink, Stroke::NONE));
    if response.clicked() {
        tools.choose(last, requests);
    }
    let is_inside = ui.input(|input| input.pointer.latest_pos()).is_some_and(|at| shown_in.contains(at));
    let mut shown_in = Rect::NOTHING;
    if (response.hovered() || is_inside) && !tools.is_pressed() {
        let area =
            Area::new(id).pivot(Align2::LEFT_CENTER).fixed_pos(response.rect.right_center()).fade_in(false);
        let shown = area.show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).inner_margin(3).show(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                ui.horizontal(|ui| {
                    family.iter().for_each(|&tool| tool_button(ui, GREATEST_HEIGHT, tool, tools, requests))
                });
            })
        });
        shown_in = shown.response.rect.expand2(vec2(2.0, 0.0));
    }
    ui.data_mut(|data| data.insert_temp(id, (last, shown_in)));
}

fn button(ui: &mut Ui, height: f32, sign: &str, name: &str, key: &str, is_on: bool) -> Response {
    let palette = Palette::of(ui.ctx());
    let (area, response) = ui.allocate_exact_size(vec2(WIDTH, height), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_on, name));
    if is_on || response.hovered() {
        ui.painter().rect_filled(area.shrink(1.0), 6.0, if is_on { palette.accent } else { palette.control });
    }
    let (ink, weak) =
        if is_on { (palette.on_accent, palette.on_accent) } else { (palette.text, palette.weak_text) };
    let write = |at, align, text: &str, size, colour| {
        ui.painter().text(at, align, text, FontId::proportional(size), colour)
    };
    let is_named = height >= HEIGHTS[1];
    write(
        area.center() - vec2(0.0, if is_named { 6.0 } else { 0.0 }),
        Align2::CENTER_CENTER,
        sign,
        18.0,
        ink,
    );
    if is_named {
        write(area.right_top() + vec2(-7.0, 3.0), Align2::CENTER_TOP, key, 8.5, weak.gamma_multiply(0.8));
        write(area.center() + vec2(0.0, 10.0), Align2::CENTER_CENTER, name, 10.0, weak);
    }
    response
}

/// Offers what is most often done to a selection, at the top of `canvas` and within its `free` part.
pub fn selection_bar(
    context: &Context,
    canvas: Rect,
    free: Rect,
    session: &Session,
    shows_side_panel: bool,
    requests: &mut Requests,
) {
    if session.selection().is_empty() {
        return;
    }
    let area = Area::new(Id::new("selection bar"))
        .pivot(Align2::CENTER_TOP)
        .default_size([300.0, 28.0])
        .constrain_to(free.with_max_x(context.screen_rect().right()))
        .fade_in(false);
    area.fixed_pos(canvas.center_top() + vec2(0.0, 3.0)).show(context, |ui| {
        Frame::popup(ui.style()).inner_margin(2).shadow(egui::Shadow::NONE).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                ui.visuals_mut().widgets.inactive.weak_bg_fill = egui::Color32::TRANSPARENT;
                if session.selection_fails_to_attract()
                    && ui.button(format!("{}  {}", icon::PUSH_PIN, tr!(pin_instead))).clicked()
                {
                    requests.push(Request::Pin);
                }
                let mut offer = |sign: &str, name: &str, command| {
                    requests.on_click(ui.add(Button::new(format!("{sign}  {name}"))), command);
                };
                if !shows_side_panel {
                    offer(icon::SLIDERS_HORIZONTAL, tr!(edit), Command::SidePanel);
                }
                if !session.selection().bodies().is_empty() {
                    let mut bodies =
                        session.selection().bodies().iter().filter_map(|&id| session.world().body(id));
                    match session.selection_is_fixed() {
                        true if bodies.all(|body| body.shape().as_track().is_some()) => {}
                        true => offer(icon::LOCK_SIMPLE_OPEN, tr!(free), Command::FixOrFree),
                        false => offer(icon::LOCK_SIMPLE, tr!(fix_in_place), Command::FixOrFree),
                    }
                    offer(icon::COPY, tr!(duplicate), Command::Duplicate);
                }
                offer(icon::TRASH, tr!(delete), Command::Delete);
            });
        });
    });
}
