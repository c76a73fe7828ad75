//! The command line, the user's files and the window.
