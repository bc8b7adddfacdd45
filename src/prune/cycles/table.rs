//! The cost of every 3-cycle of one shape, by a search outwards from its commutators over all setups.
//!
//! An entry is two bytes, and there is one for any three stickers. On an orbit that is too large for that,
//! there is one for any two: the cheapest cycle that has those, whatever its third. Three such make any
//! cycle.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use super::{
    Cycle, VERSION,
    shape::{Letter, Shape, Word},
};
use crate::{
    base::{ByHash, Cancelled, random::generator},
    model::Arrangement,
    prune::{family_name, table_name},
    store::{Meter, Recipe, Table},
};

/// The most entries times setups for a table of triples: a second or two.
const MOST_TRIPLE_WORK: usize = 600_000_000;
const MOST_TRIPLE_STICKERS: usize = 256;
/// An orbit with more turns than this uses only some amounts of each face as setups.
const MOST_SETUPS: usize = 256;
/// On so few stickers, to reach all pairs is not yet to reach all triples.
const FEW_STICKERS: usize = 64;
/// A cycle keeps at most so many words, which cost at most so much more than its cheapest.
const MOST_WORDS: usize = 32;
const SLACK: u32 = 2;
/// The usual cost is told from so many entries, and is that of the best in so many.
const SAMPLE: usize = 2_000;
const FEW_DOZEN: usize = 40;

#[derive(Clone)]
pub struct CycleRecipe {
    shape: Arc<Shape>,
    has_triples: bool,
    /// Each with the cost of making it and undoing it.
    setups: Vec<(Letter, u16)>,
}

impl CycleRecipe {
    pub(super) fn of_pairs(shape: Shape) -> Self {
        let model = &*shape.moves.model;
        let mut setups = Vec::new();
        for amounts in shape.turns.chunk_by(|a, b| a.face == b.face) {
            for &turn in amounts {
                let steps = model.signed_steps(turn).unsigned_abs() / u32::from(amounts[0].amount);
                let is_listed = shape.moves.get(turn).is_some_and(|each| each.is_listed());
                if (is_listed || turn == amounts[0])
                    && (shape.turns.len() <= MOST_SETUPS || steps.is_power_of_two())
                {
                    let cost = shape.cost(&[turn, model.inverse(turn)]);
                    setups.push((shape.letter(turn), cost.min(u16::MAX.into()) as u16));
                }
            }
        }
        Self { shape: shape.into(), has_triples: false, setups }
    }

    /// The better table for the same shape, unless that would take too long to fill.
    pub(super) fn of_triples(&self) -> Option<Self> {
        let size = self.shape.size();
        (size <= MOST_TRIPLE_STICKERS && size.pow(3) <= MOST_TRIPLE_WORK / self.setups.len())
            .then(|| Self { has_triples: true, ..self.clone() })
    }

    /// Whether setups can make every 3-cycle of a shape's commutators. If a group has one 3-cycle and can
    /// take any two points to any two others, it has them all.
    pub(super) fn is_complete(mut shape: Shape) -> bool {
        shape.commutators.truncate(1);
        let (size, twists) = (shape.size(), usize::from(shape.orbit.twists));
        let mut recipe = Self { has_triples: size <= FEW_STICKERS, ..Self::of_pairs(shape) };
        let turns = &recipe.shape.turns;
        recipe.setups.dedup_by_key(|(letter, _)| turns[usize::from(*letter)].face);
        recipe.setups.iter_mut().for_each(|(_, cost)| *cost = 1);
        let mut costs = vec![0; recipe.entries()];
        let thirds = if recipe.has_triples { size - 2 * twists } else { 1 };
        recipe.search(&mut costs, &Meter::default()).is_ok()
            && costs.iter().filter(|&&cost| cost > 0).count() == size * (size - twists) * thirds
    }

    fn entries(&self) -> usize {
        self.shape.size().pow(if self.has_triples { 3 } else { 2 })
    }

    #[inline(always)]
    fn index(&self, cycle: Cycle) -> usize {
        let (size, [a, b, c]) = (self.shape.size(), cycle.map(usize::from));
        if self.has_triples { (a * size + b) * size + c } else { a * size + b }
    }

