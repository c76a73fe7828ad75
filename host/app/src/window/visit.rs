//! Playing at a friend's table, from this desktop.

use std::sync::mpsc;

use egui::Ui;
use houserules_net::{Guest, GuestEvent};
use houserules_table::Action;
use houserules_view::{Seat, SeatView, ToGuest, ToHost, plain_line};

use super::{
    dialogs::{self, Dialog, Receive},
    play::{Intent, Play, Powers},
    shell::{Request, Shell, network},
    table::{comforts, heading},
    theme::palette,
    widgets::{self, Qr, note},
};
use crate::failure::{Failure, Outcome};

pub struct Visit {
    guest: Guest,
    events: mpsc::Receiver<GuestEvent>,
    answer: Option<(String, Option<Qr>)>,
    /// Why the game can't go on just now.
    trouble: Option<String>,
    seats: Vec<Seat>,
    /// The seats, while no game is under way.
    lobby: Option<Vec<SeatView>>,
    play: Play,
}

impl Visit {
    pub fn is_invite(text: &str) -> bool {
        !matches!(houserules_net::code::find(text, |_| true), Err(houserules_net::CodeError::Missing))
    }

    pub fn join(shell: &Shell, invite: &str) -> Outcome<Visit> {
        let (ctx, (sender, events)) = (shell.ctx.clone(), mpsc::channel());
        let on_event = move |event| {
            let _ = sender.send(event);
            ctx.request_repaint();
        };
        let guest = Guest::join(network(&shell.settings, shell.bind), invite, on_event).map_err(Failure::new)?;
        Ok(Visit { guest, events, answer: None, trouble: None, seats: Vec::new(), lobby: None, play: Play::default() })
    }

    pub fn listen(&mut self, shell: &mut Shell) {
        while let Ok(event) = self.events.try_recv() {
            match event {
                GuestEvent::Answer { code } => self.answer = Some((code.clone(), Qr::new(&code))),
                GuestEvent::Connected => (self.answer, self.trouble) = (None, None),
                GuestEvent::HostGone => {
                    _ = self
                        .trouble
                        .get_or_insert("The host is gone. If they don't come back, ask them for a fresh invite.".into())
                }
                GuestEvent::Error(text) | GuestEvent::Message(ToGuest::Goodbye { text }) => {
                    self.trouble = Some(plain_line(&text))
                }
                GuestEvent::Message(ToGuest::Seated { seats, .. }) => {
                    let name = Some(shell.settings.guest_name.clone()).filter(|name| !name.trim().is_empty());
                    for (&seat, name) in seats.iter().zip(name) {
                        self.guest.send(ToHost::Name { seat, name });
                    }
                    self.seats = seats;
                }
                GuestEvent::Message(ToGuest::Sheet { sheet }) => self.play.set_sheet(sheet),
                GuestEvent::Message(ToGuest::Lobby { seats }) => self.lobby = Some(seats),
                GuestEvent::Message(ToGuest::View { view })
                    if self.play.sheet.as_ref().is_some_and(|sheet| view.is_sound(&sheet.art)) =>
                {
                    if self.lobby.take().is_some() { self.play.jump_to(view) } else { self.play.push(view) }
                }
                GuestEvent::Message(ToGuest::View { .. }) => {
                    self.trouble = Some("The host sent something that makes no sense.".into())
                }
                GuestEvent::Message(ToGuest::Notice { text }) => shell.toasts.tell(plain_line(&text)),
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let sheet = self.play.sheet.clone();
        let title = sheet.as_ref().map_or("A friend's table", |sheet| &sheet.title);
        widgets::top_bar(
            ui,
            shell,
            |ui, shell| heading(ui, shell, "Leave", title),
            |ui, shell| {
                comforts(ui, shell);
                let Some(sheet) = &sheet else { return };
                if let Some(code) = &sheet.share_code {
                    dialogs::button(ui, shell, "Keep this variant", |shell| {
                        Dialog::Receive(Receive::of_text(shell, code.clone()).into())
                    });
                }
                dialogs::button(ui, shell, "Rules", |_| Dialog::Sheet(sheet.clone()));
            },
        );
        let Some(players) = self.play.latest().map(|view| view.seats.len()).filter(|_| self.lobby.is_none()) else {
            return self.waiting_room(ui);
        };
        let seats =
            self.seats.iter().copied().filter(|seat| seat.index() < players && self.trouble.is_none()).collect();
        let trouble = |ui: &mut Ui, _: &mut Shell| {
            if let Some(text) = &self.trouble {
                widgets::banner(ui, palette(ui).bad, |ui| ui.label(text));
            }
        };
        for intent in self.play.show(ui, shell, &Powers { seats, can_rematch: true, ..Powers::default() }, trouble) {
            match intent {
                Intent::Act { seat, state, action: Action::Throw } => self.guest.send(ToHost::Throw { seat, state }),
                Intent::Act { seat, state, action: Action::Pick(index) } => {
                    self.guest.send(ToHost::Pick { seat, state, index })
                }
                Intent::Rematch => {
                    for &seat in &self.seats {
                        self.guest.send(ToHost::Rematch { seat });
                    }
                }
                Intent::Leave => shell.ask(Request::Lobby),
                Intent::Drop(..) | Intent::Open(_) | Intent::Hint | Intent::Undo => {}
            }
        }
    }

    fn waiting_room(&self, ui: &mut Ui) {
        let room = egui::Rect::from_center_size(ui.max_rect().center(), egui::vec2(460.0, 520.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(room), |ui| {
            widgets::card(ui).inner_margin(24).show(ui, |ui| {
                ui.set_width(ui.available_width());
                match (&self.trouble, &self.answer, &self.lobby) {
                    (Some(trouble), ..) => _ = widgets::problem(ui, trouble),
                    (None, Some((code, qr)), _) => {
                        widgets::title(ui, "Send this answer to the host", 20.0);
                        note(ui, "They paste it into House Rules, and you are in. Keep this window open meanwhile.");
                        widgets::text_box(ui, &mut code.as_str(), "The answer");
                        widgets::copy_button(ui, "Copy answer", code);
                        if let Some(qr) = qr {
                            ui.vertical_centered(|ui| qr.show(ui, 220.0, "The answer's QR code"));
                        }
                    }
                    (None, None, Some(seats)) => {
                        widgets::title(ui, "Waiting for the host to start", 20.0);
                        for (seat, view) in (0..).map(Seat).zip(seats) {
                            let name = |ui: &mut Ui| {
                                widgets::emblem(ui, &view.livery, 24.0);
                                ui.label(format!(
                                    "{}{}",
                                    view.name,
                                    if self.seats.contains(&seat) { " (you)" } else { "" }
                                ));
                            };
                            widgets::row(ui, name, |ui| widgets::presence_label(ui, view.presence));
                        }
                    }
                    (None, None, None) => _ = widgets::title(ui, "Connecting…", 20.0),
                }
            });
        });
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.guest.close();
    }
}
