//! Short messages that go by themselves. Any panel can post one.
//!
//! They are painted at the top of the canvas, away from the floor, and are no widgets: clicks pass through.

use egui::text::LayoutJob;
use egui::{Align2, Context, FontId, Id, LayerId, Order, Rect, StrokeKind, Vec2, vec2};
use egui_phosphor::regular as icon;

use super::notice::{Notice, Severity};
use crate::app::theme::Palette;

const MOST: usize = 3;
/// How long a message stays, in s, and how much longer for each of its characters.
const STAY: f64 = 2.5;
const STAY_PER_CHARACTER: f64 = 0.06;
/// In points: the room left above for the selection's buttons, the widest text, and a card's margin.
const HEADROOM: f32 = 44.0;
const WIDEST: f32 = 560.0;
const MARGIN: Vec2 = vec2(12.0, 7.0);
const SIGN_SIZE: f32 = 17.0;

#[derive(Clone)]
struct Toast {
    notice: Notice,
    /// On egui's clock, in s.
    until: f64,
}

/// Says why, if something failed.
pub fn report<T>(context: &Context, outcome: Result<T, impl Into<Notice>>) {
    if let Err(cause) = outcome {
        post(context, cause.into());
    }
}

pub fn post(context: &Context, notice: Notice) {
    let stay = STAY + STAY_PER_CHARACTER * notice.to_string().len().min(300) as f64;
    let stay = if notice.severity() == Severity::Error { 1.5 * stay } else { stay };
    let until = context.input(|input| input.time) + stay;
    with_toasts(context, |toasts| {
        toasts.retain(|toast| toast.notice != notice);
        toasts.push(Toast { notice, until });
        toasts.drain(..toasts.len().saturating_sub(MOST));
    });
}

fn with_toasts<R>(context: &Context, action: impl FnOnce(&mut Vec<Toast>) -> R) -> R {
    context.data_mut(|data| action(data.get_temp_mut_or_default(Id::new("toasts"))))
}

/// Shows the messages, the newest first, and then the `warnings` about the run, as far as the upper half
/// of `canvas` has room.
pub fn show(context: &Context, canvas: Rect, warnings: Vec<Notice>) {
    let (now, palette) = (context.input(|input| input.time), Palette::of(context));
    let toasts = with_toasts(context, |toasts| {
        toasts.retain(|toast| toast.until > now);
        toasts.clone()
    });
    let notices = toasts.into_iter().rev().map(|toast| toast.notice).chain(warnings);

    let painter = context.layer_painter(LayerId::new(Order::Foreground, Id::new("toasts")));
    let (mut top, indent) = (canvas.center_top() + vec2(0.0, HEADROOM), vec2(SIGN_SIZE + 7.0, 0.0));
    for (place, notice) in notices.enumerate() {
        let (sign, colour) = match notice.severity() {
            Severity::Info => (icon::INFO, palette.accent),
            Severity::Warning => (icon::WARNING, palette.warning),
            Severity::Error => (icon::WARNING_CIRCLE, palette.error),
        };
        let width = (canvas.width() - 80.0).clamp(120.0, WIDEST);
        let mut job = LayoutJob::simple(notice.to_string(), FontId::proportional(13.0), palette.text, width);
        job.wrap.max_rows = 5;
        let text = painter.layout_job(job);
        let card = Align2::CENTER_TOP.anchor_size(top, text.size() + indent + 2.0 * MARGIN);
        if place > 0 && card.bottom() > canvas.center().y {
            break;
        }
        painter.add(context.style().visuals.popup_shadow.as_shape(card, 8));
        painter.rect(card, 8.0, palette.card, (1.0, palette.border), StrokeKind::Inside);
        let sign_at = card.left_center() + vec2(MARGIN.x, 0.0);
        painter.text(sign_at, Align2::LEFT_CENTER, sign, FontId::proportional(SIGN_SIZE), colour);
        painter.galley(card.min + MARGIN + indent, text, palette.text);
        top.y = card.bottom() + 5.0;
    }
}