    /// Dijkstra's algorithm. A cost of 0 means that the cycle has not been reached.
    fn search(&self, costs: &mut [u16], meter: &Meter) -> Result<(), Cancelled> {
        let mut open = BTreeMap::<u16, Vec<Cycle>>::new();
        let reach = |costs: &mut [u16], open: &mut Vec<Cycle>, [a, b, c]: Cycle, cost: u16| {
            let known = costs[self.index([a, b, c])];
            if known == 0 || cost < known {
                costs[self.index([a, b, c])] = cost;
                if self.has_triples {
                    (costs[self.index([b, c, a])], costs[self.index([c, a, b])]) = (cost, cost);
                }
                open.push([a, b, c]);
            }
        };
        for word in self.shape.words() {
            let cost = word.cost.min(u16::MAX.into()) as u16;
            for cycle in self.shape.spellings(word.cycle) {
                reach(costs, open.entry(cost).or_default(), cycle, cost);
            }
        }
        let share = if self.has_triples { 3.0 } else { 1.0 } / costs.len() as f64;
        while let Some((cost, mut cycles)) = open.pop_first() {
            cycles.retain(|&cycle| costs[self.index(cycle)] == cost);
            for &(setup, more) in self.setups.iter().filter(|_| !cycles.is_empty()) {
                let Some(total) = cost.checked_add(more) else { continue };
                let reached = open.entry(total).or_default();
                for &cycle in &cycles {
                    reach(costs, reached, self.shape.set_up(cycle, setup), total);
                }
                meter.advance(share * cycles.len() as f64 / self.setups.len() as f64)?;
            }
        }
        Ok(())
    }
}

impl Recipe for CycleRecipe {
    fn name(&self) -> String {
        table_name(&family_name(&self.shape.moves.model), &self.identity()) + "-cycles"
    }

    fn identity(&self) -> Vec<u64> {
        let Shape { moves, orbit, commutators, .. } = &*self.shape;
        let [stickers, letters] = [&orbit.stickers, &commutators.concat()]
            .map(|numbers| Arrangement::from_iter(numbers.iter().copied()).key());
        [moves.fingerprint(), vec![stickers, letters, self.has_triples.into(), VERSION]].concat()
    }

    fn bytes(&self) -> u64 {
        2 * self.entries() as u64
    }

    fn scratch_bytes(&self) -> u64 {
        (size_of::<Cycle>() * self.entries()) as u64
    }

    fn fill(&self, entries: &mut [u8], meter: &Meter) -> Result<Vec<u64>, Cancelled> {
        self.search(bytemuck::cast_slice_mut(entries), meter).map(|()| Vec::new())
    }
}

/// The table in use.
pub struct CycleTable {
    recipe: CycleRecipe,
    table: Table,
    words: OnceLock<Words>,
    usual_cost: u32,
}

/// The words that need no setup.
struct Words {
    /// Those of each cycle, cheapest first.
    lists: Vec<Vec<Word>>,
    /// By a cycle's index in the table, that of its list.
    by_index: ByHash<u32>,
    dearest: u32,
}

impl CycleTable {
    /// `None` if it is damaged.
    pub fn new(recipe: CycleRecipe, table: Table) -> Option<Self> {
        let mut opened = table.is_intact().then(|| Self {
            recipe,
            table,
            words: OnceLock::new(),
            usual_cost: 0,
        })?;
        let (mut random, size) = (generator(0), opened.recipe.shape.size() as u16);
        let drawn = (0..SAMPLE).map(|_| opened.cost([(); 3].map(|()| random.u16(..size))));
        let mut costs = Vec::from_iter(drawn.filter(|&cost| cost > 0));
        costs.sort_unstable();
        opened.usual_cost = *costs.get(costs.len() / FEW_DOZEN)?;
        Some(opened)
    }

    /// What each letter does to the orbit's stickers.
    pub fn effects(&self) -> &[Arrangement] {
        &self.recipe.shape.effects
    }

    /// About the cost of the best of a few dozen cycles.
    pub fn usual_cost(&self) -> u32 {
        self.usual_cost
    }

    /// That of the [`letters`](Self::letters) of a cycle, or about that in a table of pairs. Also the cycle's
    /// words, if it has any that need no setup.
    #[inline]
    pub fn look_up(&self, cycle: Cycle) -> (u32, &[Word]) {
        let cost = self.cost(cycle);
        (cost, if self.recipe.has_triples { self.words(cycle, cost) } else { &[] })
    }

    #[inline(always)]
    fn cost(&self, cycle: Cycle) -> u32 {
        self.entry(cycle) * if self.recipe.has_triples { 1 } else { 3 }
    }

