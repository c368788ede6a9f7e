#include "client/ui/screens/lobby/Chat.hpp"

#include "client/ui/input/Bindings.hpp"
#include "common/base/Text.hpp"
#include "common/text/Direction.hpp"

namespace mazerace::client {
namespace {

constexpr float chatTextSize = 19;
constexpr float linePitch = 24;
constexpr float eyeWidth = 26;
constexpr float shownSeconds = 9;

bool asksForChat(const Page& page) {
    const std::optional<Command>& command = page.ui.command();
    return command && asksFor(page.settings, "chat", *command);
}

std::string speakerOf(const ChatEntry& entry) {
    return entry.kind == ChatEntry::Kind::Announcement ? "Server" : entry.name;
}

/// Before the name, where no choice of name can hide it. A narrow box has room for only the eye.
float audienceSignWidth(const Canvas& canvas, const ChatEntry& entry, float width) {
    if (!entry.fromAudience) {
        return 0;
    }
    return eyeWidth + (width > 600 ? canvas.widthOf("watching", 16) + 10 : 0);
}

struct WrappedEntry {
    float margin = 0;
    float nameWidth = 0;
    float indent = 0;
    Align align = Align::Left; ///< At the indent, or at the end of the longest line.
    std::vector<std::string> lines;
};

WrappedEntry wrapEntry(const Canvas& canvas, const ChatEntry& entry, float width) {
    const bool declined = entry.kind == ChatEntry::Kind::Declined;
    const bool announced = entry.kind == ChatEntry::Kind::Announcement;
    const float margin = announced ? 12 : audienceSignWidth(canvas, entry, width);
    const float nameWidth = std::min(canvas.widthOf(speakerOf(entry), chatTextSize), width / 3);
    const float indent = declined ? 0 : margin + nameWidth + 10;
    const text::Direction direction = text::writingDirectionOf(entry.text);
    const std::string said = text::directed(declined ? capitalised(entry.text) : entry.text, direction);
    return {margin, nameWidth, indent, direction == text::Direction::LeftToRight ? Align::Left : Align::Right,
            canvas.wrap(said, chatTextSize, width - indent - (announced ? 6.0F : 0.0F))};
}

std::string lobbyTipOf(const ModeTraits& traits, bool spectating) {
    if (spectating) {
        return fmt::format("During a {}, the racers cannot hear you.", traits.floorWord);
    }
    if (const std::string_view tip = uiOf(traits).lobbyTip; !tip.empty()) {
        return std::string(tip);
    }
    return fmt::format("Collect {}s, then follow the green arrow to the {}.", traits.coinWord, traits.exitWord);
}

} // namespace

float chatEntryHeight(const Canvas& canvas, const ChatEntry& entry, float width) {
    return linePitch * real(wrapEntry(canvas, entry, width).lines.size());
}

void drawChatEntry(Canvas& canvas, const ChatEntry& entry, Box& box, float opacity, bool outlined) {
    const bool announced = entry.kind == ChatEntry::Kind::Announcement;
    const sf::Color colour = entry.kind == ChatEntry::Kind::Declined ? ink::alarm : ink::bright;
    const sf::Color playerColour = entry.fromAudience ? ink::plain : liveryColour(entry.livery);
    const sf::Color nameColour = announced ? ink::herald : playerColour;
    auto [margin, nameWidth, indent, align, lines] = wrapEntry(canvas, entry, box.width);
    float longest = 0;
    for (const std::string& line : lines) {
        longest = std::max(longest, canvas.widthOf(line, chatTextSize));
    }
    for (; !lines.empty() && box.height >= linePitch; lines.pop_back()) {
        const Box line = cutBottom(box, linePitch, 0);
        if (announced) { // No choice of name or colour gives a player's line this band.
            canvas.rectangle(line, faded({22, 50, 78}, 0.9F * opacity));
            canvas.rectangle({line.left, line.top, 4, line.height}, faded(ink::herald, opacity));
        }
        canvas.text(lines.back(), leftOf(line, align == Align::Left ? indent : indent + longest),
                    {chatTextSize, faded(colour, opacity), align, box.width, outlined});
        if (lines.size() == 1 || box.height < linePitch) {
            canvas.name(speakerOf(entry), leftOf(line, margin),
                        {chatTextSize, faded(nameColour, opacity), Align::Left, nameWidth + 1, outlined});
            if (entry.fromAudience) {
                drawEye(canvas, leftOf(line, 10), faded(ink::plain, opacity));
                canvas.text(margin > eyeWidth ? "watching" : "", leftOf(line, eyeWidth),
                            {16, faded(ink::faint, opacity)});
            }
        }
    }
}

void Chat::follow(const Page& page, bool covered) {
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
        const bool declined = entry.kind == ChatEntry::Kind::Declined;
        page.ui.play(declined ? MenuSound::Error : MenuSound::Chat);
        if (declined && (covered || page.frame().status == ConnectionStatus::Browsing)) {
            page.ui.notify(capitalised(entry.text)); // The list of rooms has no chat to say it in.
        } else if (covered && entry.kind == ChatEntry::Kind::Announcement) {
            page.ui.notify("Server: " + text::isolated(entry.text));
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
        drawChatEntry(page.canvas, entry, box, fading ? saturate(shownSeconds - age->second) : 1, fading);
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
    if (!typing && asksForChat(page) && ui.take(Command::Kind::Other)) {
        ui.focus(fieldLabel);
    }
    const std::string key = keysOf(page).of("chat");
    const bool entered = showField(page, cutBottom(box, 38, 4), typing ? "Say something" : "Press " + key + " to chat");
    if (entered || (typing && ui.takeBack())) {
        ui.focus(home);
    }
    m_open = ui.focused() == fieldLabel && m_draft.length() > 0;
    if (page.frame().chat.empty() && page.frame().status == ConnectionStatus::Lobby) {
        const ModeTraits& traits = traitsOf(page.frame().lobby.options.mode);
        drawParagraph(page.canvas, shrunk(box, 10, 0), lobbyTipOf(traits, page.frame().lobby.spectating), 19,
                      ink::faint);
    }
    drawLines(page, shrunk(box, 6, 0), false);
}

void Chat::showOverRace(const Page& page) {
    Ui& ui = page.ui;
    const float footer = page.frame().scene ? uiOf(*page.frame().scene->traits).hudFooter : 0;
    Box box{16, page.canvas.size().y - std::max(footer + 20, 44.0F) - 220, 430, 220};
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
