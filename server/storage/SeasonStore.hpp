// Ends a season, and lists those that have ended. The RecordStore reads their ratings and records.
#pragma once

#include "common/protocol/Records.hpp"
#include "server/storage/Sql.hpp"

namespace mazerace::storage {

struct Season {
    std::int64_t id = 0;
    std::string name;
    std::int64_t endedAt = 0;         ///< Unix time.
    protocol::StoredId lastMatch = 0; ///< The newest that was stored by then, or 0.
};

class SeasonStore {
public:
    static constexpr std::size_t maxNameCharacters = 48;
    static constexpr int maxSeasons = 1000;

    explicit SeasonStore(sql::Connection& connection) : m_connection(&connection) {}

    /// Moves the ratings, bests and high scores to the archive, all or none. The daily maze's times stay, since each
    /// belongs to its day. The name must be clean, and new in any letter case.
    Result<Season> archive(const std::string& name, std::int64_t now);

    /// Newest first.
    Result<std::vector<Season>> all() const;

private:
    sql::Connection* m_connection;
};

/// In any letter case. Null if there is none.
const Season* findSeason(const std::vector<Season>& seasons, std::string_view name);

} // namespace mazerace::storage
