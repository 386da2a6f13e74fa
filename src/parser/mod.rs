//! The [basic URL parser](https://url.spec.whatwg.org/#concept-basic-url-parser).
//!
//! A parse first tries the [`fast_path`], which recognizes input that is canonical already. The
//! [`machine`] takes over wherever that stops, and runs the [`states`]. The setters are in
//! [`overrides`].
//!
//! The machine fails with a kind and a place. The public functions ask for [`causes`] on top of
//! those, so a caller that needs only the kind pays nothing for them.
//!
//! The [URL parser](https://url.spec.whatwg.org/#concept-url-parser) adds only a look-up in a
//! browser's store of blob URLs, which is left to the embedder.

pub(crate) mod causes;
mod fast_path;
mod input;
mod machine;
pub(crate) mod overrides;
mod source_map;
mod states;

use alloc::borrow::Cow;

pub(crate) use causes::Causes;
use input::Input;
pub(crate) use input::without_tabs_and_newlines;
use machine::Machine;
#[cfg(feature = "pattern")]
pub(crate) use overrides::path::is_canonical as is_canonical_path;
pub(crate) use source_map::SourceMap;

use crate::base::error::ParseError;
use crate::base::limit::{MAX_LENGTH, check_length};
use crate::base::observer::{Observer, Unobserved};
use crate::base::state::State;
use crate::percent::Encoding;
use crate::record::{Record, RecordView};
use crate::scan::Link;

/// The parser's optional arguments: a base URL, and the encoding of the query.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) base: Option<RecordView<'a>>,
    pub(crate) encoding: Encoding,
    /// Takes the place of `encoding`. It may change even ASCII, so it rules out the fast path.
    pub(crate) encoder: Option<Encoder<'a>>,
}

impl Context<'_> {
    pub(crate) const NONE: Self = Self { base: None, encoding: Encoding::UTF_8, encoder: None };
}

/// A function of the caller's that turns text into the bytes of some encoding.
pub(crate) type Encoder<'a> = &'a dyn Fn(&str) -> Cow<'_, [u8]>;

/// A URL that borrows the input wherever it can.
pub(crate) type Parsed<'a> = Result<Record<Cow<'a, str>>, ParseError>;

/// Parses, and gives the result to `finish`, which makes the caller's type of URL.
///
/// Only these few lines are compiled for each caller. Calling `finish` in each branch lets the
/// compiler build the URL where it is wanted, and not move it there.
#[inline(always)]
pub(crate) fn parse<'a, U>(
    input: &'a str,
    context: &Context<'_>,
    causes: Causes,
    finish: impl Fn(Record<Cow<'a, str>>) -> U,
) -> Result<U, ParseError> {
    if let Some(base) = &context.base
        && let Some(record) = fast_path::resolve(input, base)
    {
        return Ok(finish(record.map_text(Cow::Owned)));
    }
    let link = fast_path::survey(input);
    match fast_path::accept(input, &link) {
        Some(record) => Ok(finish(record)),
        None => run_machine(input, &link, context, causes).map(finish),
    }
}

/// Parses with no fast path.
pub(crate) fn parse_by_machine<'a>(
    input: &'a str,
    context: &Context<'_>,
    causes: Causes,
) -> Parsed<'a> {
    run_machine(input, &Link::UNKNOWN, context, causes)
}

#[inline]
pub(crate) fn can_parse(input: &str, context: &Context<'_>) -> bool {
    // What follows a host can fail only by making the URL too long, and a URL is never 16 times as
    // long as its input.
    (input.len() <= MAX_LENGTH / 16 && fast_path::has_plain_scheme_and_host(input))
        || can_parse_in_full(input, context)
}

#[inline(never)]
fn can_parse_in_full(input: &str, context: &Context<'_>) -> bool {
    run_machine(input, &fast_path::survey(input), context, Causes::NONE).is_ok()
}

/// Parses with no fast path, so that `observer` sees every state. It also gives what
/// [`text_to_parse`] does, since the observer's ranges are in that text.
pub(crate) fn parse_observed<'a>(
    input: &'a str,
    context: &Context<'_>,
    observer: &mut impl Observer,
) -> (Parsed<'a>, Cow<'a, str>, SourceMap) {
    let input = Input::for_url(input, &Link::UNKNOWN);
    let parsed = run_to_end(&input, &Link::UNKNOWN, context, Causes::ALL, observer);
    let map = input.source_map();
    (parsed, input.text, map)
}

/// The text that the machine reads for `input`, and the map that leads back from it.
pub(crate) fn text_to_parse(input: &str) -> (Cow<'_, str>, SourceMap) {
    let input = Input::for_url(input, &Link::UNKNOWN);
    let map = input.source_map();
    (input.text, map)
}

#[inline(never)]
fn run_machine<'a>(
    input: &'a str,
    link: &Link,
    context: &Context<'_>,
    causes: Causes,
) -> Parsed<'a> {
    check_length(input.len())?;
    run_to_end(&Input::for_url(input, link), link, context, causes, &mut Unobserved)
}

#[inline(always)]
fn run_to_end<'a, O: Observer>(
    input: &Input<'a>,
    link: &Link,
    context: &Context<'_>,
    causes: Causes,
    observer: &mut O,
) -> Parsed<'a> {
    let mut machine = Machine::new(input, context, observer);
    let first = if O::IS_WATCHING || input.text.len() < input.original.len() {
        State::SchemeStart
    } else {
        machine.skip(link)
    };
    let next = machine.run_up_to_path(first).map_err(|error| causes.add(error, input, context))?;
    match (next, link.ends) {
        (None, _) => {}
        // Only a `file:` URL has a rule that changes a plain path: that for drive letters.
        (Some(State::PathStart), Some(ends)) if !machine.layout.scheme_kind().is_file() => {
            machine.copy_plain_rest(ends);
        }
        (Some(state), _) => _ = machine.run_from_path(state)?,
    }
    check_length(machine.out.len())?;
    Ok(machine.layout.finish(input.detach(machine.out.finish())))
}
