// The flags of mazerace-bot, and the bots that they describe.
#pragma once

#include "client/bot/RunChecks.hpp"
#include "client/link/Invites.hpp"

namespace mazerace::client {

constexpr auto botProgram = "mazerace-bot";

struct BotOptions {
    std::optional<Invite> server;
    std::optional<std::string> fingerprint;
    std::optional<int> count; ///< Set, once the flags are read.
    protocol::Hello hello{.ready = true, .bot = true};
    std::optional<net::KeyPair> identity;
    std::vector<bots::Skill> skills; ///< The bots take them in turn.
    std::optional<std::string> command;
    std::optional<int> thinkLimitMs;
    std::optional<int> matches;
    std::optional<double> seconds;
    net::Faults faults;
    bool load = false;
    bool cup = false;
    bool json = false;
    bool events = false;
    std::vector<std::string> scripts;
    RunLimits limits;
    std::optional<double> timeout;
    std::string junit;

    /// Then somebody relies on the exit status, and a run that was interrupted has proved nothing.
    bool isTest() const { return limits.any() || timeout || !junit.empty(); }

    /// The bot of this index, from 0. With --identity, it is the same player in every run.
    BotSetup setupOf(std::size_t index, const std::string& name, const Destination& destination) const;
};

/// The exit status, if the program should stop here.
std::optional<int> parseBotFlags(int argc, const char* const* argv, BotOptions& options);

} // namespace mazerace::client
