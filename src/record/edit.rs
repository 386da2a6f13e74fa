//! Puts finished, canonical components into a record. Nothing here parses, encodes or decides
//! whether an edit is allowed: those rules are in `parser::overrides`.
//!
//! An edit fails only if the URL would be too long, and then it has changed nothing.

use alloc::string::String;
use core::ops::Range;

use super::serializer::{
    AUTHORITY_MARK, PortBuffer, fragment_pieces, password_delimiters, path_guard, query_pieces,
    scheme_pieces,
};
use super::{Part, Record};
use crate::error::ParseError;
use crate::error::limit::check_length;
use crate::host::HostKind;
use crate::scan;
use crate::syntax::scheme::SchemeKind;

type EditResult = Result<(), ParseError>;

impl Record<String> {
    pub(crate) fn set_scheme(&mut self, scheme: &str, kind: SchemeKind) -> EditResult {
        self.replace([(Part::Scheme, &scheme_pieces(scheme))])?;
        self.layout.scheme = kind;
        Ok(())
    }

    /// The URL must be able to have credentials.
    pub(crate) fn set_username(&mut self, username: &str) -> EditResult {
        let kept = AUTHORITY_MARK.len();
        if !self.view().password().is_empty() {
            return self.replace_after(kept, [(Part::Username, &[username])]);
        }
        let [_, at_sign] = password_delimiters(username, "");
        self.replace_after(kept, [(Part::Username, &[username]), (Part::Password, &[at_sign])])
    }

    /// The URL must be able to have credentials.
    pub(crate) fn set_password(&mut self, password: &str) -> EditResult {
        if password.is_empty() {
            let [_, at_sign] = password_delimiters(self.view().username(), "");
            return self.replace([(Part::Password, &[at_sign])]);
        }
        // With a password, the delimiters do not depend on the username.
        let [colon, at_sign] = password_delimiters("", password);
        self.replace([(Part::Password, &[colon, password, at_sign])])
    }

    /// The URL's path must not be opaque.
    pub(crate) fn set_host_and_port(
        &mut self,
        host: &str,
        kind: HostKind,
        port: Option<u16>,
    ) -> EditResult {
        let mut buffer = PortBuffer::default();
        let port_text = buffer.serialize(port);
        if self.layout.host.is_none() {
            self.replace([
                (Part::Username, &[AUTHORITY_MARK]),
                (Part::Password, &[]),
                (Part::Host, &[host]),
                (Part::Port, &[port_text]),
            ])?;
        } else {
            self.replace([(Part::Host, &[host]), (Part::Port, &[port_text])])?;
        }
        self.layout.host = Some(kind);
        self.layout.port = port;
        Ok(())
    }

    /// The URL must not be special, and must have no opaque path.
    pub(crate) fn remove_authority(&mut self) -> EditResult {
        let path = self.view().part(Part::Path);
        let (guard, is_path_empty) = (path_guard(path), path.is_empty());
        self.replace([
            (Part::Username, &[]),
            (Part::Password, &[]),
            (Part::Host, &[]),
            (Part::Port, &[guard]),
        ])?;
        (self.layout.host, self.layout.port) = (None, None);
        // With no host before it, an empty path would parse as an opaque one.
        if is_path_empty { self.set_path("/") } else { Ok(()) }
    }

    /// The URL must be able to have a port.
    pub(crate) fn set_port(&mut self, port: Option<u16>) -> EditResult {
        self.replace([(Part::Port, &[PortBuffer::default().serialize(port)])])?;
        self.layout.port = port;
        Ok(())
    }

    /// `path` must be opaque if and only if the URL's is.
    pub(crate) fn set_path(&mut self, path: &str) -> EditResult {
        if self.layout.host.is_some() {
            return self.replace([(Part::Path, &[path])]);
        }
        self.replace([(Part::Port, &[path_guard(path)]), (Part::Path, &[path])])
    }

    /// Replaces what follows the first `kept` bytes of a path that is not opaque, in time that
    /// does not depend on `kept`. The new `end` comes in two pieces, such as a slash and a segment.
    pub(crate) fn set_path_end(&mut self, kept: usize, end: [&str; 2]) -> EditResult {
        if kept < "//".len() && self.layout.host.is_none() {
            // The first two bytes decide whether the path needs a guard, so set all of it.
            return self
                .set_path(&[&self.view().part(Part::Path)[..kept], end[0], end[1]].concat());
        }
        self.replace_after(kept, [(Part::Path, &end)])
    }

