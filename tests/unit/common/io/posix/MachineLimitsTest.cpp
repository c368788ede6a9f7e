#include "common/io/process/MachineLimits.hpp"

#include "common/io/files/Files.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/ScratchFolder.hpp"

namespace mazerace::io {

TEST_CASE("The tightest limit of a process's control groups counts, and none leaves it the machine") {
    const test::ScratchFolder root;
    const auto write = [&](const std::string& name, const std::string& text) {
        create_directories((root / name).parent_path());
        REQUIRE(writeFile(root / name, text));
    };
    MachineLimits expected = machineLimits(root.path());
    REQUIRE((expected.cores >= 1 && expected.bytes > 3e8));

    SECTION("version 2") {
        write("proc/self/cgroup", "0::/system.slice/game.service\n");
        write("sys/fs/cgroup/system.slice/memory.max", "200000000\n");
        write("sys/fs/cgroup/system.slice/game.service/memory.max", "300000000\n");
        write("sys/fs/cgroup/system.slice/game.service/cpu.max", "50000 100000\n");
        expected = {0.5, 2e8};
    }
    SECTION("version 1, in a container that sees only its own group") {
        write("proc/self/cgroup", "5:memory:/docker/abc\n4:cpu,cpuacct:/docker/abc\n");
        write("sys/fs/cgroup/memory/memory.limit_in_bytes", "100000000\n");
        write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "25000\n");
        write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
        expected = {0.25, 1e8};
    }
    SECTION("no limit") {
        write("proc/self/cgroup", "0::/\n");
        write("sys/fs/cgroup/memory.max", "max\n");
        write("sys/fs/cgroup/cpu.max", "max 100000\n");
    }
    const MachineLimits limits = machineLimits(root.path());
    CHECK(limits.cores == expected.cores);
    CHECK(limits.bytes == expected.bytes);
}

} // namespace mazerace::io
