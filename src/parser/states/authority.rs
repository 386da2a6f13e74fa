//! The states that read credentials, a host and a port.

use crate::error::observer::{Observer, Unobserved};
use crate::error::{ErrorKind, ParseError};
use crate::host;
use crate::output::Output;
use crate::parser::machine::{Machine, Step, go_to};
use crate::percent::sets;
use crate::record::serializer::{PortBuffer, password_delimiters};
use crate::record::{LayoutBuilder, Part};
use crate::scan::{self, ByteSet};
use crate::state::State;
use crate::syntax::port::{leading_port, without_default_port};

/// The bytes that end an authority. In a special URL, a backslash does too.
const END: &ByteSet = &ByteSet::of(b"/?#");
pub(super) const SPECIAL_END: &ByteSet = &END.with(b"\\");

impl<O: Observer> Machine<'_, O> {
    /// <https://url.spec.whatwg.org/#authority-state>
    #[inline]
    pub(in crate::parser) fn authority_state(&mut self) -> Step {
        let stops = if self.is_special() {
            const { &SPECIAL_END.with(b"@") }
        } else {
            const { &END.with(b"@") }
        };
        self.out.push(b'/');
        self.out.push(b'/');
        self.end_part(Part::Username);

        // The credentials run up to the last `@` of the authority.
        let mut host_start = self.position;
        loop {
            let stop = scan::find(self.bytes(), host_start, stops);
            if self.bytes().get(stop) != Some(&b'@') {
                break;
            }
            // https://url.spec.whatwg.org/#invalid-credentials
            self.error(ErrorKind::InvalidCredentials, host_start..stop + 1);
            host_start = stop + 1;
        }
        if host_start > self.position {
            let credentials = self.take_until(host_start - 1);
            self.position = host_start;
            if self.is_at_end_of_authority() {
                // https://url.spec.whatwg.org/#host-missing
                return self.fail(ErrorKind::HostMissing, host_start..host_start);
            }
            // The check takes the colon before the password for an escape, and so overrates the length
            // by two bytes. It also leaves out the two slashes, so it refuses no URL that would fit.
            sets::USERINFO.check_fits(credentials.as_bytes(), 0)?;
            write_credentials(credentials, &mut self.out, &mut self.layout);
        }
        go_to(State::Host)
    }

    /// <https://url.spec.whatwg.org/#host-state>
    ///
    /// For a state override, see [`overrides::host`](crate::parser::overrides::host).
    #[inline]
    pub(in crate::parser) fn host_state(&mut self) -> Step {
        let end = self.end_of_host()?;
        self.parse_host(end)?;
        self.end_part(Part::Host);
        go_to(if self.eat(b":") { State::Port } else { State::PathStart })
    }

    /// The end of the authority, or the first colon before it that is not inside brackets. It fails
    /// if that leaves no host, in a special URL or before a port.
    #[inline(always)]
    pub(in crate::parser) fn end_of_host(&mut self) -> Result<usize, ParseError> {
        let (stops, stops_inside_brackets) = if self.is_special() {
            const { (&SPECIAL_END.with(b":["), &SPECIAL_END.with(b"]")) }
        } else {
            const { (&END.with(b":["), &END.with(b"]")) }
        };
        let mut end = self.position;
        loop {
            end = scan::find(self.bytes(), end, stops);
            if self.bytes().get(end) != Some(&b'[') {
                break;
            }
            end = scan::find(self.bytes(), end, stops_inside_brackets);
        }
        if end == self.position && (self.is_special() || self.peek() == Some(b':')) {
            return self.fail(ErrorKind::HostMissing, end..end);
        }
        Ok(end)
    }

    /// Consumes the input up to `end`, and writes it as the URL's host.
    #[inline(always)]
    pub(in crate::parser) fn parse_host(&mut self, end: usize) -> Result<(), ParseError> {
        let (range, is_opaque) = (self.position..end, !self.is_special());
        self.position = end;
        // All observers that want no errors share one copy of the host parser.
        let kind = if O::IS_WATCHING {
            host::parse(self.input, range, is_opaque, &mut self.out, self.observer)?
        } else {
            host::parse(self.input, range, is_opaque, &mut self.out, &mut Unobserved)?
        };
        self.layout.set_host_kind(Some(kind));
        Ok(())
    }

    /// <https://url.spec.whatwg.org/#port-state>
    ///
    /// For a state override, see [`overrides::port`](crate::parser::overrides::port).
    #[inline]
    pub(in crate::parser) fn port_state(&mut self) -> Step {
        let (digits, number) = leading_port(self.rest());
        self.position += digits;
        if !self.is_at_end_of_authority() {
            // https://url.spec.whatwg.org/#port-invalid
            return self.fail_here(ErrorKind::PortInvalid);
        }
        if digits > 0 {
            self.accept_port(digits, number)?;
        }
        if let port @ Some(_) = self.layout.port() {
            self.out.push_str(PortBuffer::default().serialize(port));
            self.end_part(Part::Port);
        }
        go_to(State::PathStart)
    }

    /// Makes `number` the URL's port, or fails if it is out of range. [`leading_port`] read it from
    /// the `digits` bytes that were consumed last.
    #[inline]
    pub(in crate::parser) fn accept_port(
        &mut self,
        digits: usize,
        number: Option<u16>,
    ) -> Result<(), ParseError> {
        if number.is_none() {
            // https://url.spec.whatwg.org/#port-out-of-range
            return self.fail(ErrorKind::PortOutOfRange, self.position - digits..self.position);
        }
        self.layout.set_port(without_default_port(number, self.layout.scheme_kind()));
        Ok(())
    }

    #[inline]
    fn is_at_end_of_authority(&self) -> bool {
        let ends = if self.is_special() { SPECIAL_END } else { END };
        self.peek().is_none_or(|byte| ends.contains(byte))
    }
}

/// Writes the username and the password, given all that comes before the authority's last `@`.
fn write_credentials(credentials: &str, out: &mut Output<'_>, layout: &mut LayoutBuilder) {
    // The colon is a member of the set, so the scan that finds it usually checks the username too.
    let first_member = scan::find(credentials.as_bytes(), 0, &sets::USERINFO.members);
    let colon = match credentials.as_bytes().get(first_member) {
        None | Some(b':') => first_member,
        Some(_) => scan::find(credentials.as_bytes(), first_member, const { &ByteSet::of(b":") }),
    };
    let (username, password) = (&credentials[..colon], credentials.get(colon + 1..).unwrap_or(""));
    let [before_password, after_password] = password_delimiters(username, password);
    if first_member == colon {
        out.push_str(username)
    } else {
        sets::USERINFO.write(username, out)
    }
    layout.end_part(Part::Username, out.len());
    before_password.bytes().for_each(|byte| out.push(byte));
    sets::USERINFO.write(password, out);
    after_password.bytes().for_each(|byte| out.push(byte));
    layout.end_part(Part::Password, out.len());
}
