#include "client/ui/screens/OnScreenKeyboard.hpp"

#include "client/ui/Window.hpp"
#include "client/ui/screens/Page.hpp"

namespace mazerace::client {
namespace {

constexpr std::size_t keysPerRow = 12;
constexpr std::size_t keyRows = 4;

struct Alphabet {
    const char* name;
    std::string_view plain; ///< Four rows of twelve, like the next.
    std::string_view shifted;
};

constexpr std::array<Alphabet, 4> alphabets{{
    {"abc", "1234567890.:qwertyuiop[]asdfghjkl-_'zxcvbnm,!?/@", R"(#$%&*+=()~;"QWERTYUIOP{}ASDFGHJKL<>|ZXCVBNM^`\/@)"},
    {"àéö", "àáâãäåæąçćčďèéêëęěğìíîïłñńňòóôõöøœřśšşßùúûüůýźżž", "ÀÁÂÃÄÅÆĄÇĆČĎÈÉÊËĘĚĞÌÍÎÏŁÑŃŇÒÓÔÕÖØŒŘŚŠŞßÙÚÛÜŮÝŹŻŽ"},
    {"αβγ", "1234567890.,αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ!;", "1234567890.,ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣςΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫ!;"},
    {"абв", "1234567890.ёйцукенгшщзхъфывапролджэіячсмитьбюїєґ", "1234567890,ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭІЯЧСМИТЬБЮЇЄҐ"},
}};

} // namespace

UiOutput OnScreenKeyboard::show(UiInput input) {
    m_ui.begin(std::move(input));
    Box body = openPanel(m_ui, {Screen::Keyboard, "q", m_field.label, {760, 452}});

    // A real keyboard still works, and a gamepad's X rubs out.
    const std::optional<Command>& command = m_ui.command();
    if (command && (!command->text.empty() || command->kind == Command::Kind::Backspace)) {
        m_field.edit.obey(*command);
        m_ui.useCommand();
    }
    const Box line = cutTop(body, rowHeight, 14);
    m_ui.canvas().rectangle(line, faded(ink::brass, 0.16F));
    drawEditedText(m_ui, shrunk(line, 14, 0), m_field.edit);

    showCharacters(body);
    showActions(cutBottom(body, 42));
    m_closed = m_closed || m_ui.takeBack();
    return m_ui.end();
}

void OnScreenKeyboard::showCharacters(Box& body) {
    constexpr float gap = 6;
    const Alphabet& alphabet = alphabets.at(m_alphabet);
    const std::vector<std::string> keys = charactersOf(m_shifted ? alphabet.shifted : alphabet.plain);
    const float width = (body.width + gap) / keysPerRow - gap;
    for (std::size_t row = 0; row < keyRows; ++row) {
        Box rest = cutTop(body, buttonHeight, gap);
        for (const std::string& key : std::span(keys).subspan(row * keysPerRow, keysPerRow)) {
            if (button(m_ui, key, cutLeft(rest, width, gap))) {
                m_field.edit.insert(key);
            }
        }
    }
}

void OnScreenKeyboard::showActions(Box row) {
    constexpr float gap = 6;
    const float width = (row.width + gap) / 7 - gap;
    const auto key = [&](const char* label) { return button(m_ui, label, cutLeft(row, width, gap)); };
    const std::size_t nextAlphabet = (m_alphabet + 1) % alphabets.size();
    if (key("Shift")) {
        m_shifted = !m_shifted;
    }
    if (key(alphabets.at(nextAlphabet).name)) {
        m_alphabet = nextAlphabet;
    }
    if (key("Space")) {
        m_field.edit.insert(" ");
    }
    if (key("Delete")) {
        m_field.edit.obey({Command::Kind::Backspace});
    }
    if (key("Paste")) {
        m_field.edit.insert(clipboardText());
    }
    m_closed = key("Close");
    if (key("Done")) {
        m_field.submitted = true;
        m_closed = true;
    }
}

} // namespace mazerace::client
