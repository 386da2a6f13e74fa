//! Where inputs come from: arguments, files and standard input.

mod lines;
mod utf16;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

use encoding_rs::Encoding;
use lines::LineSplitter;
use utf16::Transcoder;

use crate::arguments::Lists;
use crate::console::Console;
use crate::problem::{Problem, Stage};
use crate::show::visible;

const CHUNK_SIZE: usize = 64 << 10;
const STANDARD_INPUT: &str = "-";
const BOM: &[u8] = "\u{FEFF}".as_bytes();
/// What some old programs end a file with.
const CONTROL_Z: &str = "\x1A";

/// One argument, or one line of a list.
pub struct Entry<'a> {
    /// `None` for an argument.
    pub file: Option<&'a str>,
    /// The number of the line or argument, from 1.
    pub line: u64,
    /// Whether this is the only input, so that a message need not say which.
    pub is_alone: bool,
    /// The text, or why there is none.
    pub text: Result<&'a str, Box<Problem>>,
}

impl Entry<'_> {
    /// `file:line`, safe to show.
    pub fn place(&self) -> String {
        let source = match self.file {
            None => "<arguments>",
            Some(STANDARD_INPUT) => "<stdin>",
            Some(name) => name,
        };
        format!("{}:{}", visible(source), self.line)
    }
}

/// Calls `visit` with the arguments, and then with the lines of each list that are not blank.
/// A list that cannot be read is reported, and the others go on.
pub fn for_each(
    arguments: &[OsString],
    lists: &Lists,
    console: &mut Console,
    mut visit: impl FnMut(&Entry<'_>, &mut Console) -> io::Result<()>,
) -> io::Result<()> {
    let is_alone = arguments.len() == 1 && lists.files.is_empty();
    for (line, argument) in (1..).zip(arguments) {
        let text = as_text(argument.as_encoded_bytes(), lists.max_length);
        visit(&Entry { file: None, line, is_alone, text }, console)?;
    }
    let default = (arguments.is_empty() && lists.files.is_empty()).then_some(STANDARD_INPUT);
    for path in lists.files.iter().map(Path::new).chain(default.map(Path::new)) {
        let name = path.to_string_lossy();
        let outcome = read_list(path, &name, lists.max_length, console, &mut visit);
        console.end_progress();
        match outcome {
            Ok(()) => {}
            Err(Failure::Writing(error)) => return Err(error),
            Err(Failure::Reading(error)) => {
                console.complain(format_args!("cannot read {}: {error}", visible(&name)))?;
            }
        }
    }
    Ok(())
}

enum Failure {
    Reading(io::Error),
    Writing(io::Error),
}

fn read_list(
    path: &Path,
    name: &str,
    max_length: usize,
    console: &mut Console,
    visit: &mut impl FnMut(&Entry<'_>, &mut Console) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut list = open(path, console).map_err(Failure::Reading)?;
    let mut splitter = LineSplitter::new(BOM.len() + max_length + 1);
    let mut chunk = vec![0; CHUNK_SIZE];
    let mut line = 0;
    loop {
        // The read may wait for a slow writer, and whoever reads the output should not.
        console.flush().map_err(Failure::Writing)?;
        let length = match list.utf8.read(&mut chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            outcome => outcome.map_err(Failure::Reading)?,
        };
        if !list.is_typed {
            console.reveal_progress();
        }
        let visit_line = |bytes: &[u8]| {
            line += 1;
            let Some(text) = line_as_text(bytes, max_length, list.is_utf16) else { return Ok(()) };
            visit(&Entry { file: Some(name), line, is_alone: false, text }, console)?;
            console.flush_if_full()
        };
        splitter.feed(&chunk[..length], visit_line).map_err(Failure::Writing)?;
        if length == 0 {
            return Ok(());
        }
    }
}

struct List {
    /// Transcoded if the list is UTF-16, and otherwise not checked.
    utf8: Box<dyn Read>,
    is_utf16: bool,
    /// Whether a person is typing it.
    is_typed: bool,
}

fn open(path: &Path, console: &mut Console) -> io::Result<List> {
    let (source, length, is_typed): (Box<dyn Read>, _, _) = if path == Path::new(STANDARD_INPUT) {
        (Box::new(io::stdin().lock()), None, io::stdin().is_terminal())
    } else {
        let file = File::open(path)?;
        let (metadata, is_typed) = (file.metadata()?, file.is_terminal());
        (Box::new(file), metadata.is_file().then_some(metadata.len()), is_typed)
    };
    let mut source = BufReader::new(console.start_progress(length).wrap_read(source));
    // Two bytes are a UTF-16 byte order mark, and no more than a typed line.
    let mut start = Vec::new();
    if source.by_ref().take(2).read_to_end(&mut start)? == 0 {
        // A terminal would wait for the end of the input a second time.
        return Ok(List { utf8: Box::new(io::empty()), is_utf16: false, is_typed });
    }
    let utf16 = Encoding::for_bom(&start).map(|(encoding, _)| encoding);
    let source = io::Cursor::new(start).chain(source);
    let utf8: Box<dyn Read> = match utf16 {
        Some(encoding) => Box::new(Transcoder::new(source, encoding)),
        None => Box::new(source),
    };
    Ok(List { utf8, is_utf16: utf16.is_some(), is_typed })
}

/// `None` if the line is blank.
fn line_as_text(
    line: &[u8],
    max_length: usize,
    is_utf16: bool,
) -> Option<Result<&str, Box<Problem>>> {
    // Lists that were joined have a BOM in the middle too.
    let line = line.strip_prefix(BOM).unwrap_or(line);
    Some(match as_text(line, max_length) {
        Ok(text) if matches!(text.trim(), "" | CONTROL_Z) => return None,
        Ok(text) if !is_utf16 && text.bytes().take(2).any(|byte| byte == 0) => {
            Err(not_text("this looks like UTF-16 with no byte order mark".into()))
        }
        Err(_) if is_utf16 && line.len() <= max_length => {
            Err(not_text("this is not valid UTF-16".into()))
        }
        outcome => outcome,
    })
}

fn as_text(bytes: &[u8], max_length: usize) -> Result<&str, Box<Problem>> {
    if bytes.len() > max_length {
        let message = format!("this is too long: it has over {max_length} bytes");
        let problem = Problem::error(Stage::Input, "too-long", message);
        return Err(Box::new(problem.with_hint(Some("--max-length raises the limit".into()))));
    }
    str::from_utf8(bytes).map_err(|error| {
        not_text(format!("this is not UTF-8, from byte {} on", error.valid_up_to() + 1))
    })
}

fn not_text(message: String) -> Box<Problem> {
    let hint = "save the list as UTF-8".into();
    Box::new(Problem::error(Stage::Input, "not-UTF-8", message).with_hint(Some(hint)))
}
