// Seeds for property tests. A test CAPTUREs its seed, so that a failure prints it.
#pragma once

#include <cstdlib>
#include <string>

namespace mazerace::test {

/// The seed of case number `index`. Set MAZERACE_TEST_SEED to try another series.
inline std::string seed(int index = 0) {
    const char* series = std::getenv("MAZERACE_TEST_SEED");
    return std::string(series != nullptr ? series : "test") + "-" + std::to_string(index);
}

/// How many of a long series to try: all, or the MAZERACE_TEST_PERCENT that the sanitizers have time for.
inline int casesOf(int all) {
    const char* percent = std::getenv("MAZERACE_TEST_PERCENT");
    return percent != nullptr ? (all * std::stoi(percent) + 99) / 100 : all;
}

} // namespace mazerace::test
