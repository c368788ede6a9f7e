-- A database of version 3, dumped as SQL. Its private room had the code K7M2P9QX.
PRAGMA application_id=1298233957;
PRAGMA user_version=3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE bans (
    kind   TEXT NOT NULL CHECK (kind IN ('identity', 'network')),
    target TEXT NOT NULL, -- 32 hex digits: a fingerprint, or an address in its IPv6 form
    name   TEXT NOT NULL,
    reason TEXT NOT NULL,
    since  INTEGER NOT NULL,
    PRIMARY KEY (kind, target)
) STRICT, WITHOUT ROWID;
INSERT INTO "bans" VALUES('identity','d0bc87869754ef8d21ad9bbdf2e8dba9','Mal','rude',1800000001);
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
INSERT INTO "bests" VALUES('race',1,'fastest floor 1','8eb87619743c02c44a1538c6ab76c7c4',0,1,900,-900,1);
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
INSERT INTO "matches" VALUES(1,1800000000,'friday','race',1,'a seed',5,NULL,NULL,NULL,NULL,NULL,5,20000,'finished',NULL,'20270115-080000-race-0123abcd.mzr',NULL,'d8a7ccf8c19d45724402ed69bb491cac');
INSERT INTO "matches" VALUES(2,1800000600,NULL,'race',1,'another seed',5,NULL,NULL,NULL,NULL,NULL,5,18000,'finished',NULL,NULL,'463eb1595107ef2b8ec4ef036f3412235515b68f51ef1952b8359340714b7089','13882cbe278501a3c64687326f243320');
CREATE TABLE players (
    identity TEXT PRIMARY KEY, -- a key's fingerprint
    name     TEXT NOT NULL,    -- the last that was used
    bot      INTEGER NOT NULL  -- once a bot, always a bot
, listed INTEGER NOT NULL DEFAULT 0) STRICT, WITHOUT ROWID;
INSERT INTO "players" VALUES('3d033c52bf1f1508ce07fb30f984a94f','Cy',0,0);
INSERT INTO "players" VALUES('8eb87619743c02c44a1538c6ab76c7c4','Zoë',0,1);
INSERT INTO "players" VALUES('96f469908fab14cd78d1afbd672ce301','Ben',0,1);
CREATE TABLE ratings (
    mode     TEXT NOT NULL,
    identity TEXT NOT NULL REFERENCES players,
    bot      INTEGER NOT NULL, -- as in players, for the index
    rating   REAL NOT NULL,
    matches  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (identity, mode)
) STRICT, WITHOUT ROWID;
INSERT INTO "ratings" VALUES('race','3d033c52bf1f1508ce07fb30f984a94f',0,965.0,1,0);
INSERT INTO "ratings" VALUES('race','8eb87619743c02c44a1538c6ab76c7c4',0,1032.0,1,1);
INSERT INTO "ratings" VALUES('race','96f469908fab14cd78d1afbd672ce301',0,1003.0,2,1);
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
INSERT INTO "results" VALUES(1,0,'8eb87619743c02c44a1538c6ab76c7c4','Zoë',0,0,1,40,5,1032,32,0);
INSERT INTO "results" VALUES(1,1,'96f469908fab14cd78d1afbd672ce301','Ben',1,0,2,39,5,968,-32,0);
INSERT INTO "results" VALUES(2,0,'96f469908fab14cd78d1afbd672ce301','Ben',1,0,1,50,5,1003,35,0);
INSERT INTO "results" VALUES(2,1,'3d033c52bf1f1508ce07fb30f984a94f','Cy',0,0,2,7,1,965,-35,1);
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
    merit         INTEGER NOT NULL, own_name TEXT,
    PRIMARY KEY (match_id, seat, feat),
    FOREIGN KEY (match_id, seat) REFERENCES results
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_player ON results (identity, match_id);
CREATE INDEX ratings_by_rank ON ratings (mode, bot, rating DESC);
CREATE INDEX bests_by_rank ON bests (mode, rules_version, feat, bot, merit DESC, match_id);
CREATE INDEX scores_by_rank ON scores (mode, rules_version, feat, bot, merit DESC, match_id, seat);
CREATE INDEX scores_by_player ON scores (identity, bot);
CREATE INDEX matches_by_room ON matches (room_key, id) WHERE room_key IS NOT NULL;
CREATE UNIQUE INDEX matches_by_token ON matches (token) WHERE token IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',2);
COMMIT;
