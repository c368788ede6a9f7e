#pragma once

#include "common/base/Result.hpp"

#include <concepts>
#include <functional>
#include <optional>

namespace mazerace::cli {

/// Takes an option's text, or says what is wrong with it. A bare function will do, unless the option can also be in
/// a file: then its kind gives its type there, and `show` writes it back.
struct FlagReader {
    enum class Kind {
        Text,
        Number,
        Switch, ///< "on" or "off", for which a file may have true or false.
        Path,   ///< In a file, relative to that file.
        Secret, ///< Never shown, and has a twin, NAME-file, that reads it from a file.
        List,   ///< Items joined by commas.
    };
    using Read = std::function<Result<>(const std::string&)>;
    using Show = std::function<std::optional<std::string>()>;

    template <typename Function>
        requires(!std::same_as<Function, FlagReader> && std::invocable<Function, const std::string&>)
    FlagReader(Function function, Kind valueKind = Kind::Text, Show shower = {})
        : read(std::move(function)), kind(valueKind), show(std::move(shower)) {}

    Result<> operator()(const std::string& text) const { return read(text); }

    Read read;
    Kind kind;
    Show show; ///< The present value as text that `read` takes, or nothing while it is not set.
};

} // namespace mazerace::cli
