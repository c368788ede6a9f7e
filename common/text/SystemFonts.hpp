// The fonts that are installed, as Fontconfig lists them. On a machine with none, or with no configuration for
// Fontconfig, the list is empty and nothing is printed.
#pragma once

#include "common/text/Face.hpp"

#include <chrono>
#include <future>
#include <memory>
#include <string_view>

namespace mazerace::text {

class SystemFonts {
public:
    /// Begins to list them, on another thread: the first time on a machine, that can take seconds.
    SystemFonts();
    ~SystemFonts();
    SystemFonts(const SystemFonts&) = delete;
    SystemFonts& operator=(const SystemFonts&) = delete;

    /// Waits for the list, but not beyond `patience` after it was begun.
    bool ready(std::chrono::milliseconds patience) const;

    /// The one most like a semibold sans serif that has all the characters, or null. It stays open.
    Face* having(std::u32string_view characters);

private:
    struct List;

    std::chrono::steady_clock::time_point m_begun = std::chrono::steady_clock::now();
    std::shared_future<std::unique_ptr<List>> m_list;
};

} // namespace mazerace::text
