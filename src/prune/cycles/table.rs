//! Reads a table of 3-cycles: what a cycle costs, and a sequence that makes it. The search for insertions
//! asks for the cost of every cycle that it weighs, and for the sequence only of those that it takes.
//!
//! The table holds only costs, as its [recipe](super::recipe) describes. A sequence is recovered by taking
//! off one setup at a time, each of which leads to a cheaper entry.

use std::{collections::BTreeMap, sync::OnceLock};

use super::{
    Cycle, CycleRecipe,
    shape::{Letter, Word},
};
use crate::{
    base::{ByHash, random::generator},
    model::Arrangement,
    store::Table,
};

/// A cycle keeps at most this many words.
const MOST_WORDS: usize = 32;
/// It keeps none that costs more than its cheapest by over this much.
const WORD_SLACK: u32 = 2;
/// The [usual cost](CycleTable::usual_cost) is estimated from this many random cycles.
const SAMPLED_CYCLES: usize = 2_000;
/// It is the cost that one cycle in this many stays within.
const BEST_OF: usize = 40;

/// The costs of the 3-cycles of one shape of orbit.
pub struct CycleTable {
    recipe: CycleRecipe,
    table: Table,
    words: OnceLock<Words>,
    usual_cost: u32,
}

/// The [words](Word) of the cycles that need no setup.
struct Words {
    /// A list for each such cycle, cheapest first.
    lists: Vec<Vec<Word>>,
    /// From a cycle's index in the table to the index of its list.
    by_index: ByHash<u32>,
    /// No word costs more than this.
    dearest: u32,
}

impl CycleTable {
    /// `None` if it is damaged.
    pub fn new(recipe: CycleRecipe, table: Table) -> Option<Self> {
        if !table.is_intact() {
            return None;
        }
        let mut opened = Self { recipe, table, words: OnceLock::new(), usual_cost: 0 };
        let (mut random, size) = (generator(0), opened.recipe.shape.size() as u16);
        let drawn = (0..SAMPLED_CYCLES).map(|_| opened.cost([(); 3].map(|()| random.u16(..size))));
        let mut costs = Vec::from_iter(drawn.filter(|&cost| cost > 0));
        costs.sort_unstable();
        opened.usual_cost = *costs.get(costs.len() / BEST_OF)?;
        Some(opened)
    }

    /// What each letter does to the orbit's stickers.
    pub fn effects(&self) -> &[Arrangement] {
        &self.recipe.shape.effects
    }

    /// About the cost of the cheapest among a few dozen random cycles.
    pub fn usual_cost(&self) -> u32 {
        self.usual_cost
    }

    /// The cost of a cycle's [`letters`](Self::letters), which a table of pairs only estimates. Also the
    /// cycle's words, if it has any that need no setup.
    #[inline]
    pub fn look_up(&self, cycle: Cycle) -> (u32, &[Word]) {
        let cost = self.cost(cycle);
        (cost, if self.recipe.has_triples { self.words(cycle, cost) } else { &[] })
    }

    #[inline(always)]
    fn cost(&self, cycle: Cycle) -> u32 {
        self.entry(cycle) * if self.recipe.has_triples { 1 } else { 3 }
    }

    /// A sequence that makes this cycle and moves nothing else.
    pub fn letters(&self, cycle: Cycle) -> Option<Vec<Letter>> {
        if self.recipe.has_triples {
            return self.sequence_of(cycle).map(|(letters, _)| letters);
        }
        let ways = self.recipe.shape.spellings(cycle).take(3);
        ways.filter_map(|cycle| self.by_pairs(cycle)).min_by_key(Vec::len)
    }

    /// Makes a cycle from a table of pairs. The entry for `a` and `b` gives a cycle with some other third
    /// sticker. A setup that leaves `a` and `b` alone makes `c` the third, and is itself one or two cycles.
    fn by_pairs(&self, [a, b, c]: Cycle) -> Option<Vec<Letter>> {
        let shape = &*self.recipe.shape;
        let piece = |sticker: u16| sticker / shape.orbit.twists;
        let is_other = |sticker: u16| piece(sticker) != piece(a) && piece(sticker) != piece(b);
        let undone =
            |letters: &[Letter]| Vec::from_iter(letters.iter().rev().map(|&it| shape.inverse(it)));
        // A cycle that takes one sticker to another, and spares the pieces of `a` and `b`.
        let carry = |from: u16, to: u16| {
            if piece(from) == piece(to) {
                return (from == to).then(Vec::new);
            }
            let sparing = |pair: Cycle| {
                let (letters, [.., third]) = self.sequence_of(pair)?;
                is_other(third).then_some(letters)
            };
            sparing([from, to, 0]).or_else(|| sparing([to, from, 0]).map(|it| undone(&it)))
        };
        let (inner, [.., third]) = self.sequence_of([a, b, c])?;
        // If no one cycle will do as the setup, it goes by way of another sticker.
        let mut stops = [c].into_iter().chain(0..shape.size() as u16).filter(|&it| is_other(it));
        let setup = stops.find_map(|stop| Some([carry(stop, c)?, carry(third, stop)?].concat()))?;
        Some([&setup[..], &inner, &undone(&setup)].concat())
    }

    /// The sequence that an entry stands for, found by taking off setups until a word is left. Also the cycle
    /// that it makes, whose third sticker may differ from the given one in a table of pairs.
    fn sequence_of(&self, mut cycle: Cycle) -> Option<(Vec<Letter>, Cycle)> {
        let (shape, mut setups) = (&*self.recipe.shape, Vec::new());
        let word = loop {
            let cost = self.entry(cycle);
            if let Some(word) = self.words(cycle, cost).first().filter(|word| word.cost == cost) {
                break word;
            }
            let nearer = |&(setup, setup_cost): &(Letter, u16)| {
                let inner = shape.set_up(cycle, shape.inverse(setup));
                (self.entry(inner) + u32::from(setup_cost) == cost).then_some((setup, inner))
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

    /// The words for a cycle whose entry has this cost.
    #[inline]
    fn words(&self, cycle: Cycle, cost: u32) -> &[Word] {
        let all = self.all_words();
        if cost > all.dearest {
            return &[];
        }
        match all.by_index.get(&(self.recipe.index(cycle) as u64)) {
            Some(&list) => &all.lists[list as usize],
            None => &[],
        }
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
                } else if lists[list].len() < MOST_WORDS
                    && word.cost <= lists[list][0].cost + WORD_SLACK
                {
                    lists[list].push(word);
                }
            }
            Words { lists, by_index, dearest }
        })
    }
}
