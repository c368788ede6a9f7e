// What every admin command works with. Any thread but the tick's may use it: it waits for the tick and for the disk.
#pragma once

#include "server/host/Host.hpp"
#include "server/ops/admin/AdminProtocol.hpp"
#include "server/storage/SelfCheckingDatabase.hpp"

#include <mutex>

namespace mazerace::server::admin {

/// What the host itself does not know. Both functions are called from any thread.
struct Surroundings {
    std::uint16_t httpPort = 0;
    Host::Logger log;
    std::function<Result<Json>()> reload;
};

struct AdminContext {
    Host& host;
    Surroundings surroundings;
    storage::SelfCheckingDatabase database;
    std::mutex databaseInUse; ///< It also keeps the bans in force the same as those stored.
    storage::NoteSeries acts;

    Result<> onTick(const std::function<void(Server&)>& job) const;

    /// For a job that gives a value.
    template <typename Job>
    auto ask(const Job& job) const -> Result<std::invoke_result_t<Job, Server&>> {
        std::optional<std::invoke_result_t<Job, Server&>> answer;
        return onTick([&](Server& server) { answer = job(server); }).map([&] { return std::move(answer).value(); });
    }

    /// Says who did the `action`, and adds the request's text.
    void log(const AdminRequest& request, const char* event, const std::string& action,
             LogLine::Fields fields = {}) const;

    // The rest need `databaseInUse`.

    /// Before a write.
    Result<> repairDatabase();
    /// Adds the request to the history, now or once the database takes it. What has been done stands even if this
    /// fails, and the log has it.
    Result<> record(const AdminRequest& request, const storage::NamedPlayer& target,
                    std::optional<std::int64_t> until = {});
};

} // namespace mazerace::server::admin
