#include "server/storage/BanStore.hpp"

#include "common/base/Bytes.hpp"
#include "server/storage/Sql.hpp"

namespace mazerace::storage {
namespace {

struct BanKey {
    std::string kind;
    std::string target;
};

BanKey keyOf(const Ban::Target& target) {
    const auto* network = std::get_if<IpAddress>(&target);
    return network != nullptr ? BanKey{"network", toHex(networkOf(*network))}
                              : BanKey{"identity", std::get<std::string>(target)};
}

} // namespace

Result<std::vector<Ban>> BanStore::all() const {
    return sql::attempt("read", m_connection->getFilename(), [&]() -> Result<std::vector<Ban>> {
        std::vector<Ban> bans;
        const std::string text =
            fmt::format("SELECT kind, target, name, reason, since, until FROM {} ORDER BY since, target", m_table);
        auto row = sql::query(*m_connection, text);
        while (row.executeStep()) {
            const std::string target = row.getColumn(1).getString();
            const Bytes bytes = fromHex(target).value_or(Bytes{});
            IpAddress network{};
            if (bytes.size() != network.size()) {
                return failure(
                    fmt::format("{} has a ban whose target is not 32 hex digits", m_connection->getFilename()));
            }
            std::ranges::copy(bytes, network.begin());
            bans.push_back({toHex(bytes), row.getColumn(2).getString(), row.getColumn(3).getString(),
                            row.getColumn(4).getInt64(), sql::optionalInt64(row.getColumn(5))});
            if (row.getColumn(0).getString() == "network") {
                bans.back().target = network;
            }
        }
        return bans;
    });
}

Result<> BanStore::add(const Ban& ban) {
    return sql::attempt("write", m_connection->getFilename(), [&]() -> Result<> {
        const BanKey key = keyOf(ban.target);
        sql::run(*m_connection, fmt::format("INSERT OR REPLACE INTO {} VALUES (?, ?, ?, ?, ?, ?)", m_table), key.kind,
                 key.target, ban.name, ban.reason, ban.since, ban.until);
        return {};
    });
}

Result<bool> BanStore::remove(const Ban::Target& target) {
    return sql::attempt("write", m_connection->getFilename(), [&]() -> Result<bool> {
        const BanKey key = keyOf(target);
        return sql::run(*m_connection, fmt::format("DELETE FROM {} WHERE kind = ? AND target = ?", m_table), key.kind,
                        key.target) > 0;
    });
}

} // namespace mazerace::storage
