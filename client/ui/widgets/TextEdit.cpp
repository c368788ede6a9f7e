#include "client/ui/widgets/TextEdit.hpp"

#include "common/base/Text.hpp"

namespace mazerace::client {

std::vector<std::string> charactersOf(std::string_view text) {
    std::vector<std::string> characters;
    for (const char byte : text) {
        const bool continues = (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
        if (!continues || characters.empty()) {
            characters.emplace_back();
        }
        characters.back() += byte;
    }
    return characters;
}

std::string TextEdit::text() const {
    std::string text;
    for (const std::string& character : m_characters) {
        text += character;
    }
    return text;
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
    for (const std::string& character : charactersOf(line)) {
        if ((secret() ? this->text().size() + character.size() : length() + 1) > m_limit) {
            break;
        }
        m_characters.insert(m_characters.begin() + static_cast<std::ptrdiff_t>(m_caret++), character);
    }
}

void TextEdit::erase(std::size_t index) {
    if (m_allSelected) {
        setText("");
    } else if (index < length()) {
        m_characters.erase(m_characters.begin() + static_cast<std::ptrdiff_t>(index));
        m_caret = index;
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
        placeCaret(m_caret > 0 ? m_caret - 1 : 0);
        return m_caret != before;
    case Command::Kind::Right:
        placeCaret(m_caret + 1);
        return m_caret != before;
    case Command::Kind::Home:
    case Command::Kind::End:
        placeCaret(command.kind == Command::Kind::Home ? 0 : length());
        return true;
    case Command::Kind::Backspace:
        erase(m_caret > 0 ? m_caret - 1 : length());
        return true;
    case Command::Kind::Delete:
        erase(m_caret);
        return true;
    case Command::Kind::SelectAll:
        m_allSelected = true;
        return true;
    default:
        return false;
    }
}

} // namespace mazerace::client
