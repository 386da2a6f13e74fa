//! Standard output, standard error, the progress bar and the exit status.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anstream::AutoStream;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::show::escape_controls_in_lines;
use crate::show::style::{ERROR, NOTE};

/// The exit status, from best to worst. The command exits with the worst one that occurred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    AllValid = 0,
    SomeInvalid = 1,
    UsageOrIoError = 2,
}

/// All that the command writes goes through here. Callers always write colours, and `anstream`
/// strips them from a stream that should have none.
pub struct Console {
    /// Standard output, as whole lines that wait for the next [`flush`](Self::flush).
    pub out: Vec<u8>,
    /// The number of columns that diagrams and excerpts must fit into.
    pub width: usize,
    stdout: AutoStream<io::Stdout>,
    /// Whether `out` has bytes of the user's files that a terminal must not obey.
    escapes_output: bool,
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
            escapes_output: false,
            stderr: anstream::stderr(),
            progress: ProgressBar::hidden(),
            status: Status::AllValid,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn raise_status(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Says that the output will be the user's own bytes. A file or a pipe then gets them as they
    /// are, and a terminal gets escapes for the controls among them.
    pub fn write_users_bytes(&mut self) {
        self.escapes_output = io::stdout().is_terminal();
        self.stdout = AutoStream::always_ansi(io::stdout());
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.out.is_empty() {
            return Ok(());
        }
        if self.escapes_output {
            self.out = escape_controls_in_lines(&self.out).into();
        }
        let outcome = self.progress.suspend(|| self.stdout.write_all(&self.out));
        self.out.clear();
        outcome.and_then(|()| self.stdout.flush())
    }

    pub fn flush_if_full(&mut self) -> io::Result<()> {
        if self.out.len() >= 64 << 10 { self.flush() } else { Ok(()) }
    }

    /// Writes whole lines to standard error, after all the output that came before them.
    pub fn write_to_stderr(&mut self, text: impl Display) -> io::Result<()> {
        self.flush()?;
        match self.progress.suspend(|| self.stderr.write_all(text.to_string().as_bytes())) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                // The command stops here, so the status must tell a reader of standard output that
                // the results are incomplete.
                self.raise_status(Status::UsageOrIoError);
                Err(error)
            }
            // Other errors, such as a full disk, lose only the message, so the command goes on.
            _ => Ok(()),
        }
    }

    /// Reports a usage or I/O error.
    pub fn report_error(&mut self, message: impl Display) -> io::Result<()> {
        self.raise_status(Status::UsageOrIoError);
        self.write_to_stderr(format_args!("{ERROR}error{ERROR:#}: {message}\n"))
    }

    /// Tells the user something about a whole file or an option. The exit status stays as it is.
    pub fn report_note(&mut self, message: impl Display) -> io::Result<()> {
        self.write_to_stderr(format_args!("{NOTE}note{NOTE:#}: {message}\n"))
    }

    /// Makes the progress bar for a list of `length` bytes. The bar stays hidden until
    /// [`reveal_progress_if_slow`](Self::reveal_progress_if_slow) shows it.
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

    /// Shows the progress bar once the list has taken a while, if standard error is a terminal.
    pub fn reveal_progress_if_slow(&mut self) {
        if self.progress.is_hidden() && self.progress.elapsed() > Duration::from_millis(500) {
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
    }

    pub fn end_progress(&mut self) {
        std::mem::replace(&mut self.progress, ProgressBar::hidden()).finish_and_clear();
    }
}
