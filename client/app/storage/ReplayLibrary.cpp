#include "client/app/storage/ReplayLibrary.hpp"

#include "client/app/storage/LocalReplays.hpp"
#include "common/base/Text.hpp"
#include "common/io/process/System.hpp"
#include "common/replay/ReplayCompression.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

constexpr Duration rescanTime = 2s;
constexpr std::size_t mostSummariesKept = 2000;

/// Not a pipe or the like, whose reading might never end.
bool isReplayFile(const std::filesystem::directory_entry& entry) {
    std::error_code unreadable;
    return foldCase(cleanText(entry.path().extension().string(), 8)) == replay::fileExtension &&
           entry.is_regular_file(unreadable);
}

void matchBests(ReplayListing& listing) {
    for (ReplayListing::Best& best : listing.bests) {
        const auto file = std::ranges::find(listing.files, best.file, &ReplayListing::File::name);
        if (file != listing.files.end()) {
            file->holdsBest = true;
            best.date = file->date;
        }
    }
}

} // namespace

ReplayLibrary::ReplayLibrary() : m_thread([this](const std::stop_token& stop) { work(stop); }) {}

void ReplayLibrary::want(std::vector<std::string> names) {
    const std::scoped_lock lock(m_mutex);
    if (names != m_wanted) {
        m_wanted = std::move(names);
        m_asked.notify_all();
    }
}

LoadedReplays ReplayLibrary::view() const {
    const std::scoped_lock lock(m_mutex);
    LoadedReplays view{m_listing};
    for (const std::string& name : m_wanted) {
        if (const auto summary = m_summaries.find(name); summary != m_summaries.end()) {
            view.summaries.insert(*summary);
        }
    }
    return view;
}

const std::string* ReplayLibrary::firstUnread() const {
    const auto unread = std::ranges::find_if(m_wanted, [&](const auto& name) { return !m_summaries.contains(name); });
    return unread != m_wanted.end() ? &*unread : nullptr;
}

void ReplayLibrary::work(const std::stop_token& stop) {
    const std::vector<ReplayListing::Best> bests = readOwnBests();
    while (!stop.stop_requested()) {
        ReplayListing listing = scan(stop);
        listing.bests = bests;
        matchBests(listing);
        const std::filesystem::path folder = listing.folder;
        auto shared = std::make_shared<const ReplayListing>(std::move(listing));

        std::unique_lock lock(m_mutex);
        m_listing.swap(shared);
        const Time rescanAt = io::now() + rescanTime;
        const auto needed = [&] { return firstUnread() != nullptr; };
        while (m_asked.wait_for(lock, stop, rescanAt - io::now(), needed) && !stop.stop_requested()) {
            const std::string name = *firstUnread();
            lock.unlock();
            auto summary = std::make_shared<const ReplaySummary>(summariseReplay(folder / name));
            lock.lock();
            if (m_summaries.size() >= mostSummariesKept) {
                std::erase_if(m_summaries,
                              [&](const auto& old) { return std::ranges::count(m_wanted, old.first) == 0; });
            }
            m_summaries[name] = std::move(summary);
        }
    }
}

ReplayLibrary::Known ReplayLibrary::inspect(const std::filesystem::directory_entry& entry) {
    std::error_code unreadable;
    Known now{entry.file_size(unreadable), entry.last_write_time(unreadable)};
    const std::string name = entry.path().filename().string();
    if (const auto old = m_known.find(name);
        old != m_known.end() && old->second.bytes == now.bytes && old->second.written == now.written) {
        return old->second;
    }
    const auto written = std::chrono::file_clock::to_sys(std::chrono::floor<std::chrono::seconds>(now.written));
    now.date = recordingDate(entry.path()).value_or(written.time_since_epoch().count());
    const std::scoped_lock lock(m_mutex);
    m_summaries.erase(name);
    return now;
}

ReplayListing ReplayLibrary::scan(const std::stop_token& stop) {
    const Result<std::filesystem::path> folder = ownReplayFolder();
    if (!folder) {
        return {.problem = folder.error().message};
    }
    ReplayListing listing{folder->string()};
    std::map<std::string, Known> known;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(*folder, error), end; entry != end && !stop.stop_requested();
         entry.increment(error)) {
        if (!isReplayFile(*entry)) {
            continue;
        }
        if (listing.files.size() == maxFiles) {
            listing.problem = fmt::format("only {} of the folder's replays are listed", maxFiles);
            break;
        }
        const std::string name = entry->path().filename().string();
        listing.files.push_back({name, known.emplace(name, inspect(*entry)).first->second.date});
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        listing.problem = "cannot read the folder: " + error.message();
    }
    m_known = std::move(known);
    std::ranges::sort(listing.files, std::greater{}, [](const auto& file) { return std::tie(file.date, file.name); });
    return listing;
}

} // namespace mazerace::client
