//! `whurl explain`: all that is known about one URL.

use std::io::{self, Write};

use textwrap::{WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;
use whurl::dom::Setter;
use whurl::internal::with_default_scheme;
use whurl::rfc3986::UriRef;
use whurl::{Diagnosis, Host, Position, SetterAccount, State, Url, Validation, idna};

use super::shared::{Format, for_each_url, report_failure};
use crate::arguments::ExplainArguments;
use crate::console::{Console, Status};
use crate::problem::{Problem, Severity, Stage};
use crate::show::style::{BOLD, DIM, ERROR, GOOD, NOTE};
use crate::show::{MaskedText, diagram, escape_invisible, keep_start};
use crate::{diagnose, hint};

pub fn run(arguments: &ExplainArguments, console: &mut Console) -> io::Result<()> {
    let mut has_printed = false;
    for_each_url(&arguments.input, None, console, |entry, reading, console| {
        let text = match &entry.text {
            Ok(text) => *text,
            Err(problem) => {
                return report_failure(entry, Problem::clone(problem), Format::Text, console);
            }
        };
        // The page shows what the parser reads, and that includes a default scheme.
        let completed =
            reading.default_scheme.and_then(|scheme| with_default_scheme(text, scheme).ok()?);
        let (text, base) = (completed.as_deref().unwrap_or(text), reading.base);
        let report = whurl::validate(text, base);
        let mut problems = diagnose::all_problems(text, reading);
        hint::suggest_file_option(entry, &mut problems);
        if report.url().is_err() {
            console.raise_status(Status::SomeInvalid);
        }

        let (out, width) = (&mut console.out, console.width);
        if std::mem::replace(&mut has_printed, true) {
            writeln!(out)?;
        }
        if !entry.is_only_input {
            writeln!(
                out,
                "{DIM}{:─<1$}{DIM:#}",
                format!("── {} ", entry.file_and_line()),
                width.min(80)
            )?;
        }
        let mut page = Page { out, width, text, masked: MaskedText::new(text) };
        page.write_url(&report)?;
        page.write_host_notes(&whurl::explain_host(text, base))?;
        page.write_states(&report)?;
        page.write_validation_errors(&problems)?;
        page.write_rfc3986(&report)?;

        let Ok(mut url) = report.into_url() else { return Ok(()) };
        for (setter, value) in &arguments.setters {
            let explanation = whurl::explain_setter(&url, *setter, value);
            Page { out: &mut console.out, width, text: value, masked: MaskedText::new(value) }
                .write_setter(*setter, &explanation)?;
            if explanation
                .findings()
                .iter()
                .any(|finding| finding.severity() == whurl::Severity::Error)
            {
                console.raise_status(Status::SomeInvalid);
            }
            url = explanation.url().clone();
        }
        Ok(())
    })
}

/// Writes the sections that explain one input.
struct Page<'a> {
    out: &'a mut Vec<u8>,
    width: usize,
    text: &'a str,
    masked: MaskedText<'a>,
}

