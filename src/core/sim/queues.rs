//! Every held sprout of a run, in one flat list, so that holding allocates nothing and a copy is one `memcpy`.

use crate::core::plot::Seed;

/// A queue of held sprouts: the index of the last link of a ring in [`Queues`], or 0 if the queue is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Queue(u32);

#[derive(Clone, Copy, Debug)]
struct QueueLink {
    seed: Seed,
    next: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Queues {
    /// Link 0 holds nothing and heads the list of free links.
    links: Vec<QueueLink>,
    held: usize,
}

impl Default for Queues {
    fn default() -> Queues {
        Queues { links: vec![QueueLink { seed: Seed::default(), next: 0 }], held: 0 }
    }
}

impl Queues {
    pub fn held(&self) -> usize {
        self.held
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.links.as_slice())
    }

    #[inline(always)]
    pub fn push(&mut self, queue: &mut Queue, seed: Seed) {
        let mut new = self.links[0].next;
        if new == 0 {
            new = self.links.len() as u32;
            self.links.push(QueueLink { seed, next: 0 });
        }
        self.links[0].next = self.links[new as usize].next;
        let first = match queue.0 {
            0 => new,
            last => std::mem::replace(&mut self.links[last as usize].next, new),
        };
        self.links[new as usize] = QueueLink { seed, next: first };
        queue.0 = new;
        self.held += 1;
    }

    #[inline(always)]
    pub fn first(&self, queue: Queue) -> Option<Seed> {
        // Plots often ask only whether there is one, and `get` lets the compiler skip the loads then.
        (queue.0 != 0).then(|| {
            let first = self.links.get(queue.0 as usize).and_then(|last| self.links.get(last.next as usize));
            first.map(|link| link.seed).unwrap_or_default()
        })
    }

    #[inline(always)]
    pub fn pop(&mut self, queue: &mut Queue) -> Option<Seed> {
        let last = Some(queue.0 as usize).filter(|last| *last != 0)?;
        let first = self.links[last].next;
        let QueueLink { seed, next } = self.links[first as usize];
        if first == queue.0 {
            queue.0 = 0;
        } else {
            self.links[last].next = next;
        }
        self.links[first as usize].next = std::mem::replace(&mut self.links[0].next, first);
        self.held -= 1;
        Some(seed)
    }

    /// Returns the seeds of `queue`, from first to last.
    pub fn iter(&self, queue: Queue) -> impl Iterator<Item = Seed> {
        let next = |link: u32| self.links[link as usize].next;
        let first = (queue.0 != 0).then(|| next(queue.0));
        let links = std::iter::successors(first, move |&link| (link != queue.0).then(|| next(link)));
        links.map(|link| self.links[link as usize].seed)
    }
}
