//! How a definition will be solved.

use std::fmt;

use super::Definition;
use crate::{
    api::{Error, Options, Result, find::NO_MOVES, hints::hints},
    base::Size,
    model::{MoveIndex, MoveSet, NamedMove, Turn},
    notation::{
        Listed,
        definition::{read_plan, write_list, write_plan},
        move_set,
    },
    prune::complete::Complete,
    puzzles::named::{Family, Named},
    search::general::{GeneralPlan, Hints, KnownCore},
    store::{Check, file_bytes},
};

/// Cubes that are too large for plans of their own, each with the cube within it that has some.
const CORES: [(&str, &str); 2] = [("6x6x6", "4x4x4"), ("7x7x7", "5x5x5")];

/// A way to solve a puzzle, whose tables need not be built yet: a complete table if the puzzle is small,
/// and otherwise phases. It prints as a description with a line for each part or, if it is a written plan,
/// as its text.
pub struct Plan {
    pub(super) definition: Definition,
    pub(super) options: Options,
    pub(super) moves: MoveSet,
    pub(crate) plan: GeneralPlan,
    /// That of a written plan.
    text: Option<String>,
}

impl Plan {
    /// The plan that the definition suggests, for the options' metric and table size. Deriving a chain
    /// takes seconds, so it is kept in the table folder.
    pub fn new(options: Options, definition: &Definition) -> Result<Self> {
        Self::derive(options, definition, None)
    }

    /// Phases that end at these subgroups, from the largest down, as in `U,D,R2,L2,F2,B2; U2,D2,R2,L2,F2,B2`.
    /// One more leads to the solved puzzle or, if that is too far, insertions do.
    ///
    /// The text may also be a whole written plan, which the manual's page on plans describes.
    pub fn with_subgroups(
        options: Options,
        definition: &Definition,
        subgroups: &str,
    ) -> Result<Self> {
        Self::derive(options, definition, Some(subgroups))
    }

    fn derive(mut options: Options, definition: &Definition, given: Option<&str>) -> Result<Self> {
        let definition = definition.with_faces_of(&mut options)?;
        let (model, search) = (&definition.model, &options.search);
        if search.is_optimal {
            search.refuse_axial("the optimal search")?;
        } else if definition.named.as_ref().is_none_or(|(named, _)| named.family != Family::BigCube)
        {
            search.refuse_axial("this puzzle")?;
        }
        let (moves, tuned) = (
            definition.searched(&options, &definition.listed)?,
            definition.tuned_plans(search.table_limit()),
        );
        let hints = definition.hints(&options, given)?;
        let plan = GeneralPlan::new(&moves, search, &hints, &options.store)?;
        let text = plan.written().map(|written| {
            let own = hints.tuned.iter().position(|it| it == written).map(|index| tuned[index]);
            given.or(own).map_or_else(|| write_plan(model, written), |text| text.trim().into())
        });
        Ok(Self { definition, options, moves, plan, text })
    }

    /// The subgroups at which its phases end, or the whole of a written plan, as
    /// [`with_subgroups`](Self::with_subgroups) reads them.
    pub fn subgroups(&self) -> String {
        if let Some(text) = &self.text {
            return text.clone();
        }
        let phases = self.plan.phases().unwrap_or_default().iter().filter(|phase| !phase.is_last);
        Vec::from_iter(phases.map(|phase| write_list(&self.moves.model, &phase.strides))).join("; ")
    }

    /// The disk that its tables take, and the memory when all are in use.
    pub fn table_bytes(&self) -> u64 {
        self.plan.bytes()
    }
}

