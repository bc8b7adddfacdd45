//! A position as far as some sets of pieces show it.

use rustc_hash::FxHashMap;

use super::{PieceSet, piece_set::lowest_first};
use crate::{
    base::{Seen, random::generator},
    model::{Arrangement, Stroke},
};

/// Where one member of a set lies, or a parity.
pub type Token = u16;

const NONE: Token = Token::MAX;
/// The most ways in which the pieces may lie at a goal.
const MOST_GOALS: usize = 200_000;

/// A set's index, and its member's spots. For a parity, 0 or 1 stands for those.
type Meaning = (usize, Vec<u16>);

pub struct Projection {
    sets: Vec<PieceSet>,
    length: usize,
    meanings: Vec<Meaning>,
    tokens: FxHashMap<Meaning, Token>,
    /// The same for each set, as an array by [`Self::index`], for reading positions quickly.
    dense: Vec<Vec<Token>>,
    /// The spots that occur, numbered from 1, and how many numbers that makes.
    numbers: (Vec<u16>, usize),
    /// By stroke and then by token, the token that follows.
    next: Vec<Token>,
    /// For each token, a random word. Their sum names a list of tokens, in any order.
    words: Vec<u64>,
    /// For each token, the word of the lowest that the strokes can make of it.
    orbit_words: Vec<u64>,
    /// For each token, whether it occurs at the goal.
    is_home: Vec<bool>,
    /// The lists of tokens at the goal, one after another, with their sums of both kinds of word.
    goals: Vec<Token>,
    goal_sums: Seen,
    goal_orbits: Seen,
}

impl Projection {
    /// The goal is all that its generators make of the solved puzzle. Its positions are not listed until
    /// [`Self::with_goals`]. An error is the end of a sentence about the sets.
    pub fn new(
        sets: Vec<PieceSet>,
        strokes: &[Stroke],
        goal: &[&Arrangement],
    ) -> Result<Self, String> {
        let stickers = strokes[0].carries.len();
        let mut projection = Self {
            dense: Vec::new(),
            numbers: (vec![0; stickers], 1),
            length: sets.iter().map(|set| if set.is_parity { 1 } else { set.members.len() }).sum(),
            sets,
            meanings: Vec::new(),
            tokens: FxHashMap::default(),
            next: Vec::new(),
            words: Vec::new(),
            orbit_words: Vec::new(),
            is_home: Vec::new(),
            goals: Vec::new(),
            goal_sums: Seen::default(),
            goal_orbits: Seen::default(),
        };
        projection.solved_meanings().into_iter().for_each(|meaning| projection.add(meaning));
        projection.close_under(goal)?;
        let at_home = projection.meanings.len();
        let plain = strokes.iter().filter(|stroke| stroke.turns.len() == 1);
        projection
            .close_under(&Vec::from_iter(plain.map(|it| &it.carries).chain(goal.to_vec())))?;

        let count = projection.meanings.len();
        projection.is_home = (0..count).map(|token| token < at_home).collect();
        let mut random = generator(0);
        projection.words = (0..count).map(|_| random.u64(..)).collect();
        let moved = |stroke: &Stroke| projection.moved(&stroke.carries);
        let next = strokes.iter().map(moved).collect::<Option<Vec<_>>>();
        projection.next = next.ok_or("have a parity that these moves do not keep apart")?.concat();
        projection.find_orbits();
        projection.make_dense();
        Ok(projection)
    }

    /// Lists the goal's positions.
    pub fn with_goals(mut self, goal: &[&Arrangement]) -> Result<Self, String> {
        let generators = Vec::from_iter(goal.iter().filter_map(|it| self.moved(it)));
        self.goals = self.solved_meanings().iter().map(|meaning| self.tokens[meaning]).collect();
        self.goal_sums.insert(self.sum(&self.goals));
        let (length, mut done) = (self.length(), 0);
        while let Some(tokens) = self.goals.get(done..done + length).map(Vec::from) {
            self.goal_orbits.insert(sum(&self.orbit_words, &tokens));
            for next in &generators {
                let image = Vec::from_iter(tokens.iter().map(|&it| next[usize::from(it)]));
                if self.goal_sums.insert(self.sum(&image)) {
                    self.goals.extend(image);
                }
            }
            if self.goal_sums.len() > MOST_GOALS {
                return Err(format!("can lie in more than {MOST_GOALS} ways at the goal"));
            }
            done += length;
        }
        Ok(self)
    }

    fn solved_meanings(&self) -> Vec<Meaning> {
        let mut meanings = Vec::new();
        for (index, set) in self.sets.iter().enumerate() {
            match set.is_parity {
                true => meanings.push((index, vec![0])),
                false => {
                    meanings.extend(set.members.iter().map(|it| (index, lowest_first(it.clone()))));
                }
            }
        }
        meanings
    }

    fn add(&mut self, meaning: Meaning) {
        if !self.tokens.contains_key(&meaning) {
            self.tokens.insert(meaning.clone(), self.meanings.len() as Token);
            self.meanings.push(meaning);
        }
    }

    fn close_under(&mut self, generators: &[&Arrangement]) -> Result<(), String> {
        let mut done = 0;
        while let Some(meaning) = self.meanings.get(done).cloned() {
            for generator in generators {
                let image = self.image(&meaning, generator);
                self.add(image.ok_or("have a parity that these moves do not keep apart")?);
            }
            if self.meanings.len() >= NONE.into() {
                return Err(format!("have members that can lie in more than {NONE} ways"));
            }
            done += 1;
        }
        Ok(())
    }

