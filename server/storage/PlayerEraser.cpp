#include "server/storage/PlayerEraser.hpp"

#include "common/base/Text.hpp"
#include "common/io/sockets/NetworkText.hpp"
#include "server/storage/DataFolder.hpp"
#include "server/storage/Database.hpp"
#include "server/storage/ReplayStore.hpp"
#include "server/storage/SqliteConnection.hpp"
#include "server/storage/UnsavedResults.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

namespace mazerace::storage {
namespace {

using Words = std::set<std::string>;

constexpr auto awaitsScrub = "unfinished"; ///< The reason of the act, until then.
constexpr auto everyNaming = "SELECT identity, name FROM players UNION "
                             "SELECT identity, name FROM visits UNION "
                             "SELECT identity, name FROM chat UNION "
                             "SELECT identity, name FROM cup_entrants UNION "
                             "SELECT target, name FROM bans WHERE kind = 'identity' UNION "
                             "SELECT target, name FROM mutes UNION "
                             "SELECT target, name FROM acts WHERE kind != 'report' UNION "
                             "SELECT by_identity, by_name FROM acts WHERE kind != 'vote' UNION "
                             "SELECT identity, own_name FROM scores UNION "
                             "SELECT identity, own_name FROM season_scores UNION "
                             "SELECT identity, name FROM results";

Words wordsIn(const std::vector<sql::Row>& rows) {
    Words words;
    for (const sql::Row& row : rows) {
        words.insert(row.text(0));
    }
    words.erase("");
    return words;
}

/// Only whole words, so that "Ada" leaves "Canada" alone. The case of A to Z does not matter.
std::string withoutMentions(std::string_view text, const Words& words) {
    const auto inWord = [&](std::size_t at) {
        const char letter = at < text.size() ? lowerAscii(text[at]) : ' ';
        return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    };
    const auto isEdge = [&](std::size_t at) { return at == 0 || !inWord(at - 1) || !inWord(at); };
    std::string kept;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t longest = 0;
        for (const std::string& word : words) {
            if (std::ranges::equal(text.substr(at, word.size()), word, {}, lowerAscii, lowerAscii) && isEdge(at) &&
                isEdge(at + word.size())) {
                longest = std::max(longest, word.size());
            }
        }
        kept += longest > 0 ? "…" : text.substr(at, 1);
        at += std::max<std::size_t>(longest, 1);
    }
    return kept;
}

struct Appearance {
    std::string replayName;
    Renaming renaming;
};

std::map<StoredId, Appearance> appearancesOf(sql::Connection& database, const std::string& identity,
                                             const Words& names) {
    std::map<StoredId, Appearance> appearances;
    // A cup finds its matches by their rooms, and the server names those.
    const Words heats = wordsIn(database.query("SELECT DISTINCT room FROM cup_places"));
    for (const sql::Row& row : database.query(
             "SELECT id, seat, replay, room FROM results JOIN matches ON id = match_id WHERE identity = ?", identity)) {
        Appearance& appearance = appearances[row.int64(0)];
        appearance.renaming.seats.insert(row.integer(1));
        appearance.replayName = row.text(2);
        const std::string room = row.text(3);
        appearance.renaming.room = !heats.contains(room) && withoutMentions(room, names) != room;
    }
    return appearances;
}

void eraseFromResults(sql::Connection& database, const std::string& identity,
                      const std::map<StoredId, Appearance>& appearances) {
    for (const auto& [match, appearance] : appearances) {
        // In the daily maze, their ghost is "Past Ada".
        database.run("UPDATE results SET identity = NULL, name = ? "
                     "WHERE match_id = ? AND (identity = ? OR (identity IS NULL AND name LIKE 'Past %'))",
                     forgottenName, match, identity);
        if (appearance.renaming.room) {
            database.run("UPDATE matches SET room = ? WHERE id = ?", forgottenRoom, match);
        }
    }
    database.run("UPDATE cup_entrants SET identity = '', name = ?, rating = NULL WHERE identity = ?", forgottenName,
                 identity);
    for (const char* table :
         {"ratings", "bests", "scores", "season_ratings", "season_bests", "season_scores", "players"}) {
        database.run(fmt::format("DELETE FROM {} WHERE identity = ?", table), identity);
    }
}

/// A ban on an address has only a name to say whose it was, once the visits have had their time.
Words networksOf(sql::Connection& database, const std::string& identity, const Words& names) {
    Words addresses = wordsIn(database.query("SELECT address FROM visits WHERE identity = ?", identity));
    for (const std::string& name : names) {
        addresses.merge(wordsIn(database.query("SELECT target FROM bans WHERE kind = 'network' AND name = ?", name)));
    }
    Words networks;
    for (const std::string& digits : addresses) {
        IpAddress address{};
        if (const std::optional<Bytes> bytes = fromHex(digits); bytes && bytes->size() == address.size()) {
            std::ranges::copy(*bytes, address.begin());
            networks.insert(io::networkText(address));
        }
    }
    return networks;
}

void eraseFromModeration(sql::Connection& database, const std::string& identity, const Words& names, std::int64_t now) {
    for (const char* table : {"visits", "chat"}) {
        database.run(fmt::format("DELETE FROM {} WHERE identity = ?", table), identity);
    }
    for (const char* table : {"bans", "mutes"}) {
        database.run(fmt::format("DELETE FROM {} WHERE until <= ?", table), now);
        database.run(fmt::format("UPDATE {} SET name = '' WHERE target = ?", table), identity);
    }
    for (const std::string& name : names) {
        database.run("UPDATE bans SET name = '' WHERE kind = 'network' AND name = ?", name);
        database.run("UPDATE acts SET name = ?, reason = '' WHERE kind LIKE '%-address' AND name = ?", forgottenName,
                     name);
    }
    database.run("UPDATE acts SET target = '', name = ?, reason = '' WHERE target = ?", forgottenName, identity);
    database.run("UPDATE acts SET by_name = ?, reason = '' WHERE by_identity = ? AND kind != 'vote'", forgottenName,
                 identity);
    // Not empty, which stands for the host.
    database.run("UPDATE acts SET by_identity = replace(by_identity, ?1, 'forgotten') "
                 "WHERE by_identity LIKE '%' || ?1 || '%'",
                 identity);
}

/// From what other people have typed. Their own names stay, even if they are alike.
void eraseMentions(sql::Connection& database, const Words& words) {
    struct FreeText {
        const char* table;
        const char* key;
        const char* column;
        const char* rows = "TRUE";
    };
    for (const auto& [table, key, column, rows] : {FreeText{"chat", "id", "text"},
                                                   {"chat", "id", "room"},
                                                   {"acts", "id", "reason", "kind != 'forget'"},
                                                   {"acts", "id", "name", "target = ''"},
                                                   {"acts", "id", "by_name", "kind = 'vote'"},
                                                   {"bans", "target", "reason"},
                                                   {"mutes", "target", "reason"},
                                                   {"cups", "id", "note"}}) {
        for (const sql::Row& row :
             database.query(fmt::format("SELECT {}, {} FROM {} WHERE {}", key, column, table, rows))) {
            const std::string text = row.text(1);
            if (const std::string kept = withoutMentions(text, words); kept != text && text != forgottenName) {
                database.run(fmt::format("UPDATE {} SET {} = ? WHERE {} = ?", table, column, key), kept,
                             row.values.at(0));
            }
        }
    }
}

} // namespace

