// How much of the machine this process may use, which in a container is less than the machine has.
#pragma once

#include <filesystem>

namespace mazerace::io {

struct MachineLimits {
    double cores = 0;
    double bytes = 0;
};

/// The least that the hardware and the process's control groups allow. A test can give another `root`.
MachineLimits machineLimits(const std::filesystem::path& root = "/");

} // namespace mazerace::io
