#include "client/app/LinkInbox.hpp"

#include "common/base/Text.hpp"
#include "common/invite/Invite.hpp"
#include "common/io/files/FileLock.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/process/System.hpp"

namespace mazerace::client {
namespace {

constexpr auto inboxSocket = "links.sock";
constexpr auto inboxLock = "links.lock";
constexpr Duration inboxPatience = 2s;

} // namespace

LinkInbox::LinkInbox() {
    const Result<std::filesystem::path> folder = io::dataHome();
    if (!folder || !io::requireWritableFolder(*folder)) {
        return;
    }
    m_lock = io::tryLock(*folder / inboxLock).value_or(std::nullopt);
    if (m_lock) {
        m_listener = io::LocalListener::listen(*folder / inboxSocket).value_or(nullptr);
    }
    if (m_listener) {
        m_thread = std::thread([this] { listen(); });
    }
}

LinkInbox::~LinkInbox() {
    if (m_listener) {
        m_listener->interrupt();
        m_thread.join();
    }
}

void LinkInbox::listen() {
    while (std::optional<io::LocalStream> caller = m_listener->accept()) {
        const Time deadline = io::now() + inboxPatience;
        if (Result<std::string> link = caller->readLine(Invite::maxTextBytes, deadline);
            link && caller->writeLine("taken", deadline)) {
            const std::scoped_lock lock(m_mutex);
            m_link = std::move(*link);
        }
    }
}

std::optional<std::string> LinkInbox::take() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_link, std::nullopt);
}

bool LinkInbox::handOver(const std::string& link) {
    auto game =
        io::dataHome().and_then([](const auto& folder) { return io::LocalStream::connect(folder / inboxSocket); });
    const Time deadline = io::now() + inboxPatience;
    return game && *game && (*game)->writeLine(printableText(link), deadline) && (*game)->readLine(16, deadline);
}

} // namespace mazerace::client
