//! The fast path, which recognizes the two kinds of input that the state machine would only copy:
//! a canonical web link, in [`absolute`], and a plain reference to a base, in [`relative`].
//!
//! Each has one job that is compiled for every instruction set and only finds offsets. The fast
//! path never rejects input. It leaves whatever it does not recognize to the machine.

mod absolute;
mod relative;

pub(super) use absolute::{Skipped, parse, skip_scheme_and_host};
pub(super) use relative::resolve;

use super::input::MAY_BE_ENCODED;
use crate::host::{domain, ipv4};
use crate::scan::{Backend, ByteSet, kernels};

/// The bytes that a path, a query or a fragment may not keep as they are.
const NOT_PLAIN: &ByteSet = &MAY_BE_ENCODED.with(b"\\");

/// The end of the host at `start`, if it is a domain as the serializer writes one, and a path or
/// nothing follows it.
#[inline(always)]
fn end_of_plain_domain(backend: impl Backend, bytes: &[u8], start: usize) -> Option<usize> {
    let end = kernels::find(backend, bytes, start, domain::NOT_CANONICAL);
    let is_plain = end > start
        && bytes.get(end).is_none_or(|&next| next == b'/')
        && bytes[..end].last_chunk().is_some_and(|last| !ipv4::may_end_in_a_number(last));
    is_plain.then_some(end)
}
