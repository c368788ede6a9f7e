#include "common/io/process/MachineLimits.hpp"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace mazerace::io {
namespace {

/// No limit is written as "max" or -1, and so reads as nothing above 0.
double numberIn(const std::filesystem::path& file) {
    double number = 0;
    std::ifstream(file) >> number;
    return number;
}

void heedGroup(const std::filesystem::path& group, MachineLimits& limits) {
    const auto lower = [](double& limit, double given, double per = 1) {
        limit = given > 0 && per > 0 ? std::min(limit, given / per) : limit;
    };
    double quota = 0;
    double period = 0;
    std::ifstream(group / "cpu.max") >> quota >> period;
    lower(limits.cores, quota, period);
    lower(limits.bytes, numberIn(group / "memory.max"));

    // As version 1 of control groups names them.
    lower(limits.cores, numberIn(group / "cpu.cfs_quota_us"), numberIn(group / "cpu.cfs_period_us"));
    lower(limits.bytes, numberIn(group / "memory.limit_in_bytes"));
}

long allowedCores() {
#ifdef __linux__
    if (cpu_set_t allowed{}; ::sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return ::sysconf(_SC_NPROCESSORS_ONLN);
}

} // namespace

MachineLimits machineLimits(const std::filesystem::path& root) {
    MachineLimits limits{static_cast<double>(allowedCores()),
                         static_cast<double>(::sysconf(_SC_PHYS_PAGES)) * static_cast<double>(::sysconf(_SC_PAGESIZE))};

    // Each line is NUMBER:CONTROLLERS:PATH. A limit on a group holds for all below it.
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string number, controllers, path;
         std::getline(groups, number, ':') && std::getline(groups, controllers, ':') && std::getline(groups, path);) {
        std::filesystem::path group = root / "sys/fs/cgroup" / controllers;
        heedGroup(group, limits);
        for (const std::filesystem::path& part : std::filesystem::path(path).relative_path()) {
            heedGroup(group /= part, limits);
        }
    }
    return limits;
}

} // namespace mazerace::io
