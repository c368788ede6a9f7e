// The one set of commands, for the admin socket and for the game's menus, and who may give each.
#pragma once

#include "server/ops/admin/AdminContext.hpp"

namespace mazerace::server::admin {

Result<Json> answer(AdminContext& context, AdminRequest request);

} // namespace mazerace::server::admin
