//! The page's files, built into the binary.

use axum::{
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../phone");

pub async fn file(uri: Uri) -> Response {
    let index = if uri.path().ends_with('/') { "index.html" } else { "" };
    let path = format!("{}{index}", uri.path().trim_start_matches('/'));
    let media_type = match path.rsplit_once('.').map(|(_, extension)| extension) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    match PAGE.get_file(&path) {
        Some(file) => ([(header::CONTENT_TYPE, media_type)], file.contents()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
