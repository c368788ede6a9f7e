#include "server/tool/sim/SimPlayers.hpp"

#include "common/base/Text.hpp"
#include "common/cli/Flags.hpp"
#include "common/exec/BotProcess.hpp"

#include <fmt/core.h>

namespace mazerace::tool {
namespace {

constexpr std::string_view execPrefix = "exec:";
constexpr std::string_view agentName = "agent";

/// Reads quotes and backslashes as the shell will.
Result<std::vector<std::string_view>> splitPlayers(std::string_view list) {
    std::vector<std::string_view> items;
    std::size_t start = 0;
    char quote = 0;
    for (std::size_t at = 0; at < list.size(); ++at) {
        if (list[at] == '\\' && quote != '\'') {
            ++at;
        } else if (quote != 0) {
            quote = list[at] == quote ? '\0' : quote;
        } else if (list[at] == '\'' || list[at] == '"') {
            quote = list[at];
        } else if (list[at] == ',') {
            items.push_back(list.substr(start, at - start));
            start = at + 1;
        }
    }
    if (quote != 0) {
        return failure(fmt::format("a {} is never closed", quote));
    }
    items.push_back(list.substr(start));
    return items;
}

Result<SimPlayer> readSimPlayer(std::string_view item, ExternalBots outsiders) {
    item.remove_prefix(std::min(item.find_first_not_of(" \t\r\n"), item.size()));
    const bool agents = outsiders == ExternalBots::Agents;
    if (agents && foldCase(cleanText(item, item.size())) == agentName) {
        return SimPlayer{};
    }
    if (!agents && foldCase(cleanText(item.substr(0, execPrefix.size()), execPrefix.size())) == execPrefix) {
        const std::string_view command = item.substr(execPrefix.size());
        return exec::checkCommand(command).map([&] { return SimPlayer{std::nullopt, std::string(command)}; });
    }
    SimPlayer player;
    if (const Result<> named = cli::named(player.skill, bots::skillNames, &bots::SkillName::skill)(std::string(item));
        !named) {
        return failure(named.error().message +
                       (agents ? ", agent" : R"(, exec:COMMAND; write a comma within a command as \,)"));
    }
    return player;
}

} // namespace

std::string SimPlayer::label() const {
    if (skill) {
        return std::string(bots::describe(*skill).name);
    }
    return command.empty() ? std::string(agentName) : std::string(execPrefix) + command;
}

Result<> addSimPlayers(std::string_view list, ExternalBots outsiders, std::vector<SimPlayer>& players) {
    return splitPlayers(list).and_then([&](const std::vector<std::string_view>& items) -> Result<> {
        if (players.size() + items.size() > maxSeats) {
            return failure(fmt::format("a match has at most {} players", maxSeats));
        }
        for (const std::string_view item : items) {
            const Result<SimPlayer> player = readSimPlayer(item, outsiders);
            if (!player) {
                return tl::make_unexpected(player.error());
            }
            players.push_back(*player);
        }
        return {};
    });
}

} // namespace mazerace::tool
