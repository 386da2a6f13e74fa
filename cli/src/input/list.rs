//! Streams a list from a file or from standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{DecoderResult, UTF_8};

use super::entry::{Entry, STANDARD_INPUT};
use super::lines::{Line, LineSplitter};
use super::text;
use crate::console::Console;

const CHUNK_SIZE: usize = 64 << 10;

/// Why a list was not read to its end.
pub enum Failure {
    Reading(io::Error),
    Writing(io::Error),
}

/// Calls `visit` with each line that is not blank, as soon as the line has arrived.
pub fn read(
    path: &Path,
    name: &str,
    max_length: usize,
    console: &mut Console,
    visit: &mut impl FnMut(&Entry<'_>, &mut Console) -> io::Result<()>,
) -> Result<(), Failure> {
    let Source { reader, size, is_terminal } = Source::open(path).map_err(Failure::Reading)?;
    let mut reader = console.start_progress(size).wrap_read(reader);
    // The decoder switches to UTF-16 by itself after a byte order mark. The crates that wrap it in
    // a `Read` wait for several bytes at a time, which would hold back a short line.
    let mut decoder = UTF_8.new_decoder();
    let mut splitter = LineSplitter::new(text::bytes_to_keep(max_length));
    let (mut chunk, mut decoded) = (vec![0; CHUNK_SIZE], String::with_capacity(CHUNK_SIZE));
    let mut number = 0;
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
                visit(
                    &Entry { file: Some(name), line: number, is_only_input: false, text },
                    console,
                )?;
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

struct Source {
    reader: Box<dyn Read>,
    /// The size in bytes, which only a regular file has.
    size: Option<u64>,
    is_terminal: bool,
}

impl Source {
    fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new(STANDARD_INPUT) {
            let stdin = io::stdin().lock();
            return Ok(Self {
                size: None,
                is_terminal: stdin.is_terminal(),
                reader: Box::new(stdin),
            });
        }
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        let size = metadata.is_file().then_some(metadata.len());
        Ok(Self { size, is_terminal: file.is_terminal(), reader: Box::new(file) })
    }
}
