#include "client/ui/screens/community/ModerationPage.hpp"

#include "client/look/words/TextFormat.hpp"
#include "client/ui/screens/Dialogs.hpp"
#include "common/text/Direction.hpp"

namespace mazerace::client {

struct ModerationPage::Tool {
    enum class Name { Needed, Optional, Unused };

    const char* label;
    const char* command;
    const char* help;
    Name name = Name::Needed;
    bool byAddress = false;
};

namespace {

using ModeratorTool = ModerationPage::Tool;

constexpr std::array<ModeratorTool, 7> toolsForAPlayer{{
    {"Who is", "whois", "Shows their identity, names, addresses and latest chat, even if they have left."},
    {"Mute for all", "mute", "Stops them chatting to anyone on the server, for that long."},
    {"Unmute", "unmute", "Lets them chat again."},
    {"Kick", "kick", "Disconnects them. They can come straight back."},
    {"Ban", "ban", "Keeps their identity off the server, for that long."},
    {"Ban address", "ban", "Keeps everyone at their address off the server, for that long.",
     ModeratorTool::Name::Needed, true},
    {"Unban", "unban", "Lifts a ban on a player or an address."},
}};

/// The last is only for a moderator who is in a room.
constexpr std::array<ModeratorTool, 5> toolsForTheServer{{
    {"Reports", "reports", "Lists the reports of that player, or with no name, of everyone.",
     ModeratorTool::Name::Optional},
    {"Bans", "bans", "Lists the bans that are in force.", ModeratorTool::Name::Unused},
    {"Mutes", "mutes", "Lists the mutes that are in force.", ModeratorTool::Name::Unused},
    {"History", "history", "Lists what was done about that player, or with no name, about anyone.",
     ModeratorTool::Name::Optional},
    {"Start now", "start", "Begins this room’s match with whoever is here, ready or not.", ModeratorTool::Name::Unused},
}};

constexpr int secondsInAnHour = 3600;
constexpr int secondsInADay = 24 * secondsInAnHour;

/// What follows "for".
std::string sanctionText(int seconds) {
    if (seconds >= secondsInADay) {
        return countText(seconds / secondsInADay, "day");
    }
    if (seconds >= secondsInAnHour) {
        return countText(seconds / secondsInAnHour, "hour");
    }
    return seconds > 0 ? countText(seconds / 60, "minute") : "good";
}

const char* moderatorHelp(const std::string& focused) {
    for (const std::span<const ModeratorTool> tools :
         {std::span<const ModeratorTool>(toolsForAPlayer), {toolsForTheServer}}) {
        for (const ModeratorTool& tool : tools) {
            if (focused == tool.label) {
                return tool.help;
            }
        }
    }
    return "";
}

} // namespace

ModerationPage::ModerationPage(const std::string& name) : m_firstFocus(name.empty() ? "Name" : "Who is") {
    m_name.setText(name);
}

bool ModerationPage::show(const Page& page) {
    if (m_ban) {
        confirmBan(page);
        return false;
    }
    Box body = openPanel(page.ui, {Screen::Moderation, m_firstFocus, "Moderation", {920, 640}});
    showFields(page, body);
    showTools(page, cutTop(body, rowHeight), toolsForAPlayer);
    Box row = cutTop(body, rowHeight, 4);
    const Box back = cutRight(row, 150, 6);
    showTools(page, row, std::span(toolsForTheServer).first(page.frame().lobby.room.empty() ? 4 : 5));
    const bool leaving = backButton(page.ui, "Back", back);
    page.canvas.text(moderatorHelp(page.ui.focused()), cutTop(body, 28, 4).centre(),
                     {17, coinColour, Align::Centre, body.width});
    showAnswer(page, body);
    m_firstFocus = page.ui.focused();
    return leaving;
}

void ModerationPage::showFields(const Page& page, Box& body) {
    Ui& ui = page.ui;
    const auto field = [&](const char* label, Box box, TextEdit& edit, const char* placeholder) {
        page.canvas.text(label, leftOf(cutLeft(box, 80, 4), 4), {21, ink::plain});
        if (textField(ui, label, box, edit, {placeholder, false})) {
            ui.focus("Who is");
        }
    };
    Box row = cutTop(body, rowHeight);
    field("Name", cutLeft(row, 440, 6), m_name, "Or an identity, or an address");
    choice(ui, "Duration", row, m_seconds,
           {600, secondsInAnHour, secondsInADay, 7 * secondsInADay, 30 * secondsInADay, 0},
           [](int seconds) { return seconds > 0 ? sanctionText(seconds) : "For good"; });
    field("Reason", cutTop(body, rowHeight, 10), m_reason, "The player is shown this");
}

void ModerationPage::showTools(const Page& page, Box row, std::span<const Tool> tools) {
    std::vector<std::string> labels;
    std::ranges::transform(tools, std::back_inserter(labels), &Tool::label);
    const std::vector<Box> boxes = buttonsAcross(page.canvas, row, labels);
    for (std::size_t index = 0; index < tools.size(); ++index) {
        if (button(page.ui, labels[index], boxes[index])) {
            use(page, tools[index]);
        }
    }
}

void ModerationPage::use(const Page& page, const Tool& tool) {
    protocol::Command command{.name = tool.command, .byAddress = tool.byAddress};
    if (tool.name != Tool::Name::Unused) {
        command.target = cleanText(m_name.text(), protocol::maxServerNameCharacters);
    }
    const bool lasts = command.name == "mute" || command.name == "ban";
    command.seconds = lasts ? m_seconds : 0;
    command.text = lasts || command.name == "kick" ? cleanText(m_reason.text(), protocol::maxReasonCharacters) : "";
    if (tool.name == Tool::Name::Needed && command.target.empty()) {
        page.ui.focus("Name");
        page.ui.play(MenuSound::Error);
    } else if (command.name == "ban") {
        m_ban = std::move(command);
    } else {
        send(page, std::move(command));
    }
}

void ModerationPage::send(const Page& page, protocol::Command command) {
    page.request(std::move(command));
    m_answer.emplace();
}

void ModerationPage::confirmBan(const Page& page) {
    const std::string detail =
        fmt::format("{}{} will be kept off this server for {}.{}",
                    m_ban->byAddress ? "Everyone at the address of " : "", text::isolated(m_ban->target),
                    sanctionText(m_ban->seconds), m_ban->text.empty() ? " You have given no reason." : "");
    if (const std::optional<bool> yes = showBanQuestion(page, detail)) {
        if (*yes) {
            send(page, *m_ban);
        }
        m_ban.reset();
    }
}

void ModerationPage::showAnswer(const Page& page, Box box) {
    page.canvas.rectangle(box, faded(ink::brass, 0.05F));
    const std::optional<protocol::CommandAnswer>& answer = page.frame().answer;
    if (!m_answer) {
        drawParagraph(page.canvas, box, "The server’s answers show here.", 19, ink::faint);
    } else if (!answer) {
        drawSpinner(page.canvas, box.centre(), page.ui.seconds());
    } else if (answer->done || answer->lines.empty()) {
        m_answer->show(page.ui, "Answer", box, answer->lines, ink::bright);
    } else {
        std::vector<std::string> lines = answer->lines;
        lines.front() = capitalised(lines.front());
        m_answer->show(page.ui, "Answer", box, lines, ink::alarm);
    }
}

} // namespace mazerace::client
