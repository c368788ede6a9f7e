// The player's own database, in which solo play and Host for friends keep their results.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "common/net/Keys.hpp"
#include "server/storage/Database.hpp"

namespace mazerace::client {

struct LocalDatabase {
    net::KeyPair identity;                     ///< A throwaway, if the player's own cannot be read.
    std::optional<storage::Database> database; ///< Never with a throwaway, whose results would be nobody's.
    std::string problem;                       ///< Why there is no database.
};

/// It makes the files that are missing, and overwrites none.
LocalDatabase openOwnStorage();

/// For races that are not to be kept.
LocalDatabase noStorage(std::string problem = {});

RecordsView readOwnRecords(const std::string& mode);

} // namespace mazerace::client
