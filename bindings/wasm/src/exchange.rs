//! Passes input and replies between JavaScript and this module. `exchange.ts` is the other side.
//!
//! JavaScript writes UTF-8 into the buffer from [`input_address`], or into one from
//! [`reserve_long_input`] if the text may not fit there. It then calls an operation with the text's
//! length. An operation can return only one number, so it puts any other results in the [`Reply`].

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::{Url, percent};

use crate::reply::Reply;
use crate::runtime::OneThread;
use crate::subject;

struct Exchange {
    input: Vec<u8>,
    /// If this buffer is not empty, the next operation reads it instead of `input`, and frees it.
    long_input: Vec<u8>,
    /// The URL that JavaScript loaded last, for operations to use as a base or to edit.
    subject: Option<Url>,
    reply: Reply,
}

static EXCHANGE: OneThread<RefCell<Exchange>> = OneThread(RefCell::new(Exchange {
    input: Vec::new(),
    long_input: Vec::new(),
    subject: None,
    reply: Reply::new(),
}));

/// Makes the buffer that all short input goes through, and gives its address.
#[wasm_bindgen(js_name = inputAddress)]
pub fn input_address(capacity: usize) -> usize {
    allocate(&mut EXCHANGE.0.borrow_mut().input, capacity)
}

/// Makes a buffer for the next operation's input alone, and gives its address.
#[wasm_bindgen(js_name = reserveLongInput)]
pub fn reserve_long_input(length: usize) -> usize {
    allocate(&mut EXCHANGE.0.borrow_mut().long_input, length)
}

fn allocate(buffer: &mut Vec<u8>, length: usize) -> usize {
    *buffer = vec![0; length];
    buffer.as_mut_ptr().expose_provenance()
}

/// Gives the address of the reply's head, which never moves.
#[wasm_bindgen(js_name = replyAddress)]
pub fn reply_address() -> usize {
    EXCHANGE.0.borrow().reply.head_address()
}

/// Calls `operation` with the text that JavaScript wrote, the subject URL and an empty reply.
#[inline(always)]
pub(crate) fn run_on_text<T>(
    length: usize,
    operation: impl FnOnce(&str, &mut Option<Url>, &mut Reply) -> T,
) -> T {
    run_on_bytes(length, |input, subject, reply| {
        // SAFETY: `exchange.ts` is the only caller, and gives text operations the output of a UTF-8
        // encoder. Validating it here would cost a tenth of the time of a parse.
        #[allow(unsafe_code)]
        let input = unsafe { str::from_utf8_unchecked(input) };
        operation(input, subject, reply)
    })
}

/// Splits `input` into a list of strings. JavaScript has percent-encoded each one, and put `&`
/// after it.
pub(crate) fn arguments_of(input: &str) -> Vec<Cow<'_, str>> {
    input.split_terminator('&').map(percent::decode_utf8_lossy).collect()
}

/// Runs a job that makes text of the subject and a list of arguments. Replies with that text, and says
/// whether there is any.
pub(crate) fn run_job(length: usize, job: fn(&Url, &[Cow<'_, str>]) -> Option<String>) -> bool {
    run_on_text(length, |input, subject, reply| {
        let arguments = arguments_of(input);
        job(subject::loaded(subject), &arguments).map(|text| reply.bytes(text.as_bytes())).is_some()
    })
}

/// Like [`run_on_text`], for input that need not be UTF-8.
#[inline(always)]
pub(crate) fn run_on_bytes<T>(
    length: usize,
    operation: impl FnOnce(&[u8], &mut Option<Url>, &mut Reply) -> T,
) -> T {
    let Exchange { input, long_input, subject, reply } = &mut *EXCHANGE.0.borrow_mut();
    let input = if long_input.is_empty() { &input[..length] } else { &long_input[..] };
    reply.start();
    let result = operation(input, subject, reply);
    reply.finish();
    if !long_input.is_empty() {
        *long_input = Vec::new();
    }
    result
}
