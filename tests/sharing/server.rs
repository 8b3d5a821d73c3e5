//! A web server on the loopback address, which serves a folder and misbehaves on request.

use std::collections::{BTreeMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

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
    /// These bytes, said to be compressed.
    Gzip(Vec<u8>),
    /// A status line and headers.
    Head(String),
}

#[derive(Default)]
struct Log {
    requests: Vec<String>,
    heads: Vec<String>,
    script: VecDeque<Reply>,
    standing: BTreeMap<String, Reply>,
}

pub struct Server {
    pub url: String,
    log: Arc<Mutex<Log>>,
    heard: Arc<Condvar>,
}

impl Server {
    pub fn of(folder: PathBuf) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            log: Arc::default(),
            heard: Arc::default(),
        };
        let (log, heard) = (server.log.clone(), server.heard.clone());
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (folder, log, heard) = (folder.clone(), log.clone(), heard.clone());
                std::thread::spawn(move || answer(stream, &folder, &log, &heard));
            }
        });
        server
    }

    /// How the next requests for zips are answered. After these it is honest.
    pub fn will(&self, replies: impl IntoIterator<Item = Reply>) {
        *self.log.lock().unwrap() = Log { script: replies.into_iter().collect(), ..Log::default() };
    }

    /// How a path is answered, until the next `will`.
    pub fn always(&self, path: &str, reply: Reply) {
        self.log.lock().unwrap().standing.insert(path.into(), reply);
    }

    /// Each request since the last `will`, with its headers.
    pub fn heads(&self) -> Vec<String> {
        self.log.lock().unwrap().heads.clone()
    }

    /// Returns once a path has been asked for.
    pub fn wait_for(&self, path: &str) {
        let is_unheard = |log: &mut Log| !log.requests.iter().any(|request| request == path);
        let waited = self.heard.wait_timeout_while(self.log.lock().unwrap(), Duration::from_secs(120), is_unheard);
        assert!(!waited.unwrap().1.timed_out(), "nobody asked for {path}");
    }

    /// The paths asked for since the last `will`.
    pub fn requests(&self) -> Vec<String> {
        self.log.lock().unwrap().requests.clone()
    }
}

/// The lines of a request. There are none if it is not HTTP.
pub fn head_of(stream: impl Read) -> Vec<String> {
    let mut reader = BufReader::new(stream);
    match reader.fill_buf().is_ok_and(|start| start.first().is_some_and(u8::is_ascii_uppercase)) {
        true => reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect(),
        false => Vec::new(),
    }
}

fn answer(mut stream: TcpStream, folder: &Path, log: &Mutex<Log>, heard: &Condvar) -> std::io::Result<()> {
    let request = head_of(&stream);
    let path = request.first().and_then(|line| line.split(' ').nth(1)).unwrap_or("/");
    let reply = {
        let mut log = log.lock().unwrap();
        log.requests.push(path.into());
        heard.notify_all();
        log.heads.push(request.join("\n"));
        let scripted = path.ends_with(".zip").then(|| log.script.pop_front()).flatten();
        scripted.or(log.standing.get(path).cloned()).unwrap_or(Reply::Honest)
    };
    let name = percent_encoding::percent_decode_str(path.split('?').next().unwrap()).decode_utf8_lossy();
    let file = std::fs::read(folder.join(name.trim_start_matches('/'))).ok();
    let whole = |body: &[u8]| format!("200 OK\r\nContent-Length: {}", body.len());
    let (head, body) = match (&reply, &file) {
        (Reply::Silent, _) => return stream.read(&mut [0]).map(drop),
        (Reply::Head(head), _) => (head.clone(), &[][..]),
        (Reply::Instead(body), _) => (whole(body), &body[..]),
        (Reply::Gzip(body), _) => (whole(body) + "\r\nContent-Encoding: gzip", &body[..]),
        (_, None) => ("404 Not Found".into(), &[][..]),
        (Reply::Honest, Some(file)) => (whole(file), &file[..]),
        (Reply::Short, Some(file)) => ("200 OK".into(), &file[..file.len() / 2]),
        (_, Some(file)) => (whole(file), &file[..file.len() / 2]),
    };
    stream.write_all(&[format!("HTTP/1.1 {head}\r\nConnection: close\r\n\r\n").as_bytes(), body].concat())?;
    if matches!(reply, Reply::Stalled) { stream.read(&mut [0]).map(drop) } else { Ok(()) }
}
