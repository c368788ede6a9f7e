// One line of UTF-8 and a caret. Whatever is typed or pasted, the text stays valid, printable and within its limit.
#pragma once

#include "client/ui/input/Command.hpp"
#include "common/text/Direction.hpp"

#include <string_view>
#include <vector>

namespace mazerace::client {

/// Splits UTF-8 into what a reader takes for characters: a letter with its marks is one.
std::vector<std::string> charactersOf(std::string_view text);

class TextEdit {
public:
    /// A secret is shown as dots, and its limit is in bytes rather than code points.
    enum class Kind { Plain, Secret };

    explicit TextEdit(std::size_t limit, Kind kind = Kind::Plain) : m_limit(limit), m_kind(kind) {}

    std::string text() const;
    void setText(std::string_view text);
    bool secret() const { return m_kind == Kind::Secret; }

    /// Where it runs right to left, the left arrow moves the caret forwards.
    text::Direction direction() const { return text::writingDirectionOf(shown(0, length())); }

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
    std::string part(std::size_t first, std::size_t last) const;
    void replace(std::size_t first, std::size_t last, std::string_view with);
    void erase(std::size_t index, bool lastKeystrokeOnly);

    std::size_t m_limit;
    Kind m_kind;
    std::vector<std::string> m_characters;
    std::size_t m_caret = 0;
    bool m_allSelected = false;
};

} // namespace mazerace::client
