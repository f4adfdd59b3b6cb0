"""History, the change feed, facts, corrections, exports and notifications."""
