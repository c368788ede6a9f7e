// Carries out an admin's requests. Any thread but the tick's may call it: it waits for the tick and for the disk.
#pragma once

#include "server/host/Host.hpp"
#include "server/ops/admin/AdminProtocol.hpp"
#include "server/storage/WatchedDatabase.hpp"

#include <mutex>

namespace mazerace::server::admin {

/// What the host itself does not know.
struct Surroundings {
    std::uint16_t httpPort = 0;
    std::set<std::string> configuredBans;
    Host::Logger log; ///< Called from any thread.
};

class Desk {
public:
    Desk(Host& host, storage::Database database, Surroundings surroundings);

    Result<Json> answer(Request request);

private:
    Result<Json> status(const Request& request);
    Result<Json> players(const Request& request);
    Result<Json> kick(const Request& request);
    Result<Json> ban(const Request& request);
    Result<Json> unban(const Request& request);
    Result<Json> bans(const Request& request);
    Result<Json> say(const Request& request);
    Result<Json> drain(const Request& request);
    Result<Json> cancelDrain(const Request& request);

    Result<> onTick(const std::function<void(Server&)>& job);
    Result<std::vector<PlayerStatus>> connected();
    Result<PlayerStatus> findPlayer(const std::string& word);
    Result<storage::Ban> banFor(const Request& request);
    Result<storage::Ban> findBan(const Request& request) const;
    Result<> repairDatabase();
    Result<int> enforceBans();
    void note(const char* event, const std::string& deed, LogLine::Fields fields, const std::string& words = {}) const;

    Host& m_host;
    Surroundings m_surroundings;
    Time m_startedAt;
    std::mutex m_banning; ///< Guards the database, and keeps the bans in force the same as those stored.
    storage::WatchedDatabase m_database;
};

} // namespace mazerace::server::admin
