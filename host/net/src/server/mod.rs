//! The HTTP server: it gives out the page and carries same-network invites. No game message passes through it.

mod guard;
pub(crate) mod join;
mod page;
mod scan;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Weak, mpsc},
    time::Duration,
};

use axum::{Extension, Router, middleware};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
pub use join::table_routes;
pub use scan::scan_routes;
use tokio::{
    net::{TcpListener, TcpStream},
    runtime::Handle,
    task::{AbortHandle, JoinSet},
    time::{sleep, timeout},
};

const MAX_CONNECTIONS: usize = 160;
const MAX_CONNECTIONS_PER_DEVICE: usize = 48;
const MAX_HEAD_BYTES: usize = 16 * 1024;
const HEAD_LIMIT: Duration = Duration::from_secs(5);
const CONNECTION_LIMIT: Duration = Duration::from_secs(30);
const STOP_LIMIT: Duration = Duration::from_secs(1);

/// The two ends of the connection that a request came on.
#[derive(Clone, Copy)]
struct Ends {
    local: SocketAddr,
    remote: SocketAddr,
}

pub struct Server {
    pub address: SocketAddr,
    task: AbortHandle,
    /// Disconnects when the port is free again.
    released: mpsc::Receiver<()>,
}

/// Its fields drop in order, so the sender goes only after the socket.
struct Port {
    listener: TcpListener,
    _released: mpsc::Sender<()>,
}

impl Server {
    pub fn start(runtime: &Handle, address: SocketAddr, routes: Router) -> io::Result<Server> {
        let listener = std::net::TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let _entered = runtime.enter();
        let (sender, released) = mpsc::channel();
        let port = Port { listener: TcpListener::from_std(listener)?, _released: sender };
        let routes = routes.layer(middleware::from_fn(guard::same_origin_only));
        Ok(Server { address, task: runtime.spawn(accept(port, address, routes)).abort_handle(), released })
    }

    /// Waits for the port, so that a table that opens next can have it.
    pub fn stop(self) {
        self.task.abort();
        let _ = self.released.recv_timeout(STOP_LIMIT);
    }
}

async fn accept(port: Port, local: SocketAddr, routes: Router) {
    let mut tasks = JoinSet::new();
    let mut devices: Vec<Weak<IpAddr>> = Vec::new();
    loop {
        let Ok((stream, remote)) = port.listener.accept().await else {
            // Out of file handles, most likely: give connections time to end.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        while tasks.try_join_next().is_some() {}
        devices.retain(|device| device.strong_count() > 0);
        let from_there = devices.iter().filter_map(Weak::upgrade).filter(|ip| **ip == remote.ip()).count();
        if devices.len() < MAX_CONNECTIONS && from_there < MAX_CONNECTIONS_PER_DEVICE {
            let device = Arc::new(remote.ip());
            devices.push(Arc::downgrade(&device));
            tasks.spawn(serve(stream, routes.clone().layer(Extension(Ends { local, remote })), device));
        }
    }
}

async fn serve(stream: TcpStream, routes: Router, _counted: Arc<IpAddr>) {
    let _ = stream.set_nodelay(true);
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_LIMIT).max_buf_size(MAX_HEAD_BYTES);
    let _ =
        timeout(CONNECTION_LIMIT, http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes))).await;
}
