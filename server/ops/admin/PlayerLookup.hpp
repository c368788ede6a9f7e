// Finds the one player, or the one ban, that an admin's word means.
#pragma once

#include "common/base/Result.hpp"

#include <optional>
#include <vector>

namespace mazerace::server::admin {

struct NamedPlayer {
    std::string key; ///< An identity, or a network. Candidates with the same key are one.
    std::string name;
};

/// In lower case, if the word is a whole identity.
std::optional<std::string> asIdentity(const std::string& word);

/// The index of the candidate with that name, in any letter case, or whose identity starts with those four or more
/// digits. If there are several, the error lists them. `noun` says what a candidate is.
Result<std::size_t> pickOne(const std::string& word, const std::vector<NamedPlayer>& candidates, std::string_view noun);

} // namespace mazerace::server::admin
