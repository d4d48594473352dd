//! How a build gets on: a bar at a terminal, and otherwise a line for each step.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::archive::{Progress, Stage};

/// How finely the steps after reading are counted.
const STEPS: u64 = 1000;

pub struct Bar {
    bar: ProgressBar,
    start: Instant,
    lists_steps: bool,
}

impl Bar {
    /// Starts with the reading of so many bytes.
    pub fn new(bytes: u64, verbose: bool) -> Bar {
        let style =
            ProgressStyle::with_template("{spinner} {msg:24} {bar:32} {percent:>3}%  {elapsed}");
        let bar = ProgressBar::new(bytes)
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(120));
        let bar = Bar { lists_steps: verbose || bar.is_hidden(), bar, start: Instant::now() };
        bar.announce("Reading files");
        bar
    }

    pub fn read(&self, bytes: u64) {
        self.bar.inc(bytes);
    }

    /// Clears the bar, and gives the seconds since it started.
    pub fn finish(self) -> f32 {
        self.start.elapsed().as_secs_f32()
    }

    fn announce(&self, step: &'static str) {
        self.bar.set_message(step);
        if self.lists_steps {
            self.bar.suspend(|| eprintln!("{:6.1} s  {step}", self.start.elapsed().as_secs_f32()));
        }
    }
}

impl Progress for Bar {
    fn stage(&self, stage: Stage) {
        self.bar.set_length(STEPS);
        self.bar.set_position((stage.done * STEPS as f32) as u64);
        self.announce(stage.name);
    }
}
