//! Work in chunks, on several threads where that pays.
//!
//! Results are joined in order, and whatever is summed is cut by the size of the work alone, so the
//! number of threads changes no bit.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use rayon::Yield;
use rayon::prelude::*;

/// The items in a chunk: enough to hide the cost of handing it to a thread.
pub const CHUNK: usize = 512;

/// Fewer items than this are not worth waking a thread for.
const LEAST_ITEMS: usize = 8 * CHUNK;

/// How long a thread stands by with nothing to do. Waking one takes as long as a sweep over a pile.
const PATIENCE: Duration = Duration::from_millis(1);

/// Whether this many items are worth spreading over threads.
pub fn pays(items: usize) -> bool {
    items >= LEAST_ITEMS && rayon::current_num_threads() > 1
}

/// Whether a world of this many bodies is stepped within the pool, where even short passes are worth spreading.
pub fn pays_for_bodies(count: usize) -> bool {
    pays(3 * count)
}

/// Runs `work` on one of the pool's threads, from which handing out parts of it is quick.
pub fn within_pool(spread: bool, work: impl FnOnce() + Send) {
    if !spread {
        return work();
    }
    let is_over = AtomicBool::new(false);
    rayon::scope(|scope| {
        scope.spawn(|_| stand_by(&is_over));
        work();
        is_over.store(true, Relaxed);
    });
}

/// Keeps this thread awake, and taking on the pool's jobs, until `is_over` or its patience ends.
fn stand_by(is_over: &AtomicBool) {
    let mut idle_since = Instant::now();
    while !is_over.load(Relaxed) && idle_since.elapsed() < PATIENCE {
        if rayon::yield_now() == Some(Yield::Executed) {
            idle_since = Instant::now();
        } else {
            std::thread::yield_now();
        }
    }
}

pub fn both(spread: bool, first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    if spread {
        let is_busy = AtomicBool::new(false);
        rayon::join(
            || {
                first();
                // Left to itself, the thread would doze off while it waits for the other.
                let waiting_since = Instant::now();
                while is_busy.load(Relaxed) && waiting_since.elapsed() < PATIENCE {
                    std::hint::spin_loop();
                }
            },
            || {
                is_busy.store(true, Relaxed);
                second();
                is_busy.store(false, Relaxed);
            },
        );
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

/// Joins what `work` makes of each item and its index. `join` must be exact, as a count or a maximum is, and
/// change nothing when it is given the default.
pub fn reduce<T: Send, O: Send + Default>(
    items: &mut [T],
    work: impl Fn(usize, &mut T) -> O + Sync,
    join: impl Fn(O, O) -> O + Sync,
) -> O {
    if pays(items.len()) {
        let items_per_task = items.len() / (4 * rayon::current_num_threads());
        let outputs = items
            .par_iter_mut()
            .with_min_len(items_per_task)
            .enumerate()
            .map(|(index, item)| work(index, item));
        outputs.reduce(O::default, &join)
    } else {
        items.iter_mut().enumerate().map(|(index, item)| work(index, item)).fold(O::default(), join)
    }
}

/// The same for items that are only read.
pub fn survey<T: Sync, O: Send + Default>(
    items: &[T],
    work: impl Fn(usize, &T) -> O + Sync,
    join: impl Fn(O, O) -> O + Sync,
) -> O {
    reduce(&mut vec![(); items.len()], |index, ()| work(index, &items[index]), join)
}

/// Calls `work` with the index of each chunk's first item, the chunk, and an output of its own.
/// Returns the outputs, whose buffers `outputs` keeps from call to call.
pub fn chunks<'a, T: Send, O: Send + Default>(
    items: &mut [T],
    spread: bool,
    outputs: &'a mut Vec<O>,
    work: impl Fn(usize, &mut [T], &mut O) + Sync,
) -> &'a mut [O] {
    let count = items.len().div_ceil(CHUNK);
    outputs.resize_with(count.max(outputs.len()), O::default);
    let work = |(index, (chunk, output)): (usize, (&mut [T], &mut O))| work(index * CHUNK, chunk, output);
    if spread {
        items.par_chunks_mut(CHUNK).zip(&mut *outputs).enumerate().for_each(work);
    } else {
        items.chunks_mut(CHUNK).zip(&mut *outputs).enumerate().for_each(work);
    }
    &mut outputs[..count]
}

/// As [`chunks`], but with one share of the items for each thread. Only for outputs that are joined end
/// to end, so that where the cuts fall cannot show.
pub fn shares<'a, T: Sync, O: Send + Default>(
    items: &[T],
    outputs: &'a mut Vec<O>,
    work: impl Fn(&[T], &mut O) + Sync,
) -> &'a mut [O] {
    let spread = pays(items.len());
    let length = items.len().div_ceil(if spread { rayon::current_num_threads() } else { 1 }).max(1);
    let count = items.len().div_ceil(length);
    outputs.resize_with(count.max(outputs.len()), O::default);
    each(&mut outputs[..count], spread, |index, output| {
        work(&items[index * length..items.len().min((index + 1) * length)], output);
    });
    &mut outputs[..count]
}
