//! The Ruler. Its ends catch on bodies as those of links do, and then travel with them.

use egui::{Shape, Stroke};
use glam::DVec2;

use super::gesture::{Gesture, Then};
use super::links::linking;
use super::stage::{Pen, Stage, length_and_angle};
use crate::app::chrome::notice::Notice;
use crate::lab::scales::multiple::Multiple;
use crate::number;
use crate::physics::End;

/// Of the arc that shows the angle, in points.
const ARC_RADIUS: f32 = 36.0;

pub struct Measuring {
    ends: [End; 2],
}

impl Measuring {
    pub fn new(stage: &Stage) -> Self {
        Self { ends: [linking::anchor(stage, None); 2] }
    }
}

impl Gesture for Measuring {
    fn hold(&mut self, stage: &mut Stage) -> Result<(), Notice> {
        self.ends[1] = linking::far_anchor(stage, self.ends[0], None);
        Ok(())
    }

    fn release(&mut self, stage: &mut Stage) -> Result<Then, Notice> {
        Ok(if stage.pointer.has_moved { Then::Linger } else { Then::Done })
    }

    fn preview(&self, stage: &Stage, pen: &Pen) {
        let [Some(start), Some(end)] = self.ends.map(|end| stage.canvas_view().end(end)) else { return };
        let (line, ink) = (end - start, pen.palette.warning);
        let corner = DVec2::new(end.x, start.y);
        let radius = pen.camera.metres(ARC_RADIUS).min(0.6 * line.length());
        pen.dashes(start, corner, ink);
        pen.dashes(corner, end, ink);
        pen.dashes(start, start + DVec2::X * 1.3 * radius, ink);
        let on_arc = |step: u8| start + radius * DVec2::from_angle(line.to_angle() * f64::from(step) / 24.0);
        let mut arc: Vec<_> = (0..=24).map(|step| pen.camera.to_screen(on_arc(step))).collect();
        // egui finds no direction between points that coincide.
        arc.dedup();
        pen.painter.add(Shape::line(arc, Stroke::new(1.5_f32, ink)));
        pen.line(start, end, ink);
        [start, end].into_iter().for_each(|at| pen.knob(at, false));
        let [across, up] = line.to_array().map(|part| Multiple::suiting(line.length(), "m").text(part));
        pen.label(
            pen.camera.to_screen(end),
            format!("{}\nΔx {across}{} Δy {up}", length_and_angle(line, "m"), number::separator()),
        );
    }
}
