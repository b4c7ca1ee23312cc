//! The fuzz target, from bytes to a world that takes ten steps. `scripts/fuzz` runs it.

#![no_main]

#[path = "../tests/library/any_bytes.rs"]
mod any_bytes;

use fastrand::Rng;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

/// Values at and around the limits of the format.
const EXTREMES: [&str; 18] = [
    "0", "-0", "1", "-1", "0.5", "2", "1e-6", "1e-9", "1e-300", "5e-324", "1e3", "1e5", "1e6", "1e9", "-1e9",
    "1e12", "1.7e308", "inf",
];

fuzz_target!(|bytes: &[u8]| any_bytes::from_bytes_to_ten_steps(bytes));

// Nearly every change of bytes breaks the syntax. Swapping a number gets past it to the engine.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let random = &mut Rng::with_seed(seed.into());
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || b"-.e".contains(byte);
    let starts_number =
        |at: &usize| b" (".contains(&data[at - 1]) && data[*at] != b'e' && is_numeric(&data[*at]);
    let starts: Vec<usize> = (1..size).filter(starts_number).collect();
    let Some(start) = random.choice(starts).filter(|_| random.bool()) else {
        return fuzzer_mutate(data, size, max_size);
    };
    let end = start + data[start..size].iter().take_while(|byte| is_numeric(byte)).count();
    let changed =
        [&data[..start], EXTREMES[random.usize(..EXTREMES.len())].as_bytes(), &data[end..size]].concat();
    let length = changed.len().min(max_size).min(data.len());
    data[..length].copy_from_slice(&changed[..length]);
    length
});
