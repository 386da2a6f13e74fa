//! The scans, written once for every back end. `from` is never beyond the end of `bytes`.
//!
//! They take the whole input and a position, because a scan near the end can then load a full
//! vector that reaches backwards, and shift out the lanes that it does not want.

use super::{Backend, ByteSet};

/// See [`super::find`].
#[inline(always)]
pub(crate) fn find<B: Backend>(backend: B, bytes: &[u8], from: usize, set: &ByteSet) -> usize {
    first_hit(
        backend,
        bytes,
        from,
        #[inline(always)]
        |vector, _| backend.members(vector, set),
    )
}

/// The index of the last `byte` in `bytes[..end]`.
#[inline(always)]
pub(crate) fn find_last<B: Backend>(
    backend: B,
    bytes: &[u8],
    mut end: usize,
    byte: u8,
) -> Option<usize> {
    loop {
        let start = end.saturating_sub(B::LANES);
        let vector = if bytes.len() < B::LANES {
            backend.load_short(bytes)
        } else {
            backend.load(&bytes[start..])
        };
        let lanes = u64::from(backend.equal(vector, byte)) & ((1 << (end - start)) - 1);
        if lanes != 0 || start == 0 {
            return lanes.checked_ilog2().map(|lane| start + lane as usize);
        }
        end = start;
    }
}

/// A dot segment starts with `.` or `%2e`.
const DOT_STARTS: [u8; 2] = *b".%";

#[inline(always)]
fn dot_starts<B: Backend>(backend: B, vector: B::Vector) -> u32 {
    backend.equal(vector, DOT_STARTS[0]) | backend.equal(vector, DOT_STARTS[1])
}

/// See [`super::find_in_path`].
#[inline(always)]
pub(crate) fn find_in_path<B: Backend>(
    backend: B,
    bytes: &[u8],
    from: usize,
    set: &ByteSet,
) -> usize {
    first_hit(
        backend,
        bytes,
        from,
        #[inline(always)]
        |vector, byte_after| {
            let dots = dot_starts(backend, vector);
            let dot_after =
                u32::from((byte_after == DOT_STARTS[0]) | (byte_after == DOT_STARTS[1]));
            let before_dot = dots >> 1 | dot_after << (B::LANES - 1);
            backend.members(vector, set) | backend.equal(vector, b'/') & before_dot
        },
    )
}

/// Where a path and a query end. Each is the length of the input if nothing follows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ends {
    /// The index of the first `?` or `#`.
    pub(crate) path: usize,
    /// The index of the first `#`.
    pub(crate) query: usize,
}

/// The ends of the path and the query, if `bytes` is plain. That is so if it has no member of `set`
/// but its first `#`, and no slash before that `#` that a dot segment may follow. `set` must have `#`.
///
/// The scan may look before `from`, so the caller must know that the bytes there are plain and
/// have no `?` or `#`.
#[inline(always)]
pub(crate) fn find_ends_if_plain<B: Backend>(
    backend: B,
    bytes: &[u8],
    from: usize,
    set: &ByteSet,
) -> Option<Ends> {
    let (question_mark, stop) = find_question_mark_and_stop(backend, bytes, from, set);
    let is_plain = bytes
        .get(stop)
        .is_none_or(|&byte| byte == b'#' && find(backend, bytes, stop + 1, set) == bytes.len());
    is_plain.then_some(Ends { path: question_mark.min(stop), query: stop })
}

