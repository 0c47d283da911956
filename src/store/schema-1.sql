CREATE TABLE players (
    id     INTEGER PRIMARY KEY,
    key    TEXT NOT NULL UNIQUE,       -- the name with its letter case folded
    name   TEXT NOT NULL,              -- as it was first typed
    chosen INTEGER NOT NULL DEFAULT 0, -- 1 for the player last chosen on the home screen
    choice TEXT                        -- JSON: the sprint that they last chose there
) STRICT;

-- A game's summary. Statistics and records read only this.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- a deleted game's id is never reused
    player     INTEGER NOT NULL REFERENCES players,
    played_at  TEXT NOT NULL,    -- RFC 3339, with the local offset
    game       TEXT NOT NULL,
    rules_key  TEXT NOT NULL,
    label      TEXT NOT NULL,    -- the rules in words
    seed       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    preset     TEXT,
    daily      TEXT,
    secret     TEXT,
    bar        TEXT,             -- why it sets no record
    ending     TEXT NOT NULL,
    score      INTEGER NOT NULL, -- hundredths
    merit      INTEGER NOT NULL, -- hundredths; what rounds rank by
    elapsed_ms INTEGER NOT NULL,
    answers    INTEGER NOT NULL,
    attempted  INTEGER NOT NULL,
    correct    INTEGER NOT NULL,
    first_try  INTEGER NOT NULL,
    fastest_ms INTEGER,
    hinted     INTEGER NOT NULL,
    paused     INTEGER NOT NULL
) STRICT;

CREATE TABLE recordings (
    game      INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    tallies   TEXT,         -- JSON: a sprint's speed and accuracy by skill
    recording TEXT NOT NULL -- JSON: rules, questions and timed inputs
) STRICT;

CREATE INDEX by_player ON games (player, game);
CREATE INDEX by_seed ON games (player, seed);
CREATE INDEX by_secret ON games (player, secret) WHERE secret IS NOT NULL;
CREATE INDEX finished ON games (player, rules_key) WHERE ending <> 'abandoned' AND mode <> 'practice';
CREATE INDEX by_rank ON games (player, rules_key, merit DESC, elapsed_ms) WHERE bar IS NULL;
CREATE INDEX by_speed ON games (player, rules_key, fastest_ms) WHERE bar IS NULL;
