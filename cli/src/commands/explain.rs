//! `whurl explain`: all that is known about one URL.

use std::io::{self, Write};

use textwrap::WordSplitter;
use unicode_width::UnicodeWidthStr;
use whurl::rfc3986::UriRef;
use whurl::{Host, Position, State, Url, Validation, idna};

use super::shared::{Format, for_each_url, report_failure};
use crate::arguments::Urls;
use crate::console::{Console, Status};
use crate::problem::{Problem, Severity};
use crate::show::style::{BOLD, DIM, ERROR, GOOD, NOTE};
use crate::show::{Shown, diagram, keep_start, visible};
use crate::{diagnose, hint};

pub fn run(urls: &Urls, console: &mut Console) -> io::Result<()> {
    let mut has_printed = false;
    for_each_url(urls, console, |entry, base, console| {
        let text = match &entry.text {
            Ok(text) => *text,
            Err(problem) => {
                return report_failure(entry, Problem::clone(problem), Format::Text, console);
            }
        };
        let report = whurl::validate(text, base);
        let mut problems = diagnose::all_problems(&report, text);
        hint::if_file_was_meant(entry, &mut problems);
        if report.url().is_err() {
            console.raise(Status::SomeInvalid);
        }

        let (out, width) = (&mut console.out, console.width);
        if std::mem::replace(&mut has_printed, true) {
            writeln!(out)?;
        }
        if !entry.is_alone {
            writeln!(out, "{DIM}{:─<1$}{DIM:#}", format!("── {} ", entry.place()), width.min(80))?;
        }
        let mut page = Page { out, width, text, input: Shown::new(text) };
        page.url(&report)?;
        page.states(&report)?;
        page.validation_errors(&problems)?;
        page.rfc3986(&report)
    })
}

struct Page<'a> {
    out: &'a mut Vec<u8>,
    width: usize,
    text: &'a str,
    input: Shown<'a>,
}

