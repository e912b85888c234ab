//! Restores the order of results that rayon computes in parallel, in bounded memory.
//!
//! The job with the lowest unfinished index streams its output. Later jobs buffer theirs, and block
//! when a buffer is full. `par_bridge` starts jobs in index order, and each keeps its thread until
//! it ends, so the job that they wait for is always running.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard};

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::status::Error;

/// The maximum number of bytes that a running job buffers.
const JOB_BUFFER_LEN: usize = 256 << 10;
/// The maximum number of finished jobs that wait for an earlier one.
const MAX_PENDING_COUNT: usize = 1024;
/// The maximum total capacity of their buffers.
const MAX_PENDING_BYTES: usize = 16 << 20;
const POISONED: &str = "the consumer panicked on another thread";

/// Receives the output of each job, then its result, in the order of the items.
pub trait Consumer: Send {
    type Result: Send;

    /// An error cancels the remaining jobs.
    fn write_output(&mut self, bytes: &[u8]) -> Result<(), Error>;

    fn consume_result(&mut self, result: Self::Result);
}

/// Runs `job` on each of `items`, on `thread_count` threads. `job` must not panic.
pub fn map_ordered<I: Send, C: Consumer>(
    thread_count: usize,
    items: impl Iterator<Item = I> + Send,
    job: impl Fn(I, &mut dyn Write) -> C::Result + Sync,
    consumer: &mut C,
) -> Result<(), Error> {
    let queue = ReorderQueue {
        state: Mutex::new(QueueState {
            consumer,
            next_index: 0,
            pending: BTreeMap::new(),
            pending_bytes: 0,
            has_waiters: false,
            error: None,
        }),
        advanced: Condvar::new(),
    };
    let run_job = |(index, item)| {
        let mut writer = JobWriter { queue: &queue, index, buffer: Vec::new() };
        let result = job(item, &mut writer);
        queue.finish_job(index, writer.buffer, result)
    };
    // The cause of a cancellation is in `QueueState::error`.
    let _: Result<(), Cancelled> = if thread_count == 1 {
        items.enumerate().try_for_each(run_job)
    } else {
        let pool = ThreadPoolBuilder::new().num_threads(thread_count).build()?;
        pool.install(|| items.enumerate().par_bridge().try_for_each(run_job))
    };
    queue.state.into_inner().expect(POISONED).error.map_or(Ok(()), Err)
}

#[derive(Debug, thiserror::Error)]
#[error("the job was cancelled after an output error")]
struct Cancelled;

struct ReorderQueue<'c, C: Consumer> {
    state: Mutex<QueueState<'c, C>>,
    /// Notified when `next_index` increases or `error` is set.
    advanced: Condvar,
}

struct QueueState<'c, C: Consumer> {
    consumer: &'c mut C,
    /// The index of the job whose output comes next.
    next_index: usize,
    /// The buffered output and the result of finished jobs, by index.
    pending: BTreeMap<usize, (Vec<u8>, C::Result)>,
    pending_bytes: usize,
    /// Avoids the system call of a notification when no thread waits.
    has_waiters: bool,
    error: Option<Error>,
}

