use std::{sync::mpsc, thread};

use egui::Context;
use houserules_engine::limits;

/// Work on another thread, whose result the window collects when it is there.
pub struct Job<T>(mpsc::Receiver<T>);

impl<T: Send + 'static> Job<T> {
    /// The thread may run scripts.
    pub fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let (ctx, (sender, result)) = (ctx.clone(), mpsc::channel());
        let finish = move || {
            let _ = sender.send(work());
            ctx.request_repaint();
        };
        thread::Builder::new().stack_size(limits::STACK_BYTES).spawn(finish).expect("the system can start a thread");
        Job(result)
    }

    /// Empties the slot when its job is done.
    pub fn collect(slot: &mut Option<Job<T>>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}