    fn image(&self, (set, spots): &Meaning, carries: &Arrangement) -> Option<Meaning> {
        let spots = match self.sets[*set].is_parity {
            true => vec![spots[0] ^ u16::from(self.sets[*set].is_odd(|it| carries.at(it))?)],
            false => lowest_first(spots.iter().map(|&spot| carries.at(spot)).collect()),
        };
        Some((*set, spots))
    }

    /// What a move makes of each token.
    pub(super) fn moved(&self, carries: &Arrangement) -> Option<Vec<Token>> {
        self.meanings.iter().map(|it| self.tokens.get(&self.image(it, carries)?).copied()).collect()
    }

    /// What a symmetry makes of each token, if it takes the goal to itself.
    pub fn mirrored(&self, images: &Arrangement) -> Option<Vec<Token>> {
        let image = |(token, meaning): (Token, &Meaning)| match self.sets[meaning.0].is_parity {
            true => Some(token),
            false => self.tokens.get(&self.image(meaning, images)?).copied(),
        };
        let images = (0..).zip(&self.meanings).map(image).collect::<Option<Vec<_>>>()?;
        let words = Vec::from_iter(images.iter().map(|&it| self.words[usize::from(it)]));
        self.goals().all(|tokens| self.goal_sums.contains(&sum(&words, tokens))).then_some(images)
    }

    /// For each of its parities, whether a move changes that.
    pub fn parities(&self, carries: &Arrangement) -> Vec<Option<bool>> {
        let parities = self.sets.iter().filter(|set| set.is_parity);
        parities.map(|set| set.is_odd(|sticker| carries.at(sticker))).collect()
    }

    fn find_orbits(&mut self) {
        let mut orbits = vec![None; self.words.len()];
        for first in 0..orbits.len() {
            let mut open = vec![first];
            while let Some(token) = open.pop() {
                if orbits[token].is_none() {
                    orbits[token] = Some(self.words[first]);
                    open.extend(self.next.chunks(orbits.len()).map(|it| usize::from(it[token])));
                }
            }
        }
        self.orbit_words = orbits.into_iter().flatten().collect();
    }

    fn make_dense(&mut self) {
        let (numbers, count) = &mut self.numbers;
        for &spot in self.meanings.iter().flat_map(|(_, spots)| spots) {
            if numbers[usize::from(spot)] == 0 {
                numbers[usize::from(spot)] = *count as u16;
                *count += 1;
            }
        }
        let mut dense = vec![Vec::new(); self.sets.len()];
        for (token, (set, mut spots)) in (0..).zip(self.meanings.iter().cloned()) {
            for _ in 0..spots.len() {
                let (index, of_set) = (self.index(spots.iter().copied()), &mut dense[set]);
                of_set.resize(of_set.len().max(index + 1), NONE);
                of_set[index] = token;
                spots.rotate_left(1);
            }
        }
        self.dense = dense;
    }

    #[inline(always)]
    fn index(&self, spots: impl Iterator<Item = u16>) -> usize {
        let (numbers, count) = &self.numbers;
        spots.fold(0, |index, spot| index * count + usize::from(numbers[usize::from(spot)]))
    }

    /// Appends a position's tokens, given each sticker's spot. The `sets` are its own, or others of their
    /// shape. `None` if a member lies where no stroke can bring it home from.
    #[inline(always)]
    pub fn read(
        &self,
        sets: &[PieceSet],
        spot_of: impl Fn(u16) -> u16,
        tokens: &mut Vec<Token>,
    ) -> Option<()> {
        for (set, dense) in sets.iter().zip(&self.dense) {
            let token = |index: usize| dense.get(index).copied().filter(|&token| token != NONE);
            if set.is_parity {
                tokens.push(token(self.index([set.is_odd(&spot_of)?.into()].into_iter()))?);
                continue;
            }
            for member in &set.members {
                tokens.push(token(self.index(member.iter().map(|&sticker| spot_of(sticker))))?);
            }
        }
        Some(())
    }

    pub fn sets(&self) -> &[PieceSet] {
        &self.sets
    }

    /// How many tokens a position has.
    #[inline(always)]
    pub fn length(&self) -> usize {
        self.length
    }

    /// How many different tokens there are.
    pub fn count(&self) -> usize {
        self.meanings.len()
    }

    /// What the stroke of this index makes of each token.
    #[inline(always)]
    pub fn next(&self, stroke: usize) -> &[Token] {
        &self.next[stroke * self.meanings.len()..][..self.meanings.len()]
    }

    pub(super) fn transitions(&self) -> &[Token] {
        &self.next
    }

    pub fn goals(&self) -> impl Iterator<Item = &[Token]> {
        self.goals.chunks(self.length())
    }

    #[inline(always)]
    pub fn is_home(&self, token: Token) -> bool {
        self.is_home[usize::from(token)]
    }

    pub fn is_goal(&self, tokens: &[Token]) -> bool {
        self.goal_sums.contains(&self.sum(tokens))
    }

    /// Whether each orbit of the strokes holds as many of the tokens as it does at the goal.
    #[inline(always)]
    pub fn may_reach_goal(&self, tokens: &[Token]) -> bool {
        self.goal_orbits.contains(&sum(&self.orbit_words, tokens))
    }

    fn sum(&self, tokens: &[Token]) -> u64 {
        sum(&self.words, tokens)
    }
}

#[inline(always)]
fn sum(words: &[u64], tokens: &[Token]) -> u64 {
    tokens.iter().fold(0, |sum, &token| sum.wrapping_add(words[usize::from(token)]))
}
