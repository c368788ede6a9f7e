// The admin commands that change what the server remembers of the past.
#pragma once

#include "server/ops/admin/AdminContext.hpp"

namespace mazerace::server::admin {

/// With no name, it only lists them.
Result<Json> season(AdminContext& context, const AdminRequest& request);
Result<Json> forget(AdminContext& context, const AdminRequest& request);

} // namespace mazerace::server::admin
