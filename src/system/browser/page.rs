//! Messages to and from the page, through `web/worker.js`. Each is JSON, with any bytes beside it.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[link(wasm_import_module = "carom")]
unsafe extern "C" {
    fn post_message(json: *const u8, json_length: usize, bytes: *const u8, bytes_length: usize);
    /// The length of the next message's JSON, or 0 if there is none.
    safe fn next_json_length() -> usize;
    safe fn next_bytes_length() -> usize;
    fn take_message(json: *mut u8, bytes: *mut u8);
}

pub fn post(message: &impl Serialize, bytes: &[u8]) {
    let json = serde_json::to_vec(message).expect("messages are plain data");
    // SAFETY: the worker only copies from the two slices.
    unsafe { post_message(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) }
}

/// The oldest message that waits. One that is no `T` is dropped.
pub fn receive<T: DeserializeOwned>() -> Option<(T, Vec<u8>)> {
    while next_json_length() > 0 {
        let (mut json, mut bytes) = (vec![0; next_json_length()], vec![0; next_bytes_length()]);
        // SAFETY: the worker writes as many bytes as it has just announced.
        unsafe { take_message(json.as_mut_ptr(), bytes.as_mut_ptr()) };
        if let Ok(message) = serde_json::from_slice(&json) {
            return Some((message, bytes));
        }
    }
    None
}
