// The admin commands that run a cup. Each answers with the cup as it then stands.
#pragma once

#include "server/ops/admin/AdminContext.hpp"

namespace mazerace::server::admin {

Result<Json> showCup(AdminContext& context, const AdminRequest& request);
Result<Json> openCup(AdminContext& context, const AdminRequest& request);
Result<Json> startCup(AdminContext& context, const AdminRequest& request);
Result<Json> cancelCup(AdminContext& context, const AdminRequest& request);

} // namespace mazerace::server::admin
