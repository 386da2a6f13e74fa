//! The states that read credentials, a host and a port.

use crate::error::{ErrorKind, ParseError};
use crate::host;
use crate::observer::Observer;
use crate::parser::machine::{DONE, Machine, Step, go_to};
use crate::percent::sets;
use crate::record::Part;
use crate::scan::{self, ByteSet};
use crate::state::{State, StateOverride};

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
        self.close(Part::Username);

        let mut host_start = self.position;
        loop {
            let stop = scan::find(self.bytes(), host_start, stops);
            if self.bytes().get(stop) != Some(&b'@') {
                break;
            }
            self.error(ErrorKind::InvalidCredentials, host_start..stop + 1);
            host_start = stop + 1;
        }
        if host_start > self.position {
            let credentials = self.take_until(host_start - 1);
            self.position = host_start;
            if self.is_at_end_of_authority() {
                return self.fail(ErrorKind::HostMissing, host_start..host_start);
            }
            self.write_credentials(credentials);
        }
        go_to(State::Host)
    }

    fn write_credentials(&mut self, credentials: &str) {
        let colon = scan::find(credentials.as_bytes(), 0, const { &ByteSet::of(b":") });
        let (username, password) =
            (&credentials[..colon], credentials.get(colon + 1..).unwrap_or(""));
        self.out.push_encoded(username, &sets::USERINFO);
        self.close(Part::Username);
        if !password.is_empty() {
            self.out.push(b':');
            self.out.push_encoded(password, &sets::USERINFO);
        }
        if !username.is_empty() || !password.is_empty() {
            self.out.push(b'@');
        }
        self.close(Part::Password);
    }

    /// <https://url.spec.whatwg.org/#host-state>, which is also the hostname state.
    ///
    /// The override's rule against an empty host beside credentials or a port is with its caller.
    #[inline]
    pub(in crate::parser) fn host_state(&mut self) -> Step {
        if self.has_override() && self.layout.scheme.is_file() {
            return go_to(State::FileHost);
        }
        let end = self.end_of_host();
        let has_port = self.bytes().get(end) == Some(&b':');
        if end == self.position && (has_port || self.is_special()) {
            return self.fail(ErrorKind::HostMissing, end..end);
        }
        if has_port && self.state_override == Some(StateOverride::Hostname) {
            return self.fail(ErrorKind::UnexpectedPort, end..self.input.len());
        }
        self.parse_host(end)?;
        self.close(Part::Host);
        if self.eat(b":") {
            go_to(State::Port)
        } else if self.has_override() {
            DONE
        } else {
            go_to(State::PathStart)
        }
    }

    /// The end of the authority, or the first colon before it that is not inside brackets.
    #[inline]
    fn end_of_host(&self) -> usize {
        let (stops, stops_inside_brackets) = if self.is_special() {
            const { (&SPECIAL_END.with(b":["), &SPECIAL_END.with(b"]")) }
        } else {
            const { (&END.with(b":["), &END.with(b"]")) }
        };
        let mut at = self.position;
        loop {
            at = scan::find(self.bytes(), at, stops);
            if self.bytes().get(at) != Some(&b'[') {
                return at;
            }
            at = scan::find(self.bytes(), at, stops_inside_brackets);
        }
    }

    /// Consumes the input up to `end`, and writes it as the URL's host.
    #[inline(always)]
    pub(super) fn parse_host(&mut self, end: usize) -> Result<(), ParseError> {
        let (range, is_opaque) = (self.position..end, !self.is_special());
        self.position = end;
        self.layout.host =
            Some(host::parse(self.input, range, is_opaque, &mut self.out, self.observer)?);
        Ok(())
    }

    /// <https://url.spec.whatwg.org/#port-state>
    #[inline]
    pub(in crate::parser) fn port_state(&mut self) -> Step {
        let start = self.position;
        let (length, number) = leading_port(self.rest());
        let digits = self.take_until(start + length);
        if !self.has_override() && !self.is_at_end_of_authority() {
            return self.fail_here(ErrorKind::PortInvalid);
        }
        if digits.is_empty() {
            return match self.peek() {
                _ if !self.has_override() => go_to(State::PathStart),
                None => self.fail_here(ErrorKind::PortMissing),
                Some(_) => self.fail_here(ErrorKind::PortInvalid),
            };
        }
        if number.is_none() {
            return self.fail(ErrorKind::PortOutOfRange, start..self.position);
        }
        self.layout.port = if number == self.layout.scheme.default_port() { None } else { number };
        if self.has_override() {
            return DONE;
        }
        if self.layout.port.is_some() {
            let zeros = digits[..length - 1].bytes().take_while(|&digit| digit == b'0').count();
            self.out.push(b':');
            self.out.push_str(&digits[zeros..]);
            self.close(Part::Port);
        }
        go_to(State::PathStart)
    }

    #[inline]
    fn is_at_end_of_authority(&self) -> bool {
        let ends = if self.is_special() { SPECIAL_END } else { END };
        self.peek().is_none_or(|byte| ends.contains(byte))
    }
}

/// How many digits `bytes` starts with, and their value if it fits a port.
#[inline]
pub(crate) fn leading_port(bytes: &[u8]) -> (usize, Option<u16>) {
    let (mut length, mut value) = (0, 0_u32);
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        value = (value * 10 + u32::from(digit - b'0')).min(1 << 16);
        length += 1;
    }
    (length, u16::try_from(value).ok())
}
