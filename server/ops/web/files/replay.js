// An ended match, with its controls. Clips are fetched in batches, a little ahead of where it is playing.
/** @import {Clip, Moment, Outline, Showing} from "./messages.js" */
import {byId, element, setText} from "./dom.js";
import {clipFrames, frameTicks, ticksPerSecond} from "./messages.js";
import {Downloads} from "./server.js";

const stepSeconds = 5;

/** @param {number} seconds */
function clockOf(seconds) {
    return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/**
 * Of "83.5", "1:23.5", "0:01:23" or "1m23s". Anything else is the start.
 * @param {string} text
 */
function secondsOf(text) {
    const seconds = text.replace(/s$/, "").split(/[:hm]/).reduce((sum, part) => 60 * sum + Number(part), 0);
    return Number.isFinite(seconds) ? Math.max(seconds, 0) : 0;
}

export class ReplaySource {
    /** @type {Downloads<Outline>} */
    #outlines = new Downloads((response) => response.json(), 1);
    /** @type {Downloads<Clip[]>} */
    #batches = new Downloads((response) => response.json(), 8);
    /** @type {?Outline} */
    #outline = null;
    /** @type {?Moment} */
    #moment = null;
    #tick = secondsOf(new URLSearchParams(location.search).get("t") ?? "") * ticksPerSecond;
    /** @type {?number} The last frame that was shown, unless time has jumped since. */
    #shown = null;
    #paused = false;
    #waited = 0;
    #play = byId("play", HTMLButtonElement);
    #seek = byId("seek", HTMLInputElement);
    #speed = byId("speed", HTMLSelectElement);
    #time = byId("time", HTMLOutputElement);

    /**
     * @param {string} path
     * @param {(link: URL) => void} addCamera Adds the choice of camera to a link.
     */
    constructor(path, addCamera) {
        this.path = path;
        this.#play.addEventListener("click", () => this.#togglePause());
        this.#seek.addEventListener("input", () => this.#jumpTo(this.#seek.valueAsNumber * ticksPerSecond));
        byId("share", HTMLButtonElement).addEventListener("click", () => this.#share(addCamera));
    }

    /**
     * False if it has no use for the key.
     * @param {string} key
     */
    press(key) {
        if (key === " ") {
            this.#togglePause();
        } else if (key === "ArrowLeft" || key === "ArrowRight") {
            this.#jumpTo(this.#tick + (key === "ArrowLeft" ? -stepSeconds : stepSeconds) * ticksPerSecond);
        } else {
            return false;
        }
        return true;
    }

    #togglePause() {
        if (this.#paused && this.#tick === this.#outline?.lastTick) {
            this.#jumpTo(0);
        }
        this.#paused = !this.#paused;
    }

    /** @param {number} tick */
    #jumpTo(tick) {
        this.#tick = Math.max(tick, 0);
        this.#shown = null;
    }

    /** @param {(link: URL) => void} addCamera */
    #share(addCamera) {
        const link = new URL(byId("viewer", HTMLElement).dataset.query ?? "", location.origin + location.pathname);
        link.searchParams.set("t", (this.#tick / ticksPerSecond).toFixed(1));
        addCamera(link);
        const field = byId("link", HTMLInputElement);
        field.hidden = false;
        field.value = link.href;
        field.select();
        navigator.clipboard?.writeText(link.href).catch(() => {}); // Without leave to copy, the field is there.
    }

    /** @param {Outline} outline */
    #markTimeline(outline) {
        const mark = (/** @type {string} */ kind, /** @type {number} */ tick, /** @type {string} */ words) => {
            const made = element("span", kind);
            made.style.left = `${(100 * tick) / outline.lastTick}%`;
            made.title = words;
            return byId("marks", HTMLElement).appendChild(made);
        };
        outline.floors.slice(1).forEach(({tick, name}) => mark("floor", tick, name));
        for (const {tick, name, text, livery} of outline.marks) {
            mark("event", tick, `${name} ${text}`).style.background = livery.colour;
        }
        this.#seek.max = String(Math.ceil(outline.lastTick / ticksPerSecond));
    }

    /**
     * @param {number} seconds Since the last call.
     * @returns {Showing}
     */
    advance(seconds) {
        if (!this.#outline && (this.#outline = this.#outlines.get(`${this.path}/outline`) ?? null)) {
            this.#markTimeline(this.#outline);
        }
        const fresh = this.#outline && this.#moveOn(this.#outline, seconds);
        this.#waited = fresh ? 0 : this.#waited + seconds;
        this.#moment = fresh ?? (this.#moment && {...this.#moment, elapsed: 0, passed: [], cut: false});
        const problem = this.#outlines.problem || this.#batches.problem;
        const status = this.#waited > 0.5 || !this.#moment ? problem || "Loading…" : "";
        return {moment: this.#moment, panel: null, status, badge: "Replay", watching: 0};
    }

    /**
     * Null while it waits for the server.
     * @param {Outline} outline
     * @param {number} seconds
     * @returns {?Moment}
     */
    #moveOn({lastTick, batchClips}, seconds) {
        const batchFrames = batchClips * clipFrames;
        const frameAt = (/** @type {number} */ number) => {
            const batch = this.#batches.get(`${this.path}/clips/${Math.floor(number / batchFrames)}`);
            const clip = batch?.[Math.floor((number % batchFrames) / clipFrames)];
            return clip && {clip, frame: clip.frames[number % clipFrames]};
        };
        const speed = Number(this.#speed.value);
        const elapsed = this.#paused || this.#shown === null ? 0 : seconds * speed;
        const tick = Math.min(this.#tick + elapsed * ticksPerSecond, lastTick);
        const number = Math.floor(tick / frameTicks);
        const now = frameAt(number);
        for (let ahead = 1; now && ahead <= (speed > 2 ? 2 : 1); ++ahead) {
            frameAt(Math.min(number + ahead * batchFrames, Math.floor(lastTick / frameTicks)));
        }
        this.#tick = now || this.#shown === null ? tick : this.#tick;
        this.#paused ||= this.#tick === lastTick;
        this.#showControls(lastTick);
        if (!now) {
            return null;
        }
        const cut = this.#shown === null;
        const first = (this.#shown ?? number) + 1;
        const passed = Array.from({length: number - first + 1}, (_, at) => frameAt(first + at)?.frame ?? []).flat();
        this.#shown = number;
        return {...now, ahead: (tick - number * frameTicks) / ticksPerSecond, elapsed, passed, cut};
    }

    /** @param {number} lastTick */
    #showControls(lastTick) {
        const seconds = this.#tick / ticksPerSecond;
        const ended = this.#tick === lastTick;
        setText(this.#play, this.#paused ? "Play" : "Pause");
        setText(this.#time, `${clockOf(seconds)} / ${clockOf(lastTick / ticksPerSecond)}`);
        this.#seek.valueAsNumber = ended ? Math.ceil(seconds) : Math.floor(seconds);
        this.#seek.ariaValueText = clockOf(seconds);
    }
}