Result<std::vector<NamedPlayer>> PlayerEraser::candidates(const std::string& word) const {
    return m_connection->attempt("read", [&]() -> Result<std::vector<NamedPlayer>> {
        constexpr std::size_t identityDigits = 32;
        const std::string folded = foldCase(word);
        const sql::LongJob job(*m_connection);
        std::vector<NamedPlayer> players;
        for (const sql::Row& row : m_connection->query(everyNaming)) {
            NamedPlayer player{row.text(0), row.text(1)};
            if (player.key.size() == identityDigits &&
                (player.key.starts_with(folded) || foldCase(player.name) == folded)) {
                players.push_back(std::move(player));
            }
        }
        return players;
    });
}

Result<Renamed> PlayerEraser::rename(const std::string& replayName, const Renaming& renaming) {
    if (m_file != nullptr) {
        return renameInReplay(*m_replays, replayName, renaming);
    }
    sql::Writing writing(*m_connection); // Another server may be taking another player out of the same replay.
    return renameInReplay(*m_replays, replayName, renaming).map([&](Renamed done) {
        writing.commit();
        return done;
    });
}

Result<Erased> PlayerEraser::erase(const std::string& identity, std::int64_t now) {
    sql::Connection& database = *m_connection;
    return database.attempt("write", [&]() -> Result<Erased> {
        const sql::LongJob job(database);
        const Words names = wordsIn(database.query(
            fmt::format("SELECT DISTINCT name FROM ({}) AS named WHERE identity = ?", everyNaming), identity));
        const std::map<StoredId, Appearance> appearances = appearancesOf(database, identity, names);
        Erased erased{static_cast<int>(appearances.size())};
        for (const auto& [match, appearance] : appearances) {
            const Result<Renamed> done = rename(appearance.replayName, appearance.renaming);
            if (!done) {
                return tl::make_unexpected(done.error());
            }
            erased.replaysRewritten += *done == Renamed::Rewritten ? 1 : 0;
            erased.replaysRemoved += *done == Renamed::Removed ? 1 : 0;
        }

        sql::Writing writing(database);
        if (appearancesOf(database, identity, names).size() != appearances.size()) {
            return failure("they have raced again meanwhile");
        }
        Words words = networksOf(database, identity, names);
        eraseFromModeration(database, identity, names, now);
        for (const Ban& ban : BanStore(database, "bans").all().value_or(std::vector<Ban>{})) {
            const auto* network = std::get_if<IpAddress>(&ban.target);
            if (network != nullptr && words.contains(io::networkText(*network))) {
                erased.bannedNetworks.push_back(io::networkText(*network));
            }
        }
        words.merge(wordsIn(database.query("SELECT public_id FROM players WHERE identity = ?", identity)));
        words.insert(names.begin(), names.end());
        words.insert(identity);
        eraseMentions(database, words);
        eraseFromResults(database, identity, appearances);
        reviseSanctions(database);
        insertAct(database, {.at = now, .kind = "forget", .reason = m_file != nullptr ? awaitsScrub : ""});
        writing.commit();
        return erased;
    });
}

