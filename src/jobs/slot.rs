use super::{Job, Reply, Request};

/// The one request of a kind that is being made, and its answer once that is in.
#[derive(Clone)]
pub struct JobSlot<R: Request> {
    request: Option<R>,
    answer: Option<R::Answer>,
}

impl<R: Request> Default for JobSlot<R> {
    fn default() -> Self {
        Self::new(None)
    }
}

impl<R: Request> JobSlot<R> {
    pub fn new(request: Option<R>) -> Self {
        Self { request, answer: None }
    }

    /// Makes another request, or none. The same request keeps its answer.
    pub fn ask(&mut self, request: Option<R>) {
        if self.request != request {
            *self = Self::new(request);
        }
    }

    pub fn request(&self) -> Option<&R> {
        self.request.as_ref()
    }

    pub fn is_pending(&self) -> bool {
        self.request.is_some() && self.answer.is_none()
    }

    pub fn job(&self) -> Option<Job> {
        self.request.as_ref().filter(|_| self.is_pending()).map(|request| request.clone().into())
    }

    /// Takes a reply if it is to the request that is waiting, and says whether it was.
    pub fn accept(&mut self, reply: &Reply) -> bool {
        let Some((request, answer)) = reply.to::<R>() else { return false };
        let is_awaited = self.is_pending() && self.request.as_ref() == Some(request);
        if is_awaited {
            self.answer = Some(answer.clone());
        }
        is_awaited
    }

    pub fn answer(&self) -> Option<&R::Answer> {
        self.answer.as_ref()
    }
}
