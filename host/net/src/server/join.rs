//! The same network's way in: a guest posts its link's key for an invite, and then posts its answer.

use std::sync::Arc;

use axum::{
    Extension, Json, Router,
    extract::{DefaultBodyLimit, State},
    http::{StatusCode, Uri},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::{Deserialize, Serialize};

use super::{Ends, page};
use crate::{
    CodeError, Secret,
    code::{self, Code},
    host::{Shared, call},
    room::{Refusal, Room},
};

const MAX_BODY_BYTES: usize = 2048;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knock {
    /// The code after the link's `#`.
    pub key: String,
    pub token: Option<Secret>,
    pub answer: Option<String>,
}

/// A status and a sentence for the guest.
struct Refused(StatusCode, String);

pub fn table_routes(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/invite", post(invite))
        .route("/answer", post(answer))
        .fallback(get(file))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .with_state(shared)
}

async fn file(State(shared): State<Arc<Shared>>, Extension(ends): Extension<Ends>, uri: Uri) -> Response {
    // This computer's own browser says nothing about the firewall.
    if ends.remote.ip() != ends.local.ip() {
        shared.with(Room::page_reached);
    }
    page::file(uri).await
}

async fn invite(
    State(shared): State<Arc<Shared>>,
    Extension(ends): Extension<Ends>,
    Json(knock): Json<Knock>,
) -> Result<String, Refused> {
    let key = key_in(&knock)?;
    let id = shared.with(|room| {
        room.page_reached();
        room.knock(key, knock.token)
    })?;
    // A task of its own: a guest who hangs up now must not leave half a connection behind.
    let invite = tokio::spawn(call::nearby(shared, ends.local.ip(), id)).await.ok().flatten();
    Ok(Code::Invite(invite.ok_or(Refusal::Busy)?).to_string())
}

async fn answer(State(shared): State<Arc<Shared>>, Json(knock): Json<Knock>) -> Result<(), Refused> {
    let key = key_in(&knock)?;
    let Code::Answer(answer) = code::find(&knock.answer.unwrap_or_default(), |_| true)? else {
        return Err(CodeError::Missing.into());
    };
    Ok(shared.change(|room| room.answer_knock(key, knock.token, answer))?)
}

fn key_in(knock: &Knock) -> Result<Secret, Refused> {
    match code::find(&knock.key, |_| true)? {
        Code::Key(key) => Ok(key),
        _ => Err(Refusal::Outdated.into()),
    }
}

impl From<CodeError> for Refused {
    fn from(error: CodeError) -> Refused {
        Refused(StatusCode::BAD_REQUEST, error.to_string())
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Refused {
        let status = match refusal {
            Refusal::Full => StatusCode::CONFLICT,
            Refusal::Used | Refusal::Outdated => StatusCode::FORBIDDEN,
            Refusal::Unseated => StatusCode::GONE,
            Refusal::Busy => StatusCode::SERVICE_UNAVAILABLE,
        };
        Refused(status, refusal.to_string())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.0, self.1).into_response()
    }
}
