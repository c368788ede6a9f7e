#include "common/io/process/StderrSilencer.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

namespace mazerace::io {

StderrSilencer::StderrSilencer() : m_saved(::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) {
    if (m_saved < 0) {
        return;
    }
    std::fflush(stderr);
    if (const int sink = ::open("/dev/null", O_WRONLY | O_CLOEXEC); sink >= 0) {
        ::dup2(sink, STDERR_FILENO);
        ::close(sink);
    }
}

StderrSilencer::~StderrSilencer() {
    if (m_saved >= 0) {
        std::fflush(stderr);
        ::dup2(m_saved, STDERR_FILENO);
        ::close(m_saved);
    }
}

} // namespace mazerace::io
