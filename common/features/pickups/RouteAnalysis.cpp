#include "common/features/pickups/RouteAnalysis.hpp"

#include "common/features/pickups/Pickups.hpp"
#include "common/maze/search/NavGraph.hpp"

#include <bit>

namespace mazerace {
namespace {

constexpr int never = 1 << 28;
constexpr std::size_t mostCoinsSearched = 12; // The search doubles with each coin.
constexpr Tick smallestWrongTurn = ticksPerSecond;

/// One maze, with the walking distances to the tiles that have been asked about.
class Survey {
public:
    Survey(const FloorRecord::Maze& maze, const Tuning& tuning)
        : m_maze(&maze), m_ways(*maze.mask, CollisionDisc(tuning.bodyRadiusPixels)) {}

    std::optional<Patch> arrival() { return m_ways.mainPatch(m_maze->arrival); }
    Tile tileOf(Patch patch) const { return m_ways.tileOf(patch); }
    std::optional<Patch> patchIn(Tile tile) { return m_ways.mainPatch(tile); }

    std::vector<Patch> placesOf(ThingKind kind) {
        std::vector<Patch> places;
        for (const Thing& thing : m_maze->things) {
            const std::optional<Patch> patch = m_ways.patchAt(pixelOf(thing.position));
            if (thing.kind == kind && patch) {
                places.push_back(*patch);
            }
        }
        if (places.size() > mostCoinsSearched) {
            // Only a map has so many. Those that are least out of the way will do.
            const Patch start = arrival().value_or(places.front());
            const Patch end = kind != kind::exit ? nearest(start, placesOf(kind::exit)).value_or(start) : start;
            std::ranges::stable_sort(places, {}, [&](Patch place) { return steps(place, start) + steps(place, end); });
            places.resize(mostCoinsSearched);
        }
        return places;
    }

    /// In the order in which they must be taken, and then the exit. Empty in a maze that has none.
    std::vector<Patch> orderedStops() {
        std::vector<Patch> stops;
        for (const Thing& thing : m_maze->things) {
            const std::optional<Patch> patch = m_ways.patchAt(pixelOf(thing.position));
            if (patch && typeOf(thing.kind).goal == ThingType::Goal::InOrderOfIds) {
                stops.push_back(*patch);
            }
        }
        if (!stops.empty()) {
            std::ranges::copy(placesOf(kind::exit), std::back_inserter(stops));
        }
        return stops;
    }

    int steps(Patch from, Patch to) { return orNever(stepsTo(to)[from]); }
    int steps(Tile from, Patch to) { return orNever(m_ways.stepsAt(stepsTo(to), from)); }

    template <typename Place>
    std::optional<Patch> nearest(Place from, const std::vector<Patch>& places) {
        const auto found = std::ranges::min_element(places, {}, [&](Patch place) { return steps(from, place); });
        return found != places.end() ? std::optional(*found) : std::nullopt;
    }

    Patch stepTowards(Patch from, Patch to) {
        Patch best = from;
        m_ways.forEachLink(from,
                           [&](Patch next, Tile /*step*/) { best = steps(next, to) < steps(best, to) ? next : best; });
        return best;
    }

private:
    static int orNever(int steps) { return steps == NavGraph::unreachable ? never : steps; }

    const NavGraph::Steps& stepsTo(Patch patch) {
        const auto [entry, isNew] = m_distances.try_emplace(patch);
        if (isNew) {
            entry->second = m_ways.stepsFrom(m_ways.anchorOf(patch));
        }
        return entry->second;
    }

    const FloorRecord::Maze* m_maze;
    NavGraph m_ways;
    std::map<Patch, NavGraph::Steps> m_distances;
};

/// A walk through one maze, from its arrival.
struct Tour {
    int steps = never;
    std::vector<Patch> stops;
};

/// The best tours of one maze by the number of coins taken, from the best way through each set of coins (Held-Karp).
class Tours {
public:
    explicit Tours(Survey& survey) : m_survey(&survey), m_stops(survey.placesOf(kind::coin)), m_start(m_stops.size()) {
        m_stops.push_back(survey.arrival().value());
        std::vector<int> between;
        for (const Patch from : m_stops) {
            for (const Patch to : m_stops) {
                between.push_back(survey.steps(from, to));
            }
        }
        m_best.resize(m_stops.size() << m_start);
        best(0, m_start).steps = 0;
        for (std::size_t set = 0; set < std::size_t{1} << m_start; ++set) {
            for (std::size_t last = 0; last <= m_start; ++last) {
                for (std::size_t next = 0; next < m_start && best(set, last).steps < never; ++next) {
                    const int steps = best(set, last).steps + between[last * m_stops.size() + next];
                    Way& way = best(set | bit(next), next);
                    way = (set & bit(next)) == 0 && steps < way.steps ? Way{steps, last} : way;
                }
            }
        }
    }

