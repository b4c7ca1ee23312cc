//! The free-body diagram, large, with a table of its forces, their sum and m·a.

use crate::scene::view::{BodyRef, Pivot};
use egui::{Align2, Color32, FontId, Rect, RichText, ScrollArea, Sense, Shape, Stroke, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use glam::DVec2;

use super::force_arrows::{self, Figure};
use crate::app::camera::Camera;
use crate::app::draw::{self, arrow};
use crate::app::instruments::widgets::{self, Tags};
use crate::app::requests::{Request, Requests};
use crate::app::theme::{self, Palette};
use crate::geometry::BoundingBox;
use crate::lab::instruments::free_body::{FreeBody, Term};
use crate::lab::{Edit, Session, body_name};
use crate::number;
use crate::scene::view::{MAX_CURVES, MAX_PLOTS, Overlay, Panel, Plot, Probe, Quantity};
use crate::words::tr;

/// In points.
const TABLE_WIDTH: f32 = 470.0;
const COLUMN_WIDTH: f32 = 58.0;
const ROW_HEIGHT: f32 = 19.0;
/// The body is drawn alone, or with at most this many others of its system.
const MOST_DRAWN: usize = 200;

pub fn show(ui: &mut Ui, session: &Session, requests: &mut Requests) {
    let diagrams = session.free_bodies();
    let Some(diagram) = diagrams.first() else {
        return widgets::placeholder(ui, tr!(no_free_body));
    };
    ui.horizontal(|ui| heading(ui, session, &diagrams, requests));
    let room = ui.available_rect_before_wrap();
    let (picture, list) = if widgets::is_upright(room) {
        // Room for a few more rows than there are, so that the picture keeps still as forces come and go.
        let rows = (diagram.terms.len() + 4).next_multiple_of(4) as f32;
        widgets::split_below(room, (room.height() - ROW_HEIGHT * rows - 16.0).max(0.45 * room.height()))
    } else {
        widgets::split(
            room,
            (room.width() - TABLE_WIDTH - 12.0)
                .clamp(0.3 * room.width(), 2.6 * room.height().max(room.width() / 8.0)),
        )
    };
    draw(&widgets::part(ui, picture), picture, session, diagram, requests);
    let list = list.with_max_x(list.right().min(list.left() + TABLE_WIDTH + 60.0));
    ScrollArea::vertical().id_salt("forces").show(&mut widgets::part(ui, list), |ui| {
        let chosen = match force_arrows::pivot(session, diagram) {
            Some(about) => torque_table(ui, session, diagram, about),
            None => table(ui, session, diagram),
        };
        if let Some(quantity) = chosen {
            plot(session, diagram, quantity, requests);
        }
    });
}

fn heading(ui: &mut Ui, session: &Session, diagrams: &[FreeBody], requests: &mut Requests) {
    let choices = [
        (None, tr!(along_the_axes), tr!(along_the_axes)),
        (Some(Overlay::SlopeAxes), tr!(along_the_slope), tr!(along_the_slope_hint)),
        (Some(Overlay::Torques), tr!(torques), tr!(torques_hint)),
    ];
    let chosen = [Overlay::Torques, Overlay::SlopeAxes]
        .into_iter()
        .find(|overlay| session.view().overlays.contains(overlay));
    for (choice, name, hint) in choices {
        if ui.selectable_label(chosen == choice, name).on_hover_text(hint).clicked() {
            requests.view(move |view| {
                view.overlays.retain(|overlay| !matches!(overlay, Overlay::SlopeAxes | Overlay::Torques));
                view.overlays.extend(choice);
            });
        }
    }
    ui.separator();
    for (place, diagram) in diagrams.iter().enumerate() {
        let name = match diagram.bodies[..] {
            [id] => body_name(session.world(), id),
            ref bodies => tr!(system_of_bodies, count = bodies.len()),
        };
        if place == 0 {
            ui.add(egui::Label::new(RichText::new(name).strong()).truncate());
        } else if ui.button(name).clicked() {
            requests.push(Request::Select(diagram.bodies.clone(), Vec::new()));
        }
    }
}

fn draw(ui: &Ui, area: Rect, session: &Session, diagram: &FreeBody, requests: &mut Requests) {
    let (painter, palette, world) = (ui.painter_at(area), Palette::of(ui.ctx()), session.world());
    painter.rect_filled(area, 6.0, palette.room);
    let longest = (0.5 * area.height() - 24.0).min(0.5 * area.width() - 110.0).max(20.0);
    let about = force_arrows::pivot(session, diagram);
    // With torques the body needs room of its own, since the arrows start all over it.
    let (body_size, longest) =
        if about.is_some() { (0.7 * longest, 0.5 * longest) } else { (0.55 * longest, longest) };
    let (mut camera, half) = (Camera::default(), DVec2::splat(diagram.reach));
    camera.set_viewport(area);
    camera.fit(
        BoundingBox::new(diagram.centre - half, diagram.centre + half),
        (0.5 * area.size().min_elem() - body_size).max(0.0),
    );
    let torques = about.map(|about| (about, 1.0 / camera.metres(1.0)));
    let figure = Figure {
        centre: area.center(),
        scale: Figure::scale_for(std::slice::from_ref(diagram), longest),
        torques,
    };
    if about.is_some() {
        choose_pivot(ui, &camera, session, diagram, requests);
    }
    let axis = force_arrows::slope(session, diagram).unwrap_or(DVec2::X);
    for way in [axis, axis.perp()].into_iter().filter(|_| about.is_none()) {
        let half = (longest + 14.0) * figure.vector(way).normalized();
        let line = [figure.centre - half, figure.centre + half];
        painter.extend(Shape::dashed_line(&line, (1.0, palette.border), 4.0, 4.0));
    }

    let bodies = diagram.bodies.iter().filter_map(|&id| Some((id, world.body(id)?)));
    for (id, body) in bodies.take(MOST_DRAWN) {
        let colour = palette.body(id, body);
        painter.add(draw::fill(body.shape(), body.pose(), &camera, colour.gamma_multiply(0.22)));
        painter.add(draw::outline(
            body.shape(),
            body.pose(),
            &camera,
            Stroke::new(1.2_f32, colour.gamma_multiply(0.7)),
        ));
    }

    let mut tags = Tags::default();
    figure.draw(&painter, diagram, Some(axis), &mut tags);
    // The sum stands apart, so that it is not taken for one more force.
    let sum = figure.vector(diagram.sum());
    if sum.length() >= 2.0 && about.is_none() {
        let sum = sum * (2.0 * longest / sum.length()).min(1.0);
        let middle = area.right_bottom() - 0.5 * sum.abs() - Vec2::splat(16.0);
        arrow::plain(&painter, middle - 0.5 * sum, sum, 4.5, palette.text);
        let away = if sum.x.abs() > sum.y.abs() { Vec2::UP } else { Vec2::LEFT };
        let text = tr!(sum_of, sum = diagram.figure(diagram.sum().length()));
        tags.add(&painter, middle + (8.0 + 0.5 * sum.abs().min_elem()) * away, away, text, palette.text);
    }
    tags.draw(&painter);
}

/// A click on the picture moves the pivot there, or to a point nearby at which a force acts.
fn choose_pivot(ui: &Ui, camera: &Camera, session: &Session, diagram: &FreeBody, requests: &mut Requests) {
    let response = ui
        .interact(camera.viewport(), ui.id().with("pivot"), Sense::click())
        .on_hover_cursor(egui::CursorIcon::Crosshair);
    let Some(at) =
        response.interact_pointer_pos().filter(|_| response.clicked()).map(|at| camera.to_world(at))
    else {
        return;
    };
    let points = diagram.terms.iter().map(|term| term.point).chain([diagram.centre]);
    let nearest = points.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
    let at = nearest.filter(|point| camera.points(point.distance(at)) < 14.0).unwrap_or(at);
    let (id, is_centre) = (diagram.bodies[0], at == diagram.centre);
    let pivot = session
        .world()
        .body(id)
        .filter(|_| !is_centre)
        .map(|body| Pivot { body: BodyRef::Id(id), at: body.pose().to_local(at).into() });
    requests.view(|view| view.pivot = pivot);
}

/// As [`table`], for the torques about a point.
fn torque_table(ui: &mut Ui, session: &Session, diagram: &FreeBody, about: DVec2) -> Option<Quantity> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (palette, is_about_centre) = (Palette::of(ui.ctx()), about == diagram.centre);
    let row = |swatch, name, remark: &str, cells| Row {
        swatch,
        name,
        remark: remark.to_owned(),
        cells,
        can_be_plotted: false,
    };
    let only_torque = |torque: f64| [String::new(), String::new(), diagram.torque_figure(torque)];
    let remark = if is_about_centre { tr!(about_the_centre) } else { tr!(about_the_pivot) };
    row(None, tr!(force), remark, ["N", tr!(lever_arm), "N·m"].map(str::to_owned)).show(ui);
    for term in &diagram.terms {
        let swatch = Some(force_arrows::colour(palette, term.kind));
        if term.force != DVec2::ZERO {
            let arm = number::nearest_multiple(
                term.foot(about).distance(about),
                1e-3 * number::power_of_ten_below(diagram.reach),
            );
            let cells = [
                diagram.figure(term.force.length()),
                number::short(arm),
                diagram.torque_figure(term.torque(about) - term.couple),
            ];
            row(swatch, term.name, &term.source, cells).show(ui);
        }
        if diagram.torque_figure(term.couple) != "0" {
            row(swatch, term.name, tr!(couple), only_torque(term.couple)).show(ui);
        }
    }
    ui.add(egui::Separator::default().spacing(5.0));
    let (sum, inertial) = diagram.torques(about);
    let can_be_plotted = is_about_centre && session.student().is_none() && diagram.bodies.len() == 1;
    let is_chosen = Row { can_be_plotted, ..row(None, tr!(sum), "", only_torque(sum)) }.show(ui);
    if let Some(inertial) = inertial {
        row(None, if is_about_centre { "I·α" } else { "I·α + r × m·a" }, "", only_torque(inertial)).show(ui);
    }
    is_chosen.then_some(Quantity::NetTorque)
}

