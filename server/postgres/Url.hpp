#pragma once

#include "common/base/Result.hpp"

namespace mazerace::postgres {

/// Its error never quotes the URL. It also refuses one in which libpq would take part of a password for a host or a
/// name, since those do appear in messages.
Result<> checkUrl(const std::string& url);

} // namespace mazerace::postgres
