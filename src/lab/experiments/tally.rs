//! Takes a [`Gauge`]'s measure of a run as it goes, in constant memory.

use crate::lab::instruments::probe::Reading;
use crate::number::{self, ROUNDING};
use crate::scene::naming::{Gauge, Statistic};

#[derive(Clone, Copy, Debug)]
struct Sample {
    /// In s.
    time: f64,
    value: f64,
}

#[derive(Clone, Debug)]
pub struct Tally {
    gauge: Gauge,
    /// In s.
    began: f64,
    last: Option<Sample>,
    before_last: Option<Sample>,
    least: f64,
    most: f64,
    /// Over time, by the trapezoidal rule.
    integral: f64,
    peaks: u64,
    /// When the first and the last of them were, in s.
    peak_times: [f64; 2],
    /// The size beside which its value is mere rounding.
    scale: f64,
}

impl Tally {
    pub fn new(gauge: Gauge) -> Self {
        Self {
            gauge,
            began: 0.0,
            last: None,
            before_last: None,
            least: f64::NAN,
            most: f64::NAN,
            integral: 0.0,
            peaks: 0,
            peak_times: [0.0; 2],
            scale: 0.0,
        }
    }

    pub fn gauge(&self) -> &Gauge {
        &self.gauge
    }

    /// Takes in one moment. Moments must come in their order.
    pub fn observe(&mut self, reading: &Reading<'_>) {
        let new = Sample { time: reading.world.time(), value: reading.value(&self.gauge.probe) };
        (self.least, self.most) = (self.least.min(new.value), self.most.max(new.value));
        match self.last {
            Some(last) => self.integral += 0.5 * (last.value + new.value) * (new.time - last.time),
            None => self.began = new.time,
        }
        // The first step mends links that do not fit, and that jump is no peak.
        let before_last = self.before_last.filter(|sample| sample.time > self.began);
        if let Some(time) = before_last.zip(self.last).and_then(|(first, last)| peak_time([first, last, new]))
        {
            self.peak_times = [if self.peaks == 0 { time } else { self.peak_times[0] }, time];
            self.peaks += 1;
        }
        (self.before_last, self.last) = (self.last, Some(new));
        self.scale = match self.gauge.statistic {
            None => reading.scale(&self.gauge.probe),
            Some(Statistic::Period) => 0.0,
            Some(_) => self.scale.max(reading.scale(&self.gauge.probe)),
        };
    }

    /// As [`Self::value`], with 0 for mere rounding.
    pub fn shown(&self) -> f64 {
        number::beside(self.value(), self.scale)
    }

    /// In the gauge's unit; NaN where there is none, as for a period before the second peak.
    pub fn value(&self) -> f64 {
        let Some(last) = self.last else { return f64::NAN };
        match self.gauge.statistic {
            Some(Statistic::Max) => self.most,
            Some(Statistic::Min) => self.least,
            Some(Statistic::Mean) if last.time > self.began => self.integral / (last.time - self.began),
            Some(Statistic::Period) if self.peaks < 2 => f64::NAN,
            Some(Statistic::Period) => (self.peak_times[1] - self.peak_times[0]) / (self.peaks - 1) as f64,
            Some(Statistic::Mean) | None => last.value,
        }
    }
}

/// If the middle sample is a peak, and no mere rounding, when the parabola through the three has its top.
fn peak_time([a, b, c]: [Sample; 3]) -> Option<f64> {
    let is_peak = a.value < b.value && b.value >= c.value && a.time < b.time && b.time < c.time;
    if !is_peak || 2.0 * b.value - a.value - c.value < ROUNDING * b.value.abs() {
        return None;
    }
    // The slope is linear in time, and these are its values at the two midpoints.
    let (rise, fall) = ((b.value - a.value) / (b.time - a.time), (c.value - b.value) / (c.time - b.time));
    Some(0.5 * (a.time + b.time) + 0.5 * (c.time - a.time) * rise / (rise - fall))
}
