// Sparks and ripples. The server tells of each once, and it is moved here until it fades.
/** @import {MazeFrame, Ripple, Spray} from "./messages.js" */
import {channelsOf, trace} from "./dom.js";

const maxSparks = 1500;

export class Effects {
    /** @type {{x: number, y: number, vx: number, vy: number, seconds: number, span: number, spray: Spray}[]} */
    #sparks = [];
    /** @type {Ripple[]} */
    #ripples = [];

    /** @param {MazeFrame} frame */
    add({sprays, ripples}) {
        for (const spray of sprays) {
            for (const [x, y, vx, vy, seconds] of spray.sparks) {
                this.#sparks.push({x, y, vx, vy, seconds, span: seconds, spray});
            }
        }
        this.#ripples.push(...ripples.map((ripple) => ({...ripple})));
    }

    /** @param {number} elapsed */
    advance(elapsed) {
        const drag = Math.exp(-3 * elapsed);
        for (const spark of this.#sparks) {
            spark.vx *= drag;
            spark.vy = spark.vy * drag - spark.spray.lift * elapsed;
            spark.x += spark.vx * elapsed;
            spark.y += spark.vy * elapsed;
            spark.seconds -= elapsed;
        }
        for (const ripple of this.#ripples) {
            ripple.progress += elapsed / ripple.seconds;
        }
        this.#sparks = this.#sparks.filter((spark) => spark.seconds > 0).slice(-maxSparks);
        this.#ripples = this.#ripples.filter((ripple) => ripple.progress < 1);
    }

    /** @param {CanvasRenderingContext2D} context In the maze's pixels. */
    draw(context) {
        context.save();
        context.globalCompositeOperation = "lighter";
        for (const {x, y, radius, colour, progress} of this.#ripples) {
            const left = 1 - Math.max(progress, 0);
            const reach = radius * (1 - left ** 3);
            context.globalAlpha = 0.4 * left * left;
            context.strokeStyle = colour;
            context.lineWidth = 1 + 0.1 * reach;
            context.beginPath();
            context.arc(x, y, 0.95 * reach, 0, 2 * Math.PI);
            context.stroke();
        }
        context.lineCap = "square";
        for (const {x, y, vx, vy, seconds, span, spray} of this.#sparks) {
            const life = Math.min(3 * seconds, 1);
            const side = spray.size * (0.4 + 0.6 * life);
            const [fresh, cooled] = [channelsOf(spray.colour), channelsOf(spray.cooled)];
            const heat = (seconds / span) ** 2;
            const [red, green, blue, opacity] = cooled.map((end, at) => end + (fresh[at] - end) * heat);
            context.fillStyle = context.strokeStyle = `rgb(${red},${green},${blue})`;
            context.globalCompositeOperation = spray.glows ? "lighter" : "source-over";
            context.globalAlpha = (life * opacity) / 255;
            if (spray.streak > 0) {
                context.lineWidth = side;
                trace(context, [x - vx * spray.streak, y - vy * spray.streak, x, y]);
                context.stroke();
            } else {
                context.fillRect(x - side / 2, y - side / 2, side, side);
            }
        }
        context.restore();
    }
}
