//! The little HTTP that the page needs: one request to a connection, and only `GET`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;

use httparse::{EMPTY_HEADER, Request};
use tungstenite::handshake::derive_accept_key;

use super::files::{PageFile, file_at};
use super::limits::{MAX_HEADERS, MAX_REQUEST_BYTES, REQUEST_TIME, SILENCE};
use crate::room::TimedSocket;

const SOCKET_PATH: &str = "/socket";

enum Response {
    File(&'static PageFile),
    /// The start of a WebSocket, with the answer to its key.
    Upgrade(String),
    /// With the status, such as `404 Not Found`.
    Refusal(&'static str),
}

/// Answers the request on a new connection. If that asked for a WebSocket, gives the connection back
/// to be read as one.
pub fn serve(socket: &Arc<TcpStream>) -> Option<BufReader<TimedSocket>> {
    socket.set_nodelay(true).and_then(|()| socket.set_write_timeout(Some(SILENCE))).ok()?;
    let address = socket.local_addr().ok()?;
    let mut reader = BufReader::new(TimedSocket::new(Arc::clone(socket), REQUEST_TIME));
    let (mut head, mut limited) = (Vec::new(), reader.by_ref().take(MAX_REQUEST_BYTES));
    // The head ends with an empty line.
    while limited.read_until(b'\n', &mut head).ok()? > "\r\n".len() {}
    let response = match limited.limit() {
        0 => Response::Refusal("431 Request Header Fields Too Large"),
        _ => response_to(&head, address),
    };
    socket.as_ref().write_all(written(&response, address).as_bytes()).ok()?;
    matches!(response, Response::Upgrade(_)).then_some(reader)
}

/// What a browser calls `address` in a `Host` header.
fn host_name(address: SocketAddr) -> String {
    let name = address.to_string();
    name.strip_suffix(":80").map_or(name.clone(), String::from)
}

fn response_to(head: &[u8], address: SocketAddr) -> Response {
    let mut headers = [EMPTY_HEADER; MAX_HEADERS];
    let mut request = Request::new(&mut headers);
    if !request.parse(head).is_ok_and(|status| status.is_complete()) {
        return Response::Refusal("400 Bad Request");
    }
    let header = |name: &str| {
        let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.and_then(|header| str::from_utf8(header.value).ok()).unwrap_or_default()
    };
    // Another site can point a name of its own at this address, so no other name is answered.
    let (host, path) = (header("Host"), request.path.unwrap_or_default());
    let is_local = address.ip().is_loopback() && host == format!("localhost:{}", address.port());
    let key = header("Sec-WebSocket-Key");
    match path.split('?').next().unwrap_or_default() {
        _ if host != host_name(address) && !is_local => Response::Refusal("403 Forbidden"),
        _ if request.method != Some("GET") => Response::Refusal("405 Method Not Allowed"),
        // Any page may open a WebSocket to any address, but it can't lie about its own.
        SOCKET_PATH if header("Origin") != format!("http://{host}") => {
            Response::Refusal("403 Forbidden")
        }
        SOCKET_PATH if key.is_empty() => Response::Refusal("400 Bad Request"),
        SOCKET_PATH => Response::Upgrade(derive_accept_key(key.as_bytes())),
        path => file_at(path).map_or(Response::Refusal("404 Not Found"), Response::File),
    }
}

fn written(response: &Response, address: SocketAddr) -> String {
    let (status, content_type, body) = match response {
        Response::File(file) => ("200 OK", file.content_type, file.text),
        Response::Refusal(status) => (*status, "text/plain", *status),
        Response::Upgrade(key) => {
            return format!(
                "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
                 Sec-WebSocket-Accept: {key}\r\n\r\n"
            );
        }
    };
    // Older Safari doesn't count a WebSocket as 'self', so that is named too.
    format!(
        "HTTP/1.1 {status}\r\nContent-Type: {content_type}; charset=utf-8\r\nContent-Length: {}\r\n\
         Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; \
         connect-src 'self' ws://{address}; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'\r\n\
         X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n\
         Cache-Control: no-store\r\nConnection: close\r\n\r\n{body}",
        body.len()
    )
}