    /// Indexed by the number of coins.
    std::vector<Tour> endingAt(ThingKind kind) {
        std::vector<Tour> tours(m_stops.size());
        for (std::size_t last = 0; last <= m_start; ++last) {
            const std::optional<Patch> end = m_survey->nearest(m_stops[last], m_survey->placesOf(kind));
            const int rest = end ? m_survey->steps(m_stops[last], *end) : never;
            for (std::size_t set = 0; set < std::size_t{1} << m_start; ++set) {
                Tour& tour = tours[static_cast<std::size_t>(std::popcount(set))];
                if (best(set, last).steps + rest < tour.steps) {
                    tour = {best(set, last).steps + rest, stopsOf(set, last)};
                    tour.stops.push_back(*end);
                }
            }
        }
        return tours;
    }

private:
    struct Way {
        int steps = never;
        std::size_t before = 0;
    };

    static std::size_t bit(std::size_t stop) { return std::size_t{1} << stop; }
    Way& best(std::size_t set, std::size_t last) { return m_best[set * m_stops.size() + last]; }

    std::vector<Patch> stopsOf(std::size_t set, std::size_t last) {
        std::vector<Patch> stops;
        while (last != m_start) {
            stops.insert(stops.begin(), m_stops[last]);
            const std::size_t before = best(set, last).before;
            set &= ~bit(std::exchange(last, before));
        }
        return stops;
    }

    Survey* m_survey;
    std::vector<Patch> m_stops; ///< The coins, then the arrival.
    std::size_t m_start;
    std::vector<Way> m_best;
};

/// A tour of each maze in turn.
struct Journey {
    int steps = never;
    std::vector<Tour> tours;

