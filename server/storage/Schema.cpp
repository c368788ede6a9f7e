#include "server/storage/Schema.hpp"

#include <array>

namespace mazerace::storage {
namespace {

constexpr std::string_view version1 = R"sql(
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
) STRICT;

CREATE TABLE players (
    identity TEXT PRIMARY KEY, -- a key's fingerprint
    name     TEXT NOT NULL,    -- the last that was used
    bot      INTEGER NOT NULL  -- once a bot, always a bot
) STRICT, WITHOUT ROWID;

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
    rating_change   INTEGER,
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_player ON results (identity, match_id);

CREATE TABLE ratings (
    mode     TEXT NOT NULL,
    identity TEXT NOT NULL REFERENCES players,
    bot      INTEGER NOT NULL, -- as in players, for the index
    rating   REAL NOT NULL,
    matches  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (identity, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_rank ON ratings (mode, bot, rating DESC);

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
CREATE INDEX bests_by_rank ON bests (mode, rules_version, feat, bot, merit DESC, match_id);

CREATE TABLE bans (
    kind   TEXT NOT NULL CHECK (kind IN ('identity', 'network')),
    target TEXT NOT NULL, -- 32 hex digits: a fingerprint, or an address in its IPv6 form
    name   TEXT NOT NULL,
    reason TEXT NOT NULL,
    since  INTEGER NOT NULL,
    PRIMARY KEY (kind, target)
) STRICT, WITHOUT ROWID;
)sql";

// Every game is kept, not only the ten best, since those below move up when a player turns out to be a bot.
constexpr std::string_view version2 = R"sql(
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
CREATE INDEX scores_by_rank ON scores (mode, rules_version, feat, bot, merit DESC, match_id, seat);
CREATE INDEX scores_by_player ON scores (identity, bot);
)sql";

constexpr std::string_view version3 = R"sql(
ALTER TABLE matches ADD COLUMN room_key TEXT; -- a hash of a private room's code
ALTER TABLE matches ADD COLUMN token TEXT;    -- random, so that a result that is offered twice is stored once
CREATE INDEX matches_by_room ON matches (room_key, id) WHERE room_key IS NOT NULL;
CREATE UNIQUE INDEX matches_by_token ON matches (token) WHERE token IS NOT NULL;
ALTER TABLE results ADD COLUMN quit INTEGER NOT NULL DEFAULT 0; -- left with racing still to do
ALTER TABLE scores ADD COLUMN own_name TEXT; -- the player's at the time; NULL leaves it to results
ALTER TABLE players ADD COLUMN listed INTEGER NOT NULL DEFAULT 0; -- has raced in a public room, so the name is public
UPDATE players SET listed = 1
    WHERE identity IN (SELECT identity FROM results JOIN matches ON id = match_id WHERE room IS NOT NULL);
)sql";

// Times are Unix times, and addresses are as in bans.
constexpr std::string_view version4 = R"sql(
ALTER TABLE bans ADD COLUMN until INTEGER; -- NULL is for good
CREATE TABLE mutes (
    kind   TEXT NOT NULL CHECK (kind = 'identity'),
    target TEXT NOT NULL,
    name   TEXT NOT NULL,
    reason TEXT NOT NULL,
    since  INTEGER NOT NULL,
    until  INTEGER,
    PRIMARY KEY (kind, target)
) STRICT, WITHOUT ROWID;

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
CREATE INDEX acts_by_kind ON acts (kind, id);

-- These two are kept for three days, and are left out of backups.
CREATE TABLE visits (
    id       INTEGER PRIMARY KEY,
    at       INTEGER NOT NULL,
    identity TEXT NOT NULL,
    name     TEXT NOT NULL,
    folded   TEXT NOT NULL, -- the name in lower case
    address  TEXT NOT NULL,
    UNIQUE (identity, name, address)
) STRICT;
CREATE TABLE chat (
    id       INTEGER PRIMARY KEY,
    at       INTEGER NOT NULL,
    identity TEXT NOT NULL,
    name     TEXT NOT NULL,
    room     TEXT NOT NULL,
    text     TEXT NOT NULL
) STRICT;
CREATE INDEX visits_by_time ON visits (at);
CREATE INDEX chat_by_time ON chat (at);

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
) STRICT;
CREATE TABLE cup_entrants (
    cup_id   INTEGER NOT NULL REFERENCES cups,
    seed     INTEGER NOT NULL,
    identity TEXT NOT NULL, -- empty once forgotten
    name     TEXT NOT NULL,
    bot      INTEGER NOT NULL,
    rating   INTEGER,       -- at the draw
    PRIMARY KEY (cup_id, seed)
) STRICT, WITHOUT ROWID;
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
CREATE INDEX matches_by_name ON matches (room, id) WHERE room IS NOT NULL;
CREATE INDEX matches_by_mode ON matches (mode, id);
CREATE INDEX matches_by_name_and_mode ON matches (room, mode, id) WHERE room IS NOT NULL;
CREATE INDEX matches_by_room_and_mode ON matches (room_key, mode, id) WHERE room_key IS NOT NULL;

ALTER TABLE players ADD COLUMN public_id TEXT; -- random, so that it says nothing of the identity
UPDATE players SET public_id = lower(hex(randomblob(10)));
CREATE UNIQUE INDEX players_by_public_id ON players (public_id);

CREATE TABLE seasons (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    folded     TEXT NOT NULL UNIQUE, -- the name in lower case
    ended_at   INTEGER NOT NULL,
    last_match INTEGER NOT NULL      -- the newest that was stored by then, or 0
) STRICT;

-- Each of these three has the columns of the table that it archives, after the season.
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
CREATE INDEX season_ratings_by_rank ON season_ratings (season, mode, bot, rating DESC);
CREATE INDEX season_bests_by_rank ON season_bests (season, mode, rules_version, feat, bot, merit DESC, match_id);
CREATE INDEX season_scores_by_rank ON season_scores (season, mode, rules_version, feat, bot, merit DESC, match_id, seat);
)sql";

// For servers that share the database.
constexpr std::string_view version5 = R"sql(
ALTER TABLE cups ADD COLUMN server TEXT NOT NULL DEFAULT ''; -- the id of the one that runs it; empty in SQLite
ALTER TABLE cups ADD COLUMN number INTEGER;                  -- among that server's cups
UPDATE cups SET number = id;
CREATE INDEX cups_by_server ON cups (server, number);

CREATE TABLE revisions (
    topic  TEXT PRIMARY KEY,
    number INTEGER NOT NULL -- rises with each change
) STRICT, WITHOUT ROWID;

-- Empty in SQLite, whose replays are files.
CREATE TABLE replays (
    name    TEXT PRIMARY KEY,
    content BLOB NOT NULL
) STRICT;
)sql";

} // namespace

std::span<const std::string_view> migrations() {
    static constexpr std::array steps{version1, version2, version3, version4, version5};
    return steps;
}

} // namespace mazerace::storage
