//! The setters, which run the parser with a
//! [state override](https://url.spec.whatwg.org/#state-override).
//!
//! Each component has a file with all the rules of its setter: when it declines, its fast path, the
//! standard's steps that apply only under an override, and what else the new value changes. The
//! syntax of the component stays with the [states](super::states), whose steps these files call.
//!
//! A setter works out the new component by itself, and only then puts it into the record. So a
//! failure has nothing to undo. As in the parser, an error has no cause yet: the public setters add it
//! with [`of_bad_value`](super::causes::of_bad_value).

pub(crate) mod credentials;
pub(crate) mod fragment;
pub(crate) mod host;
pub(crate) mod path;
pub(crate) mod port;
pub(crate) mod query;
pub(crate) mod scheme;

use alloc::borrow::Cow;
use alloc::string::String;

use super::input::Input;
use super::machine::Machine;
use crate::error::observer::Unobserved;
use crate::error::{ErrorKind, ParseError};
use crate::record::{LayoutBuilder, Record};
use crate::state::StateOverride;
use crate::syntax::scheme::SchemeKind;

/// Which public API a value came through. They differ in what they do with an imperfect value.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Caller {
    /// The DOM's setters, and `Location`'s.
    DomSetter,
    /// `DomMut::parse_with_override`, which follows the standard to the letter.
    StandardOverride,
    /// `Url::parse_with_override`, which changes nothing unless it can change everything.
    AtomicOverride,
    /// The setters of `Url`, which also refuse text that the standard would ignore.
    TypedSetter,
}

type SetResult = Result<(), ParseError>;

/// Replaces the component that the parser reads when it starts in `state_override`.
pub(crate) fn apply(
    record: &mut Record<String>,
    value: &str,
    state_override: StateOverride,
    caller: Caller,
) -> SetResult {
    match state_override {
        StateOverride::SchemeStart => scheme::set(record, value, caller),
        StateOverride::Host => host::set_with_port(record, value, caller),
        StateOverride::Hostname => host::set_without_port(record, value, caller),
        StateOverride::Port => port::set(record, value),
        StateOverride::PathStart => path::set(record, value),
        StateOverride::Query => query::set(record, Some(value)),
        StateOverride::Fragment => fragment::set(record, Some(value)),
    }
}

type OverrideMachine<'i> = Machine<'i, Unobserved>;

/// What the machine made of a setter's value.
struct ParsedValue<'v> {
    /// The new component in its canonical form, without delimiters.
    text: Cow<'v, str>,
    /// Has the kind of a new scheme or host, and the number of a new port.
    layout: LayoutBuilder,
}

/// Lets `read` run the machine over `value`, as a component of a URL with this `scheme`.
#[inline(never)]
fn parse_value<'v>(
    value: &'v str,
    scheme: SchemeKind,
    read: &dyn Fn(&mut OverrideMachine<'_>) -> SetResult,
) -> Result<ParsedValue<'v>, ParseError> {
    let (input, observer) = (Input::for_component(value), &mut Unobserved);
    let mut machine = Machine::with_override(&input, scheme, observer);
    read(&mut machine)?;
    Ok(ParsedValue { text: input.detach(machine.out.finish()), layout: machine.layout })
}

/// The standard ignores whatever follows a scheme, a host or a port. The typed setters refuse it.
fn check_trailing_input(machine: &OverrideMachine<'_>, caller: Caller) -> SetResult {
    if caller == Caller::TypedSetter && machine.peek().is_some() {
        return Err(ParseError::new(ErrorKind::TrailingInput, machine.position));
    }
    Ok(())
}

#[inline]
fn refuse_if(condition: bool, kind: ErrorKind) -> SetResult {
    if condition { Err(ParseError::without_place(kind)) } else { Ok(()) }
}
