#include "client/ui/screens/lobby/RoomsPage.hpp"

#include "client/ui/screens/lobby/Chat.hpp"
#include "common/base/Text.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

const char* activityOf(const protocol::RoomList::Room& room) {
    if (room.matchRunning) {
        return "Under way";
    }
    return room.players > 0 ? "Gathering" : "Empty";
}

void drawRoom(const Page& page, const protocol::RoomList::Room& room, Box row) {
    Canvas& canvas = page.canvas;
    row = shrunk(row, 16, 0);
    const bool full = room.players >= room.seats;
    const Box counts = cutRight(row, 96, 4);
    canvas.text(fmt::format("{} of {}", room.players, room.seats), rightOf(counts) - Float2(0, 10),
                {20, full ? ink::alarm : ink::plain, Align::Right});
    canvas.text(fmt::format("{} watching", room.spectators), rightOf(counts) + Float2(0, 13),
                {16, room.spectators > 0 ? ink::plain : ink::faint, Align::Right});
    canvas.text(room.name, leftOf(row) - Float2(0, 10), {21, ink::bright, Align::Left, row.width});
    if (room.fixed) {
        const char* owner = page.frame().cup && page.frame().cup->holdsRoom(room.name) ? "Cup" : "Host’s";
        drawBadge(canvas, owner, leftOf(cutLeft(row, badgeWidth(canvas, owner), 8)) + Float2(0, 13), ink::herald);
    }
    canvas.text(fmt::format("{}  ·  {}{}", capitalised(room.mode), activityOf(room), room.locked ? "  ·  Locked" : ""),
                leftOf(row) + Float2(0, 13),
                {16, room.matchRunning || room.locked ? ink::faint : exitColour, Align::Left, row.width});
}

std::string cleaned(const TextEdit& edit) {
    return cleanText(edit.text(), protocol::maxNameCharacters);
}

/// The message of the day and the latest announcement.
std::vector<ChatEntry> headlinesOf(const ClientFrame& frame) {
    std::vector<ChatEntry> headlines;
    for (std::string& text : newsOf(frame)) {
        headlines.push_back({.text = std::move(text), .kind = ChatEntry::Kind::Announcement});
    }
    headlines.resize(std::min<std::size_t>(headlines.size(), frame.lobby.motd.empty() ? 1 : 2));
    return headlines;
}

} // namespace

bool RoomsPage::show(const Page& page, CommunityPages& community) {
    const std::vector<ChatEntry> headlines = headlinesOf(page.frame());
    // The page's scale depends on these, so they must not depend on it. They allow for wider lines at another.
    page.canvas.fit(1, Canvas::usualUnits);
    std::vector<float> heights;
    float newsHeight = 0;
    for (const ChatEntry& entry : headlines) {
        newsHeight += heights.emplace_back(chatEntryHeight(page.canvas, entry, 800)) + 8;
    }
    Box body = openPanel(page.ui, {Screen::Rooms, "Quick join", page.frame().lobby.server, {900, 530 + newsHeight}});
    for (std::size_t index = 0; index < headlines.size(); ++index) {
        Box news = cutTop(body, heights[index] + 1, 7);
        drawChatEntry(page.canvas, headlines[index], news);
    }
    Box buttons = shrunk(cutBottom(body, buttonHeight, 14), 90, 0);
    showWaysIn(page, cutLeft(body, 330, 22));
    page.canvas.text("Open rooms", leftOf(cutTop(body, 22), 4), {19, coinColour});
    const Box entrances = CommunityPages::entrances(page).empty() ? Box{} : cutBottom(body, rowHeight, 5);
    showList(page, body);
    community.showEntrances(page, entrances);
    if (button(page.ui, "Daily maze", cutLeft(buttons, (buttons.width - 24) / 3))) {
        page.request(protocol::PlayDaily{});
    }
    const bool records = button(page.ui, "Records", cutLeftHalf(buttons));
    if (backButton(page.ui, "Leave", buttons)) {
        page.action(action::Leave{});
    }
    return records;
}

void RoomsPage::showWaysIn(const Page& page, Box column) {
    Ui& ui = page.ui;
    if (button(ui, "Quick join", cutTop(column, 52, 24))) {
        page.request(protocol::JoinRoom{});
    }

    page.canvas.text("Make a room", leftOf(cutTop(column, 26), 4), {19, coinColour});
    const bool named = textField(ui, "Room name", cutTop(column, 42), m_name, {"Its name, if it is public", false});
    Box row = cutTop(column, 42, 24);
    if (button(ui, "Create public", cutLeftHalf(row, 8)) || named) {
        page.request(protocol::CreateRoom{cleaned(m_name), false});
    }
    if (button(ui, "Create private", row)) {
        page.request(protocol::CreateRoom{"", true});
    }

    page.canvas.text("Were you sent a code?", leftOf(cutTop(column, 26), 4), {19, coinColour});
    const bool entered = textField(ui, "Code", cutTop(column, 42), m_code, {"Type or paste it", false});
    row = cutTop(column, 42);
    const bool joining = button(ui, "Join by code", cutLeftHalf(row, 8)) || entered;
    const bool watching = button(ui, "Watch by code", row);
    if (joining || watching) {
        if (cleaned(m_code).empty()) {
            ui.focus("Code");
            ui.play(MenuSound::Error);
        } else {
            page.request(protocol::JoinRoom{cleaned(m_code), watching});
        }
    }
}

void RoomsPage::showList(const Page& page, Box box) {
    const std::vector<protocol::RoomList::Room>& rooms = page.frame().rooms;
    page.canvas.rectangle(box, faded(ink::brass, 0.05F));
    if (rooms.empty()) {
        drawRacer(page.canvas, page.settings.livery, box.centre() - Float2(0, 50), 3, 0);
        drawParagraph(page.canvas, {box.left + 70, box.centre().y, box.width - 140, 70},
                      "There are no open rooms yet. Quick join makes the first.", 20, ink::faint);
    }
    std::vector<std::string> labels;
    labels.reserve(rooms.size());
    for (const protocol::RoomList::Room& room : rooms) {
        labels.push_back("Join room " + room.name);
    }
    constexpr float watchWidth = 88;
    const auto drawRow = [&](std::size_t index, Box row) {
        drawRoom(page, rooms[index], row);
        const Box beside{row.right() + 6, row.top, watchWidth - 6, row.height};
        if (button(page.ui, "Watch room " + rooms[index].name, shrunk(beside, 0, 5), "Watch")) {
            page.request(protocol::JoinRoom{rooms[index].name, true});
        }
    };
    if (const std::optional<std::size_t> chosen = m_list.show(page.ui, box, 55, labels, drawRow, watchWidth)) {
        page.request(protocol::JoinRoom{rooms[*chosen].name});
    }
}

} // namespace mazerace::client
