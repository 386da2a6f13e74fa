//! The [basic URL parser](https://url.spec.whatwg.org/#concept-basic-url-parser).
//!
//! A parse first tries the [`fast_path`], which takes input that needs little or no change. The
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
pub(crate) mod places;
mod source_map;
mod states;

use alloc::borrow::Cow;

pub(crate) use causes::Causes;
use fast_path::Start;
pub(crate) use fast_path::has_plain_scheme_and_host;
use input::Input;
pub(crate) use input::without_tabs_and_newlines;
use machine::Machine;
#[cfg(feature = "pattern")]
pub(crate) use overrides::path::is_canonical as is_canonical_path;
pub(crate) use source_map::SourceMap;

use crate::error::limit::{MAX_LENGTH, check_length};
use crate::error::observer::{Observer, Unobserved};
use crate::error::{ErrorKind, ParseError};
use crate::percent::Encoding;
use crate::record::{Record, RecordView};
use crate::state::State;

/// How much of the fast path a program has. Only the smaller modules of the npm package leave any out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(whurl_npm), allow(dead_code))]
pub enum FastPaths {
    /// The machine parses everything.
    None,
    /// Only a canonical `http:` or `https:` link avoids the machine.
    WebLinks,
    /// The whole fast path.
    All,
}

#[cfg(whurl_npm)]
use crate::npm::whurl_fast_paths as fast_paths;

#[cfg(not(whurl_npm))]
const fn fast_paths() -> FastPaths {
    FastPaths::All
}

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

    #[inline(always)]
    fn has_utf8_query(&self) -> bool {
        self.encoder.is_none() && self.encoding.is_utf8()
    }
}

/// A function of the caller's that turns text into the bytes of some encoding.
pub(crate) type Encoder<'a> = &'a dyn Fn(&str) -> Cow<'_, [u8]>;

/// A URL that borrows the input wherever it can.
pub(crate) type Parsed<'a> = Result<Record<Cow<'a, str>>, ParseError>;

/// A caller's type of URL, which owns its text or may borrow it.
pub(crate) trait FromParsed<'a> {
    fn from_parsed(record: Record<Cow<'a, str>>) -> Self;
}

/// Parses `input` into the caller's type of URL. Only the fast paths for a canonical link and for a
/// plain reference are compiled for each `U`. The rest of the parser is compiled once.
#[inline(always)]
pub(crate) fn parse<'a, U: FromParsed<'a>>(
    input: &'a str,
    context: &Context<'_>,
    causes: Causes,
) -> Result<U, ParseError> {
    match (fast_paths(), context.base) {
        (FastPaths::None, _) => parse_compactly(input, context, causes).map(U::from_parsed),
        (FastPaths::All, Some(_)) => fast_path::resolve(input, context, causes),
        _ => fast_path::parse(input, context, causes),
    }
}

/// Like [`parse`], but skips the fast paths that are compiled for each instruction set, so a caller
/// that is seldom run links less code. A context with an [`Encoder`] must come here, since those fast
/// paths would ignore it.
pub(crate) fn parse_compactly<'a>(
    input: &'a str,
    context: &Context<'_>,
    causes: Causes,
) -> Parsed<'a> {
    resume(input, &Start::nothing(), context, causes)
}

#[inline]
pub(crate) fn can_parse(input: &str, context: &Context<'_>) -> bool {
    // The states after the port can fail only by making the URL too long, so they are skipped where
    // that cannot happen. A URL is never 16 times as long as its input and its base together.
    if input.len() + context.base.map_or(0, |base| base.as_str().len()) > MAX_LENGTH / 16 {
        return parse_compactly(input, context, Causes::NONE).is_ok();
    }
    has_plain_scheme_and_host(input.as_bytes()) || machine_reaches_path(input, context)
}

#[inline(never)]
fn machine_reaches_path(input: &str, context: &Context<'_>) -> bool {
    let (input, observer) = (Input::for_url(input, 0), &mut Unobserved);
    Machine::new(&input, context, observer).run_up_to_path(State::SchemeStart).is_ok()
}

/// Parses with no fast path, so that `observer` sees every state. It also gives what
/// [`text_to_parse`] does, since the observer's ranges are in that text.
pub(crate) fn parse_observed<'a>(
    input: &'a str,
    context: &Context<'_>,
    observer: &mut impl Observer,
) -> (Parsed<'a>, Cow<'a, str>, SourceMap) {
    let input = Input::for_url(input, 0);
    let parsed = run_machine(&input, &Start::nothing(), context, Causes::ALL, observer);
    let map = input.source_map();
    (parsed, input.text, map)
}

/// The text that the machine reads for `input`, and the map that leads back from it.
pub(crate) fn text_to_parse(input: &str) -> (Cow<'_, str>, SourceMap) {
    let input = Input::for_url(input, 0);
    let map = input.source_map();
    (input.text, map)
}

/// The failure of the no scheme state for text such as `/a` or `?a` with no base. Tools try such a link by itself before
/// they resolve it, so this is decided by the first byte, before the input is searched for tabs and bytes to encode.
#[inline(always)]
fn early_failure(input: &str, context: &Context<'_>, causes: Causes) -> Option<ParseError> {
    let is_plainly_relative =
        matches!(input.as_bytes(), [b'/' | b'.' | b'?' | b'#', .., b'!'..=u8::MAX] | [b'/']);
    (is_plainly_relative && context.base.is_none() && input.len() <= MAX_LENGTH).then(|| {
        let error = ParseError::over(ErrorKind::MissingSchemeNonRelativeUrl, 0..input.len());
        causes.add(error, &Input::unchanged(input), context)
    })
}

/// Parses any input, after the fast paths have declined it or been skipped. `start` is what they have read.
#[inline(never)]
fn resume<'a>(input: &'a str, start: &Start, context: &Context<'_>, causes: Causes) -> Parsed<'a> {
    check_length(input.len())?;
    let input = &Input::for_url(input, start.position);
    let start = if input.is_shortened() { &Start::nothing() } else { start };
    run_machine(input, start, context, causes, &mut Unobserved)
}

#[inline(always)]
fn run_machine<'a, O: Observer>(
    input: &Input<'a>,
    start: &Start,
    context: &Context<'_>,
    causes: Causes,
    observer: &mut O,
) -> Parsed<'a> {
    let mut machine = Machine::new(input, context, observer);
    let first = machine.skip(start);
    let next = machine.run_up_to_path(first).map_err(|error| causes.add(error, input, context))?;
    match next {
        // If the parse starts at the path, the fast path has found that the rest is not plain.
        Some(State::PathStart)
            if first != State::PathStart && machine.copy_rest_if_plain().is_some() => {}
        Some(state) => _ = machine.run_from_path(state)?,
        None => {}
    }
    check_length(machine.out.len())?;
    Ok(machine.layout.finish(input.detach(machine.out.finish())))
}
