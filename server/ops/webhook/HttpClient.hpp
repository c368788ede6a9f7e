// Posts JSON through libcurl, for one thread. It verifies certificates, and follows no redirect.
#pragma once

#include "common/base/Time.hpp"

#include <functional>
#include <string>

namespace mazerace::server::webhook {

struct Answer {
    int status = 0;        ///< 0 if none came.
    Duration retryAfter{}; ///< At most an hour.
    std::string error;     ///< Why none came, in words that hold nothing of the URL.
};

class HttpClient {
public:
    /// Connecting may take half of the timeout.
    explicit HttpClient(Duration timeout = 10s);
    ~HttpClient();
    HttpClient(const HttpClient&) = delete;
    HttpClient& operator=(const HttpClient&) = delete;

    /// Sends nothing to a URL that checkUrl() refuses. It asks `giveUp` every 20 ms.
    Answer post(const std::string& url, const std::string& json, const std::function<bool()>& giveUp);

private:
    Duration m_timeout;
    void* m_multi; ///< Keeps the connection between posts.
};

} // namespace mazerace::server::webhook
