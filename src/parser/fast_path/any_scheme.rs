//! The fast path for a URL of any scheme that is canonical, or needs no more than lower-casing and percent-encoding.

use core::marker::PhantomData;

use super::{HttpHost, Start, rest};
use crate::error::ParseError;
use crate::error::limit::MAX_LENGTH;
use crate::parser::{Causes, Context, FastPaths, FromParsed, fast_paths, resume};
use crate::scan::{self, Backend, Job};

/// Accepts such a URL, and hands any other input to the machine with what has been read of it.
#[inline(always)]
pub(super) fn parse<'a, U: FromParsed<'a>>(
    input: &'a str,
    known: HttpHost,
    context: &Context<'_>,
    causes: Causes,
) -> Result<U, ParseError> {
    if fast_paths() != FastPaths::All {
        return resume(input, &Start::nothing(), context, causes).map(U::from_parsed);
    }
    scan::dispatch::<ParseAny<U>, _, _, _>(input, known, &(context, causes))
}

struct ParseAny<U>(PhantomData<U>);

impl<'a, U: FromParsed<'a>> Job<&'a str, HttpHost, &(&Context<'_>, Causes)> for ParseAny<U> {
    type Output = Result<U, ParseError>;

    #[inline(always)]
    fn run<B: Backend>(
        backend: B,
        input: &'a str,
        known: HttpHost,
        &(context, causes): &(&Context<'_>, Causes),
    ) -> Self::Output {
        // Only the machine reports that a URL is too long. Percent-encoding makes it at most three times as long.
        let start = if input.len() > MAX_LENGTH / 3 {
            Start::nothing()
        } else {
            Start::unchecked(backend, input, known)
        };
        match rest::finish(backend, input, &start, known, context) {
            Some(record) => Ok(U::from_parsed(record)),
            None => resume(input, &start.checked(), context, causes).map(U::from_parsed),
        }
    }
}
