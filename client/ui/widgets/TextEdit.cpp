#include "client/ui/widgets/TextEdit.hpp"

#include "common/base/Text.hpp"
#include "common/text/Clusters.hpp"

#include <algorithm>

namespace mazerace::client {
namespace {

/// How many bytes at the start of the text are within the limit.
std::size_t bytesWithin(std::string_view text, std::size_t limit, bool limitIsBytes) {
    std::size_t within = 0;
    std::string_view rest = text;
    for (std::size_t count = 1; !rest.empty(); ++count) {
        takeCharacter(rest);
        if (const std::size_t bytes = text.size() - rest.size(); (limitIsBytes ? bytes : count) <= limit) {
            within = bytes;
        }
    }
    return within;
}

} // namespace

std::vector<std::string> charactersOf(std::string_view text) {
    const std::vector<std::string_view> clusters = text::clustersOf(text);
    return {clusters.begin(), clusters.end()};
}

std::string TextEdit::part(std::size_t first, std::size_t last) const {
    std::string text;
    for (std::size_t index = first; index < last; ++index) {
        text += m_characters[index];
    }
    return text;
}

std::string TextEdit::text() const {
    return part(0, length());
}

void TextEdit::setText(std::string_view text) {
    m_allSelected = true;
    insert(text);
}

std::string TextEdit::shown(std::size_t first, std::size_t last) const {
    std::string text;
    for (std::size_t index = first; index < std::min(last, length()); ++index) {
        text += secret() ? "•" : m_characters[index];
    }
    return text;
}

void TextEdit::placeCaret(std::size_t caret) {
    m_caret = std::min(caret, length());
    m_allSelected = false;
}

void TextEdit::insert(std::string_view text) {
    if (m_allSelected) {
        m_characters.clear();
        placeCaret(0);
    }
    // A line that is copied from a terminal or a letter often brings its ending along.
    const std::string line = printableText(text.substr(0, text.find_last_not_of("\r\n") + 1));
    const std::string held = this->text();
    replace(m_caret, m_caret, line.substr(0, bytesWithin(held + line, m_limit, secret()) - held.size()));
}

// All is split anew, because what is typed may join its neighbours.
void TextEdit::replace(std::size_t first, std::size_t last, std::string_view with) {
    const std::string beforeCaret = part(0, first) + std::string(with);
    m_characters = charactersOf(beforeCaret + part(last, length()));
    placeCaret(text::clustersOf(beforeCaret).size());
}

void TextEdit::erase(std::size_t index, bool lastKeystrokeOnly) {
    if (m_allSelected) {
        setText("");
    } else if (index < length()) {
        replace(index, index + 1, lastKeystrokeOnly ? text::withoutLastKeystroke(m_characters[index]) : "");
    }
}

bool TextEdit::obey(const Command& command) {
    if (!command.text.empty()) {
        insert(command.text);
        return true;
    }
    const std::size_t before = m_caret;
    switch (command.kind) {
    case Command::Kind::Left:
    case Command::Kind::Right:
        if ((command.kind == Command::Kind::Right) == (direction() == text::Direction::LeftToRight)) {
            placeCaret(m_caret + 1);
        } else {
            placeCaret(m_caret > 0 ? m_caret - 1 : 0);
        }
        return m_caret != before;
    case Command::Kind::Home:
    case Command::Kind::End:
        placeCaret(command.kind == Command::Kind::Home ? 0 : length());
        return true;
    case Command::Kind::Backspace:
        erase(m_caret > 0 ? m_caret - 1 : length(), true);
        return true;
    case Command::Kind::Delete:
        erase(m_caret, false);
        return true;
    case Command::Kind::SelectAll:
        m_allSelected = true;
        return true;
    default:
        return false;
    }
}

} // namespace mazerace::client
