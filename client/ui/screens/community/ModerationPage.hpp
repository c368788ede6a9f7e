// A moderator's commands, and the server's answer to the last one. The server decides who may give them.
#pragma once

#include "client/ui/screens/Page.hpp"
#include "client/ui/widgets/WrappedList.hpp"

namespace mazerace::client {

class ModerationPage {
public:
    /// The name may be empty, and can be changed.
    explicit ModerationPage(const std::string& name);

    /// True when the player goes back.
    bool show(const Page& page);

    struct Tool;

private:
    void showFields(const Page& page, Box& body);
    void showTools(const Page& page, Box row, std::span<const Tool> tools);
    void use(const Page& page, const Tool& tool);
    void send(const Page& page, protocol::Command command);
    void showAnswer(const Page& page, Box box);
    void confirmBan(const Page& page);

    TextEdit m_name{protocol::maxServerNameCharacters};
    TextEdit m_reason{protocol::maxReasonCharacters};
    int m_seconds = 600;
    std::string m_firstFocus;
    std::optional<protocol::Command> m_ban; ///< Until it is confirmed.
    std::optional<WrappedList> m_answer;    ///< Once this page has sent a command.
};

} // namespace mazerace::client
