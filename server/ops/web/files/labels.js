// Names over the picture. They stay on the canvas, and off each other.

const widest = 140;
const pitch = 14;

export class Labels {
    /** @type {{x: number, y: number, half: number}[]} */
    #taken = [];

    /**
     * @param {CanvasRenderingContext2D} context In CSS pixels.
     * @param {string} font
     */
    constructor(context, font) {
        this.context = Object.assign(context, {font: `600 13px ${font}`, textAlign: "center", lineJoin: "round"});
        context.lineWidth = 3;
        context.strokeStyle = "#0d0b14";
    }

    /**
     * Those of a pack are stacked, and the fourth is left out.
     * @param {string} text
     * @param {number} x
     * @param {number} y
     * @param {string} colour
     */
    draw(text, x, y, colour) {
        const {context} = this;
        const {clientWidth: width, clientHeight: height} = context.canvas;
        if (x < 0 || x > width || y < -30 || y > height + 30) {
            return;
        }
        const half = Math.min(context.measureText(text).width, widest) / 2;
        const spots = [0, 1, 2].map((raised) => ({
            x: Math.min(Math.max(x, half), width - half),
            y: Math.min(Math.max(y, 12), height - 4) + raised * (y > 40 ? -pitch : pitch),
            half,
        }));
        const spot = spots.find((own) => this.#taken.every((other) =>
            Math.abs(other.x - own.x) >= other.half + half || Math.abs(other.y - own.y) >= pitch - 1));
        if (spot) {
            this.#taken.push(spot);
            context.fillStyle = colour;
            context.strokeText(text, spot.x, spot.y, widest);
            context.fillText(text, spot.x, spot.y, widest);
        }
    }
}
