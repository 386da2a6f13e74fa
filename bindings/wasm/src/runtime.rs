//! A panic handler and an allocator. Those of `std` would take the module over its size limit.

#![allow(unsafe_code)]

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32::{memory_grow, unreachable};
use core::cell::Cell;
use core::ptr;

use crate::abort::out_of_memory;

#[cfg(target_feature = "atomics")]
compile_error!("the module relies on having one thread");

#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    unreachable()
}

/// Marks a value as `Sync`, so that a `static` can hold a `Cell` or a `RefCell`.
pub(crate) struct OneThread<T>(pub(crate) T);

// SAFETY: without the `atomics` feature, a module has one thread.
unsafe impl<T> Sync for OneThread<T> {}

#[global_allocator]
static ALLOCATOR: OneThread<FreeLists> =
    OneThread(FreeLists([const { Cell::new(ptr::null_mut()) }; usize::BITS as usize + 1]));

/// A linked list of free blocks for each size that is a power of two. A free block starts with the
/// address of the next one.
///
/// Few blocks are in use at once, and most are buffers that grow by doubling, so blocks are never
/// split or joined.
struct FreeLists([Cell<*mut u8>; usize::BITS as usize + 1]);

const PAGE: usize = 1 << 16;
/// A free block must have room for a pointer. Each size takes at least a page of memory, so sizes
/// below this would waste pages on a few tiny blocks.
const SMALLEST_BLOCK: usize = 32;

/// A `Layout`'s size is at most `isize::MAX`, so rounding it up to a power of two cannot overflow.
fn block_size(layout: Layout) -> usize {
    layout.size().max(layout.align()).max(SMALLEST_BLOCK).next_power_of_two()
}

impl FreeLists {
    fn list(&self, size: usize) -> &Cell<*mut u8> {
        &self.0[size.trailing_zeros() as usize]
    }

    /// # Safety
    ///
    /// `block` is `size` bytes that nothing else uses, aligned to `size` or to a page.
    unsafe fn push(&self, block: *mut u8, size: usize) {
        // SAFETY: the block is ours, and large and aligned enough for a pointer.
        unsafe { block.cast::<*mut u8>().write(self.list(size).replace(block)) };
    }

    /// Grows the memory, and cuts the new pages into free blocks of `size`.
    #[cold]
    fn refill(&self, size: usize) {
        let length = size.max(PAGE);
        let first_page = memory_grow::<0>(length / PAGE);
        if first_page == usize::MAX {
            out_of_memory();
        }
        for index in 0..length / size {
            let block = ptr::with_exposed_provenance_mut(first_page * PAGE + index * size);
            // SAFETY: the pages are new, and the blocks do not overlap.
            unsafe { self.push(block, size) };
        }
    }
}

// SAFETY: a block is at least as large as its layout. It is aligned to its own size or to a page,
// and `alloc` refuses any larger alignment. A block is in a list only while it is free.
unsafe impl GlobalAlloc for OneThread<FreeLists> {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() > PAGE {
            return ptr::null_mut();
        }
        let size = block_size(layout);
        let list = self.0.list(size);
        if list.get().is_null() {
            self.0.refill(size);
        }
        let block = list.get();
        // SAFETY: the list is not empty, and `push` wrote the next block's address in this one.
        list.set(unsafe { block.cast::<*mut u8>().read() });
        block
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: `alloc` gave out this block for the same layout, and the caller is done with it.
        unsafe { self.0.push(block, block_size(layout)) };
    }
}
