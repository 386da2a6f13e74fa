//! Kernels that put strings together, with fewer checks and copies than the methods of `String`.

use alloc::alloc::{Layout, alloc, handle_alloc_error};
use alloc::string::String;
use core::ops::Range;
use core::ptr;

/// `first` and then `second`, in a string with room for `spare` more bytes.
#[inline(always)]
pub(crate) fn concatenate(first: &str, second: &str, spare: usize) -> String {
    let length = first.len() + second.len();
    let capacity = length.saturating_add(spare).max(1);
    let layout = Layout::array::<u8>(capacity).expect("callers stay within the length limit");
    // SAFETY: the layout is not empty. The block is from the global allocator, and has `capacity`
    // bytes, which is at least `length`. The two copies fill its first `length` bytes with UTF-8.
    unsafe {
        let start = alloc(layout);
        if start.is_null() {
            handle_alloc_error(layout);
        }
        ptr::copy_nonoverlapping(first.as_ptr(), start, first.len());
        ptr::copy_nonoverlapping(second.as_ptr(), start.add(first.len()), second.len());
        String::from_raw_parts(start, length, capacity)
    }
}

/// The first `length` bytes of `buffer` as a string. Panics unless all of `buffer` is ASCII, which
/// takes a few instructions to check where `str::from_utf8` has a loop.
#[inline(always)]
pub(crate) fn ascii_str<const N: usize>(buffer: &[u8; N], length: usize) -> &str {
    assert!(buffer.iter().fold(0, |all, byte| all | byte).is_ascii());
    // SAFETY: ASCII is UTF-8.
    unsafe { str::from_utf8_unchecked(&buffer[..length]) }
}

/// Puts the pieces of all `groups` in the place of `text[old]`, and moves what follows only once. The
/// safe methods of `String` move it once for each piece, which takes a third of a setter's time.
///
/// Panics if `old` is no range of `text`, or if the result is over its capacity.
#[inline(always)]
pub(crate) fn splice<T>(text: &mut String, old: Range<usize>, groups: &[(T, &[&str])]) {
    let pieces = || groups.iter().flat_map(|(_, pieces)| pieces.iter());
    let (removed, after) = (text[old.clone()].len(), text.len() - old.end);
    let added = pieces().fold(0, |sum: usize, piece| sum.saturating_add(piece.len()));
    assert!(added <= text.capacity() - (text.len() - removed));
    // SAFETY: the assertion keeps every write within the capacity. The pieces cannot overlap `text`,
    // which is borrowed mutably. They fill the gap exactly, between two character boundaries that
    // the slicing has checked, so the text is initialized UTF-8 again when its length is set.
    unsafe {
        let bytes = text.as_mut_vec();
        let mut target = bytes.as_mut_ptr().add(old.start);
        if after > 0 {
            ptr::copy(target.add(removed), target.add(added), after);
        }
        pieces().for_each(|piece| {
            ptr::copy_nonoverlapping(piece.as_ptr(), target, piece.len());
            target = target.add(piece.len());
        });
        bytes.set_len(old.start + added + after);
    }
}
