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

use input::Input;
use machine::{Machine, Start};
use shortcut::Progress;
pub(crate) use source_map::SourceMap;

use crate::error::ParseError;
use crate::limit::{MAX_LENGTH, check_length};
use crate::observer::{Observer, Unobserved};
use crate::percent::Encoding;
use crate::record::{Record, RecordView};

/// The parser's optional arguments.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    pub(crate) base: Option<RecordView<'a>>,
    pub(crate) encoding: Encoding,
}

/// A parsed URL, which borrows the input if it is a prefix of it.
pub(crate) type Parsed<'a> = Result<Record<Cow<'a, str>>, ParseError>;

#[inline]
pub(crate) fn parse<'a>(input: &'a str, context: Context<'_>) -> Parsed<'a> {
    check_length(input.len())?;
    let mut start = Start::default();
    match shortcut::skip_canonical(input, &mut start) {
        Progress::Finished => Ok(Record { text: Cow::Borrowed(input), layout: start.layout }),
        Progress::HandOver => {
            let input = Input::for_url(input, start.position);
            run_machine(&input, &start, context, &mut Unobserved)
        }
    }
}

#[inline]
pub(crate) fn can_parse(input: &str, context: Context<'_>) -> bool {
    // No input grows sixteenfold, and no state after the port can fail.
    let base_length = context.base.map_or(0, |base| base.text.len());
    if input.len().saturating_add(base_length) > MAX_LENGTH / 16 {
        return parse(input, context).is_ok();
    }
    shortcut::has_canonical_authority(input) || machine_reaches_path(input, context)
}

fn machine_reaches_path(input: &str, context: Context<'_>) -> bool {
    let input = Input::for_url(input, 0);
    Machine::new(&input, &Start::default(), context, &mut Unobserved).run_until_path().is_ok()
}

/// Parses with no shortcut, so that `observer` sees every state. The map places what it saw.
pub(crate) fn parse_observed<'a>(
    input: &'a str,
    context: Context<'_>,
    observer: &mut impl Observer,
) -> (Parsed<'a>, SourceMap) {
    let input = Input::for_url(input, 0);
    (run_machine(&input, &Start::default(), context, observer), input.source_map())
}

fn run_machine<'a>(
    input: &Input<'a>,
    start: &Start,
    context: Context<'_>,
    observer: &mut impl Observer,
) -> Parsed<'a> {
    let mut machine = Machine::new(input, start, context, observer);
    machine.run().map_err(|error| input.locate(error))?;
    check_length(machine.out.len())?;
    Ok(machine.into_record())
}
