//! Setting the host: the [`host`](https://url.spec.whatwg.org/#dom-url-host) and
//! [`hostname`](https://url.spec.whatwg.org/#dom-url-hostname) setters, and what the
//! [host state](https://url.spec.whatwg.org/#host-state), the
//! [hostname state](https://url.spec.whatwg.org/#hostname-state) and the
//! [file host state](https://url.spec.whatwg.org/#file-host-state) do under a state override.

use alloc::string::String;

use super::path::check_path_is_not_opaque;
use super::{
    Caller, OverrideMachine, SetResult, check_trailing_input, parse_value, port, refuse_if,
};
use crate::base::error::ErrorKind;
use crate::base::limit::check_length;
use crate::host::{HostKind, mistakes};
use crate::parser::fast_path;
use crate::record::Record;
use crate::syntax::port::parse_port;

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

/// The typed setter of the host alone. It can also remove the host, and it names the mistake in a
/// value that is more than a host, such as a whole URL.
pub(crate) fn set_or_remove(record: &mut Record<String>, host: Option<&str>) -> SetResult {
    let url = record.view();
    if host.is_none() && !url.scheme_kind().is_special() {
        check_path_is_not_opaque(url)?;
        refuse_if(url.has_credentials_or_port(), ErrorKind::HostRequired)?;
        return record.remove_host();
    }
    // A special URL always has a host, so the nearest to none is the empty one.
    let host = host.unwrap_or_default();
    set_without_port(record, host, Caller::TypedSetter).map_err(|error| match error.kind() {
        ErrorKind::OpaquePath | ErrorKind::TooLong => error,
        _ => mistakes::diagnose_without_port(host).unwrap_or(error),
    })
}

/// The typed setter of a host with an optional port. Unlike in the `host` setter, only digits can
/// follow the colon, and a colon with none removes the port.
pub(crate) fn set_with_exact_port(record: &mut Record<String>, value: &str) -> SetResult {
    let colon = match set_or_remove(record, Some(value)) {
        Err(error) if error.kind() == ErrorKind::UnexpectedPort => error.offset(),
        outcome => return outcome,
    };
    // The edits go to a copy, so that a bad port leaves the host as it was.
    let mut edited = record.clone();
    set_or_remove(&mut edited, Some(&value[..colon]))?;
    port::set_number(&mut edited, parse_port(value, colon + 1)?)?;
    *record = edited;
    Ok(())
}

#[inline(always)]
fn set(record: &mut Record<String>, value: &str, port: Port, caller: Caller) -> SetResult {
    let url = record.view();
    check_length(value.len())?;
    check_path_is_not_opaque(url)?;
    // The fast path leaves `file:` URLs to the machine, which knows that `localhost` is empty there.
    if !url.scheme_kind().is_file()
        && let Some(new) = fast_path::canonical_host_and_port(value, url.scheme_kind())
        && (new.port.is_none() || port == Port::Allowed)
    {
        return record.set_host_and_port(new.host, new.host_kind, new.port.or(url.port()));
    }
    parse_and_set(record, value, port, caller)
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

fn is_about_the_port(kind: ErrorKind) -> bool {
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
