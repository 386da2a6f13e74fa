//! The one operation of JavaScript's `Link`, which holds only text.

use alloc::borrow::Cow;
use alloc::string::String;

use wasm_bindgen::prelude::wasm_bindgen;
use whurl::{Link, ParseError, percent};

use crate::abort::is_ok_or_abort;
use crate::exchange::{arguments_of, run_on_text};
use crate::query::edit_pairs;

/// Edits a link. The arguments are its text, the name of an edit such as `host`, and the edit's own
/// arguments. Replies with the text, the kind and the parts of the result, or else with a
/// diagnosis. A part is written as `=`, its percent-encoded text and `&`. An absent one is just
/// `&`.
#[wasm_bindgen]
pub fn link(length: usize) -> bool {
    run_on_text(length, |input, _, reply| {
        let arguments = arguments_of(input);
        let link = edited(&arguments[0], &arguments[1], &arguments[2..]).map_err(|error| {
            is_ok_or_abort::<()>(Err(error.kind()));
            let at_fault = arguments.get(2).unwrap_or(&arguments[0]);
            reply.diagnoses(&[error.diagnosis()], at_fault);
        });
        let Ok(link) = link else { return false };
        let (text, kind, username) =
            (Some(link.as_str()), Some(link.kind().name()), Some(link.username()));
        for part in [
            text,
            kind,
            link.scheme(),
            username,
            link.password(),
            link.host(),
            link.port(),
            Some(link.path()),
            link.query(),
            link.fragment(),
        ] {
            let part =
                part.map(|part| String::from("=") + &percent::encode(part, percent::COMPONENT));
            [part.as_deref().unwrap_or_default(), "&"]
                .into_iter()
                .for_each(|it| reply.bytes(it.as_bytes()));
        }
        true
    })
}

fn edited<'a>(
    text: &'a str,
    edit: &str,
    arguments: &[Cow<'_, str>],
) -> Result<Link<'a>, ParseError> {
    let (mut link, optional) = (Link::parse(text)?, arguments.first().map(|it| &**it));
    let value = optional.unwrap_or_default();
    match edit {
        "scheme" => link.set_scheme(value)?,
        "username" => link.set_username(value)?,
        "password" => link.set_password(optional)?,
        "host" => link.set_host(optional)?,
        "port" => link.set_port(value.parse().ok())?,
        "path" => link.set_path(value)?,
        "relativePath" => link.set_relative_path(value)?,
        "query" => link.set_query(optional)?,
        "fragment" => link.set_fragment(optional)?,
        "editQuery" => link.edit_query(|pairs| edit_pairs(pairs, arguments))?,
        "join" => link = link.join(&Link::parse(value)?)?,
        _ => {}
    }
    Ok(link)
}
