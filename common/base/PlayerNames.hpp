// Keeps one player from passing for another, or for the server, by letters that look the same.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace mazerace {

/// Clean text. A name that is blank, or that looks like "Server", is "Racer" instead.
std::string playerName(std::string_view wanted);

/// True of "Server", "[SERVER]" and "Server 2", in any letters that look the same.
bool passesForServer(std::string_view name);

/// What a name looks like, by Unicode's table of confusable characters (UTS #39) and with no regard to letter case.
class NameSkeleton {
public:
    explicit NameSkeleton(std::string_view name);

    bool looksLike(const NameSkeleton& other) const;

private:
    /// With case folded first, and last. One key would not do: "I" is like both "i" and "l", which are not alike.
    std::array<std::string, 2> m_keys;
};

} // namespace mazerace
