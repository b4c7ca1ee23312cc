//! The multiples of SI units in which very large and very small values are shown and typed.

use crate::number;
use crate::words::tr;

/// In s. The year is the Julian one.
pub const DAY: f64 = 86_400.0;
pub const YEAR: f64 = 365.25 * DAY;
/// The astronomical unit, in m.
pub const AU: f64 = 149_597_870_700.0;

/// What may be typed before any unit, with its power of ten.
#[rustfmt::skip]
const PREFIXES: [(&str, i32); 15] = [
    ("y", -24), ("z", -21), ("a", -18), ("f", -15), ("p", -12), ("n", -9), ("µ", -6), ("μ", -6), ("u", -6),
    ("m", -3), ("c", -2), ("k", 3), ("M", 6), ("G", 9), ("T", 12),
];

/// A symbol, its size, and the least value that is shown in it. Both are in SI.
type Rung = (&'static str, f64, f64);

const fn from_one(symbol: &'static str, size: f64) -> Rung {
    (symbol, size, size)
}

/// In rising order. Each unit keeps the values of everyday scenes for itself.
#[rustfmt::skip]
const LADDERS: [(&str, &[Rung]); 3] = [
    ("m", &[
        from_one("am", 1e-18), from_one("fm", 1e-15), from_one("pm", 1e-12), from_one("nm", 1e-9),
        from_one("µm", 1e-6), ("m", 1.0, 1e-3), ("km", 1e3, 1e4), ("au", AU, 0.01 * AU),
    ]),
    ("s", &[
        from_one("ys", 1e-24), from_one("zs", 1e-21), from_one("as", 1e-18), from_one("fs", 1e-15),
        from_one("ps", 1e-12), from_one("ns", 1e-9), from_one("µs", 1e-6), ("s", 1.0, 1e-3),
        ("min", 60.0, 1e3), ("h", 3600.0, 7200.0), ("d", DAY, 2.0 * DAY), ("yr", YEAR, 2.0 * YEAR),
    ]),
    ("m/s", &[("km/s", 1e3, 1e4)]),
];

fn ladder(si: &str) -> &'static [Rung] {
    LADDERS.iter().find(|ladder| ladder.0 == si).map_or(&[], |ladder| ladder.1)
}

fn translated(symbol: &'static str) -> &'static str {
    match symbol {
        "d" => tr!(unit_days),
        "yr" => tr!(unit_years),
        "au" => tr!(unit_au),
        _ => symbol,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Multiple {
    pub symbol: &'static str,
    /// In SI.
    pub size: f64,
}

impl Multiple {
    pub fn plain(si: &'static str) -> Self {
        Self { symbol: si, size: 1.0 }
    }

    /// The one for values about as large as `value`, which is in the unit `si`.
    pub fn suiting(value: f64, si: &'static str) -> Self {
        let rung = ladder(si).iter().rfind(|rung| value.is_finite() && rung.2 <= value.abs());
        rung.map_or(Self::plain(si), |&(symbol, size, _)| Self { symbol: translated(symbol), size })
    }

    /// The size of what has been typed for a multiple of the unit `si`.
    pub fn size_of(symbol: &str, si: &str) -> Option<f64> {
        let is_named = |&&(name, ..): &&Rung| {
            name == symbol
                || name == "au" && symbol == "AU"
                || name != translated(name)
                    && translated(name).trim_end_matches('s') == symbol.trim_end_matches('s')
        };
        let prefixed = || {
            let prefix = symbol.strip_suffix(si).filter(|_| !si.is_empty())?;
            PREFIXES.iter().find(|known| known.0 == prefix).map(|known| 10_f64.powi(known.1))
        };
        ladder(si).iter().find(is_named).map(|rung| rung.1).or_else(prefixed)
    }

    /// A value in SI as a number of these, without the symbol.
    pub fn figure(self, value: f64) -> String {
        number::short(value / self.size)
    }

    /// Such as `27.3 days` or `45°`.
    pub fn text(self, value: f64) -> String {
        let gap = if matches!(self.symbol, "" | "°") { "" } else { " " };
        format!("{}{gap}{}", self.figure(value), self.symbol)
    }

    /// As [`Self::figure`], with the decimals that tell apart two values `grain` apart in SI.
    pub fn to_grain(self, value: f64, grain: f64) -> String {
        number::to_step(value / self.size, number::power_of_ten_below(1.001 * grain / self.size))
    }
}

/// A value in the unit `si`, written in the multiple that suits it.
pub fn amount(value: f64, si: &'static str) -> String {
    Multiple::suiting(value, si).text(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_leaves_its_si_unit_only_beyond_everyday_sizes() {
        let lengths = [0.0, 4.55e-14, -0.002, 9000.0, 3.844e8, 35.1 * AU, f64::INFINITY];
        assert_eq!(
            lengths.map(|length| amount(length, "m")),
            ["0 m", "45.5 fm", "−0.002 m", "9000 m", "384400 km", "35.1 au", "∞ m"]
        );
        let times = [1e-20, 600.0, 5400.0, 86_164.0, 27.3 * DAY, 75.0 * YEAR];
        assert_eq!(
            times.map(|time| amount(time, "s")),
            ["10 zs", "600 s", "90 min", "23.93 h", "27.3 days", "75 years"]
        );
    }
}
