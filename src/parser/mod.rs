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
use fast_path::HttpHost;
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

/// A caller's type of URL, which owns its text or may borrow it.
pub(crate) trait FromParsed<'a> {
    fn from_parsed(record: Record<Cow<'a, str>>) -> Self;
}

/// Only the fast path for canonical links is compiled for each `U`.
#[inline(always)]
pub(crate) fn parse<'a, U: FromParsed<'a>>(
    input: &'a str,
    context: &Context<'_>,
    causes: Causes,
) -> Result<U, ParseError> {
    if let Some(base) = &context.base
        && let Some(record) = fast_path::resolve(input, base)
    {
        return Ok(U::from_parsed(record.map_text(Cow::Owned)));
    }
    fast_path::parse(input, context, causes)
}

/// Parses with the machine alone, which serves an [`Encoder`] too.
pub(crate) fn parse_by_machine<'a>(
    input: &'a str,
    context: &Context<'_>,
    causes: Causes,
) -> Parsed<'a> {
    run_machine(input, HttpHost::NONE, context, causes)
}

/// Whether the start of `input` shows that it parses, whatever the base.
#[inline(always)]
pub(crate) fn surely_parses(input: &str) -> bool {
    // What follows a host can fail only by making the URL too long, and a URL is never 16 times as
    // long as its input.
    input.len() <= MAX_LENGTH / 16 && fast_path::has_plain_scheme_and_host(input)
}

/// Parses with no fast path, so that `observer` sees every state. It also gives what
/// [`text_to_parse`] does, since the observer's ranges are in that text.
pub(crate) fn parse_observed<'a>(
    input: &'a str,
    context: &Context<'_>,
    observer: &mut impl Observer,
) -> (Parsed<'a>, Cow<'a, str>, SourceMap) {
    let input = Input::for_url(input, 0);
    let parsed = run_to_end(&input, HttpHost::NONE, context, Causes::ALL, observer);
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
fn run_machine<'a>(
    input: &'a str,
    host: HttpHost,
    context: &Context<'_>,
    causes: Causes,
) -> Parsed<'a> {
    check_length(input.len())?;
    let input = &Input::for_url(input, host.end as usize);
    let host = if input.is_shortened() { HttpHost::NONE } else { host };
    run_to_end(input, host, context, causes, &mut Unobserved)
}

#[inline(always)]
fn run_to_end<'a, O: Observer>(
    input: &Input<'a>,
    host: HttpHost,
    context: &Context<'_>,
    causes: Causes,
    observer: &mut O,
) -> Parsed<'a> {
    let mut machine = Machine::new(input, context, observer);
    let first =
        if O::IS_WATCHING { State::SchemeStart } else { machine.skip_scheme_and_host(host) };
    match machine.run_up_to_path(first).map_err(|error| causes.add(error, input, context))? {
        None => {}
        Some(State::PathStart) if !O::IS_WATCHING && machine.copy_rest_if_plain() => {}
        Some(state) => _ = machine.run_from_path(state)?,
    }
    check_length(machine.out.len())?;
    Ok(machine.layout.finish(input.detach(machine.out.finish())))
}
