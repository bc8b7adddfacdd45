//! The general engine on a solid, for moves that the solid's own searches cannot keep to.

use super::{GeneralPlan, out_of_reach};
use crate::{
    model::{Arrangement, Group, MoveSet, Solid, Way},
    search::{Answer, Engine, Failure, Plan, Task, Unsolved, Unsuitable, driver::Halt},
    store::{Recipe, Table},
};

pub struct SolidPlan {
    pub solid: &'static Solid,
    pub moves: MoveSet,
    pub plan: GeneralPlan,
}

impl Plan for SolidPlan {
    fn recipes(&self) -> Vec<Box<dyn Recipe>> {
        self.plan.recipes()
    }

    fn open(&self, tables: Vec<Table>) -> Result<Box<dyn Engine>, Unsuitable> {
        let (solid, model) = (self.solid, &self.moves.model);
        let group = Group::exact(&model.layout, &model.colours, &self.moves.generators());
        Ok(Box::new(OnSolid {
            solid,
            moves: self.moves.clone(),
            group,
            engine: self.plan.open(tables)?,
        }))
    }
}

struct OnSolid {
    solid: &'static Solid,
    moves: MoveSet,
    group: Group,
    engine: Box<dyn Engine<Arrangement>>,
}

impl Engine for OnSolid {
    fn search(&self, task: &Task<'_>) -> Result<Answer, Failure> {
        let position = self.solid.arrangement(&task.position);
        let Some(twins) = task.twins else { return self.engine.search(&task.with(position)) };

        // With six colours, any position of the group that looks the same will do. Another might have
        // a shorter solution, so nothing is proved.
        let colours = self.solid.colours_with(&twins);
        let position = match self.group.recoloured(&colours).naming(&colours.then(&position)) {
            Way::By(position) => position,
            Way::None => return Err(out_of_reach(&self.moves)),
            Way::Unknown => return Err(Halt::OutOfWork.into()),
        };
        match self.engine.search(&Task { twins: None, ..task.with(position) }) {
            Ok(answer) => Ok(Answer { is_optimal: false, proof: None, ..answer }),
            Err(Failure::Unsolved(Unsolved::Impossible(_))) => Err(Halt::OutOfWork.into()),
            failure => failure,
        }
    }
}
