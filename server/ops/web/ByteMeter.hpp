// Bounds how fast large answers leave, for everyone together.
#pragma once

#include "common/io/process/System.hpp"
#include "server/ops/web/Router.hpp"

namespace mazerace::server::web {

class ByteMeter {
public:
    explicit ByteMeter(std::int64_t bytesPerSecond) : m_bytesPerSecond(bytesPerSecond) {}

    bool tooFast() const { return m_sentBy > io::now() + 250ms; }

    void count(std::size_t bytes) {
        m_sentBy = std::max(m_sentBy, io::now()) + Duration(1s) * static_cast<std::int64_t>(bytes) / m_bytesPerSecond;
    }

    HttpResponse metered(HttpResponse response) {
        count(response.shared ? response.shared->size() : response.body.size());
        return response;
    }

private:
    std::int64_t m_bytesPerSecond;
    Time m_sentBy = Time::min();
};

} // namespace mazerace::server::web