impl Definition {
    /// How many positions lie at each distance from the solved one, in the options' metric. It builds the
    /// complete table, which must fit in their table size.
    pub fn depths(&self, options: &Options) -> Result<Vec<u64>> {
        let (mut options, limit) = (options.clone(), options.search.table_limit());
        let definition = self.with_faces_of(&mut options)?;
        options.search.refuse_axial("a complete table")?;
        // A table holds distances to the solved puzzle, and those from it are the same with every move undone.
        let undone = |&Listed { face, amount }: &Listed| Listed {
            face,
            amount: amount.map(|amount| self.model.inverse(Turn { face, amount }).amount),
        };
        let moves =
            definition.searched(&options, &Vec::from_iter(definition.listed.iter().map(undone)))?;
        let refusal =
            |cause: String| Error::Options(format!("`depths` needs a complete table, and {cause}"));
        let Some(recipe) = GeneralPlan::complete(&moves, limit) else {
            let positions = definition.positions().unwrap_or("countless".into());
            return Err(refusal(format!(
                "that has a byte for each of these {positions} positions. It must fit in --table-size, now {}: choose fewer --moves",
                Size(limit)
            )));
        };
        let bytes = file_bytes(&[&recipe]);
        if bytes > limit {
            return Err(refusal(format!("that takes --table-size {}M", bytes.div_ceil(1_000_000))));
        }
        let table = options.store.load(&[Box::new(recipe.clone())], Check::Header)?.swap_remove(0);
        let complete = Complete::new(recipe, table)
            .ok_or_else(|| refusal("that counts only to a depth of 254".into()))?;
        Ok(complete.depths().to_vec())
    }

    fn hints(&self, options: &Options, given: Option<&str>) -> Result<Hints> {
        let read =
            |text: &&str| read_plan(&self.model, text).expect("a named puzzle's plans are sound");
        let tuned = self.tuned_plans(options.search.table_limit()).iter().map(read).collect();
        Ok(Hints { tuned, core: self.known_core(options)?, ..hints(&self.model, given)? })
    }

    /// The cube with two layers fewer within a big one. Its wide moves are those that reach the middle.
    fn known_core(&self, options: &Options) -> Result<Option<Box<KnownCore>>> {
        let core = self.as_named().and_then(|named| CORES.iter().find(|it| it.0 == named.name));
        let Some(core) = core.and_then(|&(_, name)| Self::named(name)) else { return Ok(None) };
        let face = |own: &NamedMove| {
            let name =
                if own.name.ends_with('w') { format!("3{}", own.name) } else { own.name.clone() };
            self.model.moves.iter().position(|it| it.name == name).unwrap_or(0) as MoveIndex
        };
        let (moves, hints) = (core.searched(options, &core.listed)?, core.hints(options, None)?);
        Ok(Some(
            KnownCore { moves, faces: core.model.moves.iter().map(face).collect(), hints }.into(),
        ))
    }

    fn tuned_plans(&self, table_size: u64) -> &'static [&'static str] {
        self.as_named()
            .filter(|named| table_size <= named.plans_up_to)
            .map_or(&[], |named| named.plans)
    }

    /// What is known of a named puzzle holds for its own moves and its own identical pieces.
    fn as_named(&self) -> Option<&'static Named> {
        let (named, layers) = self.named.as_ref()?;
        (!self.is_restricted() && layers.model().pattern == self.model.pattern).then_some(named)
    }

    /// Takes over the options' [faces](Options::faces), if they have any.
    fn with_faces_of(&self, options: &mut Options) -> Result<Self> {
        match options.search.faces.take() {
            Some(faces) => self.with_moves(&faces),
            None => Ok(self.clone()),
        }
    }

    /// Some of its moves, at their costs in the options' metric.
    fn searched(&self, options: &Options, listed: &[Listed]) -> Result<MoveSet> {
        let moves =
            move_set(&self.model, listed, |turn| self.model.cost(turn, options.search.metric));
        if moves.moves().is_empty() { Err(Error::Options(NO_MOVES.into())) } else { Ok(moves) }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(text) = &self.text {
            return f.write_str(text);
        }
        let Some(phases) = self.plan.phases() else {
            return write!(f, "a complete table, which gives optimal answers");
        };
        let mut lines = Vec::new();
        for (number, phase) in (1..).zip(phases) {
            let goal = if phase.is_last {
                "solved".into()
            } else {
                write_list(&self.moves.model, &phase.strides)
            };
            let (cosets, size) = (phase.tuning.cosets, Size(phase.bytes));
            lines.push(format!("phase {number}: {cosets:.1e} cosets, tables of {size}, to {goal}"));
        }
        lines.extend(self.plan.finish().map(|finish| format!("{finish}, to solved")));
        f.write_str(&lines.join("\n"))
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plan").field("subgroups", &self.subgroups()).finish_non_exhaustive()
    }
}
