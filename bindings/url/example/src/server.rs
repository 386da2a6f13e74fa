//! A tiny HTTP server on loopback, which sets cookies and redirects.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::thread;

/// Serves in the background until the program ends, and gives the address.
pub fn start() -> io::Result<SocketAddr> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let address = listener.local_addr()?;
    thread::spawn(move || listener.incoming().try_for_each(|stream| respond(&stream?)));
    Ok(address)
}

fn respond(mut stream: &TcpStream) -> io::Result<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let target = request.first().and_then(|line| line.split(' ').nth(1));
    let cookies = request.iter().find_map(|line| line.strip_prefix("cookie: "));

    let (status_and_headers, body) = match target {
        Some("/app/log%20in?user=Zo%C3%AB") => (
            "302 Found\r\nLocation: ./a/../step 2\r\n\
             Set-Cookie: session=7; Path=/\r\nSet-Cookie: step=1",
            "",
        ),
        Some("/app/step%202") => ("302 Found\r\nLocation: ..\\account/caf%C3%A9?from=log+in", ""),
        Some("/account/caf%C3%A9?from=log+in") => ("200 OK", cookies.unwrap_or_default()),
        _ => ("404 Not Found", ""),
    };
    write!(stream, "HTTP/1.1 {status_and_headers}\r\nConnection: close\r\n\r\n{body}")
}
