//! The ranking at the end of a game, over the board.

use egui::{Align2, Area, Context, Id, Rect, RichText, Stroke, vec2};
use houserules_view::View;

use super::{Intent, Play, Powers, keys_are_free, panel::ordinal};
use crate::window::{
    theme::{bold, palette},
    widgets::{self, note},
};

impl Play {
    pub(super) fn result(&mut self, ctx: &Context, board: Rect, view: &View, powers: &Powers) {
        Area::new(Id::unique("result")).pivot(Align2::CENTER_CENTER).fixed_pos(board.center()).show(ctx, |ui| {
            let frame =
                widgets::card(ui).inner_margin(24).corner_radius(20).stroke(Stroke::new(2.0, palette(ui).accent));
            frame.shadow(ui.visuals().window_shadow).show(ui, |ui| {
                ui.set_width(320.0);
                ui.vertical_centered(|ui| {
                    let winners: Vec<_> = view.seats.iter().filter(|seat| seat.rank == Some(1)).collect();
                    ui.horizontal(|ui| {
                        ui.add_space((ui.available_width() - winners.len() as f32 * 72.0 + 8.0).max(0.0) / 2.0);
                        for winner in winners.iter() {
                            widgets::emblem(ui, &winner.livery, 64.0);
                        }
                    });
                    widgets::title(ui, &view.status, 26.0);
                });
                let mut seats: Vec<_> = view.seats.iter().collect();
                seats.sort_by_key(|seat| seat.rank.unwrap_or(u8::MAX));
                for seat in seats {
                    let place = |ui: &mut egui::Ui| {
                        let rank = RichText::new(seat.rank.map_or("–".into(), ordinal))
                            .font(bold(16.0))
                            .color(palette(ui).link);
                        ui.add_sized([36.0, 24.0], egui::Label::new(rank));
                        widgets::emblem(ui, &seat.livery, 24.0);
                        widgets::title(ui, &seat.name, 16.0);
                    };
                    widgets::row(ui, place, |ui| {
                        note(ui, if seat.wants_rematch { "wants a rematch".into() } else { seat.scores.join(" · ") })
                    });
                }
                ui.add_space(6.0);
                let rematch = widgets::sized_primary(ui, "Rematch", 18.0, vec2(ui.available_width(), 44.0));
                let waits = powers.seats.iter().any(|seat| view.seats[seat.index()].wants_rematch);
                if (rematch.clicked() || keys_are_free(ctx) && ctx.input(|input| input.key_pressed(egui::Key::R)))
                    && !waits
                {
                    self.intents.push(Intent::Rematch);
                }
                ui.columns_const(|[left, right]| {
                    self.result_is_dismissed =
                        left.vertical_centered_justified(|ui| ui.button("See the board")).inner.clicked();
                    if right.vertical_centered_justified(|ui| ui.button("Back to the lobby")).inner.clicked() {
                        self.intents.push(Intent::Leave);
                    }
                });
            });
        });
    }
}
