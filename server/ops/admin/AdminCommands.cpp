#include "server/ops/admin/AdminCommands.hpp"

#include "common/base/Text.hpp"
#include "server/ops/admin/ArchiveCommands.hpp"
#include "server/ops/admin/CupCommands.hpp"
#include "server/ops/admin/ModerationCommands.hpp"
#include "server/ops/admin/ServerCommands.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::server::admin {

namespace {

enum class Rank { Player, Moderator, Host };

struct CommandRow {
    std::string_view name;
    Result<Json> (*run)(AdminContext&, const AdminRequest&);
    Rank needs;
    bool usesDatabase;
};

constexpr std::array commands{
    CommandRow{"status", status, Rank::Host, false},
    CommandRow{"say", say, Rank::Host, false},
    CommandRow{"drain", drain, Rank::Host, false},
    CommandRow{cancelDrainCommand, cancelDrain, Rank::Host, false},
    CommandRow{"reload", reload, Rank::Host, false},
    CommandRow{"season", season, Rank::Host, true},
    CommandRow{"forget", forget, Rank::Host, true},
    CommandRow{"players", players, Rank::Moderator, false},
    CommandRow{"start", start, Rank::Moderator, true},
    CommandRow{"whois", whois, Rank::Moderator, true},
    CommandRow{"kick", kick, Rank::Moderator, true},
    CommandRow{"ban", ban, Rank::Moderator, true},
    CommandRow{"unban", unban, Rank::Moderator, true},
    CommandRow{"mute", mute, Rank::Moderator, true},
    CommandRow{"unmute", unmute, Rank::Moderator, true},
    CommandRow{"bans", bans, Rank::Moderator, true},
    CommandRow{"mutes", bans, Rank::Moderator, true},
    CommandRow{"history", history, Rank::Moderator, true},
    CommandRow{"reports", history, Rank::Moderator, true},
    CommandRow{"report", report, Rank::Player, true},
    CommandRow{"cup", showCup, Rank::Moderator, false},
    CommandRow{"cup-open", openCup, Rank::Moderator, true},
    CommandRow{"cup-start", startCup, Rank::Moderator, true},
    CommandRow{"cup-cancel", cancelCup, Rank::Moderator, true},
};

} // namespace

Result<Json> answer(AdminContext& context, AdminRequest request) {
    constexpr std::size_t longestText = std::min(protocol::maxChatCharacters, protocol::maxReasonCharacters);
    const auto* command = std::ranges::find(commands, request.command, &CommandRow::name);
    if (command == commands.end()) {
        return failure("this server has no such command");
    }
    if (request.sender && command->needs > (request.sender->moderator ? Rank::Moderator : Rank::Player)) {
        return failure(command->needs == Rank::Host ? "only the host can do that" : "only a moderator can do that");
    }
    request.target = cleanText(request.target, longestText);
    request.mode = cleanText(request.mode, protocol::maxNameCharacters);
    request.text = cleanText(request.text, maxRequestBytes);
    if (request.text != cleanText(request.text, longestText)) {
        return failure(fmt::format("the text is longer than {} characters", longestText));
    }
    std::unique_lock lock(context.databaseInUse, std::defer_lock);
    if (command->usesDatabase) {
        lock.lock();
    }
    return command->run(context, request);
}

} // namespace mazerace::server::admin
