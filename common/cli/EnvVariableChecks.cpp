#include "common/cli/EnvVariableChecks.hpp"

#include "common/base/Text.hpp"
#include "common/cli/DidYouMean.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace mazerace::cli {
namespace {

constexpr std::size_t longestName = 64;

/// Without letter case, separators or anything unseen.
std::string lettersOf(std::string_view name) {
    std::string letters = foldCase(cleanText(name, longestName));
    std::erase_if(letters, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return letters;
}

/// The slips that it takes to write `name` for `known`, if they are few enough that it must have been meant.
std::optional<std::size_t> slipsBetween(const std::string& name, const std::string& known, const std::string& prefix) {
    const std::string written = lettersOf(name);
    const std::string stem = lettersOf(prefix);
    const std::string option = lettersOf(known).substr(stem.size());

    // One slip in a short word is a typing mistake, and two make another word: HOST is not PORT. Nor is
    // DB_PASSWORD meant for PASSWORD.
    const std::size_t slips = editDistance(written, stem + option);
    const bool addsWord = std::ranges::count(name, '_') > std::ranges::count(known, '_');
    if (slips <= (option.size() > 5 && !addsWord ? 2U : 1U)) {
        return slips;
    }
    const bool cutInMidWord = name.size() >= prefix.size() + 5 && known.starts_with(name) && known[name.size()] != '_';
    return cutInMidWord || written == stem + "server" + option ? std::optional(slips) : std::nullopt;
}

} // namespace

std::optional<std::string> variableValue(const std::string& name) {
    const std::optional<std::string> value = io::environment(name.c_str());
    const auto hasScheme = [&](const char* scheme) { return value && value->starts_with(scheme); };
    const bool isLink = name.ends_with("_PORT") && std::ranges::any_of(std::array{"tcp://", "udp://"}, hasScheme);
    return isLink ? std::nullopt : value;
}

Result<> refuseMisspeltVariables(const std::string& prefix, const std::vector<std::string>& known) {
    for (const std::string& name : io::environmentNames()) {
        // PREFIX_BIN tells the project's scripts where the programs are.
        if (std::ranges::count(known, name) > 0 || name == prefix + "_BIN" || !variableValue(name)) {
            continue;
        }
        std::optional<std::pair<std::size_t, std::string>> meant;
        for (const std::string& each : known) {
            if (const auto slips = slipsBetween(name, each, prefix); slips && (!meant || *slips < meant->first)) {
                meant = {*slips, each};
            }
        }
        if (meant) {
            const std::string shown = cleanText(name, longestName);
            return failure(fmt::format("the variable {} is not an option{}; the nearest is {}", shown,
                                       shown != name ? ", as its name has a blank or a byte order mark in it" : "",
                                       meant->second));
        }
    }
    return {};
}

std::optional<std::string> describeWrapping(std::string_view value) {
    std::u32string characters;
    while (!value.empty()) {
        characters += takeCharacter(value);
    }
    const auto isQuote = [](char32_t each) {
        return std::u32string_view(U"\"'`“”„‘’").find(each) != std::string::npos;
    };
    std::u32string solid = characters;
    std::erase_if(solid, isBlank);
    if (solid.size() >= 2 && isQuote(solid.front()) && isQuote(solid.back())) {
        return "its value is wrapped in quotes, which count as part of it";
    }
    if (!characters.empty() && (isBlank(characters.front()) || isBlank(characters.back()))) {
        return "its value starts or ends with blanks";
    }
    return std::nullopt;
}

} // namespace mazerace::cli