    pub(crate) fn set_query(&mut self, query: Option<&str>) -> EditResult {
        self.replace([(Part::Query, &query_pieces(query))])?;
        self.layout.query_is_serialized_form = false;
        Ok(())
    }

    /// Adds text to the end of the query, in time that does not depend on what comes before it. A
    /// URL with no query gets one. `write` must only append to the string that it is given.
    #[inline]
    pub(crate) fn append_to_query(
        &mut self,
        expected_length: usize,
        write: impl FnOnce(&mut String),
    ) -> EditResult {
        // Growing a string costs more than encoding a few pairs, so make room for later ones too.
        const ROOM_FOR_MORE: usize = 120;
        check_length(self.text.len() + expected_length)?;
        if self.text.capacity() - self.text.len() < expected_length + "&=".len() {
            // Allocating a new block is quicker than growing the old one. It is at least twice as large, so that a long
            // series of appends takes linear time.
            self.text = scan::concatenate(
                &self.text,
                "",
                (expected_length + ROOM_FOR_MORE).max(self.text.len()),
            );
        }

        // The new text is written after the fragment, which is then moved behind it.
        let fragment = self.layout.end(Part::Query)..self.text.len();
        if self.layout.start(Part::Query) == fragment.start {
            self.text.push('?');
        }
        write(&mut self.text);
        check_length(self.text.len()).inspect_err(|_| {
            self.text.truncate(fragment.end);
            self.text.shrink_to_fit();
        })?;
        self.layout.move_end(Part::Query, self.text.len() - fragment.len());
        if !fragment.is_empty() {
            self.text.extend_from_within(fragment.clone());
            self.text.drain(fragment);
        }
        self.layout.query_is_serialized_form = false;
        Ok(())
    }

    /// Remembers, until the query next changes, that the form serializer wrote all of it.
    pub(crate) fn mark_query_as_serialized_form(&mut self) {
        self.layout.query_is_serialized_form = self.view().query().is_some();
    }

    #[inline]
    pub(crate) fn remove_fragment(&mut self) {
        self.text.truncate(self.layout.end(Part::Query));
    }

    pub(crate) fn set_fragment(&mut self, fragment: Option<&str>) -> EditResult {
        self.replace([(Part::Fragment, &fragment_pieces(fragment))])
    }

    /// Replaces neighbouring parts. The new text of each is given as pieces to be joined.
    #[inline(always)]
    fn replace<const N: usize>(&mut self, changes: [(Part, &[&str]); N]) -> EditResult {
        self.replace_after(0, changes)
    }

    /// Like [`Self::replace`], but keeps the first `kept` bytes of the first part.
    #[inline(always)]
    fn replace_after<const N: usize>(
        &mut self,
        kept: usize,
        changes: [(Part, &[&str]); N],
    ) -> EditResult {
        let old = self.layout.start(changes[0].0) + kept..self.view().end(changes[N - 1].0);
        let length = self.text.len() - old.len()
            + changes.iter().map(|(_, pieces)| total_len(pieces)).sum::<usize>();
        check_length(length)?;

        let mut end = old.start;
        for (part, pieces) in changes {
            end += total_len(pieces);
            self.layout.move_end(part, end);
        }
        self.splice(old, &changes, length);
        Ok(())
    }

    /// Puts all the pieces in the place of `old`, which makes the text `length` bytes long.
    // Inlining unrolls the loops. A copy in each setter would make the wasm module too large.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn splice(&mut self, old: Range<usize>, changes: &[(Part, &[&str])], length: usize) {
        if length <= self.text.capacity() {
            scan::splice(&mut self.text, old, changes);
        } else {
            self.splice_into_larger(old, changes, length);
        }
    }

    /// Allocating a new small block is quicker than growing the old one.
    #[inline(never)]
    fn splice_into_larger(
        &mut self,
        old: Range<usize>,
        changes: &[(Part, &[&str])],
        length: usize,
    ) {
        let mut larger =
            scan::concatenate(&self.text[..old.start], "", length + length / 2 - old.start);
        let pieces =
            changes.iter().flat_map(|(_, pieces)| *pieces).filter(|piece| !piece.is_empty());
        pieces.for_each(|piece| larger.push_str(piece));
        larger.push_str(&self.text[old.end..]);
        self.text = larger;
    }
}

#[inline(always)]
fn total_len(pieces: &[&str]) -> usize {
    pieces.iter().map(|piece| piece.len()).sum()
}
