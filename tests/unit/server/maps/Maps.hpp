#pragma once

#include "common/modes/race/RaceRules.hpp"
#include "server/maps/PlayabilityCheck.hpp"
#include "server/maps/ReadMap.hpp"

namespace mazerace::test {

/// Reads a map from memory, with the files beside it by name.
inline Result<maps::Draft> readMap(const std::string& content, const maps::ReadOptions& options = {},
                                   const std::map<std::string, std::string>& others = {}) {
    const auto readOther = [&](const std::filesystem::path& path,
                               std::size_t /*maxBytes*/) -> Result<std::optional<std::string>> {
        const auto found = others.find(path.lexically_normal().generic_string());
        return found != others.end() ? std::optional(found->second) : std::nullopt;
    };
    return maps::readDraft({"level.map", content, readOther}, options);
}

/// The first thing that is wrong with it, or nothing.
inline std::string problemWith(Result<maps::Draft> draft) {
    if (!draft) {
        return draft.error().message;
    }
    const maps::CheckReport checkup = maps::checkMap(*draft, race::body);
    return checkup.problems.empty() ? "" : checkup.problems.front().message;
}

} // namespace mazerace::test
