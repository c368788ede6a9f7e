#pragma once

#include "common/base/Address.hpp"
#include "common/base/Result.hpp"

namespace mazerace::server::admin {

/// Asks /healthz of the server that listens on this address. The error says why it is not healthy.
Result<> checkHealthOverHttp(Address listening);

} // namespace mazerace::server::admin
