//! The system allocator, with a meter that is off while anything is timed.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicUsize, Ordering::Relaxed};

/// What a piece of work asked of Rust's allocator.
pub struct Usage {
    /// Allocations, and reallocations.
    pub allocations: usize,
    /// The most bytes that it held at once.
    pub peak_bytes: usize,
}

/// Runs `work` with the meter on. If it takes more than `cap` bytes, the process aborts.
pub fn metered(cap: usize, work: impl FnOnce()) -> Usage {
    CAP.store(cap, Relaxed);
    [&ALLOCATIONS, &PEAK].into_iter().for_each(|counter| counter.store(0, Relaxed));
    HELD.store(0, Relaxed);
    IS_ON.store(true, Relaxed);
    work();
    IS_ON.store(false, Relaxed);
    Usage { allocations: ALLOCATIONS.load(Relaxed), peak_bytes: PEAK.load(Relaxed) }
}

static IS_ON: AtomicBool = AtomicBool::new(false);
static CAP: AtomicUsize = AtomicUsize::new(0);
static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);
static HELD: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

/// Notes that a block changes size, and says whether the cap allows it.
#[inline]
fn admits(old_size: usize, new_size: usize) -> bool {
    if !IS_ON.load(Relaxed) {
        return true;
    }
    let growth = new_size as isize - old_size as isize;
    let held = (HELD.fetch_add(growth, Relaxed) + growth).max(0) as usize;
    ALLOCATIONS.fetch_add(usize::from(new_size > 0), Relaxed);
    PEAK.fetch_max(held, Relaxed);
    held <= CAP.load(Relaxed)
}

struct Metered;

#[global_allocator]
static ALLOCATOR: Metered = Metered;

// SAFETY: each call goes to the system allocator unchanged, or reports failure.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if !admits(0, layout.size()) {
            return std::ptr::null_mut();
        }
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if !admits(layout.size(), size) {
            return std::ptr::null_mut();
        }
        // SAFETY: the caller keeps the same contract.
        unsafe { System.realloc(pointer, layout, size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        admits(layout.size(), 0);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}
