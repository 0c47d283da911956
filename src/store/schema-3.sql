ALTER TABLE players ADD COLUMN class TEXT;
ALTER TABLE players ADD COLUMN full_name TEXT; -- as a class list gave it

-- 1 for a name that was renamed or merged away. Rounds that arrive under it still go to `player`.
ALTER TABLE aliases ADD COLUMN is_former_name INTEGER NOT NULL DEFAULT 0;

-- 1 for a guest's round that this machine kept as a race's host, so `played_at` is by its own clock.
ALTER TABLE games ADD COLUMN hosted INTEGER NOT NULL DEFAULT 0;
-- The autosave file that held the round while it was in play, so that it is taken in only once.
ALTER TABLE games ADD COLUMN autosave TEXT;
-- What a guest needs to rejoin the race that the round was cut off in.
ALTER TABLE games ADD COLUMN seat TEXT;
CREATE INDEX by_seat ON games (id) WHERE seat IS NOT NULL;

-- A cache of the model of each player, which is rebuilt from their games when it is stale.
CREATE TABLE models (
    player   INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    snapshot TEXT NOT NULL -- JSON
) STRICT;
