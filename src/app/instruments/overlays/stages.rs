//! A card that says what each stage of the step costs.

use egui::{Align2, FontId, Painter, Rect, StrokeKind, vec2};

use crate::app::draw::CanvasView;
use crate::app::theme;
use crate::number;
use crate::words::tr;

/// The weight of the newest step in each running mean.
const SMOOTHING: f64 = 0.1;
/// In points.
const WIDTH: f32 = 230.0;
const LINE_HEIGHT: f32 = 18.0;

#[derive(Default)]
pub struct StageTimes {
    /// Each stage's name, and its running mean in ms.
    means: Vec<(&'static str, f64)>,
    last_step: u64,
}

impl StageTimes {
    pub fn show(&mut self, painter: &Painter, canvas_view: CanvasView) {
        self.take_sample(canvas_view);
        let (palette, world) = (canvas_view.palette, canvas_view.session.world());
        let total: f64 = self.means.iter().map(|(_, mean)| mean).sum();
        let size = vec2(WIDTH, LINE_HEIGHT * (self.means.len() + 2) as f32);
        let card = Align2::RIGHT_TOP
            .anchor_size(canvas_view.camera.viewport().right_top() + vec2(-22.0, 20.0), size);
        painter.rect(card.expand(8.0), 8.0, palette.card, (1.0, palette.border), StrokeKind::Inside);
        let mut line = Rect::from_min_size(card.min, vec2(WIDTH, LINE_HEIGHT));
        let mut write = |name: &str, value: String, share: f64, font: FontId| {
            let bar = line.shrink2(vec2(0.0, 1.5)).with_max_x(line.left() + WIDTH * share as f32);
            painter.rect_filled(bar, 2.0, palette.accent.gamma_multiply(0.3));
            painter.text(
                line.left_center() + vec2(3.0, 0.0),
                Align2::LEFT_CENTER,
                name,
                font.clone(),
                palette.text,
            );
            painter.text(line.right_center(), Align2::RIGHT_CENTER, value, font, palette.text);
            line = line.translate(vec2(0.0, LINE_HEIGHT));
        };
        write(
            tr!(one_step),
            format!("{} ms", number::to_step(total, 0.001)),
            0.0,
            theme::bold(&painter.ctx().style(), 12.5),
        );
        for &(name, mean) in &self.means {
            write(
                &tr!(stage_name, key = name.replace(' ', "_"), name),
                format!("{} ms", number::to_step(mean, 0.001)),
                mean / total.max(f64::MIN_POSITIVE),
                FontId::proportional(12.0),
            );
        }
        let asleep = tr!(some_of_all, some = world.sleeping_count(), all = world.bodies().len());
        write(tr!(bodies_asleep), asleep, 0.0, FontId::proportional(12.0));
    }

    fn take_sample(&mut self, canvas_view: CanvasView) {
        let step = canvas_view.session.present_step();
        if std::mem::replace(&mut self.last_step, step) == step {
            return;
        }
        for stage in canvas_view.session.world().stage_times() {
            let milliseconds = 1e3 * stage.time.as_secs_f64();
            match self.means.iter_mut().find(|(name, _)| *name == stage.name) {
                Some((_, mean)) => *mean += SMOOTHING * (milliseconds - *mean),
                None => self.means.push((stage.name, milliseconds)),
            }
        }
    }
}
