// Reads a URL with libcurl's parser, so that what is checked is what is contacted. checkUrl() is in Webhook.hpp.
#pragma once

#include <string>

namespace mazerace::server::webhook {

/// Its host is a loopback address or localhost.
bool isLocal(const std::string& url);

} // namespace mazerace::server::webhook
