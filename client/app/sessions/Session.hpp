// A client joined to a server, wherever that server is; or a replay.
#pragma once

#include "client/core/Client.hpp"
#include "client/core/watch/ReplayPlayer.hpp"

namespace mazerace::client {

class Session {
public:
    virtual ~Session() = default;

    /// Runs up to now with inputs from the source, and returns what to show. A server cannot be paused.
    virtual ClientFrame advance(const InputSource& inputSource, bool paused) = 0;

    /// Does nothing while there is no client yet.
    virtual void withClient(const std::function<void(Client&, Time)>& act) = 0;

    /// In solo play and replays, makes the next advance() go as far as one can, and returns how far that is.
    virtual Duration hurry() { return {}; }

    /// Does nothing except in a replay.
    virtual void withPlayer(const std::function<void(ReplayPlayer&)>& /*act*/) {}
};

inline InputSource holding(Input keys) {
    return [keys](const View&, const std::shared_ptr<const KnownMaze>&) { return keys; };
}

} // namespace mazerace::client
