#include "client/ui/screens/community/NewsPage.hpp"

namespace mazerace::client {

std::vector<std::string> newsOf(const ClientFrame& frame) {
    std::vector<std::string> news;
    for (const ChatEntry& entry : frame.chat) {
        if (entry.kind == ChatEntry::Kind::Announcement && entry.text != frame.lobby.motd) {
            news.push_back(entry.text);
        }
    }
    if (!frame.lobby.motd.empty()) {
        news.push_back(frame.lobby.motd);
    }
    std::ranges::reverse(news);
    return news;
}

bool NewsPage::show(const Page& page) {
    Box body = openPanel(page.ui, {Screen::News, "Back", page.frame().lobby.server, {900, 530}});
    const Box back = shrunk(cutBottom(body, buttonHeight, 12), 300, 0);
    m_list.show(page.ui, "News", body, newsOf(page.frame()), ink::bright);
    return backButton(page.ui, "Back", back);
}

} // namespace mazerace::client
