use std::path::Path;

use houserules_engine::explore::Outcome as Position;
use houserules_table::Chronicle;

use super::{Context, say, warn};
use crate::{failure::Outcome, files::saves};

impl Context {
    pub(super) fn replay(&self, path: &Path) -> Outcome {
        let saved = saves::read(path)?;
        if let Some(damage) = saved.damage() {
            warn(damage);
        }
        let mut chronicle = Chronicle::new(saved.first());
        for (index, record) in saved.records().iter().enumerate() {
            if self.json {
                say(serde_json::json!({ "state": record.state, "cause": record.cause, "events": record.events }));
            } else {
                if index > 0 {
                    chronicle.add(record);
                }
                for line in chronicle.new_lines() {
                    say(&line.text);
                }
            }
        }
        let position = Position::of(&saved.last().position, &saved.book().board);
        if self.json {
            say(serde_json::json!(position));
        } else {
            say("");
            for (seat, pieces) in chronicle.seats().iter().zip(position.pieces) {
                say(format!("{}: {}", seat.name, pieces.into_iter().map(String::from).collect::<Vec<_>>().join(" ")));
            }
        }
        Ok(())
    }
}
