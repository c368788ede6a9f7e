#include "server/app/BackupCommands.hpp"

#include "common/io/files/FileLock.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/process/Daemon.hpp"
#include "common/io/process/Terminal.hpp"
#include "server/app/Restore.hpp"
#include "server/app/ServerOptions.hpp"
#include "server/host/DataFolderLock.hpp"
#include "server/host/ServerKey.hpp"
#include "server/postgres/SharedDatabase.hpp"
#include "server/storage/BackupFile.hpp"
#include "server/storage/DataFolder.hpp"
#include "server/storage/UnsavedResults.hpp"

#include <fmt/core.h>

#include <fstream>
#include <iostream>

namespace mazerace::server {
namespace {

namespace fs = std::filesystem;

constexpr auto madeName = "backup";

/// The backup is `madeName` in the folder that it gives, which is made in `parent`.
Result<io::TemporaryFolder> makeBackup(const fs::path& dataFolder, const fs::path& parent) {
    const Result<storage::Database> database = storage::Database::openToRead(dataFolder);
    const Result<net::KeyPair> key =
        database
            .and_then([&](const storage::Database&) { return io::readFile(dataFolder / keyFileName, maxKeyFileBytes); })
            .and_then([&](const std::string& text) { return parseServerKey(dataFolder, text); });
    return key.and_then([&](const net::KeyPair&) { return io::requireWritableFolder(parent); })
        .and_then([&] { return io::TemporaryFolder::makeIn(parent); })
        .and_then([&](io::TemporaryFolder work) {
            const fs::path copy = work.path() / madeName;
            return database->backUp(copy)
                .and_then([&] {
                    return storage::packBackup(copy, net::writeKeyFile(*key)).map_error([](const Error& error) {
                        return Error{"the copy of the database is no good: " + error.message};
                    });
                })
                .map([&] { return std::move(work); });
        });
}

Result<> backUpToFile(const fs::path& dataFolder, const fs::path& to) {
    const auto requireFree = [&] { return io::isPresent(to) ? failure(to.string() + " already exists") : Result<>{}; };
    return requireFree()
        .and_then([&] { return makeBackup(dataFolder, to.parent_path()); })
        .and_then([&](const io::TemporaryFolder& work) {
            return requireFree().and_then([&] { return io::moveIntoPlace(work.path() / madeName, to); });
        })
        .map([&] { fmt::print("Wrote the database and the key, {} bytes, to {}\n", fs::file_size(to), to.string()); });
}

Result<> backUpToOutput(const fs::path& dataFolder) {
    // The open file outlasts its folder, so a reader that gives up leaves nothing behind.
    const auto makeIn = [&](const fs::path& parent) {
        return makeBackup(dataFolder, parent).map([](const io::TemporaryFolder& work) {
            return std::ifstream(work.path() / madeName, std::ios::binary);
        });
    };
    Result<std::ifstream> backup = makeIn(dataFolder);
    if (std::error_code none; !backup && !fs::temp_directory_path(none).empty()) {
        if (Result<std::ifstream> elsewhere = makeIn(fs::temp_directory_path())) {
            backup = std::move(elsewhere); // The data folder's disk may be full.
        }
    }
    return backup.and_then([](std::ifstream& file) {
        const bool whole = std::cout << file.rdbuf() << std::flush && file.peek() == std::ifstream::traits_type::eof();
        return whole ? Result<>{} : failure("cannot write all of the backup to standard output");
    });
}

Result<io::FileHandle> keepServersOut(const fs::path& dataFolder) {
    return io::tryLock(dataFolder / lockFileName)
        .and_then([&](std::optional<io::FileHandle> held) -> Result<io::FileHandle> {
            if (!held) {
                return failure(
                    fmt::format("a server is running in {}; stop it first. Nothing was changed", dataFolder.string()));
            }
            return io::giveToOwnerOf(dataFolder, dataFolder / lockFileName).map([&] { return std::move(*held); });
        });
}

int restoreInto(const fs::path& dataFolder, const std::string& path) {
    const Result<io::TemporaryFolder> work = storage::requireOwnDatabase(dataFolder)
                                                 .and_then([&] { return io::requireWritableFolder(dataFolder); })
                                                 .and_then([&] { return io::TemporaryFolder::makeIn(dataFolder); });
    if (!work) {
        return cli::complain(program, work.error().message, cli::exitFailure);
    }
    const auto key = stageBackup(path, work->path(), dataFolder);
    if (!key) {
        const std::string name = path == standardStream ? "standard input" : path;
        return cli::complain(program,
                             fmt::format("cannot restore {}: {}. Nothing was changed", name, key.error().cause),
                             key.error().status);
    }
    const Result<std::optional<fs::path>> aside = keepServersOut(dataFolder).and_then([&](const io::FileHandle&) {
        return installBackup(work->path(), dataFolder);
    });
    if (!aside) {
        return cli::complain(program, aside.error().message, cli::exitFailure);
    }
    fmt::print("Restored {}, with fingerprint {}\n", dataFolder.string(), net::fingerprint(key->publicKey));
    if (const std::optional<fs::path>& folder = *aside) {
        fmt::print("What was there is now in {}\n", folder->string());
    }
    return cli::exitSuccess;
}

} // namespace

int runBackup(const fs::path& dataFolder, const std::string& path) {
    if (path.empty()) {
        return cli::complain(program, "backup needs a PATH (see --help)", cli::exitBadInput);
    }
    if (path == standardStream && io::outputGoesToTerminal()) {
        return cli::complain(program, "standard output is a terminal; send it to a file, and give docker exec no -t",
                             cli::exitBadInput);
    }
    io::outliveOutput();
    const Result<> done =
        path == standardStream ? backUpToOutput(dataFolder) : backUpToFile(dataFolder, fs::absolute(path));
    if (done && !storage::listUnsaved(dataFolder).empty()) {
        cli::complain(program,
                      "the backup lacks what waits in the files unsaved-*; make another once a server has stored them",
                      cli::exitSuccess);
    }
    return done ? cli::exitSuccess : cli::complain(program, done.error().message, cli::exitFailure);
}

int runRestore(const fs::path& dataFolder, const std::string& path) {
    if (path.empty()) {
        return cli::complain(program, "restore needs a PATH (see --help)", cli::exitBadInput);
    }
    io::outliveOutput();
    const bool existed = io::isPresent(dataFolder);
    const int status = restoreInto(dataFolder, path);
    if (std::error_code notEmpty; !existed && status != cli::exitSuccess) {
        fs::remove(dataFolder, notEmpty);
    }
    return status;
}

int runCopyDatabase(const fs::path& dataFolder, const std::string& url) {
    if (url.empty()) {
        return cli::complain(program, "copy-database needs --database or --database-file (see --help)",
                             cli::exitBadInput);
    }
    if (!storage::hadDatabase(dataFolder)) {
        return cli::complain(
            program, dataFolder.string() + " has no SQLite database; name the data folder with --data-dir or --config",
            cli::exitBadInput);
    }
    const auto copied =
        keepServersOut(dataFolder).and_then([&](const io::FileHandle&) { return postgres::copyFrom(dataFolder, url); });
    if (!copied) {
        return cli::complain(program, copied.error().message, cli::exitFailure);
    }
    fmt::print("Copied the database: {} match{} and {} replay{}. From now on, start this server with --database.\n"
               "{}* and replays in {} are no longer used.\n",
               copied->matches, copied->matches == 1 ? "" : "es", copied->replays, copied->replays == 1 ? "" : "s",
               storage::databaseFileName, dataFolder.string());
    return cli::exitSuccess;
}

int runNewKey(const fs::path& dataFolder) {
    const fs::path file = dataFolder / keyFileName;
    if (io::isPresent(file)) {
        return cli::complain(program, file.string() + " exists; move it away first", cli::exitFailure);
    }
    const Result<> made = readServerKeyFile(dataFolder)
                              .and_then([&](const std::string& text) { return parseServerKey(dataFolder, text); })
                              .and_then([&](const net::KeyPair& key) {
                                  fmt::print("The new fingerprint is {}\n", net::fingerprint(key.publicKey));
                                  return io::giveToOwnerOf(dataFolder, file);
                              });
    return made ? cli::exitSuccess : cli::complain(program, made.error().message, cli::exitFailure);
}

} // namespace mazerace::server
