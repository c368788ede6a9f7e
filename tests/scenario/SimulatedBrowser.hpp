// The server's way to a browser, from the relay to the messages, without HTTP.
#pragma once

#include "server/viewer/LiveRoom.hpp"
#include "tests/support/BlankThemes.hpp"
#include "tests/support/Catch.hpp"
#include "tests/support/NetworkSimulation.hpp"

namespace mazerace::test {

/// Only one may poll a simulation.
class SimulatedBrowser {
public:
    SimulatedBrowser(NetworkSimulation& sim, const std::string& room, bool caster = false)
        : m_sim(&sim), m_feed{foldCase(room), caster} {}

    void poll() {
        server::BrowserRelay::News news = m_sim->server().relay({{m_feed, {browsers, !m_room}}}).at(m_feed);
        absence = news.absence;
        if (news.restarted) {
            m_room.emplace(blankThemes(), [](const auto& /*ground*/) { return "ground"; });
        }
        for (const Bytes& notice : news.notices) {
            onNotice(notice);
            REQUIRE(m_room.value().receive(notice));
        }
        if (absence.empty() && m_room->state() != nullptr) {
            onMessage(description = m_room->describe());
            while (std::optional<viewer::Json> clip = m_room->nextClip(1)) {
                onMessage(lastClip = std::move(*clip));
            }
        }
    }

    bool pollUntil(const std::function<bool()>& done, Duration limit = 60s) {
        for (const Time end = m_sim->now() + limit; m_sim->now() < end; m_sim->run(100ms)) {
            if (poll(); done()) {
                return true;
            }
        }
        return false;
    }

    int browsers = 1;
    std::function<void(const Bytes&)> onNotice = [](const Bytes&) {};
    std::function<void(const viewer::Json&)> onMessage = [](const viewer::Json&) {};
    std::string absence;
    viewer::Json description;
    viewer::Json lastClip;

private:
    NetworkSimulation* m_sim;
    server::BrowserRelay::Feed m_feed;
    std::optional<viewer::LiveRoom> m_room;
};

} // namespace mazerace::test
