//! A guard on outbound requests, as for a webhook whose URL a user gives. It prints the addresses
//! that each argument may be reached at, and exits with 1 if any is refused. It connects to nothing.
//!
//! ```text
//! cargo run --example guard -- redis://0x7f.1 'https://[::ffff:10.0.0.1]/' http://localhost
//! ```

use std::error::Error;
use std::net::SocketAddr;
use std::process::ExitCode;

use whurl::{Scope, Url};

/// Connect to an address that this gives, since a second look-up could give another. Check the
/// target of each redirect too.
fn check(text: &str) -> Result<Vec<SocketAddr>, Box<dyn Error>> {
    let url = Url::parse(text)?;
    let scope = Scope::of(&url);
    if !matches!(scope, Scope::Public | Scope::Name) {
        return Err(format!("its scope is {scope}").into());
    }
    let addresses = url.socket_addrs(|| (url.scheme() == "redis").then_some(6379))?;
    match addresses.iter().map(Scope::of).find(|&scope| scope != Scope::Public) {
        Some(scope) => Err(format!("it resolves to an address whose scope is {scope}").into()),
        None => Ok(addresses),
    }
}

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for text in std::env::args().skip(1) {
        match check(&text) {
            Ok(addresses) => println!("allow   {addresses:?}"),
            Err(reason) => {
                println!("refuse  {reason}");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}
