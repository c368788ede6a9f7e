#include "server/app/Restore.hpp"

#include "common/io/files/FileSystemExtras.hpp"
#include "common/io/files/Files.hpp"
#include "common/io/process/System.hpp"
#include "server/app/BackupCommands.hpp"
#include "server/host/ServerKey.hpp"
#include "server/storage/BackupFile.hpp"
#include "server/storage/DataFolder.hpp"
#include "server/storage/UnsavedResults.hpp"

#include <fmt/chrono.h>

#include <fstream>
#include <iostream>

namespace mazerace::server {
namespace {

namespace fs = std::filesystem;

template <typename T = void>
using Staged = tl::expected<T, RestoreRefusal>;

constexpr std::uintmax_t maxBackupGibibytes = 64;

tl::unexpected<RestoreRefusal> refuse(std::string cause, int status = cli::exitBadInput) {
    return tl::make_unexpected(RestoreRefusal{std::move(cause), status});
}

/// It gives up at once on what does not begin as it should, rather than fill the disk with it.
Staged<> copyStream(std::istream& in, const fs::path& to, std::string_view beginning) {
    Result<> written = io::writeFile(to, "", io::Access::OwnerOnly);
    std::string chunk(std::size_t{1} << 20U, '\0');
    std::uintmax_t total = 0;
    while (written && in) {
        in.read(chunk.data(), std::ssize(chunk));
        const std::string_view piece(chunk.data(), static_cast<std::size_t>(in.gcount()));
        if (total == 0 && !piece.starts_with(beginning)) {
            return refuse(piece.empty() ? "it is empty" : "it is not a Mazerace backup or database");
        }
        total += piece.size();
        if (total > maxBackupGibibytes << 30U) {
            return refuse(fmt::format("it is larger than the limit of {} GiB", maxBackupGibibytes));
        }
        written = io::appendToFile(to, piece);
    }
    if (!written) {
        return refuse(written.error().message, cli::exitFailure);
    }
    return in.bad() ? refuse("it cannot be read to its end") : Staged<>{};
}

Staged<> copyFile(const fs::path& from, const fs::path& to, std::string_view beginning) {
    std::ifstream in(from, std::ios::binary);
    if (!in) {
        const std::string cause = std::generic_category().message(errno);
        return refuse(fmt::format("cannot read {}: {}", from.string(), cause));
    }
    return copyStream(in, to, beginning);
}

Staged<> copyDatabase(const std::string& from, const fs::path& to) {
    constexpr std::string_view sqliteHeader = "SQLite format 3";
    if (from == standardStream) {
        return copyStream(std::cin, to, sqliteHeader);
    }
    // The newest results of a database that was not closed are in its log.
    return copyFile(from, to, sqliteHeader).and_then([&] {
        return io::isPresent(from + "-wal") ? copyFile(from + "-wal", to.string() + "-wal", "") : Staged<>{};
    });
}

Staged<net::KeyPair> keyIn(const fs::path& folder, std::string_view advice) {
    const Result<net::KeyPair> key = io::readFile(folder / keyFileName, maxKeyFileBytes).and_then(net::readKeyFile);
    if (!key) {
        return refuse(fmt::format("{} ({})", advice, key.error().message));
    }
    return *key;
}

/// With a number after it, if it is taken.
fs::path freeName(const fs::path& wanted) {
    fs::path name = wanted;
    for (int number = 2; io::isPresent(name); ++number) {
        name = fmt::format("{}-{}", wanted.string(), number);
    }
    return name;
}

/// The key is copied, since it may have to stay.
Result<> setAsidePresent(const fs::path& dataFolder, const fs::path& aside) {
    std::vector<fs::path> files = storage::listUnsaved(dataFolder);
    std::ranges::copy(storage::databaseFiles(dataFolder), std::back_inserter(files));
    std::error_code error;
    fs::create_directory(aside, dataFolder, error);
    // The names are taken only after an interrupted restore, by the files that were here before that one.
    for (const fs::path& file : files) {
        if (!error && io::isPresent(file)) {
            fs::rename(file, freeName(aside / file.filename()), error);
        }
    }
    if (error) {
        return failure(fmt::format("cannot set files aside in {}: {}", aside.string(), error.message()));
    }
    const fs::path key = freeName(aside / keyFileName);
    return io::giveToOwnerOf(dataFolder, aside)
        .and_then([&] { return io::readFileIfPresent(dataFolder / keyFileName, maxKeyFileBytes); })
        .and_then([&](const std::optional<std::string>& text) {
            return text ? io::writeFile(key, *text, io::Access::OwnerOnly).and_then([&] {
                return io::giveToOwnerOf(dataFolder, key);
            })
                        : Result<>{};
        });
}

} // namespace

Staged<net::KeyPair> stageBackup(const std::string& path, const fs::path& work, const fs::path& dataFolder) {
    const fs::path source = path;
    std::error_code ignored;
    const bool isFolder = path != standardStream && fs::is_directory(source, ignored);
    if (isFolder && io::isPresent(source / "backup" / storage::databaseFileName)) {
        return refuse(fmt::format("it holds a later backup, {}; restore that, or move it out to restore the earlier",
                                  (source / "backup").string()));
    }
    const fs::path copy = work / storage::databaseFileName;
    if (const Staged<> copied = copyDatabase(isFolder ? (source / storage::databaseFileName).string() : path, copy);
        !copied) {
        return tl::make_unexpected(copied.error());
    }
    for (const fs::path& file : isFolder ? storage::listUnsaved(source) : std::vector<fs::path>{}) {
        if (const Staged<> copied = copyFile(file, work / file.filename(), ""); !copied) {
            return tl::make_unexpected(copied.error());
        }
    }
    const Result<std::optional<std::string>> unpacked = storage::unpackBackup(copy);
    if (!unpacked) {
        return refuse(unpacked.error().message);
    }

    Staged<net::KeyPair> key;
    if (const std::optional<std::string>& keyText = *unpacked) {
        key = net::readKeyFile(*keyText).map_error(
            [](const Error& error) { return RestoreRefusal{"its key is damaged: " + error.message}; });
    } else if (isFolder) {
        key = keyIn(source, "it has no usable server.key; to keep the present key, name its mazerace.db instead");
    } else {
        key = keyIn(dataFolder, "it is a database without a key, and the data folder has no usable one; put "
                                "server.key there, or make one with mazerace-server new-key");
    }
    return key.and_then([&](const net::KeyPair& found) -> Staged<net::KeyPair> {
        const Result<> written = io::writeFile(work / keyFileName, net::writeKeyFile(found), io::Access::OwnerOnly);
        return written ? key : refuse(written.error().message, cli::exitFailure);
    });
}

Result<std::optional<fs::path>> installBackup(const fs::path& work, const fs::path& dataFolder) {
    const auto install = [&](const fs::path& name) {
        return io::giveToOwnerOf(dataFolder, work / name).and_then([&] {
            return io::moveIntoPlace(work / name, dataFolder / name);
        });
    };
    const auto secretIn = [](const fs::path& folder) {
        return keyIn(folder, "").map(&net::KeyPair::secret).value_or(net::Key{});
    };
    const fs::path unfinished = dataFolder / storage::unfinishedRestoreName;
    return setAsidePresent(dataFolder, unfinished)
        // The same key is left alone, since it may be mounted read-only.
        .and_then([&] { return secretIn(dataFolder) == secretIn(work) ? Result<>{} : install(keyFileName); })
        .and_then([&] {
            Result<> installed = install(storage::databaseFileName);
            for (const fs::path& file : storage::listUnsaved(work)) {
                installed = installed.and_then([&] { return install(file.filename()); });
            }
            return installed;
        })
        .and_then([&]() -> Result<std::optional<fs::path>> {
            if (std::error_code notEmpty; fs::remove(unfinished, notEmpty)) {
                return std::nullopt;
            }
            const auto time = fmt::gmtime(static_cast<std::time_t>(io::unixTime()));
            const fs::path aside = freeName(dataFolder / fmt::format("before-restore-{:%Y%m%d-%H%M%S}", time));
            return io::moveIntoPlace(unfinished, aside).map([&] { return std::optional(aside); });
        });
}

} // namespace mazerace::server
