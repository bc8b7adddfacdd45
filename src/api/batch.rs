//! Ordered, bounded, parallel streaming.
//!
//! Every thread of the rayon pool does the same three things in turn: it takes a chunk of items,
//! works through it, and delivers whatever output is next in order. No thread only reads or writes,
//! so one thread means one core. Chunks are sized by the clock, which keeps locking rare for items
//! of a microsecond and shares out items of a second one by one.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use crate::base::Instant;

/// How long a chunk should take.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const CHUNK_ITEMS: usize = 512;
/// How many items each thread may run ahead of the output. This bounds memory.
const WINDOW: usize = 8 * CHUNK_ITEMS;

/// Where a batch's items come from. Every iterator is a source that never has to wait.
pub trait Source: Send {
    /// One piece of work.
    type Item: Send;

    /// The next item, or `None` at the end. Unless `may_wait`, also `None` if it has not arrived.
    fn pull(&mut self, may_wait: bool) -> Option<Self::Item>;
}

impl<I: Iterator<Item: Send> + Send> Source for I {
    type Item = I::Item;

    fn pull(&mut self, _: bool) -> Option<I::Item> {
        self.next()
    }
}

/// Whether an item has the cores to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Company {
    /// No other item has arrived, so its work may use the whole pool.
    Alone,
    /// The pool's other threads are working on items of their own.
    Batch,
}

/// Works through a source on the current rayon pool, and delivers the output in the source's order.
///
/// `work` appends an item's output to a buffer. `deliver` is given each buffer in order, and must
/// leave it empty for reuse. No output is held back while the source waits, so another program can
/// send an item and read its answer. An error from either ends the run, after all that came before it.
///
/// ```
/// let mut squares = Vec::new();
/// twistable::batch::run(
///     1..=1000,
///     |number: u32, _, buffer: &mut Vec<u32>| Ok::<_, ()>(buffer.push(number * number)),
///     |buffer| Ok(squares.append(buffer)),
/// )
/// .unwrap();
/// assert_eq!(squares[..3], [1, 4, 9]);
/// ```
pub fn run<S: Source, B: Default + Send, E: Send>(
    mut source: S,
    work: impl Fn(S::Item, Company, &mut B) -> Result<(), E> + Sync,
    mut deliver: impl FnMut(&mut B) -> Result<(), E> + Send,
) -> Result<(), E> {
    let mut buffer = B::default();
    let backlog = loop {
        let Some(first) = source.pull(true) else { return Ok(()) };
        if let Some(second) = source.pull(false) {
            break VecDeque::from([(0, first), (1, second)]);
        }
        let outcome = work(first, Company::Alone, &mut buffer);
        deliver(&mut buffer).and(outcome)?;
    };
    let state = State {
        source: Some(source),
        deliver: Some(&mut deliver),
        pulled: backlog.len(),
        delivered: 0,
        backlog,
        finished: BTreeMap::new(),
        buffers: vec![buffer],
        is_exhausted: false,
        outcome: None,
    };
    let batch = Batch { state: Mutex::new(state), changed: Condvar::new() };
    rayon::broadcast(|pool| batch.serve(&work, pool.num_threads() * WINDOW));
    batch.lock().outcome.take().unwrap_or(Ok(()))
}

type Deliver<'a, B, E> = &'a mut (dyn FnMut(&mut B) -> Result<(), E> + Send);

struct Batch<'a, S: Source, B, E> {
    state: Mutex<State<'a, S, B, E>>,
    changed: Condvar,
}

/// A thread takes `source` or `deliver` out while it uses it, since either may block.
struct State<'a, S: Source, B, E> {
    source: Option<S>,
    deliver: Option<Deliver<'a, B, E>>,
    pulled: usize,
    delivered: usize,
    /// Items that are pulled and wait for a thread, with their numbers.
    backlog: VecDeque<(usize, S::Item)>,
    /// By the number of their first item.
    finished: BTreeMap<usize, Finished<B, E>>,
    buffers: Vec<B>,
    is_exhausted: bool,
    /// Set when the run is over.
    outcome: Option<Result<(), E>>,
}