    /// A sequence that is this cycle.
    pub fn letters(&self, cycle: Cycle) -> Option<Vec<Letter>> {
        if self.recipe.has_triples {
            return self.descend(cycle).map(|(letters, _)| letters);
        }
        let ways = self.recipe.shape.spellings(cycle).take(3);
        ways.filter_map(|cycle| self.by_pairs(cycle)).min_by_key(Vec::len)
    }

    /// Takes a cycle that has the first two stickers, and brings the third to it by a setup that leaves
    /// those alone. That setup is one or two more cycles.
    fn by_pairs(&self, [a, b, c]: Cycle) -> Option<Vec<Letter>> {
        let shape = &*self.recipe.shape;
        let piece = |sticker: u16| sticker / shape.orbit.twists;
        let is_other = |sticker: u16| piece(sticker) != piece(a) && piece(sticker) != piece(b);
        let undone =
            |letters: &[Letter]| Vec::from_iter(letters.iter().rev().map(|&it| shape.inverse(it)));
        let carry = |from: u16, to: u16| {
            if piece(from) == piece(to) {
                return (from == to).then(Vec::new);
            }
            let sparing =
                |pair: Cycle| self.descend(pair).filter(|(_, it)| is_other(it[2])).map(|it| it.0);
            sparing([from, to, 0]).or_else(|| sparing([to, from, 0]).map(|it| undone(&it)))
        };
        let (inner, [.., third]) = self.descend([a, b, c])?;
        let mut stops = [c].into_iter().chain(0..shape.size() as u16).filter(|&it| is_other(it));
        let setup = stops.find_map(|stop| Some([carry(stop, c)?, carry(third, stop)?].concat()))?;
        Some([&setup[..], &inner, &undone(&setup)].concat())
    }

    /// The sequence that an entry stands for, and its cycle. In a table of pairs, that may have another third.
    fn descend(&self, mut cycle: Cycle) -> Option<(Vec<Letter>, Cycle)> {
        let (shape, mut setups) = (&*self.recipe.shape, Vec::new());
        let word = loop {
            let cost = self.entry(cycle);
            if let Some(word) = self.words(cycle, cost).first().filter(|word| word.cost == cost) {
                break word;
            }
            let nearer = |&(setup, more): &(Letter, u16)| {
                let inner = shape.set_up(cycle, shape.inverse(setup));
                (self.entry(inner) + u32::from(more) == cost).then_some((setup, inner))
            };
            let (setup, inner) = self.recipe.setups.iter().find_map(nearer)?;
            setups.push(setup);
            cycle = inner;
        };
        let own = shape.spellings(word.cycle).find(|own| own[..2] == cycle[..2])?;
        let whole = setups.iter().rfold(own, |cycle, &setup| shape.set_up(cycle, setup));
        let undoing = Vec::from_iter(setups.iter().rev().map(|&setup| shape.inverse(setup)));
        Some(([&setups[..], &word.letters, &undoing].concat(), whole))
    }

    #[inline(always)]
    fn entry(&self, cycle: Cycle) -> u32 {
        let at = 2 * self.recipe.index(cycle);
        let bytes = &self.table.bytes()[at..at + 2];
        u16::from_ne_bytes([bytes[0], bytes[1]]).into()
    }

    #[inline]
    fn words(&self, cycle: Cycle, cost: u32) -> &[Word] {
        let all = self.all_words();
        let list =
            (cost <= all.dearest).then(|| all.by_index.get(&(self.recipe.index(cycle) as u64)));
        list.flatten().map_or(&[], |&list| &all.lists[list as usize])
    }

    #[inline]
    fn all_words(&self) -> &Words {
        self.words.get_or_init(|| {
            let (shape, words) = (&*self.recipe.shape, self.recipe.shape.words());
            let dearest = words.last().map_or(0, |it| it.cost);
            let (mut lists, mut by_index) = (Vec::<Vec<Word>>::new(), ByHash::default());
            let mut by_cycle = BTreeMap::new();
            for word in words {
                let lowest = shape.spellings(word.cycle).min();
                let list = *by_cycle.entry(lowest).or_insert(lists.len());
                if list == lists.len() {
                    for cycle in shape.spellings(word.cycle) {
                        by_index.entry(self.recipe.index(cycle) as u64).or_insert(list as u32);
                    }
                    lists.push(vec![word]);
                } else if lists[list].len() < MOST_WORDS && word.cost <= lists[list][0].cost + SLACK
                {
                    lists[list].push(word);
                }
            }
            Words { lists, by_index, dearest }
        })
    }
}
