//! Work in chunks, on several threads where that pays.
//!
//! Results are joined in order, and whatever is summed is cut by the size of the work alone, so the
//! number of threads changes no bit.

use rayon::prelude::*;

/// The items in a chunk: enough to hide the cost of handing it to a thread.
pub const CHUNK: usize = 1024;

/// Fewer items than this are not worth waking a thread for.
pub const LEAST_ITEMS: usize = 4 * CHUNK;

/// Whether this many items are worth spreading over threads.
pub fn pays(items: usize) -> bool {
    items >= LEAST_ITEMS && rayon::current_num_threads() > 1
}

/// Runs `work` on one of the pool's threads, from which handing out parts of it is quick.
pub fn within_pool(spread: bool, work: impl FnOnce() + Send) {
    if spread { rayon::scope(|_| work()) } else { work() }
}

pub fn both(spread: bool, first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    if spread {
        rayon::join(first, second);
    } else {
        first();
        second();
    }
}

/// Calls `work` with the index of each item, and the item.
pub fn each<T: Send>(items: &mut [T], spread: bool, work: impl Fn(usize, &mut T) + Sync) {
    if spread {
        let items_per_task = (items.len() / (8 * rayon::current_num_threads())).max(1);
        items
            .par_iter_mut()
            .with_min_len(items_per_task)
            .enumerate()
            .for_each(|(index, item)| work(index, item));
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
    in_chunks_of(CHUNK, items, outputs, work)
}

/// As [`chunks`], but with one chunk for each thread. Only for outputs that are joined end to end,
/// so that where the cuts fall cannot show.
pub fn shares<'a, T: Send, O: Send + Default>(
    items: &mut [T],
    outputs: &'a mut Vec<O>,
    work: impl Fn(usize, &mut [T], &mut O) + Sync,
) -> &'a mut [O] {
    let threads = if pays(items.len()) { rayon::current_num_threads() } else { 1 };
    in_chunks_of(items.len().div_ceil(threads).max(1), items, outputs, work)
}

fn in_chunks_of<'a, T: Send, O: Send + Default>(
    length: usize,
    items: &mut [T],
    outputs: &'a mut Vec<O>,
    work: impl Fn(usize, &mut [T], &mut O) + Sync,
) -> &'a mut [O] {
    let count = items.len().div_ceil(length);
    outputs.resize_with(count.max(outputs.len()), O::default);
    let work = |(index, (chunk, output)): (usize, (&mut [T], &mut O))| work(index * length, chunk, output);
    if pays(items.len()) {
        items.par_chunks_mut(length).zip(&mut *outputs).enumerate().for_each(work);
    } else {
        items.chunks_mut(length).zip(&mut *outputs).enumerate().for_each(work);
    }
    &mut outputs[..count]
}
