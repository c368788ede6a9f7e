#include "server/ops/admin/GameCommands.hpp"

#include "common/base/Text.hpp"
#include "server/ops/admin/AdminCommands.hpp"
#include "server/ops/admin/AdminOutput.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace mazerace::server::admin {

void GameCommands::take(PlayerCommand command) {
    const std::scoped_lock lock(m_mutex);
    if (std::cmp_less(std::ranges::count(m_waiting, command.moderator, &PlayerCommand::moderator), maxWaiting)) {
        m_waiting.push_back(std::move(command));
        m_changed.notify_one();
    }
}

void GameCommands::reload() {
    const std::scoped_lock lock(m_mutex);
    m_reloadWanted = true;
    m_changed.notify_one();
}

void GameCommands::work(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [this] { return m_reloadWanted || !m_waiting.empty(); }) &&
           !stop.stop_requested()) {
        if (std::exchange(m_reloadWanted, false)) {
            lock.unlock();
            static_cast<void>(m_context->surroundings.reload()); // It logs how it went.
        } else {
            const PlayerCommand next = std::move(m_waiting.front());
            m_waiting.pop_front();
            lock.unlock();
            carryOut(next);
        }
        lock.lock();
    }
}

void GameCommands::carryOut(const PlayerCommand& command) {
    const auto& [name, target, text, seconds, byAddress] = command.command;
    const Result<Json> done =
        answer(*m_context,
               {.command = name,
                .target = target,
                .byAddress = byAddress,
                .text = text,
                .seconds = seconds > 0 ? std::optional(seconds) : std::nullopt,
                .sender = {{command.identity, command.name, command.moderator, command.room, command.targetIdentity}}});
    protocol::CommandAnswer reply{done.has_value()};
    std::istringstream lines(done ? putInWords(name, *done, Columns::Dotted) : capitalised(done.error().message));
    for (std::string line; std::getline(lines, line) && std::ssize(reply.lines) < protocol::maxAnswerLines;) {
        reply.lines.push_back(cleanText(line, protocol::maxAnswerLineCharacters));
    }
    if (lines) {
        reply.lines.back() = "…and more";
    }
    static_cast<void>(m_context->onTick([&](Server& server) { server.answer(command.peer, reply); }));
}

} // namespace mazerace::server::admin
