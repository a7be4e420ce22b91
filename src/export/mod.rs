//! Scenes and traces as files.
