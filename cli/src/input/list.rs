//! Streams a list from a file or from standard input.

use std::io::{self, Read};

use encoding_rs::{DecoderResult, UTF_8};

use super::entry::Entry;
use super::lines::{Line, LineSplitter};
use super::source::{CHUNK_SIZE, Failure, Source};
use super::text;
use crate::console::Console;

/// Calls `visit` with each line that is not blank, as soon as the line has arrived.
pub fn read(
    Source { mut reader, is_terminal, .. }: Source,
    name: &str,
    max_length: usize,
    console: &mut Console,
    visit: &mut impl FnMut(&Entry<'_>, &mut Console) -> io::Result<()>,
) -> Result<(), Failure> {
    // The decoder switches to UTF-16 by itself after a byte order mark. The crates that wrap it in
    // a `Read` wait for several bytes at a time, which would hold back a short line.
    let mut decoder = UTF_8.new_decoder();
    let mut splitter = LineSplitter::new(text::bytes_to_keep(max_length));
    let (mut chunk, mut decoded) = (vec![0; CHUNK_SIZE], String::with_capacity(CHUNK_SIZE));
    let (mut number, mut is_first) = (0, true);
    loop {
        // The read may wait for a slow writer, so the results so far go out first.
        console.flush().map_err(Failure::Writing)?;
        let mut rest = match reader.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            outcome => &chunk[..outcome.map_err(Failure::Reading)?],
        };
        let is_end = rest.is_empty();
        // A progress bar would overwrite what a person is typing.
        if !is_terminal {
            console.reveal_progress_if_slow();
        }
        loop {
            decoded.clear();
            // Bad bytes must not become U+FFFD, which would pass for part of a URL.
            let (outcome, read) =
                decoder.decode_to_string_without_replacement(rest, &mut decoded, is_end);
            rest = &rest[read..];
            let encoding = decoder.encoding();
            let mut visit_line = |line: Line<'_>| {
                number += 1;
                let Some(text) = text::of_line(line, encoding, max_length) else { return Ok(()) };
                if std::mem::take(&mut is_first)
                    && text.as_ref().is_ok_and(|line| looks_like_a_row(line, name))
                {
                    console.report_note(
                        "this list looks like a table; if it is one, choose a column with --column",
                    )?;
                }
                visit(&Entry::in_file(name, number, text), console)?;
                console.flush_if_full()
            };
            splitter.feed(&decoded, &mut visit_line).map_err(Failure::Writing)?;
            match outcome {
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => splitter.feed_undecodable(),
                DecoderResult::InputEmpty if is_end => {
                    return splitter.finish(visit_line).map_err(Failure::Writing);
                }
                DecoderResult::InputEmpty => break,
            }
        }
    }
}

/// Whether the first line of a list looks like a row of a CSV file. A comma is valid in a URL, even
/// in its host, so this can only be a note.
fn looks_like_a_row(line: &str, file_name: &str) -> bool {
    let is_named_csv = file_name.to_ascii_lowercase().ends_with(".csv");
    let before_path = match line.split_once("://") {
        _ if is_named_csv => line,
        Some((scheme, rest)) => {
            &line[..scheme.len() + "://".len() + rest.find(['/', '?', '#']).unwrap_or(rest.len())]
        }
        None if line.contains([':', '/', '?', '#']) => "",
        None => line,
    };
    before_path.contains([',', ';'])
}
