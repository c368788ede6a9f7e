#include "server/core/match/CrowdFilter.hpp"

#include "common/protocol/Crowd.hpp"

namespace mazerace::server {
namespace {

/// Of the items that are `rationed`, only the last few stay.
template <typename Item, typename Test>
void keepLast(std::vector<Item>& items, int most, const Test& rationed) {
    auto surplus = std::ranges::count_if(items, rationed) - most;
    std::erase_if(items, [&](const Item& item) { return rationed(item) && surplus-- > 0; });
}

} // namespace

void CrowdFilter::thin(View& view, const View& last) {
    holdLooks(view, last);
    // Ids count up, so these are the newest. One that has been told stays until it has faded.
    keepLast(view.things, mostNewTraces, [&](const Thing& thing) {
        return typeOf(thing.kind).drawnBy != nullptr && findById(last.things, thing.id) == nullptr;
    });
}

void CrowdFilter::thin(Events& events) {
    keepLast(events, mostNoises, [](const Event& event) {
        return eventTypeOf(event.kind).audience == EventType::Audience::OtherWitnesses;
    });
}

/// A rival that has only moved takes 3 bytes, and one whose detail has changed takes about 14.
void CrowdFilter::holdLooks(View& view, const View& last) {
    const int rivals = protocol::rivalsIn(view);
    const auto first = std::ranges::lower_bound(view.things, m_nextLook, {}, &Thing::id) - view.things.begin();
    for (int turn = 0, told = 0; turn < rivals; ++turn) {
        Thing& rival = view.things[static_cast<std::size_t>((first + turn) % rivals)];
        const Thing* old = findById(last.things, rival.id);
        if (old == nullptr || old->kind != rival.kind || old->detail == rival.detail) {
            continue;
        }
        if (told++ < mostNewLooks) {
            m_nextLook = rival.id + 1;
        } else if (const bool sameStun = ((old->detail ^ rival.detail) & 1) == 0; sameStun) {
            rival.detail = old->detail;
        }
    }
}

} // namespace mazerace::server
