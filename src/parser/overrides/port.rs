//! Setting the port: the [`port` setter](https://url.spec.whatwg.org/#dom-url-port), and what the
//! [port state](https://url.spec.whatwg.org/#port-state) does under a state override.

use alloc::string::String;

use super::credentials::check_can_have_credentials_or_port;
use super::{OverrideMachine, SetResult, parse_value};
use crate::error::ErrorKind;
use crate::error::limit::check_length;
use crate::record::Record;
use crate::syntax::port::{leading_port, without_default_port};

/// Sets the port from the digits that `value` starts with.
#[inline(always)]
pub(crate) fn set(record: &mut Record<String>, value: &str) -> SetResult {
    let url = record.view();
    check_length(value.len())?;
    check_can_have_credentials_or_port(url)?;
    let port = match leading_port(value.as_bytes()) {
        (digits @ 1.., port @ Some(_)) if digits == value.len() => {
            without_default_port(port, url.scheme_kind())
        }
        _ => parse_value(value, url.scheme_kind(), &read_port)?.layout.port(),
    };
    record.set_port(port)
}

/// The typed setter. Removing what is not there is no error, even in a URL that cannot have a port.
pub(crate) fn set_number(record: &mut Record<String>, port: Option<u16>) -> SetResult {
    let url = record.view();
    if port == url.port() {
        return Ok(());
    }
    check_can_have_credentials_or_port(url)?;
    record.set_port(without_default_port(port, url.scheme_kind()))
}

/// Under an override, any character ends the port, and there must be a digit before it.
pub(super) fn read_port(machine: &mut OverrideMachine<'_>) -> SetResult {
    match (leading_port(machine.rest()), machine.peek()) {
        ((0, _), None) => machine.fail_here(ErrorKind::PortMissing),
        ((0, _), Some(_)) => machine.fail_here(ErrorKind::PortInvalid),
        ((digits, number), _) => {
            machine.position += digits;
            machine.accept_port(digits, number)
        }
    }
}
