#include "client/ui/screens/community/CommunityPages.hpp"

namespace mazerace::client {

std::vector<std::string> CommunityPages::entrances(const Page& page) {
    const ClientFrame& frame = page.frame();
    std::vector<std::string> labels;
    for (const auto& [label, applies] : {std::pair("Cup", frame.cup || frame.lobby.moderator),
                                         {"News", !newsOf(frame).empty()},
                                         {"Moderate", frame.lobby.moderator}}) {
        if (applies && onPublicServer(page)) {
            labels.emplace_back(label);
        }
    }
    return labels;
}

void CommunityPages::showEntrance(const Page& page, const std::string& label, Box box) {
    if (!button(page.ui, label, box)) {
        return;
    }
    if (label == "Cup") {
        open(CupPage());
    } else if (label == "News") {
        open(NewsPage());
    } else {
        open(ModerationPage(""));
    }
}

void CommunityPages::showEntrances(const Page& page, Box row) {
    const std::vector<std::string> labels = entrances(page);
    const std::vector<Box> boxes = buttonsAcross(page.canvas, row, labels);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        showEntrance(page, labels[index], boxes[index]);
    }
}

void CommunityPages::show(const Page& page) {
    if (std::visit([&](auto& open) { return open.show(page); }, m_page.value())) {
        close();
    }
}

} // namespace mazerace::client
