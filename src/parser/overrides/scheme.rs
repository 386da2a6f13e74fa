//! Setting the scheme: the [`protocol` setter](https://url.spec.whatwg.org/#dom-url-protocol), and
//! what the [scheme start state](https://url.spec.whatwg.org/#scheme-start-state) and the
//! [scheme state](https://url.spec.whatwg.org/#scheme-state) do under a state override.

use alloc::string::String;

use super::{Caller, OverrideMachine, SetResult, check_trailing_input, parse_value};
use crate::error::cause::Rule;
use crate::error::limit::check_length;
use crate::error::{ErrorKind, ParseError};
use crate::host::HostKind;
use crate::parser::{self, Context};
use crate::record::{Record, RecordView};
use crate::syntax::port::is_default_port;
use crate::syntax::scheme::{SchemeKind, is_lower_case_scheme, scheme_len};

#[inline(always)]
pub(crate) fn set(record: &mut Record<String>, value: &str, caller: Caller) -> SetResult {
    check_length(value.len())?;
    let without_colon = value.strip_suffix(':').or(is_colon_optional(caller).then_some(value));
    match without_colon.filter(|scheme| is_lower_case_scheme(scheme.as_bytes())) {
        Some(scheme) => change_to(record, scheme, caller),
        None => {
            let old = record.view().scheme_kind();
            let new = parse_value(value, old, &|machine| read_scheme(machine, caller))?;
            change_to(record, &new.text, caller)
        }
    }
}

/// Like [`set`], and the result always parses back to itself.
pub(crate) fn set_and_normalize(record: &mut Record<String>, value: &str) -> SetResult {
    set(record, value, Caller::TypedSetter)?;
    if record.view().scheme_kind().is_file() {
        // The standard's override keeps the host `localhost` and a drive written as `C|`, which
        // the parser normalizes in a `file:` URL. This parse cannot fail: the text only gets
        // shorter, and the host of any special URL is valid in a `file:` URL.
        let parsed =
            parser::parse_compactly(record.view().as_str(), &Context::NONE, parser::Causes::NONE)?;
        *record = parsed.map_text(String::from);
    }
    Ok(())
}

/// The parser needs a colon after the scheme. The DOM's setter appends one to its value, and the
/// typed setter does not ask for one.
#[inline(always)]
fn is_colon_optional(caller: Caller) -> bool {
    matches!(caller, Caller::DomSetter | Caller::TypedSetter)
}

fn read_scheme(machine: &mut OverrideMachine<'_>, caller: Caller) -> SetResult {
    let length = scheme_len(machine.bytes());
    machine.copy_scheme(length);
    let is_complete = length > 0
        && (machine.eat(b":") || (machine.peek().is_none() && is_colon_optional(caller)));
    if !is_complete {
        return machine.fail_here(ErrorKind::SchemeInvalid);
    }
    check_trailing_input(machine, caller)
}

#[inline(always)]
fn change_to(record: &mut Record<String>, scheme: &str, caller: Caller) -> SetResult {
    let (url, kind) = (record.view(), SchemeKind::of(scheme));
    if let Some(rule) = rule_against_change(url, kind) {
        // The standard returns here without failure. `Location` depends on that difference.
        return match caller {
            Caller::StandardOverride => Ok(()),
            _ => Err(ParseError::without_place(ErrorKind::SchemeChangeRefused).because(rule)),
        };
    }
    if url.port().is_some_and(|port| is_default_port(port, kind)) {
        // Dropping the port frees more bytes than a longer special scheme takes. So the next step
        // cannot fail as too long, and leave the URL half changed.
        record.set_port(None)?;
    }
    record.set_scheme(scheme, kind)
}

/// The rule by which the standard declines a change to a scheme of this kind, if it does.
#[inline]
fn rule_against_change(url: RecordView<'_>, new: SchemeKind) -> Option<Rule> {
    let old = url.scheme_kind();
    if old.is_special() != new.is_special() {
        Some(if old.is_special() { Rule::SpecialToOtherScheme } else { Rule::OtherToSpecialScheme })
    } else if new.is_file() {
        // The standard also declines from `file` to `file`. That changes nothing, so it is no error.
        url.has_credentials_or_port().then_some(Rule::FileWithCredentialsOrPort)
    } else {
        (old.is_file() && url.host_kind() == Some(HostKind::Empty)).then_some(Rule::FileWithoutHost)
    }
}
