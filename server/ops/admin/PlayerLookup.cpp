#include "server/ops/admin/PlayerLookup.hpp"

#include "common/base/Bytes.hpp"
#include "common/base/Text.hpp"
#include "common/io/sockets/NetworkText.hpp"

#include <fmt/core.h>

#include <map>

namespace mazerace::server::admin {
namespace {

constexpr std::size_t identityBytes = 16;
constexpr std::size_t shortestPrefix = 4; ///< So that "Ada", who has just left, is not taken for someone else's digits.
constexpr int mostListed = 10;

using storage::NamedPlayer;

/// In lower case, if the word is a whole identity.
std::optional<std::string> asIdentity(const std::string& word) {
    const std::optional<Bytes> bytes = fromHex(word);
    return bytes && bytes->size() == identityBytes ? std::optional(toHex(*bytes)) : std::nullopt;
}

bool answersTo(const std::string& folded, const NamedPlayer& player) {
    const bool byDigits = folded.size() >= shortestPrefix && player.key.starts_with(folded) && asIdentity(player.key);
    return byDigits || (!player.name.empty() && foldCase(player.name) == folded);
}

/// The first index for each key.
using Matches = std::map<std::string, std::size_t>;

Result<std::size_t> onlyOne(const Matches& found, const std::string& word, const std::vector<NamedPlayer>& candidates,
                            std::string_view noun, const std::vector<PlayerStatus>& connected = {}) {
    if (found.empty()) {
        return failure(fmt::format("no {} has the name or identity \"{}\"", noun, word));
    }
    if (found.size() == 1) {
        return found.begin()->second;
    }
    std::string list;
    for (int listed = 0; const auto& [key, index] : found) {
        if (++listed > mostListed) {
            list += ", and more";
            break;
        }
        const bool here = std::ranges::count(connected, key, &PlayerStatus::identity) > 0;
        list += fmt::format("{}{} \"{}\"{}", listed > 1 ? ", " : "", key, candidates[index].name,
                            here ? " (connected)" : "");
    }
    return failure(fmt::format("\"{}\" could be any of {}, so nothing was done: {}", word, found.size(), list));
}

Result<FoundPlayer> withAddress(const NamedPlayer& player, const std::vector<PlayerStatus>& connected,
                                const storage::ModerationStore& store) {
    if (const auto here = std::ranges::find(connected, player.key, &PlayerStatus::identity); here != connected.end()) {
        return FoundPlayer{player.key, player.name, here->address.ip, true};
    }
    return store.trace(player.key).map([&](const storage::PlayerTrace& trace) {
        return FoundPlayer{player.key, player.name,
                           trace.visits.empty() ? std::nullopt : std::optional(trace.visits.front().address)};
    });
}

} // namespace

Result<std::size_t> pickOne(const std::string& word, const std::vector<NamedPlayer>& candidates,
                            std::string_view noun) {
    Matches found;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (answersTo(foldCase(word), candidates[index])) {
            found.emplace(candidates[index].key, index);
        }
    }
    return onlyOne(found, word, candidates, noun);
}

Result<FoundPlayer> findPlayer(const AdminContext& context, const AdminRequest& request, Search search) {
    const std::string& word = request.playerWord();
    const std::optional<IpAddress> address = search == Search::Everyone ? io::parseNetwork(word) : std::nullopt;
    const storage::ModerationStore& store = context.database->moderation();
    const Result<std::vector<PlayerStatus>> connected = context.ask(std::mem_fn(&Server::players));
    if (!connected) {
        return tl::make_unexpected(connected.error());
    }

    std::vector<NamedPlayer> candidates;
    Matches found;
    const auto consider = [&, folded = foldCase(word)](const std::vector<NamedPlayer>& players) {
        for (const NamedPlayer& player : players) {
            if ((address || answersTo(folded, player)) && found.emplace(player.key, candidates.size()).second) {
                candidates.push_back(player);
            }
        }
    };
    for (const PlayerStatus& player : address ? std::vector<PlayerStatus>() : *connected) {
        consider({{player.identity, player.name}});
    }
    Result<> read;
    if (search == Search::Everyone || (found.empty() && search != Search::Connected)) {
        read = store.visitors(word, address).map(consider);
    }
    if (read && found.empty() && search >= Search::ConnectedFirst) {
        read = store.racers(word).map(consider);
    }
    if (const std::optional<std::string> identity = asIdentity(word); identity && search != Search::Connected) {
        consider({{*identity, ""}});
    }

    return read
        .and_then([&] {
            return onlyOne(found, word, candidates, search == Search::Connected ? "connected player" : "known player",
                           *connected);
        })
        .and_then([&](std::size_t index) { return withAddress(candidates[index], *connected, store); });
}

} // namespace mazerace::server::admin
