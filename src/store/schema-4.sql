-- The last merge, rename or import of players or rounds, which `reckon players undo` takes back.
-- It has one row at most.
CREATE TABLE last_change (
    undo TEXT NOT NULL -- JSON
) STRICT;
