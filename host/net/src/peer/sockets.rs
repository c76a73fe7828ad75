//! webrtc sends no STUN keep-alive, and a router forgets a waiting invite's address within a minute. This runtime
//! keeps a handle on each of its sockets, to send one.

use std::{
    io,
    net::{SocketAddr, TcpListener, UdpSocket},
    pin::Pin,
    sync::{Arc, Mutex},
    time::Duration,
};

use rtc::stun::message::{CLASS_INDICATION, METHOD_BINDING, Message, MessageType, TransactionId};
use webrtc::runtime::{
    AsyncInterval, AsyncTcpListener, AsyncTcpStream, AsyncUdpSocket, JoinHandle, Runtime, TokioRuntime,
};

use super::mended::MendedSocket;

type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

#[derive(Debug)]
pub struct Sockets {
    handles: Mutex<Vec<UdpSocket>>,
    servers: Vec<SocketAddr>,
}

impl Sockets {
    pub fn new(servers: Vec<SocketAddr>) -> Sockets {
        Sockets { handles: Mutex::default(), servers }
    }

    pub fn keep_alive(&self) {
        let mut indication = Message::new();
        let kind = MessageType::new(METHOD_BINDING, CLASS_INDICATION);
        indication.build(&[Box::new(TransactionId::new()), Box::new(kind)]).expect("a bare header is valid");
        for socket in self.handles.lock().expect("no holder panics").iter() {
            for server in &self.servers {
                // This fails for a server of the other address family, which saw nothing of this socket.
                let _ = socket.send_to(&indication.raw, server);
            }
        }
    }
}

impl Runtime for Sockets {
    fn wrap_udp_socket(&self, socket: UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>> {
        self.handles.lock().expect("no holder panics").push(socket.try_clone()?);
        Ok(Arc::new(MendedSocket { socket: TokioRuntime.wrap_udp_socket(socket)?, servers: self.servers.clone() }))
    }

    fn spawn(&self, future: Pending<'static, ()>) -> Box<dyn JoinHandle> {
        TokioRuntime.spawn(future)
    }

    fn wrap_tcp_listener(&self, listener: TcpListener) -> io::Result<Arc<dyn AsyncTcpListener>> {
        TokioRuntime.wrap_tcp_listener(listener)
    }

    fn connect_tcp(&self, address: SocketAddr) -> Pending<'_, io::Result<Arc<dyn AsyncTcpStream>>> {
        TokioRuntime.connect_tcp(address)
    }

    fn resolve_host<'a>(&'a self, host: &'a str) -> Pending<'a, io::Result<Vec<SocketAddr>>> {
        TokioRuntime.resolve_host(host)
    }

    fn sleep(&self, duration: Duration) -> Pending<'static, ()> {
        TokioRuntime.sleep(duration)
    }

    fn interval(&self, period: Duration) -> Box<dyn AsyncInterval> {
        TokioRuntime.interval(period)
    }

    fn block_on(&self, future: Pin<Box<dyn Future<Output = ()> + '_>>) {
        TokioRuntime.block_on(future);
    }
}
