// Failures that a caller is expected to handle are values. Exceptions are for broken invariants.
#pragma once

#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace mazerace {

/// One line for a person to read, which names the cause.
struct Error {
    std::string message;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(std::string message) {
    return tl::unexpected<Error>(Error{std::move(message)});
}

} // namespace mazerace
