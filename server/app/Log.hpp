// The server's log, on standard error. Any thread may write to it, and none ever waits for the reader: a thread of its
// own does that, and lines that find its queue full are dropped and counted.
#pragma once

#include "server/core/LogLine.hpp"

#include <memory>

namespace mazerace::server {

enum class LogFormat { Text, Json };

class Log {
public:
    explicit Log(LogFormat format);

    /// Gives the reader half a second to take what is left.
    ~Log();
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;

    void write(const LogLine& line);

private:
    struct Queue;
    std::shared_ptr<Queue> m_queue; ///< Shared with the thread, which may be stuck in a write for good.
};

} // namespace mazerace::server
