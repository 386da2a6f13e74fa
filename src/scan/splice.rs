//! The kernel that replaces a stretch of a string in place.

use alloc::string::String;
use core::ops::Range;
use core::ptr;

/// Puts the pieces of all `groups` in the place of `text[old]`, and moves what follows only once. The safe methods of
/// `String` move it once for each piece, which takes a third of a setter's time.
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
