//! The time that each phase takes.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Read,
    Verify,
    Build,
    Legalize,
    Select,
    Allocate,
    Frame,
    Emit,
    Write,
}

const NAMES: [&str; 9] = [
    "read",
    "verify",
    "build the DAG",
    "legalize",
    "select",
    "allocate registers",
    "lay out frames",
    "lay out and encode",
    "place and write",
];

impl Phase {
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

/// The time spent in each phase, summed over threads. It displays as a table.
#[derive(Default, Debug)]
pub struct Timings {
    is_on: bool,
    nanoseconds: [AtomicU64; NAMES.len()],
}

impl Timings {
    pub(crate) fn new(is_on: bool) -> Timings {
        Timings { is_on, ..Timings::default() }
    }

    #[inline]
    pub(crate) fn measure<T>(&self, phase: Phase, work: impl FnOnce() -> T) -> T {
        let start = self.is_on.then(Instant::now);
        let result = work();
        if let Some(start) = start {
            self.nanoseconds[phase as usize].fetch_add(start.elapsed().as_nanos() as u64, Ordering::Relaxed);
        }
        result
    }

    /// Each phase's name and time, in the order in which they run.
    pub fn phases(&self) -> impl Iterator<Item = (&'static str, Duration)> {
        NAMES.into_iter().zip(self.nanoseconds.iter().map(|time| Duration::from_nanos(time.load(Ordering::Relaxed))))
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: Duration = self.phases().map(|(_, time)| time).sum();
        for (name, time) in self.phases().chain([("total", total)]) {
            let share = time.div_duration_f64(total.max(Duration::from_nanos(1)));
            writeln!(f, "{:10.1} ms {:5.1}%  {name}", time.as_secs_f64() * 1e3, share * 100.0)?;
        }
        Ok(())
    }
}
