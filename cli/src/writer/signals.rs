//! Defers termination by a signal until no write is in progress.

use std::io;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

/// Each write holds it shared. The signal handler takes it exclusively before it ends the process.
static TERMINATION_LOCK: RwLock<()> = RwLock::new(());

/// Defers termination until the guard is dropped. Blocks if termination is already pending.
pub fn defer_termination() -> RwLockReadGuard<'static, ()> {
    TERMINATION_LOCK.read().unwrap_or_else(PoisonError::into_inner)
}

/// Blocks the termination signals in this thread and in those that it starts, and receives them on
/// a dedicated thread. Their dispositions do not change, so `nohup` keeps working, and the parent
/// process sees which signal ended this one.
#[cfg(unix)]
pub fn install_handler() -> io::Result<()> {
    use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use nix::sys::signal::{SigSet, raise};

    let signals = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM]);
    signals.thread_block()?;
    // With this one blocked, a write beyond the file size limit fails and is rolled back.
    SigSet::from(SIGXFSZ).thread_block()?;
    let forward_signals = move || -> nix::Result<()> {
        loop {
            let signal = signals.wait()?;
            let _guard = TERMINATION_LOCK.write();
            signals.thread_unblock()?;
            // Returns only if the signal is ignored.
            raise(signal)?;
            signals.thread_block()?;
        }
    };
    std::thread::Builder::new().name("signals".into()).spawn(forward_signals).map(drop)
}

/// Handles Ctrl-C and Ctrl-Break.
#[cfg(windows)]
pub fn install_handler() -> io::Result<()> {
    const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();
    let terminate = || {
        let _guard = TERMINATION_LOCK.write();
        std::process::exit(STATUS_CONTROL_C_EXIT)
    };
    ctrlc::set_handler(terminate).map_err(io::Error::other)
}