impl Page<'_> {
    fn write_url(&mut self, report: &Validation) -> io::Result<()> {
        writeln!(self.out, "{BOLD}URL{BOLD:#}")?;
        let Ok(url) = report.url() else {
            return writeln!(self.out, "  {ERROR}none{ERROR:#}: the input does not parse");
        };
        let misread_start = self.misread_secret_start(report);
        diagram::write(
            self.out,
            url,
            &MaskedText::new(url.as_str()).also_masking_from(misread_start),
            self.width,
        )?;
        writeln!(self.out)?;
        // Some notes repeat the host and port, which must stay hidden if they are part of a secret.
        let may_show_authority = misread_start.is_none();
        for (name, description) in notes_under_diagram(url, may_show_authority) {
            writeln!(self.out, "  {DIM}{name:<9}{DIM:#} {description}")?;
        }
        Ok(())
    }

    /// The offset in the parsed URL of a secret that the parser took for a host or a port, as in
    /// `https://name:443?word@host`. Only the input shows this for certain, because the parser
    /// lowercases a host, and drops an empty or default port together with its colon.
    fn misread_secret_start(&self, report: &Validation) -> Option<usize> {
        let url = report.url().ok()?;
        let start_if_masked = |state, position| {
            let start = report.trace().iter().find(|step| step.state() == state)?.range().start;
            self.masked.masks_any_of(start..start + 1).then(|| url[..position].len())
        };
        start_if_masked(State::Host, Position::BeforeHost)
            .or_else(|| start_if_masked(State::Port, Position::BeforePort))
            .or_else(|| {
                [State::Path, State::Query, State::Fragment]
                    .into_iter()
                    .find_map(|it| start_if_masked(it, Position::BeforePath))
            })
    }

    fn write_host_notes(&mut self, notes: &[Diagnosis]) -> io::Result<()> {
        if !notes.is_empty() {
            self.write_heading("What became of the host")?;
        }
        notes
            .iter()
            .try_for_each(|note| writeln!(self.out, "{}", self.wrapped(note.message(), "  - ")))
    }

    /// Lists the parser's states, each with the text that it consumed. If the whole input fits on a
    /// line, each piece is indented to its column in the input.
    fn write_states(&mut self, report: &Validation) -> io::Result<()> {
        self.write_heading("Parser states")?;
        let steps = report.trace();
        let consuming = steps.iter().filter(|step| !step.range().is_empty());
        let name_width = consuming.map(|step| step.state().name().len()).max().unwrap_or(0);
        let room = self.width.saturating_sub(name_width + 5).max(8);
        let has_room = self.masked.to_string().width() <= room;
        for (index, step) in steps.iter().enumerate() {
            let (name, range) = (step.state().name(), step.range());
            let column = if has_room { self.masked.slice(0..range.start).width() } else { 0 };
            let consumed = keep_start(&self.masked.slice(range), room);
            let has_failed = report.url().is_err() && index + 1 == steps.len();
            let style = match (has_failed, consumed.is_empty()) {
                (true, _) => ERROR,
                (false, true) => DIM,
                (false, false) => anstyle::Style::new(),
            };
            write!(self.out, "  {style}{name}{style:#}")?;
            if !consumed.is_empty() {
                let leader = "·".repeat(name_width - name.len() + column + 1);
                write!(self.out, " {DIM}{leader}{DIM:#} {BOLD}{consumed}{BOLD:#}")?;
            }
            if has_failed {
                write!(self.out, " {ERROR}(fails){ERROR:#}")?;
            }
            writeln!(self.out)?;
        }
        Ok(())
    }

    fn write_validation_errors(&mut self, problems: &[Problem]) -> io::Result<()> {
        self.write_heading("Validation errors")?;
        if problems.iter().all(|problem| problem.severity == Severity::Note) {
            writeln!(self.out, "  {GOOD}none{GOOD:#}")?;
        }
        problems.iter().try_for_each(|problem| self.write_problem(problem.severity.name(), problem))
    }

    fn write_rfc3986(&mut self, report: &Validation) -> io::Result<()> {
        self.write_heading("Strict RFC 3986")?;
        let error = match UriRef::parse(self.text) {
            Ok(uri) => {
                let form = if uri.scheme().is_some() { "a URI" } else { "a relative reference" };
                return writeln!(self.out, "  {GOOD}accepted{GOOD:#} as {form}");
            }
            Err(error) => error,
        };
        let strict = report.url().ok().and_then(|url| url.to_rfc3986().ok());
        let misread_start = self.misread_secret_start(report);
        let hint = strict.map(|uri| {
            format!("write {}", MaskedText::new(&uri).also_masking_from(misread_start)).into()
        });
        self.write_problem(
            "refused",
            &diagnose::from_rfc3986_error(error, self.text).with_hint(hint),
        )
    }

    /// The page's text is the setter's value.
    fn write_setter(&mut self, setter: Setter, explanation: &SetterAccount) -> io::Result<()> {
        self.write_heading(&format!("The {} setter", setter.name()))?;
        let taken = match explanation.taken() {
            None => "nothing".into(),
            Some(range) if range.len() == self.text.len() => "all of the value".into(),
            Some(range) if range.is_empty() => "none of the value".into(),
            Some(range) => keep_start(&self.masked.slice(range), self.width).to_string(),
        };
        writeln!(self.out, "  {DIM}takes{DIM:#}     {taken}")?;
        writeln!(
            self.out,
            "  {DIM}gives{DIM:#}     {BOLD}{}{BOLD:#}",
            MaskedText::new(explanation.url().as_str())
        )?;
        let mut problems = explanation
            .findings()
            .iter()
            .map(|finding| Problem::from_diagnosis(Stage::Edit, finding));
        problems.try_for_each(|problem| self.write_problem(problem.severity.name(), &problem))
    }

    fn write_heading(&mut self, title: &str) -> io::Result<()> {
        writeln!(self.out, "\n{BOLD}{title}{BOLD:#}")
    }

    fn wrapped(&self, text: &str, first_indent: &str) -> String {
        // Lines break only at spaces, so that a term such as "percent-encode" stays whole.
        let layout = textwrap::Options::new(self.width)
            .initial_indent(first_indent)
            .subsequent_indent("    ")
            .word_separator(WordSeparator::AsciiSpace)
            .word_splitter(WordSplitter::NoHyphenation)
            .break_words(false);
        textwrap::fill(text, layout)
    }

    fn write_problem(&mut self, verdict: &str, problem: &Problem) -> io::Result<()> {
        let style = problem.severity.style();
        writeln!(self.out, "  {style}{verdict}{style:#}: {}", problem.name)?;
        writeln!(self.out, "{DIM}{}{DIM:#}", self.wrapped(&problem.message, "    "))?;
        if let Some(range) = problem.range.clone() {
            write!(self.out, "{}", self.masked.excerpt(range, style, 4, self.width))?;
        }
        problem
            .hint
            .iter()
            .try_for_each(|hint| writeln!(self.out, "    {NOTE}hint{NOTE:#}: {hint}"))
    }
}

/// Labelled notes on what the diagram cannot show, such as the kind of host and the origin.
fn notes_under_diagram(url: &Url, may_show_authority: bool) -> Vec<(&'static str, String)> {
    let host = match url.host() {
        None => "none".into(),
        Some(Host::Empty) => "empty".into(),
        Some(Host::Ipv4(_)) => "an IPv4 address".into(),
        Some(Host::Ipv6(_)) => "an IPv6 address".into(),
        Some(Host::Opaque(_)) => "opaque, because the scheme is not special".into(),
        Some(Host::Domain(name)) => match idna::to_unicode(name) {
            Ok(unicode) if unicode != name && may_show_authority => {
                format!("a domain, {} in Unicode", escape_invisible(&unicode))
            }
            _ => "a domain".into(),
        },
    };
    let mut notes = vec![("host", host)];
    if let (None, Some(port)) = (url.port(), url.port_or_known_default()) {
        notes.push(("port", format!("{port}, the scheme's default")));
    }
    if url.has_opaque_path() {
        notes.push(("path", "opaque, so it has no segments".into()));
    }
    let origin = url.origin();
    if !origin.is_tuple() {
        notes.push(("origin", "opaque".into()));
    } else if may_show_authority {
        notes.push(("origin", origin.to_string()));
    }
    notes
}
