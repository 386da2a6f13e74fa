//! The [basic URL parser](https://url.spec.whatwg.org/#concept-basic-url-parser).
//!
//! A parse first tries the [`fast_path`], which skips over input that is canonical already. The
//! [`machine`] takes over wherever that stops, and runs the [`states`]. The setters are in
//! [`overrides`].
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
mod storage;

use alloc::borrow::Cow;
use alloc::string::String;

use fast_path::ParseWithBase;
#[cfg(feature = "pattern")]
pub(crate) use fast_path::is_canonical_path;
use input::Input;
pub(crate) use input::without_tabs_and_newlines;
use machine::{Machine, Start, StopAt};
pub(crate) use source_map::SourceMap;
pub(crate) use storage::Storage;

use crate::base::error::ParseError;
use crate::base::limit::{MAX_LENGTH, check_length};
use crate::base::observer::{Observer, Unobserved};
use crate::percent::Encoding;
use crate::record::{Record, RecordView};
use crate::scan;

/// The parser's optional arguments: a base URL, and the encoding of the query.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    pub(crate) base: Option<RecordView<'a>>,
    pub(crate) encoding: Encoding,
}

/// A function of the caller's that turns text into the bytes of some encoding.
pub(crate) type Encoder<'a> = &'a dyn Fn(&str) -> Cow<'_, [u8]>;

type ParseResult<S> = Result<S, ParseError>;

#[inline(always)]
pub(crate) fn parse<'a, S: Storage<'a>>(input: &'a str, context: &Context<'_>) -> ParseResult<S> {
    // Where the fast path only copies, its result is at most the input and either the base or a slash,
    // so it runs only if that sum is within the limit. Where it rewrites, it has a lower bound of its own.
    match &context.base {
        None if input.len() < MAX_LENGTH => fast_path::parse_absolute(input, context),
        Some(base) if input.len() + base.as_str().len() < MAX_LENGTH => {
            scan::dispatch::<ParseWithBase<S>, _, _, _>(input, context, base)
        }
        _ => parse_by_machine(input, context),
    }
}

/// Parses with no fast path, for the rare cases that are not worth its code.
#[cold]
#[inline(never)]
fn parse_by_machine<'a, S: Storage<'a>>(input: &'a str, context: &Context<'_>) -> ParseResult<S> {
    check_length(input.len())?;
    resume(input, &Start::default(), context)
}

/// Parses with `encoder` in place of the context's encoding. It takes no fast path, because an
/// encoder may change even ASCII.
pub(crate) fn parse_with_encoder(
    input: &str,
    context: &Context<'_>,
    encoder: Encoder<'_>,
) -> ParseResult<Record<String>> {
    check_length(input.len())?;
    let (input, observer) = (Input::for_url(input, 0), &mut Unobserved);
    let mut machine = Machine::new(&input, &Start::default(), context, observer);
    machine.encoder = Some(encoder);
    run_to_end(&mut machine, &input)
}

#[cfg_attr(target_family = "wasm", inline)]
pub(crate) fn can_parse(input: &str, context: &Context<'_>) -> bool {
    // The states after the port can fail only by making the URL too long, so they are skipped where
    // that cannot happen. A URL is never 16 times as long as its input and its base together.
    if input.len() + context.base.map_or(0, |base| base.as_str().len()) > MAX_LENGTH / 16 {
        return parse_by_machine::<Record<String>>(input, context).is_ok();
    }
    fast_path::has_canonical_authority(input) || machine_reaches_path(input, context)
}

#[inline(never)]
fn machine_reaches_path(input: &str, context: &Context<'_>) -> bool {
    let input = Input::for_url(input, 0);
    Machine::new(&input, &Start::default(), context, &mut Unobserved)
        .run_until(StopAt::Path)
        .is_ok()
}

/// Parses with no fast path, so that `observer` sees every state. It also gives what
/// [`text_to_parse`] does, since the observer's ranges are in that text.
pub(crate) fn parse_observed<'a>(
    input: &'a str,
    context: &Context<'_>,
    observer: &mut impl Observer,
) -> (ParseResult<Record<String>>, Cow<'a, str>, SourceMap) {
    let input = Input::for_url(input, 0);
    let parsed = run_machine(&input, &Start::default(), context, observer);
    let map = input.source_map();
    (parsed, input.text, map)
}

/// The text that the machine reads for `input`, and the map that leads back from it.
pub(crate) fn text_to_parse(input: &str) -> (Cow<'_, str>, SourceMap) {
    let input = Input::for_url(input, 0);
    let map = input.source_map();
    (input.text, map)
}

/// Runs the machine from the place where the fast path stopped.
#[inline(never)]
fn resume<'a, S: Storage<'a>>(
    input: &'a str,
    start: &Start,
    context: &Context<'_>,
) -> ParseResult<S> {
    run_machine(&Input::for_url(input, start.position), start, context, &mut Unobserved)
}

#[inline(always)]
fn run_machine<'a, S: Storage<'a>>(
    input: &Input<'a>,
    start: &Start,
    context: &Context<'_>,
    observer: &mut impl Observer,
) -> ParseResult<S> {
    run_to_end(&mut Machine::new(input, start, context, observer), input)
}

#[inline(always)]
fn run_to_end<'a, S: Storage<'a>>(
    machine: &mut Machine<'_, impl Observer>,
    input: &Input<'a>,
) -> ParseResult<S> {
    if let Err(error) = machine.run_until(StopAt::End) {
        let has_base = machine.base.is_some();
        return Err(input.locate(causes::of_failure(error, &input.text, has_base)));
    }
    check_length(machine.out.len())?;
    Ok(match machine.out.finish() {
        Cow::Owned(text) => S::from_text(storage::without_excess(text), machine.layout),
        Cow::Borrowed(text) => match input.in_original(text) {
            Some(text) => S::from_input(text, machine.layout),
            None => S::from_text(text.into(), machine.layout),
        },
    })
}
