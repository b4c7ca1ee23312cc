//! The colours of bodies that have none of their own.

/// After Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
pub const COLOURS: [[u8; 3]; 7] = [
    [0x56, 0xb4, 0xe9],
    [0xe6, 0x9f, 0x00],
    [0x00, 0x9e, 0x73],
    [0xcc, 0x79, 0xa7],
    [0xf0, 0xe4, 0x42],
    [0x00, 0x72, 0xb2],
    [0xd5, 0x5e, 0x00],
];

/// The colour for the number of a body's id. In a scene that was just read, that is its place.
#[inline]
pub fn default_colour(number: usize) -> [u8; 3] {
    COLOURS[number % COLOURS.len()]
}
