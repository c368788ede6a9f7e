#include "common/io/files/FreeDescriptors.hpp"

#include <fcntl.h>
#include <sys/resource.h>

#include <utility>

namespace mazerace::io {

int countFreeDescriptors(int atMost) {
    rlimit limit{.rlim_cur = RLIM_INFINITY};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    int count = 0;
    for (int number = 0; count < atMost && std::cmp_less(number, limit.rlim_cur); ++number) {
        count += ::fcntl(number, F_GETFD) < 0 ? 1 : 0;
    }
    return count;
}

} // namespace mazerace::io