/// Gives two indices: that of the first `?`, and the stop, which is what [`find_in_path`] gives. If no
/// `?` comes before the stop, the first index is some number that is no less than the stop.
///
/// This does the work of a scan for each component. If there is no stop, its branches depend only
/// on the length, so the processor seldom guesses them wrong.
#[inline(always)]
fn find_question_mark_and_stop<B: Backend>(
    backend: B,
    bytes: &[u8],
    from: usize,
    set: &ByteSet,
) -> (usize, usize) {
    let Some(last) = bytes.len().checked_sub(B::LANES) else {
        let masks = PathMasks::of(backend, backend.load_short(bytes), set);
        let first_of = |mask: u64| (mask | 1 << bytes.len()).trailing_zeros() as usize;
        return (first_of(masks.question_marks), first_of(masks.stops()));
    };
    let (mut at, mut question_mark) = (from, bytes.len());
    loop {
        let (first, second) = (at.min(last), (at + B::LANES).min(last));
        let low = PathMasks::of(backend, backend.load(&bytes[first..]), set);
        let high = PathMasks::of(backend, backend.load(&bytes[second..]), set);
        let masks = low.joined(high, second - first);
        let first_of = |mask: u64| first + mask.trailing_zeros() as usize;
        let marks = masks.question_marks;
        question_mark = question_mark.min(if marks == 0 { usize::MAX } else { first_of(marks) });
        if masks.stops() != 0 {
            return (question_mark, first_of(masks.stops()));
        }
        if second == last {
            return (question_mark, bytes.len());
        }
        // Each turn of the loop overlaps the last by a byte, so that a slash and the dot after it
        // are always seen together.
        at += 2 * B::LANES - 1;
    }
}

/// One bit for each byte, for each kind of byte that [`find_question_mark_and_stop`] looks for.
struct PathMasks {
    members: u64,
    slashes: u64,
    dots: u64,
    question_marks: u64,
}

impl PathMasks {
    #[inline(always)]
    fn of<B: Backend>(backend: B, vector: B::Vector, set: &ByteSet) -> Self {
        Self {
            members: backend.members(vector, set).into(),
            slashes: backend.equal(vector, b'/').into(),
            dots: dot_starts(backend, vector).into(),
            question_marks: backend.equal(vector, b'?').into(),
        }
    }

    /// Adds the masks of a vector that starts `distance` bytes later.
    #[inline(always)]
    fn joined(self, later: Self, distance: usize) -> Self {
        Self {
            members: self.members | later.members << distance,
            slashes: self.slashes | later.slashes << distance,
            dots: self.dots | later.dots << distance,
            question_marks: self.question_marks | later.question_marks << distance,
        }
    }

    /// Marks each member of the set, and each slash that a dot follows.
    #[inline(always)]
    fn stops(&self) -> u64 {
        self.members | self.slashes & self.dots >> 1
    }
}

/// See [`super::count`].
#[inline(always)]
pub(crate) fn count<B: Backend>(backend: B, bytes: &[u8], from: usize, set: &ByteSet) -> usize {
    let Some(last) = bytes.len().checked_sub(B::LANES) else {
        let members = backend.members(backend.load_short(bytes), set);
        return ((members & !(u32::MAX << bytes.len())) >> from).count_ones() as usize;
    };
    let (mut at, mut total) = (from, 0);
    loop {
        let start = at.min(last);
        let members = backend.members(backend.load(&bytes[start..]), set);
        total += (u64::from(members) >> (at - start)).count_ones() as usize;
        if start == last {
            return total;
        }
        at += B::LANES;
    }
}

/// The index of the first lane that `hits` marks, or `bytes.len()`.
///
/// `hits` gets each vector and the byte after it, so that it can find a slash and a dot that lie in
/// two vectors. No byte follows the last vector, so it gets the last byte again. That cannot make
/// a false hit, because one byte is never both a slash and a dot.
#[inline(always)]
fn first_hit<B: Backend>(
    backend: B,
    bytes: &[u8],
    from: usize,
    hits: impl Fn(B::Vector, u8) -> u32,
) -> usize {
    // The end of the input is marked as one more hit, so each vector needs only one branch.
    let Some(last) = bytes.len().checked_sub(B::LANES) else {
        let mask = hits(backend.load_short(bytes), 0) | 1 << bytes.len();
        return from + (mask >> from).trailing_zeros() as usize;
    };
    let mut at = from;
    loop {
        let start = at.min(last);
        let byte_after = bytes[(start + B::LANES).min(bytes.len() - 1)];
        let lanes = u64::from(hits(backend.load(&bytes[start..]), byte_after));
        let mask = (lanes | u64::from(start == last) << B::LANES) >> (at - start);
        if mask != 0 {
            return at + mask.trailing_zeros() as usize;
        }
        at += B::LANES;
    }
}
