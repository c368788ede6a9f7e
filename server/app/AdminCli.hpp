// `mazerace-server admin …`: its words and flags, as a request to the running server.
#pragma once

#include "common/cli/CommandLine.hpp"
#include "server/ops/admin/AdminProtocol.hpp"

#include <filesystem>

namespace mazerace::server {

class AdminCli {
public:
    explicit AdminCli(cli::CommandLine& line);

    // The command line writes into it.
    AdminCli(const AdminCli&) = delete;
    AdminCli& operator=(const AdminCli&) = delete;

    bool chosen() const { return m_line.chosen(); }

    /// Gives the exit status.
    int run(const std::filesystem::path& dataFolder);

private:
    cli::CommandLine add(const std::string& name, const std::string& summary, const std::vector<std::string>& examples);

    void addModeration();
    void addCup();
    /// Completes the request, or says what it lacks.
    Result<> settle();
    Result<> settleCup();

    cli::CommandLine m_line;
    std::vector<std::pair<std::string, cli::CommandLine>> m_commands;
    admin::AdminRequest m_request;
    std::string m_address;
    std::string m_backupPath;
    std::string m_cupAction = "show";
    bool m_cancel = false;
    bool m_json = false;
};

} // namespace mazerace::server
