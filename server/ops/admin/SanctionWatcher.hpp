// Puts in force the bans and mutes that other servers add to a shared database, or lift there.
#pragma once

#include "server/ops/admin/AdminContext.hpp"

#include <thread>

namespace mazerace::server::admin {

class SanctionWatcher {
public:
    static constexpr Duration lookTime = 1s;

    /// It does nothing unless the database is shared.
    explicit SanctionWatcher(AdminContext& context);

private:
    std::jthread m_thread;
};

} // namespace mazerace::server::admin
