//! Answers in JSON, which every refusal is too.

use axum::{
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use twistable::{Error, service};

pub fn json_response(status: StatusCode, body: &Value) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], format!("{body}\n")).into_response()
}

/// Why a request gets no answer.
pub struct Refusal(StatusCode, Value);

impl Refusal {
    pub fn new(status: StatusCode, reason: impl Into<String>) -> Self {
        Self(status, json!({ "error": reason.into() }))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::Input(_) | Error::Unsolved(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Error::Options(_) => StatusCode::BAD_REQUEST,
            Error::Cancelled => {
                let reason = "no solution was found within the server's --timeout";
                return Self::new(StatusCode::SERVICE_UNAVAILABLE, reason);
            }
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self(status, service::refusal(&error))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        json_response(self.0, &self.1)
    }
}
