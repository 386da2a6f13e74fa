//! The fast path for a path, a query and a fragment that need percent-encoding and nothing else.

use alloc::borrow::Cow;
use alloc::string::String;

use super::{FastPath, Stop, may_be_rewritten};
use crate::base::limit::MAX_LENGTH;
use crate::base::state::State;
use crate::parser::Context;
use crate::parser::input::{MAY_BE_ENCODED, TAB_OR_NEWLINE};
use crate::parser::storage::with_room;
use crate::percent::sets;
use crate::record::Part;
use crate::scan::{self, Backend, ByteSet, kernels};

impl<B: Backend> FastPath<'_, B> {
    /// Gives `prefix` and the input, encoded from `stop` on. For input that needs more than that,
    /// it gives `None` and leaves the layout as it was. An owned prefix should have room for the rest.
    #[inline(always)]
    pub(super) fn encode_rest(
        &mut self,
        prefix: Cow<'_, str>,
        stop: &Stop,
        context: &Context<'_>,
    ) -> Option<String> {
        let (bytes, start) = (self.bytes(), stop.written);
        if stop.position > start && self.byte(stop.position) == Some(b'.') {
            return None;
        }
        let has_usual_query = self.layout.scheme_kind().is_special() && context.encoding.is_utf8();
        if !has_usual_query || prefix.len() > MAX_LENGTH / 2 || !may_be_rewritten(self.input) {
            return None;
        }
        let path_end =
            if stop.state == State::Path { self.end_of_path_to_encode(start)? } else { start };
        let mut query_end = path_end;
        if path_end < bytes.len() {
            if scan::find(bytes, path_end, TAB_OR_NEWLINE) < bytes.len() {
                return None;
            }
            if stop.state != State::Fragment {
                query_end = scan::find(bytes, path_end, const { &ByteSet::of(b"#") });
            }
        }

        let mut text = match prefix {
            Cow::Owned(text) => text,
            Cow::Borrowed(prefix) => {
                let escapes = kernels::count(self.backend, bytes, start, MAY_BE_ENCODED);
                with_room(prefix, bytes.len() + 2 * escapes)
            }
        };
        text.push_str(&self.input[..start]);
        if stop.state == State::Path {
            sets::PATH.escapes.append(&bytes[start..path_end], &mut text);
            self.layout.end_part(Part::Path, text.len());
        }
        if query_end > path_end {
            sets::SPECIAL_QUERY.escapes.append(&bytes[path_end..query_end], &mut text);
            self.layout.end_part(Part::Query, text.len());
        }
        if bytes.len() > query_end {
            sets::FRAGMENT.escapes.append(&bytes[query_end..], &mut text);
        }
        Some(text)
    }

    /// It is `None` if the path may have a dot segment, a backslash, a tab or a newline.
    #[inline(always)]
    fn end_of_path_to_encode(&self, mut at: usize) -> Option<usize> {
        const STOPS: &ByteSet = &TAB_OR_NEWLINE.with(b"?#\\");
        loop {
            at = kernels::find_in_path(self.backend, self.bytes(), at, STOPS);
            match self.byte(at) {
                None | Some(b'?' | b'#') => return Some(at),
                Some(b'/') if !self.may_be_dot_segment(at + 1) => at += 1,
                Some(_) => return None,
            }
        }
    }
}
