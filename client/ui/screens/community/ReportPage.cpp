#include "client/ui/screens/community/ReportPage.hpp"

#include "common/base/Text.hpp"
#include "common/text/Direction.hpp"

namespace mazerace::client {

bool ReportPage::show(const Page& page) {
    Ui& ui = page.ui;
    const std::optional<protocol::CommandAnswer>& answer = page.frame().answer;
    const bool answered = m_sent && answer;
    const bool awaited = m_sent && !answer;
    const std::string words = answered && !answer->lines.empty() ? capitalised(answer->lines.front()) : "";
    const bool taken = answered && answer->done;
    if (taken) {
        ui.notify(words);
    }

    Box body = openPanel(ui, {Screen::Report, "Reason", "Report " + text::isolated(m_name), {700, 330}});
    const bool entered = textField(ui, "Reason", cutTop(body, 44), m_reason, {"What did they do?", false});
    Box buttons = cutBottom(body, buttonHeight);
    if (awaited || taken) {
        drawSpinner(page.canvas, body.centre(), ui.seconds());
    } else {
        drawParagraph(page.canvas, body,
                      answered ? words : "The moderators get this, with your name. The player is not told.", 19,
                      answered ? ink::alarm : ink::faint);
    }
    if ((button(ui, "Send", cutLeftHalf(buttons)) || entered) && !awaited && !taken) {
        page.request(protocol::Command{"report", m_name, cleanText(m_reason.text(), protocol::maxReasonCharacters)});
        m_sent = true;
    }
    return backButton(ui, "Back", buttons) || taken;
}

} // namespace mazerace::client