/// The output of consecutive items.
struct Finished<B, E> {
    count: usize,
    buffer: B,
    outcome: Result<(), E>,
}

impl<'a, S: Source, B: Default, E> Batch<'a, S, B, E> {
    fn lock(&self) -> MutexGuard<'_, State<'a, S, B, E>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn serve(&self, work: &impl Fn(S::Item, Company, &mut B) -> Result<(), E>, window: usize) {
        let _wakes_the_others = Leaving(self);
        let (mut chunk, mut size) = (VecDeque::new(), 1);
        while let Some(buffer) = self.take(&mut chunk, size, window) {
            let (first, start) = (chunk[0].0, Instant::now());
            let mut done = Finished { count: 0, buffer, outcome: Ok(()) };
            while let Some((_, item)) = chunk.pop_front() {
                done.outcome = work(item, Company::Batch, &mut done.buffer);
                done.count += 1;
                if done.outcome.is_err() || start.elapsed() > 2 * CHUNK_TIME {
                    break;
                }
            }
            size = if start.elapsed() < CHUNK_TIME { size * 2 } else { done.count / 2 };
            size = size.clamp(1, CHUNK_ITEMS);
            self.finish(first, done, &mut chunk);
        }
    }

    /// Fills `chunk` with up to `size` consecutive items and returns a buffer, unless the run is over.
    fn take(
        &self,
        chunk: &mut VecDeque<(usize, S::Item)>,
        size: usize,
        window: usize,
    ) -> Option<B> {
        let mut state = self.lock();
        while chunk.is_empty() {
            if state.outcome.is_some() || state.is_exhausted && state.delivered == state.pulled {
                return None;
            }
            if let Some(&(first, _)) = state.backlog.front() {
                let run = state.backlog.iter().zip(first..first + size);
                let count = run.take_while(|((number, _), expected)| number == expected).count();
                chunk.extend(state.backlog.drain(..count));
            } else if !state.is_exhausted
                && state.pulled - state.delivered < window
                && let Some(mut source) = state.source.take()
            {
                let first = state.pulled;
                drop(state);
                let pull = |number| Some((number, source.pull(number == first)?));
                chunk.extend((first..first + size).map_while(pull));
                state = self.lock();
                state.source = Some(source);
                state.pulled += chunk.len();
                state.is_exhausted = chunk.is_empty();
                self.changed.notify_all();
            } else {
                state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
            }
        }
        state.outcome.is_none().then(|| state.buffers.pop().unwrap_or_default())
    }

    /// Files some output, hands back the `rest` of a chunk that was too slow, and delivers what is due.
    fn finish(&self, first: usize, done: Finished<B, E>, rest: &mut VecDeque<(usize, S::Item)>) {
        let mut state = self.lock();
        state.finished.insert(first, done);
        while let Some(item) = rest.pop_back() {
            state.backlog.push_front(item);
        }
        if let Some(deliver) = state.deliver.take() {
            while state.outcome.is_none()
                && let next = state.delivered
                && let Some(mut due) = state.finished.remove(&next)
            {
                drop(state);
                let outcome = deliver(&mut due.buffer).and(due.outcome);
                state = self.lock();
                state.delivered += due.count;
                state.buffers.push(due.buffer);
                if outcome.is_err() {
                    state.outcome = Some(outcome);
                }
            }
            state.deliver = Some(deliver);
        }
        self.changed.notify_all();
    }
}

/// Ends the run when a thread leaves it. After a panic, the others would wait for its items for ever.
struct Leaving<'b, 'a, S: Source, B: Default, E>(&'b Batch<'a, S, B, E>);

impl<S: Source, B: Default, E> Drop for Leaving<'_, '_, S, B, E> {
    fn drop(&mut self) {
        self.0.lock().outcome.get_or_insert(Ok(()));
        self.0.changed.notify_all();
    }
}
