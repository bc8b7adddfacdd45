//! Nearly uniform members of a group that is known only by its generators, by *product replacement*.

use std::iter;

use crate::{base::random::generator, model::Arrangement};

/// The least size of the pool.
const LEAST_POOL: usize = 10;
/// So many draws for each member of the pool are too close to the generators, and are thrown away.
const WARM_UP: usize = 6;

/// Each draw multiplies one member of a pool by another, and a running product by the result. The draws
/// are the same on every run. They never end, unless there are no generators.
pub fn random_members(generators: &[&Arrangement]) -> impl Iterator<Item = Arrangement> + use<> {
    let size = LEAST_POOL.max(2 * generators.len());
    let mut pool = Vec::from_iter(generators.iter().cycle().take(size).map(|&each| each.clone()));
    let mut product = generators.first().map(|first| Arrangement::identity(first.len()));
    let mut random = generator(0);
    let draw = move || {
        let product = product.as_mut()?;
        let first = random.u32(..size as u32) as usize;
        let second = (first + random.u32(1..size as u32) as usize) % size;
        pool[first] = pool[first].then(&pool[second]);
        *product = product.then(&pool[first]);
        Some(product.clone())
    };
    iter::from_fn(draw).skip(WARM_UP * size)
}
