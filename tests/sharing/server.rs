//! A web server on the loopback address, which serves a folder and misbehaves on request.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

#[derive(Clone)]
pub enum Reply {
    Honest,
    /// Promises the whole file, and hangs up half way.
    Truncated,
    /// Sends half, with no length, and hangs up as if that were all.
    Short,
    /// Sends half, and then nothing.
    Stalled,
    /// Never answers.
    Silent,
    Instead(Vec<u8>),
    /// A status line and headers.
    Head(String),
}

#[derive(Default)]
struct Log {
    requests: Vec<String>,
    script: VecDeque<Reply>,
}

pub struct Server {
    pub url: String,
    log: Arc<Mutex<Log>>,
}

impl Server {
    pub fn of(folder: PathBuf) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { url: format!("http://{}", listener.local_addr().unwrap()), log: Arc::default() };
        let log = server.log.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (folder, log) = (folder.clone(), log.clone());
                std::thread::spawn(move || answer(stream, &folder, &log));
            }
        });
        server
    }

    /// How the next requests for zips are answered. After these it is honest.
    pub fn will(&self, replies: impl IntoIterator<Item = Reply>) {
        *self.log.lock().unwrap() = Log { requests: Vec::new(), script: replies.into_iter().collect() };
    }

    /// The paths asked for since the last `will`.
    pub fn requests(&self) -> Vec<String> {
        self.log.lock().unwrap().requests.clone()
    }
}

fn answer(mut stream: TcpStream, folder: &Path, log: &Mutex<Log>) -> std::io::Result<()> {
    let mut reader = BufReader::new(stream.try_clone()?);
    let is_http = reader.fill_buf()?.first().is_some_and(u8::is_ascii_uppercase);
    let lines = reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let request: Vec<String> = if is_http { lines.collect() } else { Vec::new() };
    let path = request.first().and_then(|line| line.split(' ').nth(1)).unwrap_or("/");
    let reply = {
        let mut log = log.lock().unwrap();
        log.requests.push(path.into());
        path.ends_with(".zip").then(|| log.script.pop_front()).flatten().unwrap_or(Reply::Honest)
    };
    let file = std::fs::read(folder.join(path.trim_start_matches('/').replace("%20", " "))).ok();
    let whole = |body: &[u8]| format!("200 OK\r\nContent-Length: {}", body.len());
    let (head, body) = match (&reply, &file) {
        (Reply::Silent, _) => return stream.read(&mut [0]).map(drop),
        (Reply::Head(head), _) => (head.clone(), &[][..]),
        (Reply::Instead(body), _) => (whole(body), &body[..]),
        (_, None) => ("404 Not Found".into(), &[][..]),
        (Reply::Honest, Some(file)) => (whole(file), &file[..]),
        (Reply::Short, Some(file)) => ("200 OK".into(), &file[..file.len() / 2]),
        (_, Some(file)) => (whole(file), &file[..file.len() / 2]),
    };
    stream.write_all(&[format!("HTTP/1.1 {head}\r\nConnection: close\r\n\r\n").as_bytes(), body].concat())?;
    if matches!(reply, Reply::Stalled) { stream.read(&mut [0]).map(drop) } else { Ok(()) }
}
