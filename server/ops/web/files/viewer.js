// The page at /watch/ROOM and /matches/ID. For each picture on the screen it asks its source, live or recorded, for
// the moment to show, and hands that to the camera, the canvas and the panels.
/** @import {Moment} from "./messages.js" */
import {Camera} from "./camera.js";
import {byId, element, setText} from "./dom.js";
import {LiveSource} from "./live.js";
import {ticksPerSecond} from "./messages.js";
import {markerOf, News, Standings} from "./panel.js";
import {Picture} from "./picture.js";
import {ReplaySource} from "./replay.js";
import {isDownloading} from "./server.js";

const viewer = byId("viewer", HTMLElement);
const caption = byId("caption", HTMLElement);
const cameraButtons = [...viewer.querySelectorAll("button")].filter((button) => button.dataset.camera);

const camera = new Camera();
const picture = new Picture(byId("picture", HTMLCanvasElement));
const standings = new Standings((name) => choose("follow", name));
const news = new News();
const {live, match = ""} = viewer.dataset;
const source = live ? new LiveSource(live) : new ReplaySource(match, (link) => {
    if (camera.kind === "follow") {
        link.searchParams.set("follow", camera.followed);
    } else if (camera.kind === "floor") {
        link.searchParams.set("camera", "floor");
    }
});

/** @type {?Moment} */
let shown = null;
let restingSeconds = 0;
let lastMs = performance.now();

/**
 * @param {string} kind
 * @param {string} followed
 */
function choose(kind, followed = camera.followed) {
    Object.assign(camera, {kind, followed});
    cameraButtons.forEach((button) => (button.ariaPressed = String(button.dataset.camera === kind)));
    restingSeconds = 0;
}

/**
 * Asked to follow when it already does, it goes on to the next racer.
 * @param {string} kind
 */
function pressCamera(kind) {
    const inMatch = new Set(shown?.frame.racers.map(({seat}) => String(seat)));
    const names = Object.entries(shown?.clip.cast ?? {}).flatMap(([seat, {name}]) => (inMatch.has(seat) ? [name] : []));
    const next = names[(names.indexOf(camera.followed) + 1) % names.length];
    choose(kind, kind === "follow" && camera.kind === "follow" ? next : camera.followed);
}

/** @param {Moment} moment */
function showCaption(moment) {
    const {clip, frame} = moment;
    const racer = camera.subject(moment);
    const who = racer && clip.cast[racer.seat];
    const reason = camera.kind === "director" ? (frame.director?.reason ?? "") : "";
    caption.hidden = !who;
    if (who && caption.textContent !== who.name + reason) {
        caption.replaceChildren(markerOf(who.livery), element("bdi", "", who.name), element("span", "", reason));
    }
    const toStart = (clip.floor.startsAt - frame.tick) / ticksPerSecond;
    const count = toStart > 0 ? String(Math.ceil(toStart)) : "Go!";
    setText(byId("countdown", HTMLElement), toStart > -0.7 ? count : "");
}

/** @param {number} nowMs */
function animate(nowMs) {
    requestAnimationFrame(animate);
    const seconds = Math.min(Math.max(nowMs - lastMs, 0) / 1000, 0.5);
    lastMs = nowMs;
    const {moment, panel, status, badge, watching} = source.advance(seconds);
    const showsPicture = moment !== null && panel === null;
    viewer.classList.toggle("idle", !showsPicture);
    setText(byId("status", HTMLElement), status);
    setText(byId("badge", HTMLElement), badge);
    setText(byId("watching", HTMLElement), watching > 1 ? `${watching} watching` : "");
    setText(byId("note", HTMLElement), showsPicture ? moment.clip.panel.note : "");
    if (panel) {
        standings.show(panel, panel, undefined);
    } else if (moment) {
        standings.show(moment.clip.panel, moment.frame, camera.subject(moment)?.seat);
    }
    if (!moment) {
        return;
    }
    // A picture that stands still is soon left alone, to spare a phone's battery.
    const moves = moment.frame !== shown?.frame || moment.ahead !== shown.ahead || moment.cut;
    restingSeconds = picture.fit() || moves || isDownloading() ? 0 : restingSeconds + seconds;
    shown = moment;
    news.advance(moment);
    if (restingSeconds < 1) {
        picture.draw(moment, camera.place(moment, picture.canvas));
        showCaption(moment);
    }
}

for (const button of cameraButtons) {
    button.addEventListener("click", () => pressCamera(button.dataset.camera ?? ""));
}
picture.canvas.addEventListener("click", ({offsetX, offsetY}) => {
    const name = picture.racerNear(offsetX, offsetY);
    if (name !== undefined) {
        choose("follow", name);
    }
});
// A control keeps its own keys only for someone who came to it by the keyboard.
let pointing = false;
document.addEventListener("pointerdown", () => (pointing = true));
document.addEventListener("keydown", (event) => {
    pointing &&= event.key !== "Tab";
    const target = /** @type {Element} */ (event.target);
    const isControls = !pointing && target.matches(event.key === " " ? "button, select, #link" : "select, #link");
    if (isControls || event.ctrlKey || event.metaKey || event.altKey) {
        return;
    }
    cameraButtons.find((button) => button.ariaKeyShortcuts === event.key)?.click();
    if (source instanceof ReplaySource && source.press(event.key)) {
        event.preventDefault();
    }
});

const asked = new URLSearchParams(location.search);
const usual = asked.get("camera") === "floor" ? "floor" : "director";
choose(asked.has("follow") ? "follow" : usual, asked.get("follow") ?? "");
viewer.inert = document.body.classList.contains("overlay");
requestAnimationFrame(animate);
