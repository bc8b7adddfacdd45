//! Ordered, bounded, parallel streaming.
