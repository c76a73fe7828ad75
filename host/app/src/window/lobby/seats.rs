//! Who sits where, in the lobby.

use egui::Ui;
use houserules_engine::{Variant, bots::Bot};
use houserules_table::{Occupant, Player};
use houserules_view::{MAX_NAME_CHARS, SeatView};

use crate::window::widgets::{self, section};

const PLAYERS: [(Player, &str); 5] = [
    (Player::Human, "Human"),
    (Player::Guest, "A friend"),
    (Player::Bot(Bot::Random), "Easy bot"),
    (Player::Bot(Bot::Normal), "Normal bot"),
    (Player::Bot(Bot::Strong), "Strong bot"),
];

/// Gives the seats if they were changed. `views` may lag a moment behind `occupants`.
pub fn show(ui: &mut Ui, variant: &Variant, occupants: &[Occupant], views: &[SeatView]) -> Option<Vec<Occupant>> {
    let mut seats = occupants.to_vec();
    widgets::row(
        ui,
        |ui| section(ui, "Players"),
        |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for &count in variant.players.iter().rev() {
                let button = ui.selectable_label(usize::from(count) == seats.len(), count.to_string());
                if button.accessible_name(format!("{count} players")).clicked() {
                    seats.resize(count.into(), Player::Bot(Bot::Normal).into());
                }
            }
        },
    );
    for (number, (seat, view)) in (1..).zip(seats.iter_mut().zip(views)) {
        let Occupant { name, player } = seat;
        let is_guest = *player == Player::Guest;
        let left = |ui: &mut Ui| {
            widgets::emblem(ui, &view.livery, 26.0);
            if is_guest {
                ui.label(&view.name);
            } else if widgets::line_edit(ui, name, &format!("Name of seat {number}"), &view.livery.name).changed() {
                *name = name.chars().take(MAX_NAME_CHARS).collect();
            }
        };
        let options = PLAYERS.map(|(player, label)| (player, label.to_string()));
        widgets::row(ui, left, |ui| {
            widgets::choose(ui, &format!("Seat {number}"), 124.0, player, &options);
            if is_guest {
                widgets::presence_label(ui, view.presence);
            }
        });
    }
    let first_bot = seats.iter().position(|seat| matches!(seat.player, Player::Bot(_)));
    if let Some(index) = first_bot
        && ui.button("Invite a friend").on_hover_text("Gives a bot's seat to a phone or another computer").clicked()
    {
        seats[index] = Player::Guest.into();
    }
    (seats != occupants).then_some(seats)
}
