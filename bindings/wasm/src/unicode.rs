//! Answers the library's requests for Unicode data, such as the IDNA mapping of a host. Only the
//! module `parser` has that data. Any other asks JavaScript, through `unicodeImports` in
//! `instance.ts`.

#![allow(unsafe_code)]

use alloc::string::String;

// SAFETY: the library declares this function with the same signature, and nothing else has its name.
#[unsafe(no_mangle)]
fn whurl_ask_unicode(question: u8, text: &[u8]) -> Option<String> {
    #[cfg(feature = "parser")]
    return whurl::internal::answer_from_unicode_data(question, text);
    #[cfg(not(feature = "parser"))]
    ask_javascript(question, text)
}

/// Answers another module's question about the input. Replies with the answer, if there is one.
#[cfg(feature = "parser")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = answerUnicode)]
pub fn answer_unicode(length: usize, question: u8) -> bool {
    crate::exchange::run_on_bytes(length, |text, _, reply| {
        whurl_ask_unicode(question, text).map(|answer| reply.bytes(answer.as_bytes())).is_some()
    })
}

#[cfg(not(feature = "parser"))]
fn ask_javascript(question: u8, text: &[u8]) -> Option<String> {
    #[link(wasm_import_module = "whurl")]
    unsafe extern "C" {
        /// Gives the length of the answer, or -1 if there is none.
        #[link_name = "askUnicode"]
        fn ask(question: u8, text: *const u8, length: usize) -> isize;
        #[link_name = "readAnswer"]
        fn read_answer(target: *mut u8);
    }
    // SAFETY: `ask` only reads `text`. `read_answer` writes as many bytes as `ask` has said, and they
    // are the output of a UTF-8 encoder or of another module's `String`.
    unsafe {
        let mut answer = alloc::vec![0; ask(question, text.as_ptr(), text.len()).try_into().ok()?];
        read_answer(answer.as_mut_ptr());
        Some(String::from_utf8_unchecked(answer))
    }
}
