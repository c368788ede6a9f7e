// The canvas: each maze that the camera has placed, from the ground up, and then the names.
/** @import {Placement} from "./camera.js" */
/** @import {Moment, Racer, Shape} from "./messages.js" */
import {contextOf, trace} from "./dom.js";
import {Effects} from "./effects.js";
import {Ground} from "./ground.js";
import {Labels} from "./labels.js";
import {drawLight} from "./light.js";
import {drawRoutes} from "./routes.js";
import {drawSprites} from "./sprites.js";

const mostNames = 12;
const smallestSpriteZoom = 0.7; // Below this, in CSS pixels, a racer needs a marker to be found by.

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Shape[]} shapes
 */
function fillShapes(context, shapes) {
    for (const {colour, corners} of shapes) {
        context.fillStyle = colour;
        trace(context, corners);
        context.fill();
    }
}

export class Picture {
    /** @type {Effects[]} By maze. */
    #effects = [];
    #ground = "";
    /** @type {{name: string, x: number, y: number}[]} Where the racers were drawn, in CSS pixels. */
    #racers = [];

    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas) {
        this.canvas = canvas;
        this.context = contextOf(canvas);
        this.font = getComputedStyle(canvas).fontFamily;
    }

    /** Gives the canvas a pixel for each of the screen's. True if that has cleared it. */
    fit() {
        const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) =>
            Math.max(1, Math.round(side * devicePixelRatio)));
        const changed = this.canvas.width !== width || this.canvas.height !== height;
        if (changed) {
            Object.assign(this.canvas, {width, height});
        }
        return changed;
    }

    /**
     * The name of whoever is nearest to a point, within a finger's width.
     * @param {number} x
     * @param {number} y
     */
    racerNear(x, y) {
        const gap = (/** @type {{x: number, y: number}} */ racer) => Math.hypot(racer.x - x, racer.y - 8 - y);
        return this.#racers.filter((racer) => gap(racer) < 36).sort((one, other) => gap(one) - gap(other))[0]?.name;
    }

    /**
     * @param {Moment} moment
     * @param {Placement[]} placements
     */
    draw(moment, placements) {
        const {clip} = moment;
        if (moment.cut || this.#ground !== clip.floor.ground) {
            this.#ground = clip.floor.ground;
            this.#effects = clip.floor.mazes.map(() => new Effects());
        }
        this.#effects.forEach((effects, maze) => {
            effects.advance(moment.elapsed);
            moment.passed.filter((frame) => frame.mazes[maze]).forEach((frame) => effects.add(frame.mazes[maze]));
        });
        this.context.resetTransform();
        this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
        placements.forEach((placement) => this.#drawMaze(moment, placement, placements.length));
        this.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        this.#racers = [];
        placements.forEach((placement) => this.#drawNames(moment, placement));
    }

    /**
     * @param {Moment} moment
     * @param {Placement} placement
     * @param {number} mazesShown
     */
    #drawMaze(moment, {maze, x, y, zoom}, mazesShown) {
        const {clip, frame, ahead} = moment;
        const {context, canvas} = this;
        const size = clip.floor.mazes[maze];
        const view = {
            left: Math.max(0, Math.floor(-x / zoom)),
            top: Math.max(0, Math.floor(-y / zoom)),
            right: Math.min(size.width, Math.ceil((canvas.width - x) / zoom)),
            bottom: Math.min(size.height, Math.ceil((canvas.height - y) / zoom)),
        };
        const ground = new Ground(clip.floor, maze, view, zoom, mazesShown);
        const drawn = frame.mazes[maze];
        context.setTransform(zoom, 0, 0, zoom, x, y);
        ground.draw(context, "cold");
        drawLight(context, ground, view, drawn.lights, ahead, frame.reveal?.light ?? 0);
        drawRoutes(context, moment, maze);
        fillShapes(context, drawn.under);
        drawSprites(context, view, drawn.sprites, clip.pictures, ahead);
        fillShapes(context, drawn.over);
        this.#effects[maze].draw(context);
    }

    /**
     * @param {Moment} moment
     * @param {Placement} placement
     */
    #drawNames({clip, frame, ahead}, placement) {
        const {context} = this;
        const [left, top, zoom] = [placement.x, placement.y, placement.zoom].map((each) => each / devicePixelRatio);
        const labels = new Labels(context, this.font);
        const racers = frame.racers.filter((racer) => racer.shown && racer.maze === placement.maze);
        // After the one who is followed, by seat, or the names would swap at every step of a close race.
        const rank = (/** @type {Racer} */ racer) => (racer === placement.subject ? -1 : racer.seat);
        for (const racer of [...racers].sort((one, other) => rank(one) - rank(other))) {
            const {name, livery, marker} = clip.cast[racer.seat];
            const [x, y] = [left + (racer.x + racer.vx * ahead) * zoom, top + (racer.y + racer.vy * ahead) * zoom];
            this.#racers.push({name, x, y});
            if (zoom < smallestSpriteZoom) {
                trace(context, marker.map((offset, index) => (index % 2 === 0 ? x : y) + 5 * offset));
                context.closePath();
                context.fillStyle = livery.colour;
                context.stroke();
                context.fill();
            }
            if (racer === placement.subject || racers.indexOf(racer) < mostNames) {
                labels.draw(name, x, y - Math.max(clip.floor.nameHeight * zoom, 7) - 3, livery.colour);
            }
        }
        for (const exit of frame.mazes[placement.maze].exits) {
            labels.draw(exit.name, left + exit.x * zoom, top + (exit.y + 8) * zoom + 13, "#74f0b8");
        }
    }
}
