use egui::Ui;
use houserules_net::Turn;

use crate::{
    files::{Settings, Speed, Theme},
    window::{
        shell::Shell,
        widgets::{self, line_edit, note, section, toggle_row},
    },
};

/// The network settings as they are typed. The others apply at once.
pub struct Form {
    stun: String,
    turn: Turn,
    static_page: String,
    problem: Option<String>,
}

impl Form {
    pub fn new(settings: &Settings) -> Form {
        Form {
            stun: settings.stun.join(", "),
            turn: settings.turn.clone().unwrap_or_default(),
            static_page: settings.static_page.clone(),
            problem: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let settings = &mut shell.settings;
        section(ui, "Animation speed");
        widgets::tabs(
            ui,
            &mut settings.speed,
            &[(Speed::Slow, "Slow"), (Speed::Normal, "Normal"), (Speed::Fast, "Fast"), (Speed::Instant, "Instant")],
        );
        section(ui, "Theme");
        widgets::tabs(
            ui,
            &mut settings.theme,
            &[(Theme::System, "As the system"), (Theme::Light, "Light"), (Theme::Dark, "Dark")],
        );
        toggle_row(ui, &mut settings.plays_lone_moves, "Play a lone move by itself");
        toggle_row(ui, &mut settings.reduced_motion, "Reduced motion");
        toggle_row(ui, &mut settings.muted, "Mute the sounds");
        toggle_row(ui, &mut settings.full_screen, "Full screen (F11)");
        ui.collapsing("Playing from far apart", |ui| self.network(ui, shell));
        ui.collapsing("Keys", |ui| {
            for line in [
                "Space or Enter: throw, or make the move that is marked",
                "1 to 9: make that move. Arrow keys: look at each move",
                "H: a hint. U: take a move back. R: a rematch",
                "Tab: go from control to control. Escape: let go of it",
            ] {
                ui.label(line);
            }
        });
    }

    fn network(&mut self, ui: &mut Ui, shell: &mut Shell) {
        note(
            ui,
            "STUN servers tell you your public address, and so learn it. They are asked only when a far-apart invite is made or taken. Leave this empty to ask none.",
        );
        line_edit(ui, &mut self.stun, "STUN servers", "None");
        note(
            ui,
            "Your own TURN server relays a game that routers would block. It sees both addresses, and can't read the game.",
        );
        line_edit(ui, &mut self.turn.server, "TURN server", "turn.example.org:3478");
        line_edit(ui, &mut self.turn.username, "TURN user name", "User name");
        ui.add(
            egui::TextEdit::singleline(&mut self.turn.password)
                .password(true)
                .hint_text("Password")
                .margin(egui::vec2(8.0, 5.0))
                .desired_width(f32::INFINITY),
        )
        .accessible_name("TURN password");
        note(ui, "Where the phone page is published, for inviting phones that are not on your network.");
        let example = Settings::default().page_address().unwrap_or("https://you.github.io/houserules/v1/".into());
        line_edit(ui, &mut self.static_page, "The page's address", &example);
        if ui.button("Use these").clicked() {
            let changed = Settings {
                stun: self.stun.split([',', ' ']).filter(|server| !server.is_empty()).map(String::from).collect(),
                turn: Some(Turn { server: self.turn.server.trim().into(), ..self.turn.clone() })
                    .filter(|turn| !turn.server.is_empty()),
                static_page: self.static_page.trim().into(),
                ..shell.settings.clone()
            };
            let is_web = |address: &String| address.starts_with("https://") || address.starts_with("http://");
            let bad_page = changed
                .page_address()
                .filter(|address| !is_web(address))
                .map(|_| "The page's address begins with https://".into());
            self.problem = changed.network().check().err().map(|cause| cause.to_string()).or(bad_page);
            if self.problem.is_none() {
                shell.settings = changed;
                shell.toasts.tell("The network settings are stored.");
            }
        }
        if let Some(problem) = &self.problem {
            widgets::problem(ui, problem);
        }
    }
}
