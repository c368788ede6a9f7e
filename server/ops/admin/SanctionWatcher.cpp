#include "server/ops/admin/SanctionWatcher.hpp"

#include <condition_variable>

namespace mazerace::server::admin {
namespace {

/// After a failure, which the storage thread logs, the old ones hold until the next look.
void watchSanctions(const std::stop_token& stop, AdminContext& context) {
    std::condition_variable_any stopped;
    std::unique_lock lock(context.databaseInUse);
    std::optional<std::int64_t> inForce;
    while (!stopped.wait_for(lock, stop, SanctionWatcher::lookTime, [&] { return stop.stop_requested(); })) {
        const Result<std::int64_t> revision = context.database->bans().revision();
        const auto enforce = [&](const community::Sanctions& sanctions) {
            return context.onTick([&](Server& server) { server.enforce(sanctions); });
        };
        if (revision && *revision != inForce && context.database->sanctions().and_then(enforce)) {
            inForce = *revision;
        }
    }
}

} // namespace

SanctionWatcher::SanctionWatcher(AdminContext& context) {
    if (context.database->isShared()) {
        m_thread = std::jthread(watchSanctions, std::ref(context));
    }
}

} // namespace mazerace::server::admin
