-- A database of version 5, dumped as SQL. Its private room had the code K7M2P9QX.
PRAGMA application_id=1298233957;
PRAGMA user_version=5;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE acts (
    id          INTEGER PRIMARY KEY,
    at          INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    by_identity TEXT NOT NULL, -- empty for the host; for a vote, all the voters'
    by_name     TEXT NOT NULL, -- empty for the host; for a vote, the room's
    target      TEXT NOT NULL, -- an identity, or empty
    name        TEXT NOT NULL,
    reason      TEXT NOT NULL,
    until       INTEGER
) STRICT;
INSERT INTO "acts" VALUES(1,1800000000,'mute','8eb87619743c02c44a1538c6ab76c7c4','Zoë','96f469908fab14cd78d1afbd672ce301','Ben','spam',1800003600);
CREATE TABLE bans (
    kind   TEXT NOT NULL CHECK (kind IN ('identity', 'network')),
    target TEXT NOT NULL, -- 32 hex digits: a fingerprint, or an address in its IPv6 form
    name   TEXT NOT NULL,
    reason TEXT NOT NULL,
    since  INTEGER NOT NULL, until INTEGER,
    PRIMARY KEY (kind, target)
) STRICT, WITHOUT ROWID;
INSERT INTO "bans" VALUES('identity','d0bc87869754ef8d21ad9bbdf2e8dba9','Mal','rude',1800000001,NULL);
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
CREATE TABLE chat (
    id       INTEGER PRIMARY KEY,
    at       INTEGER NOT NULL,
    identity TEXT NOT NULL,
    name     TEXT NOT NULL,
    room     TEXT NOT NULL,
    text     TEXT NOT NULL
) STRICT;
INSERT INTO "chat" VALUES(1,1800000000,'96f469908fab14cd78d1afbd672ce301','Ben','friday','good game');
CREATE TABLE cup_entrants (
    cup_id   INTEGER NOT NULL REFERENCES cups,
    seed     INTEGER NOT NULL,
    identity TEXT NOT NULL, -- empty once forgotten
    name     TEXT NOT NULL,
    bot      INTEGER NOT NULL,
    rating   INTEGER,       -- at the draw
    PRIMARY KEY (cup_id, seed)
) STRICT, WITHOUT ROWID;
INSERT INTO "cup_entrants" VALUES(1,1,'8eb87619743c02c44a1538c6ab76c7c4','Zoë',0,1032);
INSERT INTO "cup_entrants" VALUES(1,2,'96f469908fab14cd78d1afbd672ce301','Ben',0,1003);
CREATE TABLE cup_places (
    cup_id    INTEGER NOT NULL REFERENCES cups,
    round     INTEGER NOT NULL, -- from 0, like the next two
    heat      INTEGER NOT NULL,
    position  INTEGER NOT NULL,
    room      TEXT NOT NULL,    -- with the next, it finds the heat's match
    maze_seed TEXT NOT NULL,    -- empty until the round has ended
    seed      INTEGER NOT NULL, -- the entrant's
    outcome   TEXT NOT NULL,
    place     INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    PRIMARY KEY (cup_id, round, heat, position)
) STRICT, WITHOUT ROWID;
INSERT INTO "cup_places" VALUES(1,0,0,0,'Cup final','a secret seed',1,'won',1,44);
INSERT INTO "cup_places" VALUES(1,0,0,1,'Cup final','a secret seed',2,'finished',2,31);
CREATE TABLE cups (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    stage      TEXT NOT NULL,
    starts_at  INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    note       TEXT NOT NULL,
    heat_size  INTEGER NOT NULL,
    advance    INTEGER NOT NULL,
    check_in   INTEGER NOT NULL, -- seconds
    options    TEXT NOT NULL     -- a MatchOptions of wire.proto, in hex
, server TEXT NOT NULL DEFAULT '', number INTEGER) STRICT;
INSERT INTO "cups" VALUES(1,'Friday cup','ended',1800000700,1800001200,'',8,2,120,'0a047261636518055801','',1);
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
INSERT INTO "matches" VALUES(3,1800001200,'Cup final','race',1,'a secret seed',5,NULL,NULL,NULL,NULL,NULL,5,19000,'finished',NULL,NULL,NULL,'5f1d0c7e9a3b48d2a6c4e8f0b1d3577a');
INSERT INTO "matches" VALUES(4,1800001800,'room-1','spelunk',1,'a cave',0,NULL,NULL,NULL,NULL,NULL,2,9000,'finished','there was nobody to race against',NULL,NULL,'7c2e9b40d1f34a6588a0c3d5e7f91b24');
CREATE TABLE mutes (
    kind   TEXT NOT NULL CHECK (kind = 'identity'),
    target TEXT NOT NULL,
    name   TEXT NOT NULL,
    reason TEXT NOT NULL,
    since  INTEGER NOT NULL,
    until  INTEGER,
    PRIMARY KEY (kind, target)
) STRICT, WITHOUT ROWID;
INSERT INTO "mutes" VALUES('identity','96f469908fab14cd78d1afbd672ce301','Ben','spam',1800000000,1800003600);
CREATE TABLE players (
    identity TEXT PRIMARY KEY, -- a key's fingerprint
    name     TEXT NOT NULL,    -- the last that was used
    bot      INTEGER NOT NULL  -- once a bot, always a bot
, listed INTEGER NOT NULL DEFAULT 0, public_id TEXT) STRICT, WITHOUT ROWID;
INSERT INTO "players" VALUES('3d033c52bf1f1508ce07fb30f984a94f','Cy',0,0,'b3dfce73edf29ef0b033');
INSERT INTO "players" VALUES('8eb87619743c02c44a1538c6ab76c7c4','Zoë',0,1,'0d65ebf12d10895cb6be');
INSERT INTO "players" VALUES('96f469908fab14cd78d1afbd672ce301','Ben',0,1,'b0b1b2b3b4b5b6b7b8b9');
CREATE TABLE ratings (
    mode     TEXT NOT NULL,
    identity TEXT NOT NULL REFERENCES players,
    bot      INTEGER NOT NULL, -- as in players, for the index
    rating   REAL NOT NULL,
    matches  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (identity, mode)
) STRICT, WITHOUT ROWID;
CREATE TABLE replays (
    name    TEXT PRIMARY KEY,
    content BLOB NOT NULL
) STRICT;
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
INSERT INTO "results" VALUES(3,0,'8eb87619743c02c44a1538c6ab76c7c4','Zoë',0,0,1,44,5,1032,32,0);
INSERT INTO "results" VALUES(3,1,'96f469908fab14cd78d1afbd672ce301','Ben',1,0,2,31,5,968,-32,0);
INSERT INTO "results" VALUES(4,0,'8eb87619743c02c44a1538c6ab76c7c4','Zoë',0,0,1,4200,1,NULL,NULL,0);
CREATE TABLE revisions (
    topic  TEXT PRIMARY KEY,
    number INTEGER NOT NULL -- rises with each change
) STRICT, WITHOUT ROWID;
INSERT INTO "revisions" VALUES('sanctions',3);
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
CREATE TABLE season_bests (
    season        INTEGER NOT NULL REFERENCES seasons,
    mode          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    feat          TEXT NOT NULL,
    identity      TEXT NOT NULL REFERENCES players,
    bot           INTEGER NOT NULL,
    unit          INTEGER NOT NULL,
    value         INTEGER NOT NULL,
    merit         INTEGER NOT NULL,
    match_id      INTEGER NOT NULL REFERENCES matches,
    PRIMARY KEY (identity, season, mode, rules_version, feat)
) STRICT, WITHOUT ROWID;
INSERT INTO "season_bests" VALUES(1,'race',1,'fastest floor 1','8eb87619743c02c44a1538c6ab76c7c4',0,1,900,-900,1);
CREATE TABLE season_ratings (
    season   INTEGER NOT NULL REFERENCES seasons,
    mode     TEXT NOT NULL,
    identity TEXT NOT NULL REFERENCES players,
    bot      INTEGER NOT NULL,
    rating   REAL NOT NULL,
    matches  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (identity, season, mode)
) STRICT, WITHOUT ROWID;
INSERT INTO "season_ratings" VALUES(1,'race','3d033c52bf1f1508ce07fb30f984a94f',0,965.0,1,0);
INSERT INTO "season_ratings" VALUES(1,'race','8eb87619743c02c44a1538c6ab76c7c4',0,1032.0,1,1);
INSERT INTO "season_ratings" VALUES(1,'race','96f469908fab14cd78d1afbd672ce301',0,1003.0,2,1);
CREATE TABLE season_scores (
    season        INTEGER NOT NULL REFERENCES seasons,
    match_id      INTEGER NOT NULL,
    seat          INTEGER NOT NULL,
    feat          TEXT NOT NULL,
    mode          TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    identity      TEXT NOT NULL REFERENCES players,
    bot           INTEGER NOT NULL,
    unit          INTEGER NOT NULL,
    value         INTEGER NOT NULL,
    merit         INTEGER NOT NULL,
    own_name      TEXT,
    PRIMARY KEY (identity, match_id, seat, feat),
    FOREIGN KEY (match_id, seat) REFERENCES results
) STRICT, WITHOUT ROWID;
INSERT INTO "season_scores" VALUES(1,4,0,'high score','spelunk',1,'8eb87619743c02c44a1538c6ab76c7c4',0,0,4200,4200,'Zoë');
CREATE TABLE seasons (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    folded     TEXT NOT NULL UNIQUE, -- the name in lower case
    ended_at   INTEGER NOT NULL,
    last_match INTEGER NOT NULL      -- the newest that was stored by then, or 0
) STRICT;
INSERT INTO "seasons" VALUES(1,'Winter','winter',1800002000,4);
CREATE TABLE visits (
    id       INTEGER PRIMARY KEY,
    at       INTEGER NOT NULL,
    identity TEXT NOT NULL,
    name     TEXT NOT NULL,
    folded   TEXT NOT NULL, -- the name in lower case
    address  TEXT NOT NULL,
    UNIQUE (identity, name, address)
) STRICT;
INSERT INTO "visits" VALUES(1,1800000000,'96f469908fab14cd78d1afbd672ce301','Ben','ben','00000000000000000000ffffc0000207');
CREATE INDEX results_by_player ON results (identity, match_id);
CREATE INDEX ratings_by_rank ON ratings (mode, bot, rating DESC);
CREATE INDEX bests_by_rank ON bests (mode, rules_version, feat, bot, merit DESC, match_id);
CREATE INDEX scores_by_rank ON scores (mode, rules_version, feat, bot, merit DESC, match_id, seat);
CREATE INDEX scores_by_player ON scores (identity, bot);
CREATE INDEX matches_by_room ON matches (room_key, id) WHERE room_key IS NOT NULL;
CREATE UNIQUE INDEX matches_by_token ON matches (token) WHERE token IS NOT NULL;
CREATE INDEX acts_by_kind ON acts (kind, id);
CREATE INDEX visits_by_time ON visits (at);
CREATE INDEX chat_by_time ON chat (at);
CREATE INDEX matches_by_name ON matches (room, id) WHERE room IS NOT NULL;
CREATE INDEX matches_by_mode ON matches (mode, id);
CREATE INDEX matches_by_name_and_mode ON matches (room, mode, id) WHERE room IS NOT NULL;
CREATE INDEX matches_by_room_and_mode ON matches (room_key, mode, id) WHERE room_key IS NOT NULL;
CREATE UNIQUE INDEX players_by_public_id ON players (public_id);
CREATE INDEX season_ratings_by_rank ON season_ratings (season, mode, bot, rating DESC);
CREATE INDEX season_bests_by_rank ON season_bests (season, mode, rules_version, feat, bot, merit DESC, match_id);
CREATE INDEX season_scores_by_rank ON season_scores (season, mode, rules_version, feat, bot, merit DESC, match_id, seat);
CREATE INDEX cups_by_server ON cups (server, number);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',4);
COMMIT;
