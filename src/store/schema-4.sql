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
