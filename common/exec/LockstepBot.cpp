#include "common/exec/LockstepBot.hpp"

#include "common/io/process/System.hpp"
#include "common/io/process/Terminal.hpp"

namespace mazerace::exec {
namespace {

constexpr Duration longWait = 5s;

class ProgramBrain final : public bots::Brain {
public:
    explicit ProgramBrain(LockstepBot& bot) : m_bot(&bot) {}

    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) override {
        return m_bot->decide(view, maze);
    }

private:
    LockstepBot* m_bot;
};

} // namespace

std::unique_ptr<bots::Brain> LockstepBot::beginMatch(std::string_view mode) {
    m_observer.beginMatch(mode);
    return std::make_unique<ProgramBrain>(*this);
}

Input LockstepBot::decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    const bots::AppliedAnswer applied =
        bots::applyAnswer(m_observer.mode(), exchange(m_observer.observe(view, maze)), view.tick, view);
    m_observer.noteApplied(applied);
    return applied.answer.input;
}

void LockstepBot::endMatch(std::span<const Standing> standings) {
    if (const std::optional<std::string> last = m_observer.endMatch(standings)) {
        exchange(*last);
    }
}

bots::BotAnswer LockstepBot::exchange(const std::string& observation) {
    if (!io::interrupted()) {
        m_process.ask(observation);
    }
    for (const Time start = io::now(); m_process.askedAt() && !io::interrupted();) {
        if (const std::optional<bots::BotAnswer> answer = m_process.listen(io::now() + longWait)) {
            return *answer;
        }
        if (m_onWaiting && !fault() && io::now() > start + longWait) {
            std::exchange(m_onWaiting, {})(m_process.answers() + 1);
        }
    }
    return {};
}

} // namespace mazerace::exec
