#include "client/ui/screens/Chat.hpp"

#include "client/ui/input/Keyboard.hpp"
#include "common/base/Text.hpp"

namespace mazerace::client {
namespace {

constexpr float chatTextSize = 19;
constexpr float linePitch = 24;
constexpr float shownSeconds = 9;

bool asksForChat(const Page& page) {
    const std::optional<Command>& command = page.ui.command();
    return command && (command->kind == Command::Kind::Chat || isBound(page.settings.keys, "chat", command->key));
}

/// Upwards from the bottom of the box, which loses the lines that are used.
void drawEntry(Canvas& canvas, const ChatEntry& entry, Box& box, float opacity, bool outlined) {
    const float nameWidth = std::min(canvas.widthOf(entry.name, chatTextSize), box.width / 3);
    const float indent = entry.name.empty() ? 0 : nameWidth + 10;
    const sf::Color colour = faded(entry.name.empty() ? ink::alarm : ink::bright, opacity);
    std::vector<std::string> lines =
        canvas.wrap(entry.name.empty() ? capitalised(entry.text) : entry.text, chatTextSize, box.width - indent);
    for (; !lines.empty() && box.height >= linePitch; lines.pop_back()) {
        const Box line = cutBottom(box, linePitch, 0);
        canvas.text(lines.back(), leftOf(line, indent), {chatTextSize, colour, Align::Left, box.width, outlined});
        if (lines.size() == 1 || box.height < linePitch) {
            canvas.text(
                entry.name, leftOf(line),
                {chatTextSize, faded(liveryColour(entry.livery), opacity), Align::Left, nameWidth + 1, outlined});
        }
    }
}

} // namespace

void Chat::follow(const Page& page) {
    for (auto& [serial, age] : m_ages) {
        age += page.ui.elapsed();
    }
    std::erase_if(m_ages, [](const auto& entry) { return entry.second > shownSeconds; });
    for (const ChatEntry& entry : page.frame().chat) {
        if (entry.serial <= m_lastSerial) {
            continue;
        }
        m_lastSerial = entry.serial;
        m_ages[entry.serial] = 0;
        m_scrolledBack = 0;
        page.ui.play(entry.name.empty() ? MenuSound::Error : MenuSound::Chat);
        if (page.frame().status == Status::Browsing) {
            page.ui.notify(capitalised(entry.text)); // The list of rooms has no chat to say it in.
        }
    }
}

void Chat::drawLines(const Page& page, Box box, bool fading) {
    const std::vector<ChatEntry>& entries = page.frame().chat;
    m_scrolledBack = entries.empty() || fading ? 0 : std::min(m_scrolledBack, entries.size() - 1);
    for (std::size_t count = entries.size() - m_scrolledBack; count > 0 && box.height >= linePitch; --count) {
        const ChatEntry& entry = entries[count - 1];
        const auto age = m_ages.find(entry.serial);
        if (fading && age == m_ages.end()) {
            break;
        }
        drawEntry(page.canvas, entry, box, fading ? saturate(shownSeconds - age->second) : 1, fading);
    }
}

/// True when Enter was pressed, even on an empty line.
bool Chat::showField(const Page& page, Box box, const std::string& placeholder) {
    if (page.ui.take(Command::Kind::ScrollUp)) {
        ++m_scrolledBack;
    } else if (page.ui.take(Command::Kind::ScrollDown) && m_scrolledBack > 0) {
        --m_scrolledBack;
    }
    if (!textField(page.ui, fieldLabel, box, m_draft, {placeholder, false})) {
        return false;
    }
    if (std::string text = cleanText(m_draft.text(), protocol::maxChatCharacters); !text.empty()) {
        page.request(protocol::Say{std::move(text)});
    }
    m_draft.setText("");
    return true;
}

void Chat::showPanel(const Page& page, Box box, const std::string& home) {
    Ui& ui = page.ui;
    page.canvas.panel(box, ink::brass, 0.94F);
    box = shrunk(box, 14, 12);

    // A chat key that is also Enter or an arrow keeps its meaning in menus.
    const bool typing = ui.focused() == fieldLabel;
    if (!typing && asksForChat(page) && (ui.take(Command::Kind::Other) || ui.take(Command::Kind::Chat))) {
        ui.focus(fieldLabel);
    }
    const std::string key = capitalised(page.settings.keys["chat"].at(0));
    const bool entered = showField(page, cutBottom(box, 38, 4), typing ? "Say something" : "Press " + key + " to chat");
    if (entered || (typing && ui.takeBack())) {
        ui.focus(home);
    }
    m_open = ui.focused() == fieldLabel && m_draft.length() > 0;
    if (page.frame().chat.empty() && page.frame().status == Status::Lobby) {
        drawParagraph(page.canvas, shrunk(box, 10, 0),
                      "Collect coins to open the exit, then follow the green arrow. The first one out wins the floor.",
                      19, ink::faint);
    }
    drawLines(page, shrunk(box, 6, 0), false);
}

void Chat::showOverRace(const Page& page) {
    Ui& ui = page.ui;
    Box box{16, page.canvas.size().y - 44 - 220, 430, 220};
    if (!m_open && asksForChat(page)) {
        ui.useCommand();
        m_open = true;
        if (ui.device() == Device::Gamepad) {
            ui.openKeyboard({fieldLabel, m_draft});
        }
    }
    if (m_open) {
        ui.focus(fieldLabel);
        page.canvas.panel(box, ink::brass, 0.8F);
        box = shrunk(box, 8, 8);
        m_open = !showField(page, cutBottom(box, 38, 4), "Say something") && !ui.takeBack();
    }
    drawLines(page, shrunk(box, 4, 0), !m_open);
}

} // namespace mazerace::client
