// One line of UTF-8 and a caret. Whatever is typed or pasted, the text stays valid, printable and within its limit.
#pragma once

#include "client/ui/input/Command.hpp"

#include <string_view>
#include <vector>

namespace mazerace::client {

/// Splits UTF-8 into its characters.
std::vector<std::string> charactersOf(std::string_view text);

class TextEdit {
public:
    /// A secret is shown as dots, and its limit is in bytes rather than characters.
    enum class Kind { Plain, Secret };

    explicit TextEdit(std::size_t limit, Kind kind = Kind::Plain) : m_limit(limit), m_kind(kind) {}

    std::string text() const;
    void setText(std::string_view text);
    bool secret() const { return m_kind == Kind::Secret; }

    /// What to draw for the characters from `first` up to `last`.
    std::string shown(std::size_t first, std::size_t last) const;
    std::size_t length() const { return m_characters.size(); }
    std::size_t caret() const { return m_caret; }
    void placeCaret(std::size_t caret);
    bool allSelected() const { return m_allSelected; }

    void insert(std::string_view text);

    /// False if the command is not for editing, or would move the caret off an end.
    bool obey(const Command& command);

private:
    void erase(std::size_t index);

    std::size_t m_limit;
    Kind m_kind;
    std::vector<std::string> m_characters;
    std::size_t m_caret = 0;
    bool m_allSelected = false;
};

} // namespace mazerace::client
