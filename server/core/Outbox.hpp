// Where rooms leave what is to be sent and logged, so that they know nothing of connections or files.
#pragma once

#include "common/net/Listener.hpp"
#include "common/protocol/Messages.hpp"

namespace mazerace::server {

using net::PeerId;

struct LogLine {
    enum class Level { Info, Warning };

    Level level = Level::Info;
    std::string text;
};

struct Outbox {
    struct Letter {
        PeerId to = 0;
        net::Message message;
        bool last = false; ///< The connection is closed once this is on its way.
    };

    std::vector<Letter> letters;
    std::vector<LogLine> log;

    void tell(PeerId peer, const protocol::Notice& notice) {
        letters.push_back({peer, {net::Delivery::Reliable, protocol::encode(notice)}});
    }

    void note(std::string text, LogLine::Level level = LogLine::Level::Info) {
        log.push_back({level, std::move(text)});
    }
};

} // namespace mazerace::server
