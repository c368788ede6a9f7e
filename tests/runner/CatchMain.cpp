// The main() of every C++ test. Catch2's own status can be a count of failures, which CTest could take for a skip.

#define CATCH_CONFIG_RUNNER
#include "tests/support/Catch.hpp"

#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
using Listener = Catch::EventListenerBase;
#else
using Listener = Catch::TestEventListenerBase;
#endif

#include <iostream>
#include <optional>

namespace {

std::optional<std::uint64_t> checksMade; // Nothing if the tests were only listed.
bool skipped = false;

class CheckCounter final : public Listener {
public:
    using Listener::Listener;

    void testRunEnded(const Catch::TestRunStats& stats) override { checksMade = stats.totals.assertions.total(); }
};

} // namespace

CATCH_REGISTER_LISTENER(CheckCounter)

void mazerace::test::skip(std::string_view reason) {
    std::cout << "SKIPPED: " << Catch::getResultCapture().getCurrentTestName() << ": " << reason << '\n';
    skipped = true;
}

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): that fails the test, as it should.
    const int status = Catch::Session().run(argc, argv);
    if (!checksMade) {
        return status;
    }
    if (status != 0) {
        return EXIT_FAILURE;
    }
    if (skipped) {
        return MAZERACE_SKIP_STATUS;
    }
    if (checksMade == 0U) {
        std::cerr << "FAILED: nothing was checked\n";
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
