// The names in one answer's leaderboards. Players whose names look alike each get a tag, as in "Anna #4821". It comes
// from the identity, so it stays the same from day to day, and nobody gains the plain name by coming first.
#pragma once

#include "common/base/PlayerNames.hpp"

#include <map>

namespace mazerace::storage {

class LookalikeNameTags {
public:
    /// Calls `read` with an instance, and once more if names that it has already taken turned out to need tags.
    template <typename Read>
    static auto use(const Read& read) {
        LookalikeNameTags names;
        auto answer = read(names);
        return names.addTags() ? read(names) : answer;
    }

    std::string shown(const std::string& identity, const std::string& name);

private:
    struct Entry {
        std::string name;
        NameSkeleton skeleton;
    };

    /// False if none was needed.
    bool addTags();
    bool isAnothers(const std::string& identity, const NameSkeleton& skeleton) const;

    std::map<std::pair<std::string, std::string>, Entry> m_entries; ///< By identity and stored name.
};

} // namespace mazerace::storage
