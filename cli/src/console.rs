//! Standard output, standard error, the progress bar and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use anstream::AutoStream;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::show::style::ERROR;

/// The exit status. It only ever rises.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    AllValid = 0,
    SomeInvalid = 1,
    /// A usage or I/O error.
    Trouble = 2,
}

/// Text is always written with its styles; the streams drop them where they are not wanted.
pub struct Console {
    /// Whole lines that wait for the next [`flush`](Self::flush).
    pub out: Vec<u8>,
    /// How many columns a line should keep within.
    pub width: usize,
    stdout: AutoStream<io::Stdout>,
    stderr: AutoStream<io::Stderr>,
    progress: ProgressBar,
    status: Status,
}

impl Console {
    pub fn new() -> Self {
        let columns = terminal_size::terminal_size().map(|(columns, _)| usize::from(columns.0));
        Self {
            out: Vec::new(),
            width: columns.unwrap_or(100).max(40),
            stdout: anstream::stdout(),
            stderr: anstream::stderr(),
            progress: ProgressBar::hidden(),
            status: Status::AllValid,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.out.is_empty() {
            return Ok(());
        }
        let outcome = self.progress.suspend(|| self.stdout.write_all(&self.out));
        self.out.clear();
        outcome.and_then(|()| self.stdout.flush())
    }

    pub fn flush_if_full(&mut self) -> io::Result<()> {
        if self.out.len() >= 64 << 10 { self.flush() } else { Ok(()) }
    }

    /// Writes whole lines to standard error, after all the output that came before them.
    pub fn tell(&mut self, text: impl Display) -> io::Result<()> {
        self.flush()?;
        match self.progress.suspend(|| self.stderr.write_all(text.to_string().as_bytes())) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                // The results may go elsewhere, and then must not pass for whole.
                self.raise(Status::Trouble);
                Err(error)
            }
            // Results are still worth writing when there is no room for the messages.
            _ => Ok(()),
        }
    }

    /// Reports a usage or I/O error.
    pub fn complain(&mut self, message: impl Display) -> io::Result<()> {
        self.raise(Status::Trouble);
        self.tell(format_args!("{ERROR}error{ERROR:#}: {message}\n"))
    }

    /// Counts the bytes that are read from a list of this `length`. Nothing is drawn yet.
    pub fn start_progress(&mut self, length: Option<u64>) -> ProgressBar {
        let template = match length {
            Some(_) => "{wide_bar} {percent:>3}% of {total_bytes}, {eta} left",
            None => "{spinner} {bytes} read",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        self.progress = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("━╸ "));
        self.progress.clone()
    }

    /// Starts to draw, if standard error is a terminal and the list has taken long.
    pub fn reveal_progress(&mut self) {
        if self.progress.is_hidden() && self.progress.elapsed() > Duration::from_millis(500) {
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
    }

    pub fn end_progress(&mut self) {
        std::mem::replace(&mut self.progress, ProgressBar::hidden()).finish_and_clear();
    }
}
