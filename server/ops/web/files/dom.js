/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function byId(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) {
        throw new Error(`the page has no ${id}`);
    }
    return found;
}

/**
 * Strings become text, never markup. That is how names stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 */
export function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/**
 * Only if it differs, or a screen reader would say it again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
    if (target.textContent !== text) {
        target.textContent = text;
    }
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
    return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {number} width
 * @param {number} height
 */
export function newContext(width = 1, height = 1) {
    return contextOf(Object.assign(document.createElement("canvas"), {width, height}));
}

/**
 * Red, green, blue and opacity, each from 0 to 255.
 * @param {string} colour As #rrggbb or #rrggbbaa.
 */
export function channelsOf(colour) {
    return [1, 3, 5, 7].map((at) => parseInt(colour.slice(at, at + 2) || "ff", 16));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} corners x, y, x, y and so on.
 */
export function trace(context, corners) {
    context.beginPath();
    for (let index = 0; index < corners.length; index += 2) {
        context.lineTo(corners[index], corners[index + 1]);
    }
}
