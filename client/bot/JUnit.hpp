// Test results as JUnit XML, in the part of that format which both Jenkins and GitLab read.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace mazerace::client {

struct TestCase {
    enum class Outcome {
        Passed,
        Failed,
        Undecided, ///< There was nothing to measure, or the run broke off before a limit was passed.
        Skipped,
    };

    /// GitLab drops a case whose name it has seen, and both tools follow a case from run to run by its name.
    std::string name;
    double seconds = 0;
    Outcome outcome = Outcome::Passed;
    std::string type; ///< Of the fault.
    /// In a pass, never a server's text: there, [[ATTACHMENT|PATH]] would be taken as an order.
    std::string message;
    std::vector<std::string> details;
};

constexpr std::string_view nameOf(TestCase::Outcome outcome) {
    constexpr std::array names{"passed", "failed", "undecided", "skipped"};
    return names.at(static_cast<std::size_t>(outcome));
}

struct TestSuite {
    std::string name;
    double seconds = 0;
    std::vector<TestCase> cases;
};

std::string asJUnit(const std::vector<TestSuite>& suites, const std::string& server, std::int64_t startedAtUnixTime);

} // namespace mazerace::client
