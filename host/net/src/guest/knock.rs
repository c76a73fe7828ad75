//! Fetches an invite from a table on the same network and returns the answer, as the page does.

use std::{
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use houserules_view::plain_line;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    time::timeout,
};

use crate::{
    Secret,
    code::{self, Code},
    peer::{Network, Peer},
    server::join::Knock,
};

const REQUEST_LIMIT: Duration = Duration::from_secs(10);
const MAX_REPLY_BYTES: u64 = 8 * 1024;

pub enum KnockError {
    /// Worth another try.
    Unreachable,
    Refused(String),
}

pub struct Door {
    pub server: SocketAddr,
    pub key: Secret,
    pub bind: Option<IpAddr>,
}

impl Door {
    pub async fn knock(&self, token: Option<Secret>) -> Result<Peer, KnockError> {
        let knock = Knock { key: Code::Key(self.key).to_string(), token, answer: None };
        let (reply, local) = self.post("/invite", &knock).await?;
        let Ok(Code::Invite(invite)) = code::find(&reply, |_| true) else { return Err(KnockError::Unreachable) };
        let answered = Peer::answer(Network::nearby(local), &invite).await;
        let (peer, answer) = answered.map_err(|error| KnockError::Refused(error.to_string()))?;
        match self.post("/answer", &Knock { answer: Some(Code::Answer(answer).to_string()), ..knock }).await {
            Ok(_) => Ok(peer),
            Err(error) => {
                peer.close().await;
                Err(error)
            }
        }
    }

    /// The reply's text, and the address of ours that reaches the table.
    async fn post(&self, path: &str, knock: &Knock) -> Result<(String, IpAddr), KnockError> {
        let exchanged = timeout(REQUEST_LIMIT, self.exchange(path, knock)).await;
        let Ok(Ok((reply, local))) = exchanged else { return Err(KnockError::Unreachable) };
        let mut headers = [httparse::EMPTY_HEADER; 16];
        let mut head = httparse::Response::new(&mut headers);
        let Ok(httparse::Status::Complete(length)) = head.parse(&reply) else { return Err(KnockError::Unreachable) };
        let text = plain_line(&String::from_utf8_lossy(&reply[length..]));
        match head.code {
            Some(200) => Ok((text, local)),
            Some(400 | 403 | 409 | 410) => Err(KnockError::Refused(text)),
            _ => Err(KnockError::Unreachable),
        }
    }

    async fn exchange(&self, path: &str, knock: &Knock) -> std::io::Result<(Vec<u8>, IpAddr)> {
        let mut stream = self.connect().await?;
        let (server, body) = (self.server, serde_json::to_string(knock)?);
        // With HTTP/1.0 the reply is never chunked, and ends with the connection.
        let request = format!(
            "POST {path} HTTP/1.0\r\nHost: {server}\r\nContent-Type: application/json\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).await?;
        let (local, mut reply) = (stream.local_addr()?.ip(), Vec::new());
        stream.take(MAX_REPLY_BYTES).read_to_end(&mut reply).await?;
        Ok((reply, local))
    }

    async fn connect(&self) -> std::io::Result<TcpStream> {
        let socket = if self.server.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        if let Some(ip) = self.bind {
            socket.bind(SocketAddr::new(ip, 0))?;
        }
        socket.connect(self.server).await
    }
}
