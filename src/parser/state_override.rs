//! Replaces one component of a record by running the machine with a state override.
//!
//! The machine works out the new component by itself, and only then is it put into the record.
//! So a failure has nothing to undo.

use alloc::borrow::Cow;
use alloc::string::String;

use super::input::Input;
use super::machine::{Machine, Start};
use super::{Context, shortcut};
use crate::error::{ErrorKind, ParseError};
use crate::host::HostKind;
use crate::limit::check_length;
use crate::observer::Unobserved;
use crate::output::Output;
use crate::percent::sets;
use crate::record::{Layout, Part, Record, RecordView};
use crate::scheme::SchemeKind;
use crate::state::{State, StateOverride};

/// The three public faces of state override, which differ in how they treat imperfect values.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Face {
    /// `parse_with_override`: as the standard, but all or nothing.
    Atomic,
    /// The DOM's setters: a good host is kept even if the port after it is bad.
    Dom,
    /// The typed setters: input that the standard would ignore is an error.
    Typed,
}

/// Inlined, so that each setter is left with only the code for its own component.
#[inline(always)]
pub(crate) fn apply(
    record: &mut Record<String>,
    value: &str,
    state_override: StateOverride,
    face: Face,
) -> Result<(), ParseError> {
    check_length(value.len())?;
    check_component_exists(record.view(), state_override)?;
    match shortcut::canonical_value(value, &record.layout, state_override, face) {
        Some(new) => commit(record, new, state_override),
        None => parse_and_commit(record, value, state_override, face),
    }
}

/// A component that is ready to go into a record.
#[derive(Clone, Copy)]
pub(super) struct Component<'a> {
    /// Without delimiters. It is the host alone for a host and port, and is not used for a port.
    pub(super) text: &'a str,
    pub(super) scheme: SchemeKind,
    pub(super) host: Option<HostKind>,
    pub(super) port: Option<u16>,
}

impl<'a> Component<'a> {
    #[inline(always)]
    pub(super) fn new(text: &'a str, layout: &Layout) -> Self {
        Self { text, scheme: layout.scheme, host: layout.host, port: layout.port }
    }
}

#[inline(never)]
fn parse_and_commit(
    record: &mut Record<String>,
    value: &str,
    state_override: StateOverride,
    face: Face,
) -> Result<(), ParseError> {
    let (input, observer) = (Input::for_component(value), &mut Unobserved);
    let mut start =
        Start { state: state_override.state(), layout: record.layout, ..Start::default() };
    start.layout.close(Part::Scheme, 0);
    let mut machine = Machine::new(&input, &start, &Context::default(), observer);
    machine.state_override = Some(state_override);
    // `?` and `#` are not delimiters now, and `Input` does not count them.
    machine.may_encode |= state_override != StateOverride::Fragment;

    run_as(&mut machine, state_override, face).map_err(|error| input.locate(error))?;
    commit(record, Component::new(&machine.out.finish(), &machine.layout), state_override)
}

/// Runs the machine, and judges the outcome as `face` does.
#[inline(always)]
fn run_as(
    machine: &mut Machine<'_, Unobserved>,
    state_override: StateOverride,
    face: Face,
) -> Result<(), ParseError> {
    let outcome = machine.run();
    let keeps_host =
        face == Face::Dom && (state_override, machine.state) == (StateOverride::Host, State::Port);
    if !keeps_host {
        outcome?;
    }
    let (consumed, rest) = machine.bytes().split_at(machine.position);
    match face {
        Face::Typed if !rest.is_empty() => {
            Err(ParseError::new(ErrorKind::TrailingInput, consumed.len()))
        }
        // The DOM's setter adds the colon, and the typed one does not ask for it.
        Face::Atomic
            if state_override == StateOverride::SchemeStart && !consumed.ends_with(b":") =>
        {
            Err(ParseError::new(ErrorKind::SchemeInvalid, consumed.len()))
        }
        _ => Ok(()),
    }
}

#[inline(always)]
fn commit(
    record: &mut Record<String>,
    new: Component<'_>,
    state_override: StateOverride,
) -> Result<(), ParseError> {
    match state_override {
        StateOverride::SchemeStart => {
            check_scheme_change(record.view(), new.scheme)?;
            record.set_scheme(new.text)
        }
        StateOverride::Host | StateOverride::Hostname => {
            let kind = new.host.unwrap_or(HostKind::Empty);
            refuse_if(
                kind == HostKind::Empty && record.view().has_credentials_or_port(),
                ErrorKind::HostRequired,
            )?;
            record.set_host(new.text, kind, new.port)
        }
        StateOverride::Port => record.set_port(new.port),
        StateOverride::PathStart => record.set_path(new.text),
        StateOverride::Query => record.set_query(Some(new.text)),
        StateOverride::Fragment => record.set_fragment(Some(new.text)),
    }
}

/// The guards that the DOM's setters put before the parser.
#[inline]
fn check_component_exists(
    url: RecordView<'_>,
    state_override: StateOverride,
) -> Result<(), ParseError> {
    match state_override {
        StateOverride::Host | StateOverride::Hostname | StateOverride::PathStart => {
            check_path_is_list(url)
        }
        StateOverride::Port => check_can_have_credentials_or_port(url),
        StateOverride::SchemeStart | StateOverride::Query | StateOverride::Fragment => Ok(()),
    }
}

#[inline]
pub(crate) fn check_path_is_list(url: RecordView<'_>) -> Result<(), ParseError> {
    refuse_if(url.has_opaque_path(), ErrorKind::OpaquePath)
}

#[inline]
pub(crate) fn check_can_have_credentials_or_port(url: RecordView<'_>) -> Result<(), ParseError> {
    refuse_if(url.cannot_have_credentials_or_port(), ErrorKind::CannotHaveCredentialsOrPort)
}

/// The [scheme state](https://url.spec.whatwg.org/#scheme-state)'s reasons to decline.
fn check_scheme_change(url: RecordView<'_>, new: SchemeKind) -> Result<(), ParseError> {
    let old = url.layout.scheme;
    let is_refused = old.is_special() != new.is_special()
        || (new.is_file() && url.has_credentials_or_port())
        // From `file` to `file` the standard declines too, which comes to the same as accepting.
        || (old.is_file() && !new.is_file() && url.layout.host == Some(HostKind::Empty));
    refuse_if(is_refused, ErrorKind::SchemeChangeRefused)
}

#[inline]
fn refuse_if(condition: bool, kind: ErrorKind) -> Result<(), ParseError> {
    if condition { Err(ParseError::of(kind)) } else { Ok(()) }
}

/// [Set the username](https://url.spec.whatwg.org/#set-the-username), if the URL can have one.
pub(crate) fn set_username(record: &mut Record<String>, username: &str) -> Result<(), ParseError> {
    record.set_username(&encode_credential(record.view(), username)?)
}

/// [Set the password](https://url.spec.whatwg.org/#set-the-password), if the URL can have one.
pub(crate) fn set_password(record: &mut Record<String>, password: &str) -> Result<(), ParseError> {
    record.set_password(&encode_credential(record.view(), password)?)
}

#[inline(always)]
fn encode_credential<'a>(url: RecordView<'_>, value: &'a str) -> Result<Cow<'a, str>, ParseError> {
    check_length(value.len())?;
    check_can_have_credentials_or_port(url)?;
    let mut out = Output::new(value);
    out.push_encoded(value, &sets::USERINFO);
    Ok(out.finish())
}
