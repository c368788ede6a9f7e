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

/// Of the name and of the text. No player's line can look like an event.
std::pair<Rgba, Rgba> coloursOf(const ChatEntry& entry) {
    switch (entry.kind) {
    case ChatEntry::Kind::Announcement:
        return {ink::herald, ink::bright};
    case ChatEntry::Kind::Declined:
        return {ink::alarm, ink::alarm};
    case ChatEntry::Kind::Event:
        return {ink::plain, ink::faint};
    case ChatEntry::Kind::Player:
        break;
    }
    return {entry.fromAudience ? ink::plain : liveryColour(entry.livery), ink::bright};
}

/// Whether the racers would hear the player only after the floor.
bool isHushed(const ClientFrame& frame) {
    if (frame.scene) {
        return frame.scene->isDone() && frame.scene->phase != Scene::Phase::FloorOver;
    }
    return frame.lobby.matchRunning;
}

std::string hushWords(const ClientFrame& frame) {
    return fmt::format("Racers cannot read this until the {} ends", traitsOf(frame.lobby.options.mode).floorWord);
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

/// The chat of a lobby or a podium may have room for only one line, and that of a race soon fades.
bool mayBeMissed(const Page& page, const ChatEntry& entry) {
    const ClientFrame& frame = page.frame();
    return frame.status != ConnectionStatus::Browsing &&
           (entry.text == frame.lobby.motd ||
            (frame.status == ConnectionStatus::Lobby && chatEntryHeight(page.canvas, entry, 880) > linePitch));
}

std::string lobbyTipOf(const ModeTraits& traits, bool spectating) {
    if (spectating) {
        return fmt::format("What you say during a {}, the racers read when it ends.", traits.floorWord);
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
    const auto [nameColour, colour] = coloursOf(entry);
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
    for (const ChatEntry& entry : page.frame().chat) {
        if (entry.serial <= m_lastSerial) {
            continue;
        }
        m_lastSerial = entry.serial;
        m_scrolledBack = 0;
        const bool declined = entry.kind == ChatEntry::Kind::Declined;
        if (entry.kind != ChatEntry::Kind::Event) {
            page.ui.play(declined ? MenuSound::Error : MenuSound::Chat);
        }
        if (declined && (covered || page.frame().status == ConnectionStatus::Browsing)) {
            page.ui.notify(capitalised(entry.text)); // The list of rooms has no chat to say it in.
        } else if (entry.kind == ChatEntry::Kind::Announcement && (covered || mayBeMissed(page, entry))) {
            page.ui.notify("Server: " + text::isolated(entry.text));
        }
    }
}

void Chat::drawLines(const Page& page, Box box, bool fading) {
    const std::vector<ChatEntry>& entries = page.frame().chat;
    m_scrolledBack = entries.empty() || fading ? 0 : std::min(m_scrolledBack, entries.size() - 1);
    for (std::size_t count = entries.size() - m_scrolledBack; count > 0 && box.height >= linePitch; --count) {
        const ChatEntry& entry = entries[count - 1];
        if (fading && entry.age > shownSeconds) {
            break;
        }
        drawChatEntry(page.canvas, entry, box, fading ? saturate(shownSeconds - entry.age) : 1, fading);
    }
}

/// True when Enter was pressed, even on an empty line.
bool Chat::showField(const Page& page, Box box, const std::string& placeholder) {
    if (page.ui.take(Command::Kind::ScrollUp)) {
        ++m_scrolledBack;
    } else if (page.ui.take(Command::Kind::ScrollDown) && m_scrolledBack > 0) {
        --m_scrolledBack;
    }
    if (!textField(page.ui, fieldLabel, box, m_draft,
                   {isHushed(page.frame()) && page.ui.focused() == fieldLabel ? hushWords(page.frame()) : placeholder,
                    false})) {
        return false;
    }
    if (std::string text = cleanText(m_draft.text(), protocol::maxChatCharacters); !text.empty()) {
        page.request(protocol::Say{std::move(text)});
        if (isHushed(page.frame())) {
            page.ui.notify(hushWords(page.frame()));
        }
    }
    m_draft.setText("");
    return true;
}

void Chat::showPanel(const Page& page, Box box, const std::string& home) {
    Ui& ui = page.ui;
    m_emotes = {}; // One that the match's end cut short is not said in the next.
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
    showEmotes(page, {page.canvas.size().x / 2, page.canvas.size().y - footer - 36});
}

void Chat::showEmotes(const Page& page, Float2 centre) {
    const std::optional<Command>& command = page.ui.command();
    const bool pressed = !m_open && command && !command->repeated && asksFor(page.settings, "emote", *command);
    if (pressed) {
        page.ui.useCommand();
    }
    if (const std::optional<std::string_view> emote = m_emotes.advance(pressed, page.ui.elapsed())) {
        page.request(protocol::Say{std::string(*emote)});
    }
    // The first countdown among friends shows that there are any.
    const std::optional<Scene>& scene = page.frame().scene;
    const bool hint = scene && scene->phase == Scene::Phase::Countdown && scene->view.stage.floor == 1 &&
                      page.frame().lobby.people() > 1;
    if (m_emotes.open() || (hint && !m_open)) {
        m_emotes.draw(page, centre);
    }
}

} // namespace mazerace::client
