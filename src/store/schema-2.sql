ALTER TABLE games ADD COLUMN contest TEXT NOT NULL DEFAULT 'points'; -- what the round was played for
ALTER TABLE games ADD COLUMN reached INTEGER; -- a storm's last wave

UPDATE games SET contest = CASE
    WHEN rules_key NOT GLOB '* seconds=off*' THEN 'countdown'
    WHEN rules_key NOT GLOB '* wrong_penalty=*' THEN 'first_tries'
    ELSE 'points'
END WHERE game = 'math';

-- Version 1 ranked a sprint with a penalty and no clock by its first tries.
UPDATE games SET merit = score WHERE game = 'math' AND contest = 'points';

CREATE INDEX high_scores ON games (rules_key, merit DESC, elapsed_ms) WHERE bar IS NULL;
CREATE INDEX by_time ON games (player, played_at);
-- Version 1 took a question for right first time even after a wrong entry had been erased.
-- The first counts in a round's tallies are those over all its questions.
UPDATE games SET attempted = asked, first_try = asked - missed FROM (
    SELECT game,
        CAST(substr(tallies, instr(tallies, '"asked":') + length('"asked":')) AS INTEGER) AS asked,
        CAST(substr(tallies, instr(tallies, '"missed":') + length('"missed":')) AS INTEGER) AS missed
    FROM recordings WHERE game IN (SELECT id FROM games WHERE rules_key GLOB '* auto_submit=true*')
) AS counts WHERE counts.game = id AND missed BETWEEN 1 AND asked;
ALTER TABLE games ADD COLUMN stage TEXT; -- its id on the ladder; `own/ID` on a teacher's
CREATE INDEX by_stage ON games (player, stage, rules_key, ending, paused, elapsed_ms, first_try, attempted)
    WHERE stage IS NOT NULL;
ALTER TABLE games ADD COLUMN known INTEGER NOT NULL DEFAULT 0; -- 1 if its secret was set by hand, or had before

UPDATE games SET known = 1 WHERE CASE game
    WHEN 'word' THEN (mode = 'set' AND daily IS NULL) OR id > (
        SELECT min(id) FROM games AS same INDEXED BY by_secret
        WHERE same.player = games.player AND same.secret = games.secret)
    WHEN 'guess' THEN bar = 'familiar' OR id > (
        SELECT min(id) FROM games AS same INDEXED BY by_seed
        WHERE same.player = games.player AND same.seed = games.seed AND same.game = 'guess')
END;
UPDATE games SET bar = 'known' WHERE known AND bar IS NULL;

DROP INDEX finished;
CREATE INDEX finished ON games (player, rules_key)
    WHERE ending <> 'abandoned' AND mode <> 'practice' AND NOT known;

-- 1 for someone who played on another machine. Their key starts with `VISITOR `, as no folded name can.
ALTER TABLE players ADD COLUMN visitor INTEGER NOT NULL DEFAULT 0;

-- The other names that a player's games have gone by, so that a file of one is known when imported.
CREATE TABLE aliases (
    key    TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (key, player)
) STRICT, WITHOUT ROWID;

-- An imported game may be older than those saved before it.
DROP INDEX by_player;
CREATE INDEX by_player ON games (player, game, played_at);
