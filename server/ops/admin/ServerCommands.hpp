// The admin commands about the server as a whole, and its rooms.
#pragma once

#include "server/ops/admin/AdminContext.hpp"

namespace mazerace::server::admin {

Result<Json> status(AdminContext& context, const AdminRequest& request);
Result<Json> players(AdminContext& context, const AdminRequest& request);
Result<Json> say(AdminContext& context, const AdminRequest& request);
Result<Json> drain(AdminContext& context, const AdminRequest& request);
Result<Json> cancelDrain(AdminContext& context, const AdminRequest& request);
Result<Json> reload(AdminContext& context, const AdminRequest& request);
Result<Json> start(AdminContext& context, const AdminRequest& request);

} // namespace mazerace::server::admin
