//! Work in chunks, on several threads where that pays.
//!
//! Chunks are cut by the size of the work alone and their results are joined in order, so the number
//! of threads changes no bit.

use rayon::prelude::*;

/// The items in a chunk: enough to hide the cost of handing it to a thread.
pub const CHUNK: usize = 1024;

/// Whether this many items are worth spreading over threads.
pub fn pays(items: usize) -> bool {
    items >= 4 * CHUNK && rayon::current_num_threads() > 1
}

/// Calls `work` with the index of each item, and the item.
pub fn each<T: Send>(items: &mut [T], spread: bool, work: impl Fn(usize, &mut T) + Sync) {
    if spread {
        items.par_iter_mut().enumerate().for_each(|(index, item)| work(index, item));
    } else {
        items.iter_mut().enumerate().for_each(|(index, item)| work(index, item));
    }
}

/// Calls `work` with the index of each chunk's first item, the chunk, and an output of its own.
/// Returns the outputs, whose buffers `outputs` keeps from call to call.
pub fn chunks<'a, T: Send, O: Send + Default>(
    items: &mut [T],
    outputs: &'a mut Vec<O>,
    work: impl Fn(usize, &mut [T], &mut O) + Sync,
) -> &'a mut [O] {
    outputs.resize_with(items.len().div_ceil(CHUNK), O::default);
    let work = |(index, (chunk, output)): (usize, (&mut [T], &mut O))| work(index * CHUNK, chunk, output);
    if pays(items.len()) {
        items.par_chunks_mut(CHUNK).zip(&mut *outputs).enumerate().for_each(work);
    } else {
        items.chunks_mut(CHUNK).zip(&mut *outputs).enumerate().for_each(work);
    }
    outputs
}
