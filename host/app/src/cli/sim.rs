use std::{sync::atomic::Ordering::Relaxed, thread, time::Duration};

use houserules_engine::{Rulebook, bots::Bot, sim::Tally};
use houserules_view::Seat;
use indicatif::ProgressBar;
use serde_json::json;

use super::{Context, args::Sim, say};
use crate::{
    balance::{self, Baseline, Progress, Run},
    failure::Outcome,
};

const BINS: u32 = 12;
const BAR_WIDTH: f64 = 40.0;

/// Short enough to type again, and for JavaScript to read whole.
fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

impl Context {
    pub(super) fn sim(&mut self, options: &Sim) -> Outcome {
        let baseline = match &options.compare {
            None => None,
            Some(None) => Some(Baseline::Parent),
            Some(Some(switch)) => Some(Baseline::Switch(self.library.resolve_switch(switch)?)),
        };
        let (catalog, book) = self.rulebook(&options.variant, &options.table, options.bots.len())?;
        // One bot with `--players` plays every seat.
        let others = if let [only] = options.bots[..] { only } else { Bot::Normal };
        let bots: Vec<Bot> =
            options.bots.iter().copied().chain(std::iter::repeat(others)).take(book.players()).collect();
        let contenders: Vec<(String, Rulebook)> = match baseline {
            None => vec![(book.title.clone(), book)],
            Some(baseline) => balance::contenders(&catalog, &book, &baseline)?.into(),
        };
        let (progress, seed) = (Progress::default(), options.table.seed.unwrap_or_else(fresh_seed));
        let run = Run {
            bots: &bots,
            games: options.games,
            seed,
            threads: options.threads.unwrap_or(0).into(),
            progress: &progress,
        };
        let bar = ProgressBar::new(options.games.saturating_mul(contenders.len() as u64));
        let tallies = thread::scope(|scope| {
            let shower = scope.spawn(|| {
                while !bar.is_finished() {
                    bar.set_position(progress.games.load(Relaxed));
                    thread::park_timeout(Duration::from_millis(100));
                }
            });
            let tallies = contenders.iter().map(|(_, book)| run.play(book)).collect::<Outcome<Vec<Tally>>>();
            bar.finish_and_clear();
            shower.thread().unpark();
            tallies
        })?;
        if self.json {
            let with_seed = |tally: &Tally| {
                let mut report = json!(tally);
                report["seed"] = seed.into();
                report
            };
            let mut report = with_seed(&tallies[tallies.len() - 1]);
            if let [baseline, _] = &tallies[..] {
                report["baseline"] = with_seed(baseline);
            }
            say(report);
        } else {
            say(format!("Seed {seed}"));
            let (width, shares) = balance::histogram(&tallies.iter().collect::<Vec<_>>(), BINS);
            for (((title, _), tally), shares) in contenders.iter().zip(&tallies).zip(&shares) {
                print_tally(title, tally, &bots);
                print_lengths(width, shares);
            }
        }
        Ok(())
    }
}

fn print_tally(title: &str, tally: &Tally, bots: &[Bot]) {
    say(format!("\n{title}: {} games, {} unfinished", tally.games, tally.unfinished));
    say(format!("  {:.1} throws and {:.1} kicks a game", tally.per_game(tally.rolls), tally.per_game(tally.kicks)));
    for (seat, bot) in Seat::all(bots.len()).zip(bots) {
        let (rate, error) = tally.win_rate(seat);
        say(format!("  seat {} ({bot}) wins {:5.1}% ± {:.1}", seat.0, rate * 100.0, error * 100.0));
    }
}

fn print_lengths(width: u32, shares: &[f64]) {
    let most = shares.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    say("  throws in a game:");
    for (bin, share) in (0..).zip(shares) {
        say(format!(
            "  {:>6}+ {:5.1}% {}",
            bin * width,
            share * 100.0,
            "#".repeat((share / most * BAR_WIDTH).round() as usize)
        ));
    }
}
