//! The [basic URL parser](https://url.spec.whatwg.org/#concept-basic-url-parser).
//!
//! A parse first tries the [`fast_path`], which recognizes input that is canonical already. The
//! [`machine`] takes over wherever that stops, and runs the [`states`]. The setters are in
//! [`overrides`].
//!
//! An error from here has no cause yet, and its place is in the text that the machine read. The
//! public functions complete it with [`causes`], so a caller that needs only the kind pays nothing.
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

use fast_path::Skipped;
use input::Input;
pub(crate) use input::without_tabs_and_newlines;
use machine::Machine;
#[cfg(feature = "pattern")]
pub(crate) use overrides::path::is_canonical as is_canonical_path;
pub(crate) use source_map::SourceMap;

use crate::base::error::ParseError;
use crate::base::limit::{MAX_LENGTH, check_length};
use crate::base::observer::{Observer, Unobserved};
use crate::percent::Encoding;
use crate::record::{Record, RecordView};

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
/// compiler build the URL where it is wanted. Moving it there would take a fifth of the time.
#[inline(always)]
pub(crate) fn parse<'a, U>(
    input: &'a str,
    context: &Context<'_>,
    finish: impl Fn(Record<Cow<'a, str>>) -> U,
) -> Result<U, ParseError> {
    if let Some(base) = &context.base
        && let Some(record) = fast_path::resolve(input, base)
    {
        return Ok(finish(record.map_text(Cow::Owned)));
    }
    match fast_path::parse(input) {
        Ok(record) => Ok(finish(record)),
        Err(skipped) => run_machine(input, skipped, context).map(finish),
    }
}

/// Parses with no fast path.
pub(crate) fn parse_by_machine<'a>(input: &'a str, context: &Context<'_>) -> Parsed<'a> {
    run_machine(input, Skipped::Nothing, context)
}

#[inline]
pub(crate) fn can_parse(input: &str, context: &Context<'_>) -> bool {
    // The states after the port can fail only by making the URL too long, so they are skipped where
    // that cannot happen. A URL is never 16 times as long as its input and its base together.
    if input.len() + context.base.map_or(0, |base| base.as_str().len()) > MAX_LENGTH / 16 {
        return parse_by_machine(input, context).is_ok();
    }
    match fast_path::skip_scheme_and_host(input) {
        Skipped::Host(..) => true,
        skipped => machine_reaches_path(input, skipped, context),
    }
}

/// Parses with no fast path, so that `observer` sees every state. It also gives what
/// [`text_to_parse`] does, since the observer's ranges are in that text.
pub(crate) fn parse_observed<'a>(
    input: &'a str,
    context: &Context<'_>,
    observer: &mut impl Observer,
) -> (Parsed<'a>, Cow<'a, str>, SourceMap) {
    let input = Input::for_url(input, 0);
    let parsed = run_to_end(&input, Skipped::Nothing, context, observer);
    let map = input.source_map();
    (parsed, input.text, map)
}

/// The text that the machine reads for `input`, and the map that leads back from it.
pub(crate) fn text_to_parse(input: &str) -> (Cow<'_, str>, SourceMap) {
    let input = Input::for_url(input, 0);
    let map = input.source_map();
    (input.text, map)
}

#[inline(never)]
fn run_machine<'a>(input: &'a str, skipped: Skipped, context: &Context<'_>) -> Parsed<'a> {
    check_length(input.len())?;
    run_to_end(&Input::for_url(input, skipped.resume().1), skipped, context, &mut Unobserved)
}

#[inline(never)]
fn machine_reaches_path(input: &str, skipped: Skipped, context: &Context<'_>) -> bool {
    let (input, observer) = (Input::for_url(input, 0), &mut Unobserved);
    let (mut machine, state) = Machine::new(&input, skipped, context, observer);
    machine.run_up_to_path(state).is_ok()
}

#[inline(always)]
fn run_to_end<'a>(
    input: &Input<'a>,
    skipped: Skipped,
    context: &Context<'_>,
    observer: &mut impl Observer,
) -> Parsed<'a> {
    let (mut machine, state) = Machine::new(input, skipped, context, observer);
    if let Some(state) = machine.run_up_to_path(state)? {
        machine.run_from_path(state)?;
    }
    check_length(machine.out.len())?;
    Ok(machine.layout.finish(input.detach(machine.out.finish())))
}
