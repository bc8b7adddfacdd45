//! Which request goes where, and how many are taken at once.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    body::{Body, Bytes},
    extract::State,
    http::{StatusCode, Uri},
    middleware,
    response::{Html, Response},
    routing::{get, post},
};
use tokio::sync::Semaphore;
use twistable::{Error, service::Verb, view};

use super::{
    guards,
    host::{Shared, has_definition},
    refusal::{Refusal, json_response},
};
use crate::flags::Globals;

/// How many requests may be arriving, waiting or being answered. The rest are turned away.
const MAX_REQUESTS: usize = 64;
/// How long a search that is told to stop may take to give what it has.
const GRACE: Duration = Duration::from_millis(500);

struct Service {
    shared: Shared,
    places: Arc<Semaphore>,
    timeout: Duration,
}

pub fn router(globals: &Globals, timeout: Duration) -> Router {
    let page = Html(Bytes::from(view::local_page()));
    let verb = |verb| post(move |State(service), body| answer(service, verb, body));
    let places = Arc::new(Semaphore::new(MAX_REQUESTS));
    Router::new()
        .route("/", get(|| async { page }))
        .route("/api/solve", verb(Verb::Solve))
        .route("/api/check", verb(Verb::Check))
        .route("/api/scramble", verb(Verb::Scramble))
        .route("/api/shorten", verb(Verb::Shorten))
        .route("/api/find", verb(Verb::Find))
        .route("/api/progress", get(progress))
        .fallback(async |uri: Uri| {
            Refusal::new(StatusCode::NOT_FOUND, format!("there is nothing at {}", uri.path()))
        })
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "use the method in the Allow header")
        })
        .layer(middleware::from_fn(guards::own_site_only))
        .with_state(Arc::new(Service { shared: Shared::new(globals, timeout), places, timeout }))
}

async fn progress(State(service): State<Arc<Service>>) -> Response {
    json_response(StatusCode::OK, &service.shared.progress())
}

async fn answer(service: Arc<Service>, verb: Verb, body: Body) -> Result<Response, Refusal> {
    let place = service.places.clone().try_acquire_owned().map_err(|_| {
        let reason = format!("{MAX_REQUESTS} requests are under way already: try again shortly");
        Refusal::new(StatusCode::SERVICE_UNAVAILABLE, reason)
    })?;
    let body = guards::read_body(body, service.timeout).await?;
    let request = serde_json::from_slice(&body)
        .map_err(|error| Error::Options(format!("the body is not a request in JSON: {error}")))?;
    // Not every step on a definition can be stopped, so the client is not left to wait for one. The
    // wait for a core and the work may each take the timeout.
    let patience =
        if has_definition(&request) { 2 * service.timeout + GRACE } else { Duration::MAX };
    // If the client hangs up, this future is dropped and `present` with it, which stops the search.
    let present = Arc::new(());
    let client = Arc::downgrade(&present);
    let work = tokio::task::spawn_blocking(move || {
        let _place = place;
        service.shared.answer(verb, request, client)
    });
    let ended = tokio::time::timeout(patience, work).await.map_err(|_| Error::Cancelled)?;
    let failed = |_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "the solver failed");
    Ok(json_response(StatusCode::OK, &ended.map_err(failed)??))
}
