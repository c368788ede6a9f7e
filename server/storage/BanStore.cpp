#include "server/storage/BanStore.hpp"

#include "common/base/Bytes.hpp"

#include <fmt/core.h>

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

bool deleteBan(sql::Connection& database, const char* table, const BanKey& key) {
    return database.run(fmt::format("DELETE FROM {} WHERE kind = ? AND target = ?", table), key.kind, key.target) > 0;
}

} // namespace

Result<std::vector<Ban>> BanStore::all() const {
    return m_connection->attempt("read", [&]() -> Result<std::vector<Ban>> {
        std::vector<Ban> bans;
        const std::string text =
            fmt::format("SELECT kind, target, name, reason, since, until FROM {} ORDER BY since, target", m_table);
        for (const sql::Row& row : m_connection->query(text)) {
            const std::string target = row.text(1);
            const Bytes bytes = fromHex(target).value_or(Bytes{});
            IpAddress network{};
            if (bytes.size() != network.size()) {
                return failure(fmt::format("{} has a ban whose target is not 32 hex digits", m_connection->name()));
            }
            std::ranges::copy(bytes, network.begin());
            bans.push_back({toHex(bytes), row.text(2), row.text(3), row.int64(4), row.optional<std::int64_t>(5)});
            if (row.text(0) == "network") {
                bans.back().target = network;
            }
        }
        return bans;
    });
}

Result<> BanStore::add(const Ban& ban) {
    return m_connection->attempt("write", [&]() -> Result<> {
        const BanKey key = keyOf(ban.target);
        sql::Writing writing(*m_connection);
        deleteBan(*m_connection, m_table, key);
        m_connection->run(fmt::format("INSERT INTO {} VALUES (?, ?, ?, ?, ?, ?)", m_table), key.kind, key.target,
                          ban.name, ban.reason, ban.since, ban.until);
        reviseSanctions(*m_connection);
        writing.commit();
        return {};
    });
}

Result<bool> BanStore::remove(const Ban::Target& target) {
    return m_connection->attempt("write", [&]() -> Result<bool> {
        sql::Writing writing(*m_connection);
        const bool found = deleteBan(*m_connection, m_table, keyOf(target));
        reviseSanctions(*m_connection);
        writing.commit();
        return found;
    });
}

Result<std::int64_t> BanStore::revision() const {
    return m_connection->attempt("read", [&]() -> Result<std::int64_t> {
        return m_connection->number("SELECT max(number) FROM revisions WHERE topic = 'sanctions'");
    });
}

void reviseSanctions(sql::Connection& database) {
    database.run("INSERT INTO revisions VALUES ('sanctions', 1) "
                 "ON CONFLICT (topic) DO UPDATE SET number = revisions.number + 1");
}

} // namespace mazerace::storage
