// A link that is clicked starts the game a second time. That one hands its link to the game that is running, and ends.
#pragma once

#include "common/io/files/FileHandle.hpp"
#include "common/io/sockets/LocalSocket.hpp"

#include <mutex>
#include <thread>

namespace mazerace::client {

class LinkInbox {
public:
    /// Only a player's first game listens, and none does where the data folder cannot be written.
    LinkInbox();
    ~LinkInbox();
    LinkInbox(const LinkInbox&) = delete;
    LinkInbox& operator=(const LinkInbox&) = delete;

    /// The latest text that has come. It has yet to be parsed.
    std::optional<std::string> take();

    /// False if no running game took it.
    static bool handOver(const std::string& link);

private:
    void listen();

    std::optional<io::FileHandle> m_lock;
    std::unique_ptr<io::LocalListener> m_listener;
    std::mutex m_mutex; ///< Guards the next.
    std::optional<std::string> m_link;
    std::thread m_thread;
};

} // namespace mazerace::client
