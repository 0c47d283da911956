-- The last merge, rename or import of players or rounds, which `reckon players undo` takes back.
-- It has one row at most.
CREATE TABLE last_change (
    undo TEXT NOT NULL -- JSON
) STRICT;

-- A stage of the built-in ladder whose skills became secure, and the round that won it its first star.
CREATE TABLE stars (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    stage TEXT NOT NULL,
    PRIMARY KEY (game, stage)
) STRICT, WITHOUT ROWID;

-- A class's link for browsers, which stays the same from day to day. `class` is its name, folded.
CREATE TABLE class_links (
    class   TEXT PRIMARY KEY,
    address TEXT NOT NULL,
    pin     TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The devices that have been admitted through a class's link.
CREATE TABLE devices (
    token_hash BLOB PRIMARY KEY, -- SHA-256
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    class      TEXT NOT NULL REFERENCES class_links ON DELETE CASCADE,
    last_used  TEXT NOT NULL -- a date
) STRICT, WITHOUT ROWID;

-- The rounds that earn a format's stars. `EARNS_STARS` in scores.rs has the same condition.
CREATE INDEX for_stars ON games (player, rules_key, score)
    WHERE bar IS NULL OR (bar = 'imported' AND ending = 'completed'
        AND NOT hinted AND NOT paused AND mode NOT IN ('drill', 'practice', 'train'));
