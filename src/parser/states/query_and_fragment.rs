//! The states that read a query and a fragment.

use crate::error::limit::MAX_LENGTH;
use crate::error::observer::Observer;
use crate::parser::machine::{DONE, Machine, Step, go_to};
use crate::percent::sets;
use crate::record::Part;
use crate::scan::{self, ByteSet};
use crate::state::State;
use crate::syntax::scheme::SchemeKind;

impl<O: Observer> Machine<'_, O> {
    /// <https://url.spec.whatwg.org/#query-state>
    #[inline]
    pub(in crate::parser) fn query_state(&mut self) -> Step {
        let end = if self.has_override {
            self.input.len()
        } else {
            scan::find(self.bytes(), self.position, const { &ByteSet::of(b"#") })
        };
        // A legacy encoding applies only to special URLs other than `ws:` and `wss:`.
        match self.layout.scheme_kind() {
            SchemeKind::NotSpecial => self.copy_url_units(end, &sets::QUERY)?,
            SchemeKind::Ws | SchemeKind::Wss => self.copy_url_units(end, &sets::SPECIAL_QUERY)?,
            _ if self.context.encoder.is_none()
                && (self.context.encoding.is_utf8() || !self.may_encode) =>
            {
                self.copy_url_units(end, &sets::SPECIAL_QUERY)?
            }
            _ => self.copy_query_in_legacy_encoding(end),
        }
        self.end_part(Part::Query);
        self.enter_query_or_fragment()
    }

    #[cold]
    fn copy_query_in_legacy_encoding(&mut self, end: usize) {
        let (query, set) = (self.take_url_units(end), &sets::SPECIAL_QUERY);
        match self.context.encoder {
            Some(_) if query.is_empty() => {}
            Some(encoder) => set.escapes.append(&encoder(query), self.out.to_mut()),
            None => {
                self.context.encoding.push_encoded_up_to(MAX_LENGTH, self.out.to_mut(), query, set)
            }
        }
    }

    /// <https://url.spec.whatwg.org/#fragment-state>
    #[inline]
    pub(in crate::parser) fn fragment_state(&mut self) -> Step {
        self.copy_url_units(self.input.len(), &sets::FRAGMENT)?;
        DONE
    }

    /// At `?`, `#` or the end of the input: starts the component that follows, if there is one.
    #[inline(always)]
    pub(super) fn enter_query_or_fragment(&mut self) -> Step {
        let Some(delimiter) = self.peek() else {
            return DONE;
        };
        self.out.expect_at(self.position);
        self.out.push(delimiter);
        self.position += 1;
        go_to(if delimiter == b'?' { State::Query } else { State::Fragment })
    }
}
