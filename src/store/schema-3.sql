ALTER TABLE players ADD COLUMN class TEXT;
ALTER TABLE players ADD COLUMN full_name TEXT; -- as a class list gave it

-- 1 for a name that was renamed or merged away. Rounds that arrive under it still go to `player`.
ALTER TABLE aliases ADD COLUMN is_former_name INTEGER NOT NULL DEFAULT 0;

-- 1 for a round of a race. Another copy of it may come with another machine's `played_at`.
ALTER TABLE games ADD COLUMN in_race INTEGER NOT NULL DEFAULT 0;
CREATE INDEX by_race ON games (player, seed) WHERE in_race;
-- The autosave file that held the round while it was in play, so that it is taken in only once.
ALTER TABLE games ADD COLUMN autosave TEXT;

-- Visitors become players. `rename_visitors` in migrations.rs has given them their new names.
UPDATE games SET bar = 'imported', in_race = 1 WHERE bar = 'visitor';
ALTER TABLE players DROP COLUMN visitor;

DROP INDEX finished;
CREATE INDEX finished ON games (player, rules_key)
    WHERE ending <> 'abandoned' AND mode NOT IN ('practice', 'train') AND NOT known;

-- A cache of the model of each player, which is rebuilt from their games when it is stale.
CREATE TABLE models (
    player   INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    snapshot TEXT NOT NULL -- JSON
) STRICT;
