#include "client/app/storage/LocalDatabase.hpp"

#include "client/profile/Identity.hpp"
#include "common/io/process/System.hpp"

namespace mazerace::client {

LocalDatabase noStorage(std::string problem) {
    Random random(io::entropy());
    return {net::makeKeyPair(random), std::nullopt, std::move(problem)};
}

LocalDatabase openOwnStorage() {
    const Result<std::filesystem::path> folder = io::dataHome();
    const Result<net::KeyPair> identity = folder.and_then(loadIdentity);
    if (!identity) {
        return noStorage(identity.error().message);
    }
    Result<storage::Database> database = storage::Database::open(*folder);
    if (!database) {
        return {*identity, std::nullopt, database.error().message};
    }
    return {*identity, std::move(*database)};
}

RecordsView readOwnRecords(const std::string& mode) {
    constexpr int leaders = 50;
    const LocalDatabase own = openOwnStorage();
    if (!own.database) {
        return {mode, nullptr, own.problem};
    }
    Result<protocol::Records> records =
        own.database->records().ofMode(mode, leaders, net::fingerprint(own.identity.publicKey));
    if (!records) {
        return {mode, nullptr, records.error().message};
    }
    return {mode, std::make_shared<const protocol::Records>(std::move(*records))};
}

} // namespace mazerace::client