/// One line of the table.
struct Row<'a> {
    swatch: Option<Color32>,
    name: &'a str,
    remark: String,
    cells: [String; 3],
    can_be_plotted: bool,
}

/// Returns what is to be plotted.
fn table(ui: &mut Ui, session: &Session, diagram: &FreeBody) -> Option<Quantity> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (palette, slope) = (Palette::of(ui.ctx()), force_arrows::slope(session, diagram));
    let axis = slope.unwrap_or(DVec2::X);
    let cells =
        |force: DVec2| [force.length(), axis.dot(force), axis.perp_dot(force)].map(|it| diagram.figure(it));
    let can_be_plotted = session.student().is_none() && diagram.bodies.len() == 1;
    let (remark, titles) = match slope {
        Some(slope) => {
            let degrees = number::nearest_multiple(slope.to_angle().to_degrees(), 0.1);
            (
                tr!(newtons_on_slope, degrees = number::short(degrees)),
                [tr!(force_size), tr!(force_along), tr!(force_across)],
            )
        }
        None => (tr!(in_newtons).to_owned(), [tr!(force_size), "x", "y"]),
    };
    Row { swatch: None, name: tr!(force), remark, cells: titles.map(str::to_owned), can_be_plotted: false }
        .show(ui);
    let mut chosen = None;
    for term in diagram.terms.iter().filter(|term| term.force != DVec2::ZERO) {
        let (swatch, remark) = (Some(force_arrows::colour(palette, term.kind)), remark_on(term, diagram));
        if (Row { swatch, name: term.name, remark, cells: cells(term.force), can_be_plotted }).show(ui) {
            chosen = Some(term.quantity);
        }
    }
    ui.add(egui::Separator::default().spacing(5.0));
    if (Row {
        swatch: None,
        name: tr!(sum),
        remark: String::new(),
        cells: cells(diagram.sum()),
        can_be_plotted,
    })
    .show(ui)
    {
        chosen = Some(Quantity::NetForce);
    }
    let acceleration = number::nearest_multiple(
        diagram.acceleration.length(),
        number::power_of_ten_below(diagram.grain / diagram.mass),
    );
    let remark = format!("{} kg × {} m/s²", number::short(diagram.mass), number::short(acceleration));
    Row {
        swatch: None,
        name: "m·a",
        remark,
        cells: cells(diagram.mass * diagram.acceleration),
        can_be_plotted: false,
    }
    .show(ui);
    chosen
}

