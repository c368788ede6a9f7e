// Keeps the page fresh: fetches it again, and swaps in the parts that have changed.
import {byId, setText} from "./dom.js";

const intervalMs = 3000;
const patienceMs = 10000;
const notice = byId("notice", HTMLElement);
const pause = byId("pause", HTMLButtonElement);
let paused = false;

/** @param {Document} fresh */
function swapIn(fresh) {
    const selection = getSelection();
    for (const part of document.querySelectorAll("[data-live]")) {
        const next = fresh.getElementById(part.id);
        const beingCopied = selection && !selection.isCollapsed && selection.containsNode(part, true);
        if (next && !beingCopied && !next.isEqualNode(part)) {
            const focused = part.contains(document.activeElement) ? document.activeElement?.id : "";
            part.replaceChildren(...next.childNodes);
            document.getElementById(focused ?? "")?.focus({preventScroll: true});
        }
    }
}

async function refresh() {
    if (!paused && !document.hidden) {
        try {
            const url = location.origin + location.pathname + location.search; // Without any user and password.
            const response = await fetch(url, {signal: AbortSignal.timeout(patienceMs)});
            if (!response.ok) {
                throw new Error(response.statusText);
            }
            swapIn(new DOMParser().parseFromString(await response.text(), "text/html"));
            setText(notice, "");
        } catch {
            setText(notice, "The server does not answer. This is how it last stood.");
        }
    }
    setTimeout(refresh, intervalMs);
}

pause.hidden = false;
pause.addEventListener("click", () => {
    paused = !paused;
    pause.textContent = paused ? "Resume updates" : "Pause updates";
});
setTimeout(refresh, intervalMs);
