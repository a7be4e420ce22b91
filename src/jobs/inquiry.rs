use super::{Job, JobError, Question, Reply};

/// The one question of a kind that is being asked, and its outcome once that is in.
#[derive(Clone)]
pub struct Inquiry<Q: Question> {
    question: Option<Q>,
    outcome: Option<Result<Q::Answer, JobError>>,
}

impl<Q: Question> Default for Inquiry<Q> {
    fn default() -> Self {
        Self { question: None, outcome: None }
    }
}

impl<Q: Question> Inquiry<Q> {
    pub fn new(question: Option<Q>) -> Self {
        Self { question, outcome: None }
    }

    /// Asks another question, or none. The same question keeps its outcome.
    pub fn ask(&mut self, question: Option<Q>) {
        if self.question != question {
            *self = Self::new(question);
        }
    }

    pub fn question(&self) -> Option<&Q> {
        self.question.as_ref()
    }

    pub fn is_pending(&self) -> bool {
        self.question.is_some() && self.outcome.is_none()
    }

    pub fn job(&self) -> Option<Job> {
        self.question.as_ref().filter(|_| self.is_pending()).map(|question| question.clone().into())
    }

    /// Takes a reply if it is to the question that is being asked, and says whether it was.
    pub fn accept(&mut self, reply: &Reply) -> bool {
        let Some((question, outcome)) = reply.to::<Q>() else { return false };
        let is_awaited = self.is_pending() && self.question.as_ref() == Some(question);
        if is_awaited {
            self.outcome = Some(outcome.cloned());
        }
        is_awaited
    }

    pub fn outcome(&self) -> Option<&Result<Q::Answer, JobError>> {
        self.outcome.as_ref()
    }

    pub fn answer(&self) -> Option<&Q::Answer> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    pub fn error(&self) -> Option<JobError> {
        self.outcome.as_ref()?.as_ref().err().copied()
    }
}