impl Page<'_> {
    fn url(&mut self, report: &Validation) -> io::Result<()> {
        writeln!(self.out, "{BOLD}URL{BOLD:#}")?;
        let Ok(url) = report.url() else {
            return writeln!(self.out, "  {ERROR}none{ERROR:#}: the input does not parse");
        };
        let misread = self.misread_password(report);
        diagram::write(self.out, url, &Shown::new(url.as_str()).hiding_from(misread), self.width)?;
        writeln!(self.out)?;
        for (name, fact) in facts(url, misread.is_some()) {
            writeln!(self.out, "  {DIM}{name:<9}{DIM:#} {fact}")?;
        }
        Ok(())
    }

    /// Where in the URL a password starts that the parser took for a port and what follows. The URL
    /// may have no sign of it, since an empty or default port is dropped with its colon.
    fn misread_password(&self, report: &Validation) -> Option<usize> {
        let port = report.trace().iter().find(|step| step.state() == State::Port)?.range().start;
        let url = report.url().ok()?;
        self.input.hides(port..port + 1).then(|| url[..Position::BeforePort].len())
    }

    /// If there is room, each piece of the input keeps its column, so that they form a staircase.
    fn states(&mut self, report: &Validation) -> io::Result<()> {
        self.heading("Parser states")?;
        let steps = report.trace();
        let consuming = steps.iter().filter(|step| !step.range().is_empty());
        let names = consuming.map(|step| step.state().name().len()).max().unwrap_or(0);
        let room = self.width.saturating_sub(names + 5).max(8);
        let has_room = self.input.to_string().width() <= room;
        for (index, step) in steps.iter().enumerate() {
            let (name, range) = (step.state().name(), step.range());
            let column = if has_room { self.input.slice(0..range.start).width() } else { 0 };
            let consumed = keep_start(&self.input.slice(range), room);
            let has_failed = report.url().is_err() && index + 1 == steps.len();
            let style = match (has_failed, consumed.is_empty()) {
                (true, _) => ERROR,
                (false, true) => DIM,
                (false, false) => anstyle::Style::new(),
            };
            write!(self.out, "  {style}{name}{style:#}")?;
            if !consumed.is_empty() {
                let leader = "·".repeat(names - name.len() + column + 1);
                write!(self.out, " {DIM}{leader}{DIM:#} {BOLD}{consumed}{BOLD:#}")?;
            }
            if has_failed {
                write!(self.out, " {ERROR}(fails){ERROR:#}")?;
            }
            writeln!(self.out)?;
        }
        Ok(())
    }

    fn validation_errors(&mut self, problems: &[Problem]) -> io::Result<()> {
        self.heading("Validation errors")?;
        if problems.iter().all(|problem| problem.severity == Severity::Note) {
            writeln!(self.out, "  {GOOD}none{GOOD:#}")?;
        }
        problems.iter().try_for_each(|problem| self.problem(problem.severity.name(), problem))
    }

    fn rfc3986(&mut self, report: &Validation) -> io::Result<()> {
        self.heading("Strict RFC 3986")?;
        let error = match UriRef::parse(self.text) {
            Ok(uri) => {
                let form = if uri.scheme().is_some() { "a URI" } else { "a relative reference" };
                return writeln!(self.out, "  {GOOD}accepted{GOOD:#} as {form}");
            }
            Err(error) => error,
        };
        let strict = report.url().ok().and_then(|url| url.to_rfc3986().ok());
        let misread = self.misread_password(report);
        let hint =
            strict.map(|uri| format!("write {}", Shown::new(&uri).hiding_from(misread)).into());
        self.problem("refused", &diagnose::rfc3986_failure(error, self.text).with_hint(hint))
    }

    fn heading(&mut self, title: &str) -> io::Result<()> {
        writeln!(self.out, "\n{BOLD}{title}{BOLD:#}")
    }

    fn problem(&mut self, verdict: &str, problem: &Problem) -> io::Result<()> {
        let style = problem.severity.style();
        writeln!(self.out, "  {style}{verdict}{style:#}: {}", problem.name)?;
        // Lines break only at spaces, so that a term such as "percent-encode" stays whole.
        let layout = textwrap::Options::new(self.width)
            .initial_indent("    ")
            .subsequent_indent("    ")
            .word_splitter(WordSplitter::NoHyphenation)
            .break_words(false);
        writeln!(self.out, "{DIM}{}{DIM:#}", textwrap::fill(&problem.message, layout))?;
        if let Some(range) = problem.range.clone() {
            write!(self.out, "{}", self.input.excerpt(range, style, 4, self.width))?;
        }
        problem
            .hint
            .iter()
            .try_for_each(|hint| writeln!(self.out, "    {NOTE}hint{NOTE:#}: {hint}"))
    }
}

/// What the diagram does not show.
fn facts(url: &Url, is_port_secret: bool) -> Vec<(&'static str, String)> {
    let host = match url.host() {
        None => "none".into(),
        Some(Host::Empty) => "empty".into(),
        Some(Host::Ipv4(_)) => "an IPv4 address".into(),
        Some(Host::Ipv6(_)) => "an IPv6 address".into(),
        Some(Host::Opaque(_)) => "opaque, because the scheme is not special".into(),
        Some(Host::Domain(name)) => match idna::to_unicode(name) {
            Ok(unicode) if unicode != name => format!("a domain, {} in Unicode", visible(&unicode)),
            _ => "a domain".into(),
        },
    };
    let mut facts = vec![("host", host)];
    if let (None, Some(port)) = (url.port(), url.port_or_known_default()) {
        facts.push(("port", format!("{port}, the scheme's default")));
    }
    if url.has_opaque_path() {
        facts.push(("path", "opaque, so it has no segments".into()));
    }
    let origin = url.origin();
    if !origin.is_tuple() {
        facts.push(("origin", "opaque".into()));
    } else if !is_port_secret {
        facts.push(("origin", origin.to_string()));
    }
    facts
}
