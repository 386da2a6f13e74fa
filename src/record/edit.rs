//! Puts finished, canonical components into a record. Nothing here parses or encodes.
//!
//! Each edit either fails because the URL would be too long, before it changes anything, or
//! succeeds.

use alloc::string::String;
use core::ops::Range;

use super::{PATH_GUARD, Part, Record};
use crate::error::ParseError;
use crate::host::HostKind;
use crate::limit::check_length;
use crate::scheme::SchemeKind;

type Edit = Result<(), ParseError>;

impl Record<String> {
    /// Also drops a port that is the new scheme's default.
    pub(crate) fn set_scheme(&mut self, scheme: &str) -> Edit {
        let kind = SchemeKind::of(scheme);
        if self.layout.port.is_some() && self.layout.port == kind.default_port() {
            // This frees more than a special scheme can add, so the next step cannot fail.
            self.set_port(None)?;
        }
        self.replace([(Part::Scheme, &[scheme, ":"])])?;
        self.layout.scheme = kind;
        Ok(())
    }

    /// For a URL that can have credentials.
    pub(crate) fn set_username(&mut self, username: &str) -> Edit {
        if !self.view().password().is_empty() {
            return self.replace_after("//".len(), [(Part::Username, &[username])]);
        }
        let at_sign = if username.is_empty() { "" } else { "@" };
        self.replace_after(
            "//".len(),
            [(Part::Username, &[username]), (Part::Password, &[at_sign])],
        )
    }

    /// For a URL that can have credentials.
    pub(crate) fn set_password(&mut self, password: &str) -> Edit {
        if !password.is_empty() {
            return self.replace([(Part::Password, &[":", password, "@"])]);
        }
        let at_sign = if self.view().username().is_empty() { "" } else { "@" };
        self.replace([(Part::Password, &[at_sign])])
    }

    /// For a URL whose path is not opaque. `port` is the port that it will have.
    pub(crate) fn set_host(&mut self, host: &str, kind: HostKind, port: Option<u16>) -> Edit {
        let port = self.unless_default(port);
        let mut buffer = PortBuffer::default();
        let port_text = buffer.format(port);
        if self.layout.host.is_none() {
            self.replace([
                (Part::Username, &["//"]),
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

    /// For a non-special URL that has a host, but no credentials or port.
    pub(crate) fn remove_host(&mut self) -> Edit {
        let path = self.view().part(Part::Path);
        // With nothing in its place, an empty path would read as an opaque one.
        let (guard, is_path_empty) = (guard_for(path), path.is_empty());
        self.replace([
            (Part::Username, &[]),
            (Part::Password, &[]),
            (Part::Host, &[]),
            (Part::Port, &[guard]),
        ])?;
        self.layout.host = None;
        if is_path_empty { self.set_path("/") } else { Ok(()) }
    }

    /// For a URL that can have a port.
    pub(crate) fn set_port(&mut self, port: Option<u16>) -> Edit {
        let port = self.unless_default(port);
        self.replace([(Part::Port, &[PortBuffer::default().format(port)])])?;
        self.layout.port = port;
        Ok(())
    }

    /// For a URL whose path is not opaque.
    pub(crate) fn set_path(&mut self, path: &str) -> Edit {
        if self.layout.host.is_some() {
            return self.replace([(Part::Path, &[path])]);
        }
        self.replace([(Part::Port, &[guard_for(path)]), (Part::Path, &[path])])
    }

    /// Replaces what follows the first `kept` bytes of a path that is not opaque, in time that
    /// does not depend on `kept`.
    pub(crate) fn set_path_end(&mut self, kept: usize, end: &str) -> Edit {
        let path = self.view().part(Part::Path);
        if kept < "//".len() {
            // The guard may come or go.
            return self.set_path(&[&path[..kept], end].concat());
        }
        self.replace_after(kept, [(Part::Path, &[end])])
    }

    pub(crate) fn set_query(&mut self, query: Option<&str>) -> Edit {
        self.replace([(Part::Query, &delimited("?", query))])?;
        self.layout.query_is_serialized_form = false;
        Ok(())
    }

    /// Adds text to the end of a part, in time that does not depend on what comes before it.
    /// `write` must only add to the string that it is given.
    #[inline]
    pub(crate) fn append(&mut self, part: Part, write: impl FnOnce(&mut String)) -> Edit {
        let later_parts = self.view().end(part)..self.text.len();
        write(&mut self.text);
        check_length(self.text.len()).inspect_err(|_| self.text.truncate(later_parts.end))?;
        self.layout.move_end(part, later_parts.start + self.text.len() - later_parts.end);
        if !later_parts.is_empty() {
            self.text.extend_from_within(later_parts.clone());
            self.text.drain(later_parts);
        }
        self.layout.query_is_serialized_form &= part != Part::Query;
        Ok(())
    }

    pub(crate) fn set_fragment(&mut self, fragment: Option<&str>) -> Edit {
        self.replace([(Part::Fragment, &delimited("#", fragment))])
    }

    fn unless_default(&self, port: Option<u16>) -> Option<u16> {
        port.filter(|&port| Some(port) != self.layout.scheme.default_port())
    }

    /// Replaces each of some neighbouring parts with its pieces, joined.
    #[inline(always)]
    fn replace<const N: usize>(&mut self, changes: [(Part, &[&str]); N]) -> Edit {
        self.replace_after(0, changes)
    }

    /// The same, but keeps the first `kept` bytes of the first part.
    #[inline(always)]
    fn replace_after<const N: usize>(
        &mut self,
        kept: usize,
        changes: [(Part, &[&str]); N],
    ) -> Edit {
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
    // Inlining unrolls the loops, but the npm package has no room for a copy in each setter.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn splice(&mut self, old: Range<usize>, changes: &[(Part, &[&str])], length: usize) {
        let pieces = changes.iter().flat_map(|(_, pieces)| pieces.iter().copied());
        if length > self.text.capacity() {
            // Allocators are quicker to give a new small block than to grow one.
            let mut larger = String::with_capacity(length + length / 2);
            larger.push_str(&self.text[..old.start]);
            pieces.for_each(|piece| larger.push_str(piece));
            larger.push_str(&self.text[old.end..]);
            self.text = larger;
        } else if old.end == self.text.len() {
            self.text.truncate(old.start);
            pieces.for_each(|piece| self.text.push_str(piece));
        } else {
            self.text.drain(old.clone());
            pieces.filter(|piece| !piece.is_empty()).fold(old.start, |at, piece| {
                self.text.insert_str(at, piece);
                at + piece.len()
            });
        }
    }
}

#[inline(always)]
fn total_len(pieces: &[&str]) -> usize {
    pieces.iter().map(|piece| piece.len()).sum()
}

#[inline(always)]
fn delimited<'a>(delimiter: &'a str, component: Option<&'a str>) -> [&'a str; 2] {
    component.map_or(["", ""], |component| [delimiter, component])
}

/// What goes before `path` in a URL with no host.
pub(crate) fn guard_for(path: &str) -> &'static str {
    if path.starts_with("//") { PATH_GUARD } else { "" }
}

/// Room for `:65535`.
#[derive(Default)]
struct PortBuffer([u8; 6]);

impl PortBuffer {
    fn format(&mut self, port: Option<u16>) -> &str {
        let Some(mut port) = port else { return "" };
        let len = 2 + port.checked_ilog10().unwrap_or(0) as usize;
        self.0[0] = b':';
        for digit in self.0[1..len].iter_mut().rev() {
            *digit = b'0' + (port % 10) as u8;
            port /= 10;
        }
        str::from_utf8(&self.0[..len]).expect("digits are ASCII")
    }
}
