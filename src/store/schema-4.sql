-- For a round of the work that a room's host has set: when the host set it, in seconds since 1970.
-- Everyone who does that work has the same value, which puts their marks in one column.
ALTER TABLE games ADD COLUMN set_at INTEGER;
