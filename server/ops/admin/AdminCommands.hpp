// Carries out an admin's requests. Any thread but the tick's may call it: it waits for the tick and for the disk.
#pragma once

#include "server/host/Host.hpp"
#include "server/ops/admin/AdminProtocol.hpp"
#include "server/storage/SelfCheckingDatabase.hpp"

#include <mutex>

namespace mazerace::server::admin {

/// What the host itself does not know.
struct AdminContext {
    std::uint16_t httpPort = 0;
    std::set<std::string> configuredBans;
    Host::Logger log; ///< Called from any thread.
};

class AdminCommands {
public:
    AdminCommands(Host& host, storage::Database database, AdminContext context);

    Result<Json> answer(AdminRequest request);

private:
    Result<Json> status(const AdminRequest& request);
    Result<Json> players(const AdminRequest& request);
    Result<Json> kick(const AdminRequest& request);
    Result<Json> ban(const AdminRequest& request);
    Result<Json> unban(const AdminRequest& request);
    Result<Json> bans(const AdminRequest& request);
    Result<Json> say(const AdminRequest& request);
    Result<Json> drain(const AdminRequest& request);
    Result<Json> cancelDrain(const AdminRequest& request);

    Result<> onTick(const std::function<void(Server&)>& job);
    Result<std::vector<PlayerStatus>> connected();
    Result<PlayerStatus> findPlayer(const std::string& word);
    Result<storage::Ban> banFor(const AdminRequest& request);
    Result<storage::Ban> findBan(const AdminRequest& request) const;
    Result<> repairDatabase();
    Result<int> enforceBans();
    void note(const char* event, const std::string& action, LogLine::Fields fields,
              const std::string& words = {}) const;

    Host& m_host;
    AdminContext m_context;
    Time m_startedAt;
    std::mutex m_banning; ///< Guards the database, and keeps the bans in force the same as those stored.
    storage::SelfCheckingDatabase m_database;
};

} // namespace mazerace::server::admin