impl<'c, C: Consumer> ReorderQueue<'c, C> {
    /// Locks the state once `is_ready` holds.
    fn wait_until(
        &self,
        is_ready: impl Fn(&QueueState<'c, C>) -> bool,
    ) -> Result<MutexGuard<'_, QueueState<'c, C>>, Cancelled> {
        let mut state = self.state.lock().expect(POISONED);
        while state.error.is_none() && !is_ready(&state) {
            state.has_waiters = true;
            state = self.advanced.wait(state).expect(POISONED);
        }
        if state.error.is_some() { Err(Cancelled) } else { Ok(state) }
    }

    fn write_output(&self, state: &mut QueueState<'c, C>, bytes: &[u8]) -> Result<(), Cancelled> {
        if bytes.is_empty() {
            return Ok(());
        }
        state.consumer.write_output(bytes).map_err(|error| {
            state.error = Some(error);
            self.advanced.notify_all();
            Cancelled
        })
    }

    /// Enqueues a finished job, then passes every job that is next in order to the consumer.
    fn finish_job(
        &self,
        index: usize,
        output: Vec<u8>,
        result: C::Result,
    ) -> Result<(), Cancelled> {
        let state = &mut *self.wait_until(|state| {
            index == state.next_index
                || index <= state.next_index + MAX_PENDING_COUNT
                    && state.pending_bytes + output.capacity() <= MAX_PENDING_BYTES
        })?;
        state.pending_bytes += output.capacity();
        state.pending.insert(index, (output, result));
        while let Some((output, result)) = state.pending.remove(&state.next_index) {
            self.write_output(state, &output)?;
            state.consumer.consume_result(result);
            state.pending_bytes -= output.capacity();
            state.next_index += 1;
        }
        if state.next_index > index && std::mem::take(&mut state.has_waiters) {
            self.advanced.notify_all();
        }
        Ok(())
    }
}

/// The output stream of the job at `index`.
struct JobWriter<'q, 'c, C: Consumer> {
    queue: &'q ReorderQueue<'c, C>,
    index: usize,
    buffer: Vec<u8>,
}

impl<C: Consumer> JobWriter<'_, '_, C> {
    /// Waits for all earlier jobs, then writes the buffer and `bytes`.
    fn write_through(&mut self, bytes: &[u8]) -> Result<(), Cancelled> {
        let mut state = self.queue.wait_until(|state| state.next_index == self.index)?;
        self.queue.write_output(&mut state, &self.buffer)?;
        self.buffer.clear();
        self.queue.write_output(&mut state, bytes)
    }
}

impl<C: Consumer> Write for JobWriter<'_, '_, C> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.buffer.len() + bytes.len() <= JOB_BUFFER_LEN {
            self.buffer.extend_from_slice(bytes);
        } else {
            self.write_through(bytes).map_err(io::Error::other)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.write_through(&[]).map_err(io::Error::other)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;
    use std::sync::atomic::Ordering::SeqCst;
    use std::thread;
    use std::time::Duration;

    use super::*;

    const THREAD_COUNT: usize = 3;

    /// Each job writes its index as a byte, repeatedly.
    #[derive(Default)]
    struct Recorder {
        results: Vec<usize>,
        byte_count: usize,
        failing_index: Option<usize>,
    }

    impl Consumer for Recorder {
        type Result = usize;

        fn write_output(&mut self, bytes: &[u8]) -> Result<(), Error> {
            let index = self.results.len();
            assert_eq!([bytes[0], bytes[bytes.len() - 1]], [index as u8; 2]);
            self.byte_count += bytes.len();
            match self.failing_index == Some(index) {
                true => Err(Error::Output(io::ErrorKind::StorageFull.into())),
                false => Ok(()),
            }
        }

        fn consume_result(&mut self, result: usize) {
            self.results.push(result);
        }
    }

    /// Stalls job 0 until `expected_count` other jobs have started, and checks that no more do.
    fn assert_backpressure(job_count: usize, output_len: usize, expected_count: usize) {
        let (started_count, observed_count) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let job = |index: usize, out: &mut dyn Write| {
            if index == 0 {
                while started_count.load(SeqCst) < expected_count {
                    thread::sleep(Duration::from_millis(1));
                }
                thread::sleep(Duration::from_millis(20));
                observed_count.store(started_count.load(SeqCst), SeqCst);
            } else {
                started_count.fetch_add(1, SeqCst);
            }
            out.write_all(&vec![index as u8; output_len]).unwrap();
            index
        };
        let mut recorder = Recorder::default();
        map_ordered(THREAD_COUNT, 0..job_count, job, &mut recorder).unwrap();
        assert_eq!(observed_count.into_inner(), expected_count);
        assert_eq!(recorder.results, Vec::from_iter(0..job_count));
        assert_eq!(recorder.byte_count, job_count * output_len);
    }

    #[test]
    fn the_number_of_pending_jobs_is_bounded() {
        assert_backpressure(5 * MAX_PENDING_COUNT, 1, MAX_PENDING_COUNT + THREAD_COUNT - 1);
    }

    #[test]
    fn the_size_of_pending_output_is_bounded() {
        let pending_count = MAX_PENDING_BYTES / JOB_BUFFER_LEN;
        assert_backpressure(2 * pending_count, JOB_BUFFER_LEN, pending_count + THREAD_COUNT - 1);
    }

    #[test]
    fn a_job_with_a_full_buffer_waits_for_earlier_jobs() {
        assert_backpressure(10, JOB_BUFFER_LEN + 1, THREAD_COUNT - 1);
    }

    #[test]
    fn an_output_error_cancels_an_infinite_run() {
        for output_len in [1, JOB_BUFFER_LEN + 1] {
            let job = |index: usize, out: &mut dyn Write| {
                let _ = out.write_all(&vec![index as u8; output_len]);
                index
            };
            let mut recorder = Recorder { failing_index: Some(10), ..Default::default() };
            let result = map_ordered(THREAD_COUNT, 0.., job, &mut recorder);
            assert!(matches!(result, Err(Error::Output(_))));
            assert_eq!(recorder.results, Vec::from_iter(0..10));
        }
    }
}
