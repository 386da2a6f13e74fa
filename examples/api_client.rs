//! Builds the request URLs of an issue tracker's API from values that anyone may have typed. No
//! value can reach another endpoint, or add a parameter.
//!
//! ```text
//! cargo run --features serde-query --example api_client -- 'AC/DC?admin=1' 'high voltage' 'bug&urgent'
//! ```

use std::error::Error;
use std::process::ExitCode;

use whurl::Url;

#[derive(serde::Serialize)]
struct Search<'a> {
    q: &'a str,
    label: &'a [String],
    page: u32,
}

fn run() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [project, text, labels @ ..] = &arguments[..] else {
        return Err("usage: api_client PROJECT TEXT [LABEL]...".into());
    };
    // An empty segment is a valid one, but many servers skip it.
    if project.is_empty() {
        return Err("the project's name is empty".into());
    }

    let mut url = Url::parse("https://tracker.example/api/v1/projects?key=demo")?;
    url.path_segments_mut()?.push(project)?.push("issues")?;
    for page in 1..=2 {
        url.query_pairs_mut().set_struct(&Search { q: text, label: labels, page })?;
        eprintln!("GET {}", url.redacted());
        println!("{url}");
    }
    Ok(())
}

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
