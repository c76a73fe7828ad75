//! The threads behind a host or a guest.

use std::{io, sync::mpsc, thread};

use tokio::runtime::{Builder, Handle, Runtime};

/// A runtime that can be dropped from any thread without waiting for a name look-up to end.
pub struct Background(Option<Runtime>);

impl Background {
    pub fn start() -> io::Result<Background> {
        let runtime = Builder::new_multi_thread().worker_threads(2).thread_name("net").enable_all().build()?;
        Ok(Background(Some(runtime)))
    }

    pub fn handle(&self) -> &Handle {
        self.0.as_ref().expect("the runtime lives until the drop").handle()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

/// Runs the callback on a thread of its own, so that it can neither stall a connection nor meet a lock of ours.
pub fn deliver<E: Send + 'static>(on_event: impl Fn(E) + Send + 'static) -> io::Result<mpsc::Sender<E>> {
    let (sender, events) = mpsc::channel();
    thread::Builder::new().name("net events".into()).spawn(move || events.into_iter().for_each(on_event))?;
    Ok(sender)
}
