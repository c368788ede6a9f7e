// A room as it plays. Clips arrive twice a second, and are played from a short queue that hides their jitter.
/** @import {Clip, Frame, Moment, Room, Showing} from "./messages.js" */
import {clipFrames, frameTicks, ticksPerSecond} from "./messages.js";
import {ask, isFinal, retryMs, wordsFor} from "./server.js";

const frameSeconds = frameTicks / ticksPerSecond;
const refillSeconds = 0.3; // After running dry, it lets this much more gather.
const dryPatienceSeconds = 1.5;
const silenceMs = 8000; // The server says something every two seconds.

export class LiveSource {
    /** @type {{clip: Clip, frame: Frame}[]} The first is being shown. */
    #queue = [];
    /** @type {?Room} */
    #room = null;
    /** @type {?AbortController} */
    #connection = null;
    #status = "Connecting…";
    #failures = 0;
    #share = 0; // Of the first frame's time.
    #drySeconds = 0;
    #refilling = 0;
    #cut = true;

    /** @param {string} path */
    constructor(path) {
        this.path = path;
        document.addEventListener("visibilitychange", () => this.#reconnect());
        this.#reconnect();
    }

    // A hidden tab holds no connection.
    async #reconnect() {
        this.#connection?.abort();
        const connection = (this.#connection = document.hidden ? null : new AbortController());
        if (!connection) {
            return;
        }
        try {
            await this.#listen(connection);
            throw new Error("the stream has ended");
        } catch (error) {
            if (connection === this.#connection) {
                this.#status = wordsFor(error);
                const retry = () => connection === this.#connection && !isFinal(error) && this.#reconnect();
                setTimeout(retry, retryMs(this.#failures++));
            }
        }
    }

    /** @param {AbortController} connection */
    async #listen(connection) {
        let watchdog = setTimeout(() => connection.abort(), silenceMs);
        const response = await ask(`${this.path}&pass=${history.state ?? ""}`, connection.signal);
        const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
        this.#queue = [];
        this.#cut = true;
        let rest = "";
        for (let part = await reader.read(); !part.done; part = await reader.read()) {
            clearTimeout(watchdog);
            watchdog = setTimeout(() => connection.abort(), silenceMs);
            const events = (rest + part.value).split("\n\n");
            rest = events.pop() ?? "";
            events.forEach((event) => this.#take(event));
        }
    }

    /** @param {string} event */
    #take(event) {
        const [name, data] = event.split("\n").map((line) => line.slice(line.indexOf(": ") + 2));
        if (name === "room") {
            this.#room = JSON.parse(data);
            if (this.#room?.pass && this.#room.pass !== history.state) {
                history.replaceState(this.#room.pass, ""); // Where it outlasts a reload.
            }
            this.#status = "";
            this.#failures = 0;
        } else if (name === "clip") {
            /** @type {Clip} */
            const clip = JSON.parse(data);
            this.#refilling = this.#drySeconds > 0 ? refillSeconds : 0;
            this.#drySeconds = 0;
            this.#queue.push(...clip.frames.map((frame) => ({clip, frame})));
            if (this.#queue.length > 6 * clipFrames) {
                this.#queue = this.#queue.slice(-2 * clipFrames);
                this.#cut = true;
            }
        }
    }

    /**
     * @param {number} seconds Since the last call.
     * @returns {Showing}
     */
    advance(seconds) {
        const moment = this.#queue.length > 0 ? this.#play(seconds) : null;
        const panel = !moment || this.#drySeconds > dryPatienceSeconds ? (this.#room?.panel ?? null) : null;
        const live = this.#room?.delayed ? "Delayed" : "Live";
        return {
            moment,
            panel,
            status: this.#status || (panel?.note ?? ""),
            badge: this.#status || !this.#room?.watching ? "" : live,
            watching: this.#room?.watching ?? 0,
        };
    }

    /**
     * @param {number} seconds
     * @returns {Moment}
     */
    #play(seconds) {
        const cut = this.#cut;
        const passed = cut ? [this.#queue[0].frame] : [];
        this.#cut = false;
        this.#refilling -= seconds;
        const hurry = this.#queue.length > 2.5 * clipFrames ? 1.1 : 1;
        const played = this.#refilling > 0 ? 0 : seconds * hurry;
        for (this.#share += played / frameSeconds; this.#share >= 1 && this.#queue.length > 1; this.#share -= 1) {
            this.#queue.shift();
            passed.push(this.#queue[0].frame);
        }
        this.#drySeconds = this.#share >= 1 && this.#queue.length === 1 ? this.#drySeconds + seconds : 0;
        this.#share = Math.min(this.#share, 1);
        const {clip, frame} = this.#queue[0];
        return {clip, frame, ahead: this.#share * frameSeconds * clip.speed, elapsed: played * clip.speed, passed, cut};
    }
}
