//! Keeps the table's rules in step with the files.

use std::sync::Arc;

use houserules_engine::{Fallible, Fault, Rulebook};
use houserules_table::{Reload, sheet};
use houserules_view::ToGuest;

use super::{Update, Worker};

/// A house rule that is merely added to the folder, or a script copied there unchanged, changes no rule.
fn same_rules(one: &Rulebook, other: &Rulebook) -> bool {
    let scripts = |book: &Rulebook| {
        book.sources.iter().map(|source| (source.name.clone(), source.text.clone())).collect::<Vec<_>>()
    };
    scripts(one) == scripts(other) && one.in_force == other.in_force && one.board == other.board
}

impl Worker {
    /// The rules that the files give. A house rule that is on and broken is a fault, and not just gone.
    fn wanted_rules(&self, in_force: &Rulebook) -> Fallible<Rulebook> {
        let chosen = self.setup.iter().flat_map(|setup| &setup.choices);
        let turned_off = |stem: &str| chosen.clone().any(|(name, value)| name == stem && value.to_string() == "off");
        let mut needed = in_force.sources.iter().filter(|source| source.is_house_rule() && !turned_off(source.stem()));
        match needed.find_map(|source| self.catalog.fault(&source.name)).or(self.catalog.fault(&in_force.variant)) {
            Some(fault) => Err(fault.clone().into()),
            None => self.rulebook().map_err(|failure| {
                let game = in_force
                    .sources
                    .iter()
                    .find(|source| source.name == in_force.variant)
                    .unwrap_or(&in_force.sources[0]);
                Fault::new(failure.message, "").in_source(game)
            }),
        }
    }

    pub(super) fn follow_files(&mut self) {
        let Some(in_force) = self.sitting.as_ref().map(|sitting| sitting.table.book().clone()) else {
            return self.show_lobby();
        };
        let wanted = self.wanted_rules(&in_force);
        let Some(sitting) = &mut self.sitting else { return };
        let was_unloadable =
            std::mem::replace(&mut sitting.unloadable, wanted.as_ref().err().map(|fault| (**fault).clone())).is_some();
        let Ok(wanted) = wanted else { return };
        let changed = sitting.wanted.replace(wanted.clone()).is_none_or(|earlier| !same_rules(&earlier, &wanted));
        let reload = if changed { sitting.table.reload(&wanted) } else { Reload::Unchanged };
        if reload == Reload::Applied {
            self.guests.broadcast(ToGuest::Notice { text: "The rules have changed.".into() });
        }
        if reload == Reload::Applied || reload == Reload::Unchanged && (changed || was_unloadable) {
            self.tell(Update::Reloaded);
        }
    }

    /// Sends the sheet for these rules unless it has been sent, and says whether it was new.
    pub(super) fn show_sheet(&mut self, book: &Arc<Rulebook>) -> bool {
        if self.sheet_of.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, book) || shown == book) {
            return false;
        }
        let sheet = Arc::new(sheet(book, self.guests.is_open().then(|| self.share_code(book)).flatten()));
        self.sheet_of = Some(book.clone());
        self.guests.broadcast(ToGuest::Sheet { sheet: sheet.clone() });
        self.tell(Update::Sheet(sheet));
        true
    }

    fn share_code(&self, book: &Rulebook) -> Option<String> {
        let package = houserules_share::Package::of_variant(&self.catalog, book).ok()?;
        Some(package.to_code(&crate::files::shipped()))
    }
}