Result<bool> PlayerEraser::scrub() {
    return m_connection->attempt("rebuild", [&]() -> Result<bool> {
        if (m_file == nullptr ||
            !m_file->find("SELECT 1 FROM acts WHERE kind = 'forget' AND reason = ?", awaitsScrub)) {
            return false;
        }
        SQLite::Database& database = m_file->sqlite();
        // The working copy goes in memory only if there is nowhere else, since it is as large as the database.
        const bool rebuilt = database.tryExec("PRAGMA temp_store = FILE; VACUUM") == SQLITE_OK;
        database.exec(rebuilt ? "PRAGMA temp_store = MEMORY" : "PRAGMA temp_store = MEMORY; VACUUM");
        constexpr int mostTries = 3; // Each waits a while for the readers.
        for (int tries = 1; database.execAndGet("PRAGMA wal_checkpoint(TRUNCATE)").getInt() != 0; ++tries) {
            if (tries == mostTries) {
                return failure(fmt::format("another program is reading {}", m_file->name()));
            }
        }
        m_file->run("UPDATE acts SET reason = '' WHERE kind = 'forget'");
        return true;
    });
}

std::vector<std::filesystem::path> copiesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> copies = listUnsaved(folder);
    const bool left = usesSharedDatabase(folder) && hadDatabase(folder); // Behind, by copy-database.
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        if (const std::string name = entry->path().filename().string();
            name.starts_with(std::string(databaseFileName) + '.') || name.starts_with("before-restore") ||
            (left && (name == databaseFileName || name == "replays"))) {
            copies.push_back(entry->path());
        }
    }
    std::ranges::sort(copies);
    return copies;
}

} // namespace mazerace::storage