    void improve(const Journey& before, const Tour& tour, int extraSteps) {
        if (before.steps + tour.steps + extraSteps < steps) {
            *this = {before.steps + tour.steps + extraSteps, before.tours};
            tours.push_back(tour);
        }
    }
};

/// No loop leads round a door, so the shortest way from one stop to the next needs none that is still shut.
Journey questJourney(Survey& survey, const std::vector<Patch>& stops) {
    std::optional<Patch> at = survey.arrival();
    int steps = at ? 0 : never;
    for (auto stop = stops.begin(); stop != stops.end() && steps < never; at = *stop++) {
        steps += survey.steps(*at, *stop);
    }
    return steps < never ? Journey{steps, {{steps, stops}}} : Journey{};
}

Journey shortestJourney(std::vector<Survey>& surveys, const View& view) {
    if (const std::vector<Patch> stops = surveys.front().orderedStops(); !stops.empty()) {
        return questJourney(surveys.front(), stops);
    }
    const Tuning& tuning = view.tuning;
    const int tripSteps = (tuning.chargeTicks + tuning.tripTicks) * tuning.speed / tileUnits;
    const auto quota = std::min(static_cast<std::size_t>(view.stage.quota), mostCoinsSearched * surveys.size());

    Journey best;
    std::vector<Journey> arrivals(quota + 1); // By the coins in hand.
    arrivals[0].steps = 0;
    for (Survey& survey : surveys) {
        if (!survey.arrival()) {
            break;
        }
        Tours tours(survey);
        const std::vector<Tour> out = tours.endingAt(kind::exit);
        const std::vector<Tour> onward = tours.endingAt(kind::teleporter);
        std::vector<Journey> next(quota + 1);
        for (std::size_t held = 0; held <= quota; ++held) {
            for (std::size_t taken = 0; taken < out.size() && held + taken <= quota; ++taken) {
                next[held + taken].improve(arrivals[held], onward[taken], tripSteps);
                if (held + taken == quota) {
                    best.improve(arrivals[held], out[taken], 0);
                }
            }
        }
        arrivals = std::move(next);
    }
    return best;
}

Trail trailOf(const Journey& journey, std::vector<Survey>& surveys, const Tuning& tuning) {
    Trail trail;
    Tick tick = 0;
    for (std::size_t maze = 0; maze < journey.tours.size(); ++maze) {
        Survey& survey = surveys[maze];
        Patch at = survey.arrival().value();
        trail.push_back({tick, static_cast<int>(maze), survey.tileOf(at)});
        for (const Patch stop : journey.tours[maze].stops) {
            while (at != stop) {
                at = survey.stepTowards(at, stop);
                tick = std::min(tick + tileUnits / tuning.speed, never);
                trail.push_back({tick, static_cast<int>(maze), survey.tileOf(at)});
            }
            trail.back().goal = true;
        }
        trail.back().goal = maze + 1 == journey.tours.size();
        tick += tuning.chargeTicks + tuning.tripTicks;
    }
    return trail;
}

/// Where a racer who was stopped by the clock should have been heading.
std::optional<Patch> unreachedGoal(Survey& survey, const Trail& trail, const View& view) {
    const bool exitOpen = view.score().coins >= view.stage.quota;
    std::vector<Patch> goals = survey.placesOf(exitOpen ? kind::exit : kind::coin);
    std::erase_if(goals, [&](Patch coin) {
        return !exitOpen && std::ranges::any_of(trail, [&](const RouteStep& step) {
            return step.goal && step.maze == trail.back().maze && within(step.tile, survey.tileOf(coin), 1);
        });
    });
    return survey.nearest(trail.back().tile, goals);
}

/// `stepsLeft` is to the goal of the leg that runs from step `first` to step `last`.
template <typename StepsLeft>
void findWrongTurns(const Trail& trail, std::size_t first, std::size_t last, const StepsLeft& stepsLeft,
                    Review::WrongTurn& worst) {
    for (std::size_t turn = first; turn < last;) {
        std::size_t back = turn + 1;
        while (back < last && stepsLeft(back) > stepsLeft(turn)) {
            ++back;
        }
        const Tick cost = trail[back].tick - trail[turn + 1].tick;
        worst = cost > worst.cost ? Review::WrongTurn{turn, back, cost} : worst;
        turn = back;
    }
}

std::optional<Review::WrongTurn> worstTurn(std::vector<Survey>& surveys, const Trail& trail, const View& view) {
    constexpr int mostLegs = 64; // Each costs a search of its maze.
    Review::WrongTurn worst;
    std::size_t first = 0;
    int legs = 0;
    for (std::size_t last = 0; last < trail.size() && legs < mostLegs; ++last) {
        const bool isEnd = last + 1 == trail.size();
        const bool leavesMaze = !isEnd && trail[last + 1].maze != trail[last].maze;
        if (!trail[last].goal && !isEnd && !leavesMaze) {
            continue;
        }
        Survey& survey = surveys.at(static_cast<std::size_t>(trail[last].maze));
        const std::optional<Patch> goal =
            trail[last].goal || leavesMaze ? survey.patchIn(trail[last].tile) : unreachedGoal(survey, trail, view);
        if (goal) {
            findWrongTurns(
                trail, first, last, [&](std::size_t step) { return survey.steps(trail[step].tile, *goal); }, worst);
        }
        first = leavesMaze ? last + 1 : last;
        ++legs;
    }
    return worst.cost >= smallestWrongTurn ? std::optional(worst) : std::nullopt;
}

std::vector<Survey> surveysOf(const FloorRecord& record, const Tuning& tuning) {
    std::vector<Survey> surveys;
    surveys.reserve(record.mazes.size());
    for (const FloorRecord::Maze& maze : record.mazes) {
        surveys.emplace_back(maze, tuning);
    }
    return surveys;
}

} // namespace

Review reviewRoute(const FloorRecord& record, const View& view) {
    std::vector<Survey> surveys = surveysOf(record, view.tuning);
    Review result{trailOf(shortestJourney(surveys, view), surveys, view.tuning)};
    if (const auto trail = record.trails.find(view.seat); trail != record.trails.end()) {
        result.worstTurn = worstTurn(surveys, trail->second, view);
    }
    return result;
}

std::map<Seat, Review::WrongTurn> worstTurns(const FloorRecord& record, View view) {
    std::vector<Survey> surveys = surveysOf(record, view.tuning);
    std::map<Seat, Review::WrongTurn> turns;
    for (const auto& [seat, trail] : record.trails) {
        view.seat = seat;
        if (const std::optional<Review::WrongTurn> turn = worstTurn(surveys, trail, view)) {
            turns[seat] = *turn;
        }
    }
    return turns;
}

} // namespace mazerace
