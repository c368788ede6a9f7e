// Where the racers have been: trails that fade during a floor, and whole routes in its reveal.
/** @import {Moment, Route} from "./messages.js" */
import {trace} from "./dom.js";
import {ticksPerSecond} from "./messages.js";

/**
 * The corners of what lies between two ticks. A straight that a tick falls in is cut in proportion.
 * @param {Route} route
 * @param {number} from
 * @param {number} until
 */
function between({x, y, tick}, from, until) {
    const corners = [];
    const addCut = (/** @type {number} */ index, /** @type {number} */ at) => {
        const share = (at - tick[index - 1]) / (tick[index] - tick[index - 1]);
        corners.push(...[x, y].map((axis) => axis[index - 1] + (axis[index] - axis[index - 1]) * share));
    };
    for (let index = 0; index < tick.length; ++index) {
        [from, until].filter((at) => tick[index - 1] < at && at < tick[index]).forEach((at) => addCut(index, at));
        if (from <= tick[index] && tick[index] <= until) {
            corners.push(x[index], y[index]);
        }
    }
    return corners;
}

/**
 * @param {CanvasRenderingContext2D} context In the maze's pixels.
 * @param {Moment} moment
 * @param {number} maze
 */
export function drawRoutes(context, {clip, frame, ahead}, maze) {
    const fades = 6; // In steps.
    const lagTicks = 8; // A step is noted on entering a tile, but drawn at its middle.
    const now = frame.tick + ahead * ticksPerSecond - clip.floor.startsAt - lagTicks;
    const stepTicks = clip.floor.trailTicks / fades;
    context.save();
    context.lineWidth = Math.max(1.1, (1.5 * devicePixelRatio) / context.getTransform().a);
    context.lineJoin = "round";
    for (const route of clip.routes.filter((each) => each.maze === maze).reverse()) {
        const stroke = (/** @type {number} */ from, /** @type {number} */ until, /** @type {number} */ opacity) => {
            context.globalAlpha = opacity;
            trace(context, between(route, from, until));
            context.stroke();
        };
        context.strokeStyle = route.colour;
        context.setLineDash(route.seat === null ? [context.lineWidth, 2 * context.lineWidth] : []);
        if (frame.reveal) {
            stroke(0, frame.reveal.routesUntil, 0.95 * frame.reveal.light);
        }
        for (let step = 0; !frame.reveal && route.seat !== null && step < fades; ++step) {
            stroke(now - (step + 1) * stepTicks, now - step * stepTicks, 0.9 * (1 - step / fades));
        }
    }
    context.restore();
}
