#include "server/ops/web/StatusPanels.hpp"

#include "common/base/Dates.hpp"
#include "common/base/Text.hpp"
#include "common/sim/Liveries.hpp"

#include <ranges>

namespace mazerace::server::web {
namespace {

constexpr std::size_t racersOnCard = 8;

/// An attribute gives the colour, since the page may have no inline style.
Html marker(int livery) {
    return Html(
        R"(<svg class="marker shape{}" aria-hidden="true"><rect width="100%" height="100%" fill="#{:06x}"/></svg>)",
        looks::shapeOf(livery), looks::colourOf(livery));
}

/// In <bdi>, so that a right-to-left name does not reorder what stands beside it.
Html nameCell(const Html& before, const std::string& name, bool bot) {
    return Html(R"(<th scope="row"><span class="who">{}<bdi>{}</bdi>{}</span></th>)", before, name,
                bot ? Html(R"( <span class="tag">bot</span>)") : Html());
}

Html moreRacers(std::size_t racers) {
    return racers > racersOnCard ? Html(R"(<p class="note">and {} more</p>)", racers - racersOnCard) : Html();
}

template <typename Racer>
std::span<const Racer> firstRacers(const std::vector<Racer>& racers) {
    return std::span(racers).first(std::min(racers.size(), racersOnCard));
}

Html progressOf(const ServerStatus::Room& room) {
    if (!room.matchRunning) {
        return Html(R"(<span class="state">Gathering</span>)");
    }
    return Html(R"(<span class="state running">Floor {}{}</span>)", room.floor,
                room.floorCount > 0 ? fmt::format(" of {}", room.floorCount) : "");
}

Html playerListOf(const ServerStatus::Room& room) {
    if (room.name.empty()) {
        return Html(R"(<p class="note">Only those with the code can see inside.</p>)");
    }
    Html rows;
    for (const ServerStatus::Racer& racer : firstRacers(room.racers)) {
        rows += Html(R"(<tr>{}<td class="aside">{}</td><td class="score">{}</td></tr>)",
                     nameCell(marker(racer.livery), racer.name, racer.bot), racer.connected ? "" : "away",
                     room.matchRunning ? std::to_string(racer.points) : "");
    }
    return Html(R"(<table><thead class="unseen"><tr><th>Racer</th><th>Connection</th><th>Points</th></tr></thead>)"
                "<tbody>{}</tbody></table>{}",
                rows, moreRacers(room.racers.size()));
}

Html placeCell(int place, bool medals) {
    return Html(R"(<td class="place"><span class="medal{}">{}</span></td>)", medals ? place : 0, place);
}

Html ratingChangeOf(const storage::StoredMatch::Player& player) {
    if (!player.rating) {
        return {};
    }
    if (player.ratingChange == 0) {
        return Html("±0");
    }
    return player.ratingChange > 0 ? Html(R"(<span class="up">+{}</span>)", player.ratingChange)
                                   : Html(R"(<span class="down">−{}</span>)", -player.ratingChange);
}

std::string agoOf(std::int64_t then, std::int64_t now) {
    const std::int64_t minutes = (now - then) / 60;
    const std::int64_t hours = minutes / 60;
    if (minutes < 1) {
        return "just now";
    }
    if (hours < 1) {
        return fmt::format("{} min ago", minutes);
    }
    if (hours < 24) {
        return counted(hours, "hour") + " ago";
    }
    const std::int64_t days = hours / 24;
    return days < 14 ? counted(days, "day") + " ago" : dateOf(then);
}

Html timeOf(std::int64_t then, std::int64_t now) {
    return Html(R"(<time datetime="{0}" title="{0}">{1}</time>)", timestampOf(then), agoOf(then, now));
}

/// The links have ids so that page.js can keep the focus on them.
Html replayOf(const storage::StoredMatch& match, const MatchPage& page) {
    if (match.replayName.empty()) {
        return {};
    }
    Html floors;
    for (int floor = 1; match.floorsPlayed > 1 && floor <= match.floorsPlayed; ++floor) {
        floors += Html(R"(<a id="routes-{0}-{1}" href="api/v1/{2}" aria-label="Routes on floor {1}">{1}</a>)", match.id,
                       floor, page.pictureUrl(match, floor));
    }
    return Html(R"(<a class="routes" id="routes-{0}" href="{4}"><img src="api/v1/{1}" loading="lazy" )"
                R"(alt="The mazes of floor 1, with each racer’s route"></a><div class="links">{2})"
                R"(<span class="replay"><a id="play-{0}" href="{4}">Watch</a> · )"
                R"(<a id="replay-{0}" href="api/v1/{3}" download>Download replay</a></span></div>)",
                match.id, page.pictureUrl(match, 1),
                floors.text().empty() ? Html() : Html(R"(<span class="floors">Floor {}</span>)", floors),
                page.replayUrl(match), matchLink(match.id, page.code));
}

Html recordRows(const std::vector<protocol::Records::Best>& bests) {
    Html rows;
    for (const protocol::Records::Best& best : bests) {
        const Html rules(R"( <span class="tag">rules {}</span>)", best.rulesVersion);
        rows += Html(R"(<tr><td class="feat">{}{}</td>{}<td class="score">{}</td></tr>)", capitalised(best.record.name),
                     best.rulesVersion > 0 ? rules : Html(), nameCell({}, best.holder, best.bot),
                     describeValue(best.record));
    }
    return rows;
}

/// "1:23.45", as the game writes it.
std::string runTimeOf(Tick ticks) {
    const Tick hundredths = (ticks * 100 + ticksPerSecond / 2) / ticksPerSecond;
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

bool isFinished(const storage::StoredMatch& match) {
    return match.ending == replay::nameOf(replay::Ending::Finished);
}

Html headerOf(const storage::StoredMatch& match, std::int64_t now) {
    const int seconds = match.ticks / ticksPerSecond;
    return Html(R"(<header><h3><bdi>{0}</bdi></h3>{1}<p>{2} no. {3} · {4} · {5}:{6:02}{7}</p></header>)",
                match.room.empty() ? "A private room" : match.room, timeOf(match.endedAt, now), capitalised(match.mode),
                match.id, counted(match.floorsPlayed, "floor"), seconds / 60, seconds % 60,
                isFinished(match) ? "" : " · " + match.ending);
}

Html placingsTable(const storage::StoredMatch& match, std::span<const storage::StoredMatch::Player> players) {
    Html rows;
    for (const storage::StoredMatch::Player& player : players) {
        rows += Html(R"(<tr>{}{}<td class="aside">{}</td><td class="score">{}</td></tr>)",
                     placeCell(player.place, isFinished(match) && player.points > 0),
                     nameCell(marker(player.livery), player.name, player.bot),
                     Html("{}{}", player.left ? "left " : "", ratingChangeOf(player)), player.points);
    }
    return Html(R"(<table><thead class="unseen"><tr><th>Place</th><th>Racer</th><th>Rating change</th>)"
                "<th>Points</th></tr></thead><tbody>{}</tbody></table>",
                rows);
}

Html footerOf(const storage::StoredMatch& match) {
    return Html(R"(<footer><span>{}</span><span class="seed">{}Seed <code>{}</code></span></footer>)",
                match.unratedBecause.empty() ? "Rated" : "Unrated: " + match.unratedBecause,
                match.map.empty() ? Html() : Html("Map <code>{}</code> ", match.map), match.seed);
}

Html vacancy(const char* invitation, bool over) {
    return Html(R"(<p class="note">{}</p>)", over ? "There were none that season." : invitation);
}

/// "no_show" becomes "No show".
std::string inWords(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return capitalised(words);
}

Html cupTableOf(const community::Cup& cup) {
    Html rows;
    for (const protocol::CupTable::Row& row : community::tableOf(cup).rows) {
        const bool pending = row.outcome == community::CupOutcome::Pending;
        const bool inFinal = row.round == std::ssize(cup.rounds) && row.round > 0 && cup.rounds.back().isFinal();
        const std::string round = inFinal ? "Final" : fmt::format("Round {}", row.round);
        const bool plain = pending || row.outcome == community::CupOutcome::Finished;
        rows += Html(R"(<tr>{}{}<td class="aside">{}</td><td class="score">{}</td></tr>)",
                     row.rank > 0 ? placeCell(row.rank, cup.stage == community::CupStage::Ended && row.points > 0)
                                  : Html("<td></td>"),
                     nameCell({}, row.name, row.bot),
                     row.round == 0 ? "" : round + (plain ? "" : " · " + inWords(protocol::nameOf(row.outcome))),
                     pending ? "" : std::to_string(row.points));
    }
    return cup.entrants.empty()
               ? Html(R"(<p class="note">Nobody {}signed up.</p>)", cup.over() ? "" : "has ")
               : Html(
                     R"(<table><thead class="unseen"><tr><th>Rank</th><th>Racer</th><th>Reached</th><th>Points</th></tr>)"
                     "</thead><tbody>{}</tbody></table>",
                     rows);
}

/// The latest round first.
Html heatsOf(const community::Cup& cup) {
    Html items;
    for (const community::Round& round : cup.rounds | std::views::reverse) {
        for (const community::Heat& heat : round.heats) {
            Html racers;
            for (const community::Heat::Place& own : heat.places) {
                racers += Html("{}<bdi>{}</bdi>", racers.text().empty() ? "" : ", ", cup.entrant(own.seed).name);
            }
            const Html title = heat.match ? Html(R"(<a id="heat-{0}" href="{1}">{2}</a>)", *heat.match,
                                                 matchLink(*heat.match), heat.room)
                                          : Html("{}", heat.room);
            items += Html("<dt>{}</dt><dd>{}</dd>", title, racers);
        }
    }
    return cup.rounds.empty() ? Html(R"(<p class="note">{}</p>)",
                                     cup.over() ? "None was drawn." : "Sign up on the game’s Cup page before the draw.")
                              : Html(R"(<dl class="heats">{}</dl>)", items);
}

} // namespace

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Html roomCard(const ServerStatus::Room& room, bool watchable) {
    const Html watch(R"(<a id="watch-{}" class="button" href="{}" aria-label="Watch {}">Watch</a>)",
                     percentEncoded(room.name), watchLink(room.name), room.name);
    return Html(
        R"(<article class="card{}"><header><h3><bdi>{}</bdi></h3>{}<p>{} · {} · {}{}</p></header>{}{}</article>)",
        room.matchRunning ? " lit" : "", room.name.empty() ? "A private room" : room.name, progressOf(room),
        capitalised(room.mode), counted(room.players, "player"), counted(room.seats, "seat"),
        room.spectators > 0 ? fmt::format(" · {} watching", room.spectators) : "", playerListOf(room),
        watchable && !room.name.empty() ? watch : Html());
}

Html ratingsCard(const protocol::Records& records, bool over) {
    Html rows;
    for (const protocol::Records::Rating& row : records.ratings) {
        rows += Html(R"(<tr>{}{}<td class="aside">{}</td><td class="aside">{}</td><td class="score">{}</td></tr>)",
                     placeCell(row.rank, true), nameCell({}, row.name, row.bot), row.matches, row.wins, row.rating);
    }
    const Html table(R"(<table><thead><tr><th><span class="unseen">Rank</span></th><th class="wide">Racer</th>)"
                     "<th>Played</th><th>Won</th><th>Rating</th></tr></thead><tbody>{}</tbody></table>",
                     rows);
    return Html(R"(<article class="card"><header><h3>{} ratings</h3></header>{}</article>)", capitalised(records.mode),
                records.ratings.empty() ? vacancy("Finish a rated match to take the top place.", over) : table);
}

Html recordsCard(const protocol::Records& records, bool over) {
    const Html table(R"(<table><thead><tr><th class="feat">Record</th><th class="wide">Holder</th><th>Best</th></tr>)"
                     "</thead><tbody>{}{}</tbody></table>",
                     recordRows(records.bests), recordRows(records.earlierBests));
    const bool none = records.bests.empty() && records.earlierBests.empty();
    return Html(R"(<article class="card"><header><h3>{} records</h3><p>{}{}</p></header>{}</article>)",
                capitalised(records.mode),
                traitsOf(records.mode).hasItems ? "Floor times are set only with items off. " : "",
                records.earlierBests.empty() ? "" : "Marked records were set under earlier rules.",
                none ? vacancy("Every record is there for the taking.", over) : table);
}

Html cupCards(const community::Cup& cup) {
    return Html(
        R"(<div class="pair days"><article class="card{}"><header><h3><bdi>{}</bdi></h3>)"
        R"(<span class="state{}">{}</span><p>{} · {} · <time datetime="{}">{}</time>{}</p></header>{}</article>)"
        R"(<article class="card"><header><h3>Heats</h3><p>Up to {} racers in each, and {} to advance</p></header>)"
        "{}</article></div>",
        cup.over() ? "" : " lit", cup.rules.name, cup.over() ? " over" : " running",
        inWords(protocol::nameOf(cup.stage)), capitalised(cup.rules.match.mode),
        counted(std::ssize(cup.entrants), "entrant"), timestampOf(cup.startsAt), momentOf(cup.startsAt),
        cup.note.empty() ? Html() : Html(" · <bdi>{}</bdi>", cup.note), cupTableOf(cup), cup.rules.heatSize,
        cup.rules.advance, heatsOf(cup));
}

Html dailyCard(const DailyBoard& board, std::int64_t now) {
    Html rows;
    for (const storage::DailyBest& best : board.bests) {
        const Html ghost(
            R"(<a id="ghost-{}" href="api/v1/{}" download aria-label="Download the ghost of {}">Ghost</a>)", best.match,
            MatchPage{}.replayUrl({.id = best.match}), best.row.name);
        rows += Html(R"(<tr>{}{}<td class="aside">{}</td><td class="score">{}</td></tr>)",
                     placeCell(best.row.rank, true), nameCell({}, best.row.name, best.row.bot),
                     best.replayName.empty() ? Html() : ghost, runTimeOf(best.row.ticks));
    }
    const Html table(R"(<table><thead class="unseen"><tr><th>Rank</th><th>Racer</th><th>Replay</th><th>Time</th></tr>)"
                     "</thead><tbody>{}</tbody></table>",
                     rows);
    const bool today = board.date == dateOf(now);
    return Html(R"(<article class="card{}"><header><h3>{}</h3>{}</header>{}</article>)", today ? " lit" : "",
                today ? "Today" : board.date,
                today ? Html(R"(<time datetime="{0}">{0}, UTC</time>)", board.date) : Html(),
                board.bests.empty() ? Html(R"(<p class="note">Nobody has finished it yet.</p>)") : table);
}

Html highScoresCard(const std::string& mode, const protocol::Records::HighScores& table, std::int64_t now, bool over) {
    Html rows;
    for (int rank = 0; const protocol::Records::Score& score : table.scores) {
        rows +=
            Html(R"(<tr>{}{}<td class="aside">{}</td><td class="score">{}</td></tr>)", placeCell(++rank, true),
                 nameCell({}, score.name, score.bot), timeOf(score.endedAt, now), describeValue(table.featOf(score)));
    }
    const Html body(R"(<table><thead><tr><th><span class="unseen">Rank</span></th><th class="wide">Racer</th>)"
                    "<th>When</th><th>Result</th></tr></thead><tbody>{}</tbody></table>",
                    rows);
    return Html(R"(<article class="card"><header><h3>{}: {}</h3></header>{}</article>)", capitalised(mode), table.feat,
                table.scores.empty() ? vacancy("The first game to count takes the top place.", over) : body);
}

Html matchCard(const storage::StoredMatch& match, const MatchPage& page, std::int64_t now) {
    const Html table("{}{}", placingsTable(match, firstRacers(match.players)), moreRacers(match.players.size()));
    const Html closed(
        R"(<p class="note">If you were there, add <code>?code=</code> and the room’s code to this page’s )"
        "address.</p>");
    return Html(R"(<article class="card" id="match-{}">{}{}{}{}</article>)", match.id, headerOf(match, now),
                replayOf(match, page), match.players.empty() ? closed : table, footerOf(match));
}

Html resultsCard(const storage::StoredMatch& match, std::int64_t now, const std::string& replayUrl) {
    const Html download(R"(<div class="links"><a class="replay" href="{}" download>Download replay</a></div>)",
                        replayUrl);
    return Html(R"(<article class="card" id="results">{}{}{}{}</article>)", headerOf(match, now),
                placingsTable(match, match.players), replayUrl.empty() ? Html() : download, footerOf(match));
}

} // namespace mazerace::server::web