fn remark_on(term: &Term, diagram: &FreeBody) -> String {
    match term.limit.filter(|&limit| limit > 0.0) {
        Some(limit) => {
            tr!(
                share_of_limit,
                percent = (100.0 * term.force.length() / limit).round(),
                limit = diagram.figure(limit)
            )
        }
        None => term.source.clone(),
    }
}

impl Row<'_> {
    /// Returns whether its plot was asked for.
    fn show(self, ui: &mut Ui) -> bool {
        let (line, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        let (palette, numbers_end) = (Palette::of(ui.ctx()), line.right() - 30.0);
        let font =
            if self.swatch.is_some() { FontId::proportional(12.5) } else { theme::bold(ui.style(), 12.5) };
        let words = ui.painter_at(line.with_max_x(numbers_end - 3.0 * COLUMN_WIDTH + 12.0));
        if let Some(swatch) = self.swatch {
            words.rect_filled(
                Align2::LEFT_CENTER.anchor_size(line.left_center(), vec2(9.0, 9.0)),
                2.0,
                swatch,
            );
        }
        let name = words.text(
            line.left_center() + vec2(14.0, 0.0),
            Align2::LEFT_CENTER,
            self.name,
            font.clone(),
            palette.text,
        );
        let beside = name.right_center() + vec2(7.0, 0.0);
        words.text(beside, Align2::LEFT_CENTER, self.remark, FontId::proportional(11.0), palette.weak_text);
        for (before_end, cell) in [2.0, 1.0, 0.0].into_iter().zip(self.cells) {
            let ink = if cell == "0" { palette.weak_text } else { palette.text };
            let at = egui::pos2(numbers_end - before_end * COLUMN_WIDTH, line.center().y);
            ui.painter().text(at, Align2::RIGHT_CENTER, cell, font.clone(), ink);
        }
        let corner = &mut widgets::part(ui, line.with_min_x(numbers_end + 8.0));
        corner.spacing_mut().interact_size.y = ROW_HEIGHT;
        self.can_be_plotted
            && widgets::bare_button(
                corner,
                icon::CHART_LINE,
                &tr!(plot_force, force = self.name.to_lowercase()),
            )
    }
}

/// Adds a curve to the plot of forces against time, or starts one, and opens the plots.
fn plot(session: &Session, diagram: &FreeBody, quantity: Quantity, requests: &mut Requests) {
    let (probe, mut plots) = (Probe::of_body(diagram.bodies[0], quantity), session.view().plots.clone());
    let suits = |plot: &Plot| {
        plot.x == Probe::default()
            && plot.y.len() < MAX_CURVES
            && plot.y.iter().all(|it| {
                it.quantity.is_force()
                    && (it.quantity == Quantity::NetTorque) == (quantity == Quantity::NetTorque)
            })
    };
    match plots.iter().position(suits) {
        _ if plots.iter().any(|plot| plot.y.contains(&probe)) => {}
        Some(place) => plots[place].y.push(probe),
        None if plots.len() < MAX_PLOTS => plots.push(Plot { x: Probe::default(), y: vec![probe] }),
        None => {}
    }
    requests.edit(Some(Edit::Plots(plots)));
    requests.view(|view| view.panel = Some(Panel::Plots));
}
