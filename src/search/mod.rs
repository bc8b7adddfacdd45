//! What searches share.
