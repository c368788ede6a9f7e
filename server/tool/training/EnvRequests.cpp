#include "server/tool/training/EnvRequests.hpp"

#include "common/cli/Flags.hpp"
#include "common/io/process/System.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::tool {

EnvRequests::EnvRequests(EnvOptions options) : m_options(std::move(options)), m_seeder(Random(io::entropy())) {}

std::string EnvRequests::reply(std::string_view line) {
    const Result<> done = carryOut(line);
    return done ? m_episode.value().report() : nlohmann::json{{"error", done.error().message}}.dump() + '\n';
}

Result<> EnvRequests::carryOut(std::string_view line) {
    if (line.size() > maxRequestBytes) {
        return failure(fmt::format("the request is longer than {} bytes", maxRequestBytes));
    }
    const nlohmann::json request = bots::parseLine(line);
    if (!request.is_object()) {
        return failure("the request is not a JSON object");
    }
    if (request.contains("reset") == request.contains("step")) {
        return failure(R"(a request needs either "reset" or "step")");
    }
    return request.contains("reset") ? reset(request["reset"]) : step(request["step"]);
}

Result<> EnvRequests::reset(const nlohmann::json& seed) {
    if (!seed.is_null()) {
        if (!seed.is_string() && !seed.is_number_integer()) {
            return failure(R"("reset" takes a seed, which is text or a whole number, or null)");
        }
        const Result<std::string> text =
            cli::parseText(seed.is_string() ? seed.get<std::string>() : seed.dump(), maxSeedCharacters);
        if (!text) {
            return failure("bad seed: " + text.error().message);
        }
        m_options.match.seed = *text;
        m_seeder = server::MatchSeeder(Random(io::entropy()));
    }
    EnvOptions options = m_options;
    options.match.seed = m_seeder.issue(m_options.match.seed).seed;
    m_episode.emplace(std::move(options));
    return {};
}

Result<> EnvRequests::step(const nlohmann::json& actions) {
    if (!m_episode || m_episode->over()) {
        return failure(R"(no episode is running: send "reset")");
    }
    if (!actions.is_array() || actions.size() != m_episode->agentCount()) {
        return failure(fmt::format(R"("step" takes a list of {}: an action for each agent)", m_episode->agentCount()));
    }
    std::vector<bots::BotAnswer> answers;
    for (const nlohmann::json& action : actions) {
        const Result<bots::BotAnswer> answer = bots::answerFrom(action);
        if (!answer) {
            return failure(fmt::format("action {} is {}", answers.size(), answer.error().message));
        }
        if (answer->rejection) {
            return failure(fmt::format(R"(action {} has "{}" out of range)", answers.size(), answer->badField));
        }
        answers.push_back(*answer);
    }
    m_episode->step(answers);
    return {};
}

} // namespace mazerace::tool
