//! What every screen works with.

use std::{
    net::IpAddr,
    path::PathBuf,
    sync::{Arc, mpsc},
    thread,
};

use egui::{Align2, Area, Context, Id, Order, Sense};
use houserules_engine::{Catalog, Choices, limits};
use houserules_net::Config;
use houserules_sound::Speaker;

use super::{dialogs::Dialog, picture::Pictures, theme::palette, widgets};
use crate::{
    failure::Outcome,
    files::{Home, Library, Settings},
    runner::Runner,
};

/// What a screen or dialog asks of the window as a whole.
pub enum Request {
    Lobby,
    Dialog(Dialog),
    /// Opens the studio on a script, at a line if that is not 0.
    Edit {
        script: String,
        line: u32,
    },
    /// A script has been made or added: choose it or switch it on as soon as it has loaded.
    Adopt(String),
    /// The switches of the lobby's game, or of the one being played.
    Choose(Choices),
    Continue(PathBuf),
    Watch(PathBuf),
    Visit(String),
    /// Text that may hold a variant, an invite or an answer.
    Receive(String),
}

struct Toast {
    text: String,
    is_problem: bool,
    /// None until it has been shown.
    until: Option<f64>,
}

pub struct Shell {
    pub ctx: Context,
    pub home: Home,
    pub library: Library,
    pub catalog: Arc<Catalog>,
    pub settings: Settings,
    pub runner: Runner,
    pub pictures: Pictures,
    pub speaker: Speaker,
    pub bind: Option<IpAddr>,
    pub requests: Vec<Request>,
    pub toasts: Toasts,
}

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

/// A table that is bound to loopback has no use for any server beyond it.
pub fn network(settings: &Settings, bind: Option<IpAddr>) -> Config {
    let config = Config { bind, ..settings.network() };
    if bind.is_some_and(|address| address.is_loopback()) { config.without_public_servers() } else { config }
}

impl Shell {
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.ask(Request::Dialog(dialog));
    }

    /// Tells the user about a failure.
    pub fn report<T>(&mut self, outcome: Outcome<T>) -> Option<T> {
        outcome.map_err(|failure| self.toasts.warn(failure)).ok()
    }

    pub fn animation_speed(&self) -> f32 {
        if self.settings.reduced_motion { f32::INFINITY } else { self.settings.speed.factor() }
    }
}

#[derive(Default)]
pub struct Toasts(Vec<Toast>);

impl Toasts {
    pub fn tell(&mut self, text: impl ToString) {
        self.add(text.to_string(), false);
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.add(text.to_string(), true);
    }

    fn add(&mut self, text: String, is_problem: bool) {
        self.0.retain(|toast| toast.text != text);
        self.0.drain(..self.0.len().saturating_sub(2));
        self.0.push(Toast { text, is_problem, until: None });
    }

    pub fn show(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        self.0.retain_mut(|toast| {
            let reading_time = 2.5 + toast.text.len() as f64 / if toast.is_problem { 10.0 } else { 25.0 };
            let left = *toast.until.get_or_insert(now + reading_time) - now;
            ctx.request_repaint_after_secs(left.max(0.0) as f32);
            left > 0.0
        });
        if self.0.is_empty() {
            return;
        }
        Area::new(Id::unique("toasts")).order(Order::Tooltip).anchor(Align2::CENTER_BOTTOM, [0.0, -16.0]).show(
            ctx,
            |ui| {
                ui.set_width(440.0);
                self.0.retain(|toast| {
                    let edge = if toast.is_problem { palette(ui).bad } else { palette(ui).good };
                    let label = widgets::banner(ui, edge, |ui| {
                        ui.add(egui::Label::new(widgets::prose(&toast.text)).sense(Sense::CLICK))
                    })
                    .inner;
                    announce(&label);
                    !label.clicked()
                });
            },
        );
    }
}

/// Makes a screen reader say a label whenever it changes.
pub fn announce(label: &egui::Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
}
