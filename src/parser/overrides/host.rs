//! Setting the host: the [`host`](https://url.spec.whatwg.org/#dom-url-host) and
//! [`hostname`](https://url.spec.whatwg.org/#dom-url-hostname) setters, and what the
//! [host state](https://url.spec.whatwg.org/#host-state), the
//! [hostname state](https://url.spec.whatwg.org/#hostname-state) and the
//! [file host state](https://url.spec.whatwg.org/#file-host-state) do under a state override.

use alloc::string::String;
use core::net::IpAddr;

use super::path::check_path_is_not_opaque;
use super::{
    Caller, OverrideMachine, SetResult, check_trailing_input, parse_value, port, refuse_if,
};
use crate::error::ErrorKind;
use crate::error::limit::check_length;
use crate::host::{HostKind, domain, ipv4, ipv6};
use crate::record::Record;
use crate::scan;
use crate::syntax::port::{parse_port, without_default_port};

/// Whether a port may follow the host. That is all that tells the host and hostname states apart.
#[derive(Clone, Copy, PartialEq)]
enum Port {
    Allowed,
    Refused,
}

/// The `host` setter. A value with no port keeps the URL's.
#[inline(always)]
pub(crate) fn set_with_port(record: &mut Record<String>, value: &str, caller: Caller) -> SetResult {
    set(record, value, Port::Allowed, caller)
}

/// The `hostname` setter.
#[inline(always)]
pub(crate) fn set_without_port(
    record: &mut Record<String>,
    value: &str,
    caller: Caller,
) -> SetResult {
    set(record, value, Port::Refused, caller)
}

/// The typed setter of the host alone, which can also remove it.
pub(crate) fn set_or_remove(record: &mut Record<String>, host: Option<&str>) -> SetResult {
    let url = record.view();
    if host.is_none() && !url.scheme_kind().is_special() {
        check_path_is_not_opaque(url)?;
        refuse_if(url.has_credentials_or_port(), ErrorKind::HostRequired)?;
        return record.remove_authority();
    }
    // A special URL always has a host, so the nearest to none is the empty one.
    set_without_port(record, host.unwrap_or_default(), Caller::TypedSetter)
}

/// Sets a host that needs no parsing.
pub(crate) fn set_address(record: &mut Record<String>, address: IpAddr) -> SetResult {
    let url = record.view();
    check_path_is_not_opaque(url)?;
    let (text, kind) = match address {
        // To a scheme that is not special, an IPv4 address is only text.
        IpAddr::V4(address) if !url.scheme_kind().is_special() => {
            (ipv4::serialize(address), HostKind::Opaque)
        }
        IpAddr::V4(address) => (ipv4::serialize(address), HostKind::Ipv4),
        IpAddr::V6(address) => (ipv6::serialize(address), HostKind::Ipv6),
    };
    record.set_host_and_port(text.as_str(), kind, url.port())
}

#[inline(always)]
fn set(record: &mut Record<String>, value: &str, port: Port, caller: Caller) -> SetResult {
    let url = record.view();
    check_length(value.len())?;
    check_path_is_not_opaque(url)?;
    // A `file:` URL needs the machine, which knows that `localhost` is the empty host there.
    if url.scheme_kind().is_special()
        && !url.scheme_kind().is_file()
        && let Some((host, new_port)) = split_if_canonical(value)
        && (new_port.is_none() || port == Port::Allowed)
    {
        let port =
            new_port.map_or(url.port(), |new| without_default_port(Some(new), url.scheme_kind()));
        return record.set_host_and_port(host, HostKind::Domain, port);
    }
    parse_and_set(record, value, port, caller)
}

/// Splits `value`, if all of it is a domain as the serializer writes one, and perhaps a port.
#[inline]
fn split_if_canonical(value: &str) -> Option<(&str, Option<u16>)> {
    let (host, rest) = value.split_at(scan::find(value.as_bytes(), 0, domain::NOT_CANONICAL));
    let port = match rest.strip_prefix(':') {
        Some(digits) => Some(parse_port(digits, 0).ok()??),
        None => rest.is_empty().then_some(None)?,
    };
    (!host.is_empty() && !ipv4::ends_in_a_number(host.as_bytes())).then_some((host, port))
}

#[inline(never)]
fn parse_and_set(
    record: &mut Record<String>,
    value: &str,
    port: Port,
    caller: Caller,
) -> SetResult {
    let old_port = record.view().port();
    let outcome = read_and_commit(record, value, &|machine| {
        read_host(machine, port)?;
        if machine.eat(b":") {
            port::read_port(machine)?;
        } else {
            machine.layout.set_port(old_port);
        }
        check_trailing_input(machine, caller)
    });

    // The standard has set the host by the time that it fails on the port.
    if outcome.is_err_and(|error| is_about_the_port(error.kind()))
        && matches!(caller, Caller::DomSetter | Caller::StandardOverride)
    {
        read_and_commit(record, value, &|machine| {
            machine.layout.set_port(old_port);
            read_host(machine, port)
        })?;
    }
    outcome
}

pub(crate) fn is_about_the_port(kind: ErrorKind) -> bool {
    matches!(kind, ErrorKind::PortMissing | ErrorKind::PortInvalid | ErrorKind::PortOutOfRange)
}

fn read_host(machine: &mut OverrideMachine<'_>, port: Port) -> SetResult {
    if machine.layout.scheme_kind().is_file() {
        // Under an override a drive letter is not moved to the path, so it fails as a host.
        return machine.parse_file_host(machine.end_of_file_host());
    }
    let end = machine.end_of_host()?;
    if port == Port::Refused && machine.bytes().get(end) == Some(&b':') {
        return machine.fail(ErrorKind::UnexpectedPort, end..machine.input.len());
    }
    machine.parse_host(end)
}

fn read_and_commit(
    record: &mut Record<String>,
    value: &str,
    read: &dyn Fn(&mut OverrideMachine<'_>) -> SetResult,
) -> SetResult {
    let url = record.view();
    let new = parse_value(value, url.scheme_kind(), read)?;
    let kind = new.layout.host_kind().unwrap_or(HostKind::Empty);
    refuse_if(kind == HostKind::Empty && url.has_credentials_or_port(), ErrorKind::HostRequired)?;
    record.set_host_and_port(&new.text, kind, new.layout.port())
}
