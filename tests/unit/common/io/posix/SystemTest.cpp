#include "common/io/process/System.hpp"

#include "tests/support/Catch.hpp"
#include "tests/support/ScopedVariable.hpp"

#include <sys/resource.h>

namespace mazerace::io {

using test::ScopedVariable;

TEST_CASE("The XDG variables choose the folders") {
    const ScopedVariable data("XDG_DATA_HOME", "/data");
    const ScopedVariable config("XDG_CONFIG_HOME", "/config/");
    CHECK(dataHome().value() == "/data/mazerace");
    CHECK(configHome().value() == "/config/mazerace");
}

TEST_CASE("Empty and relative XDG variables give way to the home folder") {
    const ScopedVariable data("XDG_DATA_HOME", "");
    const ScopedVariable config("XDG_CONFIG_HOME", "relative");
    const ScopedVariable home("HOME", "/home/ada");
    CHECK(dataHome().value() == "/home/ada/.local/share/mazerace");
    CHECK(configHome().value() == "/home/ada/.config/mazerace");

    const ScopedVariable homeless("HOME", std::nullopt);
    const auto nowhere = dataHome();
    REQUIRE_FALSE(nowhere);
    CHECK(test::contains(nowhere.error().message, "XDG_DATA_HOME"));
}

TEST_CASE("A program's own files are beside its folder") {
    CHECK(std::filesystem::is_directory(shareFolder() / "mazerace-server/maps"));
}

TEST_CASE("The limit on open files rises as far as it may") {
    rlimit limit{};
    REQUIRE(::getrlimit(RLIMIT_NOFILE, &limit) == 0);
    limit.rlim_cur = 64;
    REQUIRE(::setrlimit(RLIMIT_NOFILE, &limit) == 0);
    raiseOpenFileLimit();
    REQUIRE(::getrlimit(RLIMIT_NOFILE, &limit) == 0);
    CHECK(limit.rlim_cur == limit.rlim_max);
}

} // namespace mazerace::io
