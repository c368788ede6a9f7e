#include "client/ui/screens/results/ContinuePrompt.hpp"

#include "client/ui/screens/results/ResultsTables.hpp"

namespace mazerace::client {

void showGoOnPrompt(const Page& page, bool typing) {
    const ResultsView& results = *page.frame().floorResults;
    // A press any sooner was meant for the floor.
    if (results.secondsShown < standingsDelay(results) || results.secondsLeft < 0.2F) {
        return;
    }
    const auto& [match, floor, ready, people] = results.goingOn;
    const std::string count = fmt::format("{} of {} ready", ready.size(), people);
    const Float2 at(page.canvas.size().x / 2, page.canvas.size().y - goOnPromptHeight / 2 - 8);
    if (std::ranges::count(ready, page.frame().scene->view.seat) > 0) {
        page.canvas.text(people > 1 ? count : "", at, {21, exitColour, Align::Centre, 400, true});
        return;
    }
    if (typing) {
        return;
    }
    const std::string key =
        keysOf(page).either(page.ui.device() == Device::Mouse ? "Click" : "Enter", page.ui.legend().button("a"));
    page.canvas.hints({{key, people > 1 ? "Go on  ·  " + count : "Go on"}}, at);
    if (page.ui.command() && asksToGoOn(*page.ui.command())) {
        page.ui.useCommand();
        page.ui.play(MenuSound::Accept);
        page.request(protocol::GoOn{match, floor});
    }
}

} // namespace mazerace::client
