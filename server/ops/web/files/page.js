// Keeps the page fresh: fetches it again, and swaps in the parts that have changed.
"use strict";

const intervalMs = 3000;
const patienceMs = 10000;
const notice = document.getElementById("notice");
const pause = document.getElementById("pause");
let paused = false;

function swapIn(fresh) {
    const selection = getSelection();
    for (const part of document.querySelectorAll("[data-live]")) {
        const next = fresh.getElementById(part.id);
        const beingCopied = !selection.isCollapsed && selection.containsNode(part, true);
        if (next && !beingCopied && !next.isEqualNode(part)) {
            const focused = part.contains(document.activeElement) ? document.activeElement.id : "";
            part.replaceChildren(...next.childNodes);
            document.getElementById(focused)?.focus({preventScroll: true});
        }
    }
}

function tell(text) {
    if (notice.textContent !== text) { // Or a screen reader would say it again.
        notice.textContent = text;
    }
}

async function refresh() {
    if (!paused && !document.hidden) {
        try {
            const response = await fetch(location.href, {signal: AbortSignal.timeout(patienceMs)});
            if (!response.ok) {
                throw new Error(response.statusText);
            }
            swapIn(new DOMParser().parseFromString(await response.text(), "text/html"));
            tell("");
        } catch {
            tell("The server does not answer. This is how it last stood.");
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
