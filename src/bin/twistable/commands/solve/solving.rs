//! What `solve` does with one position.

use twistable::{
    Error, Puzzle, Result, Solution, Solver, batch::Company, notation::InputError, view::Picture,
};

use super::{advice::Advice, budget::Search, layout::Case, questions::Question, stream::Job};
use crate::output::{Answer, Answers, SEPARATOR, Style};

pub struct Solving<P: Puzzle> {
    pub search: Search<P>,
    pub style: Style,
    /// `None` where undoing the scramble would be no answer.
    pub advice: Option<Advice>,
}

impl<P: Puzzle> Solving<P> {
    fn solve(
        &self,
        solver: &Solver<P>,
        question: &Question<Case<P>>,
        company: Company,
    ) -> Result<Vec<Solution<P>>> {
        let query = self.search.query(solver, company);
        let Some(earlier) = &question.earlier else {
            return solver.solve_with(&question.case.position, query);
        };
        let unread = |error: InputError| {
            InputError::new(format!("in its earlier answer, {}", error.message()))
        };
        let earlier = question.case.dialect.solution(earlier).map_err(unread)?;
        solver.solve_with(&question.case.position, &query.clone().improve(earlier))
    }
}

impl<P: Puzzle> Job<Case<P>> for Solving<P> {
    type Tools = Solver<P>;

    fn open(&self) -> Result<Solver<P>> {
        self.search.open()
    }

    fn answer(
        &self,
        solver: &Solver<P>,
        question: &Question<Case<P>>,
        company: Company,
        answers: &mut Answers,
    ) -> Result<()> {
        let &Question { ref entry, id, case: Case { ref position, dialect }, .. } = question;
        let (clock, outcome) = (self.style.clock(), self.solve(solver, question, company));
        if let (Some(advice), Ok(_) | Err(Error::Unsolved(_))) = (&self.advice, &outcome)
            && let Some(note) =
                advice.on(question, outcome.as_ref().ok().and_then(|all| all.first()))
        {
            answers.note(format!("line {}", entry.line), &note);
        }
        let solutions = outcome?;
        let answer = Answer::new(entry.line, dialect, &solutions, self.search.metric);
        answers.add(self.style, &answer.with_id(id), clock);
        if self.style.show {
            answers.gallery.add(|| {
                let picture = Picture::solving(position, &solutions[0]).read_from(&entry.text);
                picture.named_in(dialect).title(format!("line {}", entry.line))
            });
        }
        Ok(())
    }

    fn accepts(&self, question: &Question<Case<P>>, answer: &str) -> bool {
        let Case { position, dialect } = &question.case;
        let solves = |text| {
            dialect.solution(text).is_ok_and(|moves| {
                let is_spelled_alike = dialect.display(&moves).to_string() == text;
                is_spelled_alike && self.search.alone.is_goal(&position.after(&moves))
            })
        };
        if self.style.lists { answer.split(SEPARATOR).all(solves) } else { solves(answer) }
    }
}
