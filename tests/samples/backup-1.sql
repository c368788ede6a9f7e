-- A backup of version 1, with a throwaway key.
PRAGMA application_id = 1298233957;
PRAGMA user_version = 3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE matches (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    ended_at        INTEGER NOT NULL, -- Unix time
    room            TEXT,             -- NULL for a private room
    mode            TEXT NOT NULL,
    rules_version   INTEGER NOT NULL,
    seed            TEXT NOT NULL,
    floors          INTEGER NOT NULL, -- 0 is endless
    generator       TEXT,             -- NULL leaves it to the floor, like the next three
    maze_cells      INTEGER,
    loops_per_mille INTEGER,
    time_limit      INTEGER,          -- seconds
    map             TEXT,             -- its name, or NULL
    floors_played   INTEGER NOT NULL,
    ticks           INTEGER NOT NULL,
    ending          TEXT NOT NULL,
    unrated_because TEXT,
    replay          TEXT              -- a file in replays/, which may since have been removed
, room_key TEXT, token TEXT) STRICT;
INSERT INTO matches VALUES(1,1798723402,'Ada','race',1,'f56149312f2644e3dfa9576eb8f53ed7',0,NULL,5,NULL,3600,NULL,1,0,'stopped','it was cut short','20261231-132322-race-e10a9812.mzr',NULL,'a5cb41215de75c30a958fba8d49b6f4a');
CREATE TABLE players (
    identity TEXT PRIMARY KEY, -- a key's fingerprint
    name     TEXT NOT NULL,    -- the last that was used
    bot      INTEGER NOT NULL  -- once a bot, always a bot
) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES('11d58855214bb5aae9d0032b4e2926c4','Ada',1);
CREATE TABLE results (
    match_id        INTEGER NOT NULL REFERENCES matches,
    seat            INTEGER NOT NULL,
    identity        TEXT REFERENCES players, -- NULL for the server's own bots
    name            TEXT NOT NULL,
    livery          INTEGER NOT NULL,
    bot             INTEGER NOT NULL,
    place           INTEGER NOT NULL,
    points          INTEGER NOT NULL,
    floors_finished INTEGER NOT NULL,
    rating          INTEGER, -- after the match; NULL if unrated
    rating_change   INTEGER, quit INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO results VALUES(1,0,'11d58855214bb5aae9d0032b4e2926c4','Ada',0,1,1,0,0,NULL,NULL,0);
CREATE TABLE ratings (
    mode     TEXT NOT NULL,
    identity TEXT NOT NULL REFERENCES players,
    bot      INTEGER NOT NULL, -- as in players, for the index
    rating   REAL NOT NULL,
    matches  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (identity, mode)
) STRICT, WITHOUT ROWID;
CREATE TABLE bests (
    mode          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    feat          TEXT NOT NULL,
    identity      TEXT NOT NULL REFERENCES players,
    bot           INTEGER NOT NULL, -- as in players, for the index
    unit          INTEGER NOT NULL, -- 0 points, 1 ticks, 2 floors
    value         INTEGER NOT NULL,
    merit         INTEGER NOT NULL, -- the value, negated where less is better
    match_id      INTEGER NOT NULL REFERENCES matches,
    PRIMARY KEY (identity, mode, rules_version, feat)
) STRICT, WITHOUT ROWID;
CREATE TABLE bans (
    kind   TEXT NOT NULL CHECK (kind IN ('identity', 'network')),
    target TEXT NOT NULL, -- 32 hex digits: a fingerprint, or an address in its IPv6 form
    name   TEXT NOT NULL,
    reason TEXT NOT NULL,
    since  INTEGER NOT NULL,
    PRIMARY KEY (kind, target)
) STRICT, WITHOUT ROWID;
CREATE TABLE scores (
    match_id      INTEGER NOT NULL,
    seat          INTEGER NOT NULL,
    feat          TEXT NOT NULL,
    mode          TEXT NOT NULL,    -- as in matches, for the index, like the next
    rules_version INTEGER NOT NULL,
    identity      TEXT NOT NULL REFERENCES players,
    bot           INTEGER NOT NULL, -- as in players, for the index
    unit          INTEGER NOT NULL, -- as in bests, like the next two
    value         INTEGER NOT NULL,
    merit         INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat, feat),
    FOREIGN KEY (match_id, seat) REFERENCES results
) STRICT, WITHOUT ROWID;
CREATE TABLE backup (version INTEGER, server_key TEXT, checksum TEXT) STRICT;
INSERT INTO backup VALUES(1,replace('mazerace-key 1\nsecret 8b22e03a5726d85dfea15fd0b11155ba627cfffaeeb6b1af3c19c0093750dc9b\npublic 837d8277e1cb03b25f1d1fd39299345b572a7af95c1ac486553945825c3a3c18\n','\n',char(10)),'27ce9b7c261e700fe607ed6dc0a57067a9de1c85997a5afe8b17a496d6a25a84');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('matches',1);
CREATE INDEX results_by_player ON results (identity, match_id);
CREATE INDEX ratings_by_rank ON ratings (mode, bot, rating DESC);
CREATE INDEX bests_by_rank ON bests (mode, rules_version, feat, bot, merit DESC, match_id);
CREATE INDEX scores_by_rank ON scores (mode, rules_version, feat, bot, merit DESC, match_id, seat);
CREATE INDEX scores_by_player ON scores (identity, bot);
CREATE INDEX matches_by_room ON matches (room_key, id) WHERE room_key IS NOT NULL;
CREATE UNIQUE INDEX matches_by_token ON matches (token) WHERE token IS NOT NULL;
COMMIT;
