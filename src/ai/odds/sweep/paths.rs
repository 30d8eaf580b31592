//! Counts the paths through a sweep's graph that use every ship.
//!
//! A forward pass counts the ways to reach each frontier with each usage, and a backward pass the
//! ways to finish from there. Across a step, their product counts the fleets that take that step.

use std::{mem, ops::Range};

use super::{
    graph::{END, Graph},
    number::{Mask, Number},
    usage::{Group, Usages},
};
use crate::{ai::odds::Counts, rules::Cell};

/// How many forward counts are kept at once. The rest are worked out again when they are needed.
const KEPT: usize = 2_000_000;

/// For each layer, a row of counts for each frontier. Layers that are not needed are empty.
type Rows<N> = Vec<Vec<N>>;

/// About how many fleets there are, however many that is.
pub fn roughly(graph: &Graph, usages: &Usages) -> f64 {
    let counter = Counter::<f64>::new(graph, usages);
    let reached = counter.skip(counter.start(), 0..END);
    reached[END].last().copied().unwrap_or_default()
}

/// How many fleets there are, and how many cover each cell.
pub fn count<N: Number>(graph: &Graph, usages: &Usages, widen: fn(N) -> u128) -> Counts {
    let mut counter = Counter::new(graph, usages);
    counter.finishes[END] = vec![N::default(); usages.count];
    counter.finishes[END][usages.count - 1] = N::ONE;
    counter.settle(counter.start(), 0..END);
    Counts {
        total: widen(counter.finishes[0][0]),
        through: counter.through.map(widen),
    }
}

struct Counter<'a, N> {
    graph: &'a Graph,
    usages: &'a Usages,
    /// For each group, which usages have a ship of it to spare. With these, placing a ship is one
    /// loop over a whole row, which compiles to vector code.
    spare: Vec<Vec<Mask>>,
    /// The backward pass's counts.
    finishes: Rows<N>,
    /// For each layer, the first that steps into it, and so the last to need its `finishes`.
    first_source: [usize; END + 1],
    through: [N; Cell::COUNT],
}

impl<'a, N: Number> Counter<'a, N> {
    fn new(graph: &'a Graph, usages: &'a Usages) -> Self {
        let mut first_source = [END; END + 1];
        for (cell, layer) in graph.0.iter().enumerate().rev() {
            for step in &layer.steps {
                first_source[usize::from(step.to_layer)] = cell;
            }
        }
        let spare = |group: &Group| {
            let masks = (0..usages.count).map(|usage| Mask::keeping(group.has_spare(usage)));
            masks.collect()
        };
        Self {
            graph,
            usages,
            spare: usages.groups.iter().map(spare).collect(),
            finishes: vec![Vec::new(); END + 1],
            first_source,
            through: [N::default(); Cell::COUNT],
        }
    }

    fn start(&self) -> Rows<N> {
        let mut reached = vec![Vec::new(); END + 1];
        reached[0] = vec![N::default(); self.usages.count];
        reached[0][0] = N::ONE;
        reached
    }

    /// Runs both passes over these cells, given the forward counts before them and the backward
    /// counts after. If that would keep too many counts, it does one half at a time.
    fn settle(&mut self, mut reached: Rows<N>, cells: Range<usize>) {
        let layers = self.graph.0[cells.clone()].iter();
        let frontiers: usize = layers.map(|layer| layer.frontiers).sum();
        if cells.len() > 1 && frontiers > KEPT / self.usages.count {
            let middle = cells.start.midpoint(cells.end);
            let later = self.skip(reached.clone(), cells.start..middle);
            self.settle(later, middle..cells.end);
            return self.settle(reached, cells.start..middle);
        }
        for cell in cells.clone() {
            self.forward(&mut reached, cell);
        }
        reached.truncate(cells.end);
        for cell in cells.rev() {
            self.backward(&mem::take(&mut reached[cell]), cell);
        }
    }

    /// Runs the forward pass over these cells, and keeps only the counts ahead of them.
    fn skip(&self, mut reached: Rows<N>, cells: Range<usize>) -> Rows<N> {
        for cell in cells {
            self.forward(&mut reached, cell);
            reached[cell] = Vec::new();
        }
        reached
    }

    fn forward(&self, reached: &mut Rows<N>, cell: usize) {
        let here = mem::take(&mut reached[cell]);
        for step in &self.graph.0[cell].steps {
            let (from, to) = (self.row(step.from), self.row(step.to));
            let there = &mut reached[usize::from(step.to_layer)];
            if there.is_empty() {
                let frontiers = self.graph.0[usize::from(step.to_layer)].frontiers;
                *there = vec![N::default(); frontiers * self.usages.count];
            }
            let (before, after) = (&here[from], &mut there[to]);
            let Some((group, _)) = step.ship else {
                add(after, before);
                continue;
            };
            let stride = self.usages.groups[usize::from(group)].stride;
            let moved = before.iter().zip(&self.spare[usize::from(group)]);
            for (after, (before, &spare)) in after[stride..].iter_mut().zip(moved) {
                *after += before.masked(spare);
            }
        }
        reached[cell] = here;
    }

    fn backward(&mut self, reached: &[N], cell: usize) {
        let layer = &self.graph.0[cell];
        let mut here = vec![N::default(); layer.frontiers * self.usages.count];
        for step in &layer.steps {
            let (from, to) = (self.row(step.from), self.row(step.to));
            let there = &self.finishes[usize::from(step.to_layer)][to];
            let before = &mut here[from.clone()];
            let Some((group, position)) = step.ship else {
                add(before, there);
                continue;
            };
            let Group {
                positions, stride, ..
            } = self.usages.groups[usize::from(group)];
            let moved = there[stride..].iter().zip(&self.spare[usize::from(group)]);
            let mut fleets = N::default();
            for ((before, &ways), (after, &spare)) in
                before.iter_mut().zip(&reached[from]).zip(moved)
            {
                *before += after.masked(spare);
                fleets += ways * after.masked(spare);
            }
            for cell in position.cells(positions.length).iter() {
                self.through[cell.index()] += fleets;
            }
        }
        self.finishes[cell] = here;
        for (finishes, first_source) in self.finishes.iter_mut().zip(self.first_source) {
            if first_source == cell {
                *finishes = Vec::new();
            }
        }
    }

    fn row(&self, frontier: u32) -> Range<usize> {
        let start = frontier as usize * self.usages.count;
        start..start + self.usages.count
    }
}

fn add<N: Number>(sums: &mut [N], counts: &[N]) {
    for (sum, &count) in sums.iter_mut().zip(counts) {
        *sum += count;
    }
}
