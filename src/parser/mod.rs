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

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use core::marker::PhantomData;

use input::Input;
use machine::{Machine, Start};
use shortcut::Shortcut;
pub(crate) use source_map::SourceMap;

use crate::error::ParseError;
use crate::limit::{MAX_LENGTH, check_length};
use crate::observer::{Observer, Unobserved};
use crate::percent::Encoding;
use crate::record::{Record, RecordView};
use crate::scan::{self, Backend, Job};

/// The parser's optional arguments.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    pub(crate) base: Option<RecordView<'a>>,
    pub(crate) encoding: Encoding,
}

/// What holds the text of a parsed URL: a `String`, or a `Cow` that may borrow the input.
trait Text<'a>: From<String> {
    fn from_input(input: &'a str) -> Self;
}

impl Text<'_> for String {
    #[inline(always)]
    fn from_input(input: &str) -> Self {
        // Unlike `String::from`, this compiles to a bare allocation and copy.
        Box::<str>::from(input).into_string()
    }
}

impl<'a> Text<'a> for Cow<'a, str> {
    #[inline(always)]
    fn from_input(input: &'a str) -> Self {
        Cow::Borrowed(input)
    }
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

struct Parse<S>(PhantomData<S>);

impl<'a, S: Text<'a>> Job<&'a str, &Context<'_>, ()> for Parse<S> {
    type Output = Parsed<S>;

    #[inline(always)]
    fn run<B: Backend>(backend: B, input: &'a str, context: &Context<'_>, (): ()) -> Parsed<S> {
        let mut shortcut = Shortcut::new(backend, input);
        let text = match shortcut.url() {
            Ok("") => S::from_input(input),
            Ok(root) => concatenate(input, root).into(),
            Err(stop) => return resume(input, &shortcut.hand_over(stop), context),
        };
        Ok(Record { text, layout: shortcut.layout })
    }
}

struct Resolve<S>(PhantomData<S>);

impl<'a, S: Text<'a>> Job<&'a str, &Context<'_>, &RecordView<'_>> for Resolve<S> {
    type Output = Parsed<S>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        context: &Context<'_>,
        base: &RecordView<'_>,
    ) -> Parsed<S> {
        let mut shortcut = Shortcut::new(backend, input);
        match shortcut.reference(*base) {
            Some(prefix) => {
                Ok(Record { text: concatenate(prefix, input).into(), layout: shortcut.layout })
            }
            None => scan::dispatch::<Parse<S>, _, _, _>(input, context, ()),
        }
    }
}

#[inline(always)]
fn concatenate(first: &str, second: &str) -> String {
    let mut text = String::with_capacity(first.len() + second.len());
    text.push_str(first);
    text.push_str(second);
    text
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
        Cow::Owned(text) => text.into(),
        Cow::Borrowed(text) if text.as_ptr() == input.original.as_ptr() => {
            S::from_input(&input.original[..text.len()])
        }
        Cow::Borrowed(text) => String::from(text).into(),
    };
    Ok(Record { text, layout: machine.layout })
}
