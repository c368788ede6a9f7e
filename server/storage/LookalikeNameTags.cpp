#include "server/storage/LookalikeNameTags.hpp"

#include "common/base/Random.hpp"
#include "common/base/Text.hpp"
#include "common/protocol/Messages.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace mazerace::storage {

std::string LookalikeNameTags::shown(const std::string& identity, const std::string& name) {
    auto entry = m_entries.find({identity, name});
    if (entry == m_entries.end()) {
        const std::string allowed = playerName(name);
        entry = m_entries.emplace(std::pair(identity, name), Entry{allowed, NameSkeleton(allowed)}).first;
    }
    return entry->second.name;
}

bool LookalikeNameTags::isAnothers(const std::string& identity, const NameSkeleton& skeleton) const {
    return std::ranges::any_of(m_entries, [&](const auto& other) {
        return other.second.skeleton.looksLike(skeleton) && other.first.first != identity;
    });
}

bool LookalikeNameTags::addTags() {
    constexpr std::size_t tagCharacters = 6;
    std::vector<std::pair<std::string, Entry*>> alike;
    for (auto& [key, entry] : m_entries) {
        if (isAnothers(key.first, entry.skeleton)) {
            alike.emplace_back(key.first, &entry);
        }
    }
    for (const auto& [identity, entry] : alike) {
        const std::string stem = cleanText(entry->name, protocol::maxNameCharacters - tagCharacters);
        Random tags(identity, "name tag");
        for (bool taken = true; taken; taken = isAnothers(identity, entry->skeleton)) {
            entry->name = fmt::format("{} #{}", stem, tags.between(1000, 9999));
            entry->skeleton = NameSkeleton(entry->name);
        }
    }
    return !alike.empty();
}

} // namespace mazerace::storage
