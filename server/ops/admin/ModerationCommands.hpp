// The admin commands about one player. Each that changes something is recorded, with who gave it.
#pragma once

#include "server/ops/admin/AdminContext.hpp"

namespace mazerace::server::admin {

Result<Json> whois(AdminContext& context, const AdminRequest& request);
Result<Json> kick(AdminContext& context, const AdminRequest& request);
Result<Json> ban(AdminContext& context, const AdminRequest& request);
Result<Json> unban(AdminContext& context, const AdminRequest& request);
Result<Json> mute(AdminContext& context, const AdminRequest& request);
Result<Json> unmute(AdminContext& context, const AdminRequest& request);
Result<Json> bans(AdminContext& context, const AdminRequest& request);
Result<Json> history(AdminContext& context, const AdminRequest& request);
Result<Json> report(AdminContext& context, const AdminRequest& request);

} // namespace mazerace::server::admin
