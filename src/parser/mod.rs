//! The [basic URL parser](https://url.spec.whatwg.org/#concept-basic-url-parser).
//!
//! A parse first tries the [`shortcut`], which skips over input that is canonical already. The
//! [`machine`] takes over wherever that stops, and runs the [`states`].

mod input;
mod machine;
mod shortcut;
mod source_map;
pub(crate) mod state_override;
pub(crate) mod states;
mod text;

use alloc::borrow::Cow;
use alloc::string::String;

use input::Input;
use machine::{Machine, Start};
use shortcut::{Parse, Resolve};
pub(crate) use source_map::SourceMap;
use text::Text;

use crate::error::ParseError;
use crate::limit::{MAX_LENGTH, check_length};
use crate::observer::{Observer, Unobserved};
use crate::percent::Encoding;
use crate::record::{Record, RecordView};
use crate::scan;

/// The parser's optional arguments.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    pub(crate) base: Option<RecordView<'a>>,
    pub(crate) encoding: Encoding,
}

type Parsed<S> = Result<Record<S>, ParseError>;

/// The entry points are not generic, so that the parser is compiled once and not in each crate that
/// uses it.
pub(crate) fn parse(input: &str, context: &Context<'_>) -> Parsed<String> {
    parse_as(input, context)
}

pub(crate) fn parse_borrowed<'a>(input: &'a str, context: &Context<'_>) -> Parsed<Cow<'a, str>> {
    parse_as(input, context)
}

#[inline(always)]
fn parse_as<'a, S: Text<'a>>(input: &'a str, context: &Context<'_>) -> Parsed<S> {
    // The shortcut adds at most the base or a slash, so under the limit it cannot go over it.
    match &context.base {
        None if input.len() < MAX_LENGTH => scan::dispatch::<Parse<S>, _, _, _>(input, context, ()),
        Some(base) if input.len() + base.text.len() < MAX_LENGTH => {
            scan::dispatch::<Resolve<S>, _, _, _>(input, context, base)
        }
        _ => parse_near_the_limit(input, context),
    }
}

#[cold]
#[inline(never)]
fn parse_near_the_limit<'a, S: Text<'a>>(input: &'a str, context: &Context<'_>) -> Parsed<S> {
    check_length(input.len())?;
    resume(input, &Start::default(), context)
}

pub(crate) fn can_parse(input: &str, context: &Context<'_>) -> bool {
    // No input grows sixteenfold, and no state after the port can fail.
    if input.len() + context.base.map_or(0, |base| base.text.len()) > MAX_LENGTH / 16 {
        return parse_borrowed(input, context).is_ok();
    }
    shortcut::has_canonical_authority(input) || machine_reaches_path(input, context)
}

#[inline(never)]
fn machine_reaches_path(input: &str, context: &Context<'_>) -> bool {
    let input = Input::for_url(input, 0);
    Machine::new(&input, &Start::default(), context, &mut Unobserved).run_until_path().is_ok()
}

/// Parses with no shortcut, so that `observer` sees every state. The map places what it saw.
pub(crate) fn parse_observed(
    input: &str,
    context: &Context<'_>,
    observer: &mut impl Observer,
) -> (Parsed<String>, SourceMap) {
    let input = Input::for_url(input, 0);
    (run_machine(&input, &Start::default(), context, observer), input.source_map())
}

#[inline(never)]
fn resume<'a, S: Text<'a>>(input: &'a str, start: &Start, context: &Context<'_>) -> Parsed<S> {
    run_machine(&Input::for_url(input, start.position), start, context, &mut Unobserved)
}

#[inline(always)]
fn run_machine<'a, S: Text<'a>>(
    input: &Input<'a>,
    start: &Start,
    context: &Context<'_>,
    observer: &mut impl Observer,
) -> Parsed<S> {
    let mut machine = Machine::new(input, start, context, observer);
    machine.run().map_err(|error| input.locate(error))?;
    check_length(machine.out.len())?;
    let text = match machine.out.finish() {
        Cow::Owned(mut text) => {
            // Dot segments or trimming can leave a short URL with the buffer of a huge input.
            if text.capacity() > 4 * text.len() + 64 {
                text.shrink_to_fit();
            }
            text.into()
        }
        Cow::Borrowed(text) if text.as_ptr() == input.original.as_ptr() => {
            S::from_input(&input.original[..text.len()])
        }
        Cow::Borrowed(text) => String::from(text).into(),
    };
    Ok(Record { text, layout: machine.layout })
}
