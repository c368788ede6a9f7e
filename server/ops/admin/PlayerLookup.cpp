#include "server/ops/admin/PlayerLookup.hpp"

#include "common/base/Bytes.hpp"
#include "common/base/Text.hpp"

#include <fmt/core.h>

#include <map>

namespace mazerace::server::admin {
namespace {

constexpr std::size_t identityBytes = 16;
constexpr std::size_t shortestPrefix = 4; ///< So that "Ada", who has just left, is not taken for someone else's digits.
constexpr int mostListed = 10;

} // namespace

std::optional<std::string> asIdentity(const std::string& word) {
    const std::optional<Bytes> bytes = fromHex(word);
    return bytes && bytes->size() == identityBytes ? std::optional(toHex(*bytes)) : std::nullopt;
}

Result<std::size_t> pickOne(const std::string& word, const std::vector<NamedPlayer>& candidates,
                            std::string_view noun) {
    const std::string folded = foldCase(word);
    std::map<std::string, std::size_t> found;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const auto& [key, name] = candidates[index];
        const bool byDigits = folded.size() >= shortestPrefix && key.starts_with(folded) && asIdentity(key);
        if (byDigits || (!name.empty() && foldCase(name) == folded)) {
            found.emplace(key, index);
        }
    }
    if (found.empty()) {
        return failure(fmt::format("no {} has the name or identity \"{}\"", noun, word));
    }
    if (found.size() == 1) {
        return found.begin()->second;
    }
    std::string list;
    for (int listed = 0; const auto& [key, index] : found) {
        if (++listed > mostListed) {
            list += ", and more";
            break;
        }
        list += fmt::format("{}{} \"{}\"", listed > 1 ? ", " : "", key, candidates[index].name);
    }
    return failure(fmt::format("\"{}\" could be any of {}, so nothing was done: {}", word, found.size(), list));
}

} // namespace mazerace::server::admin
