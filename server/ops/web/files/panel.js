// The words beside and over the picture: the clock, the standings and a line for each event.
/** @import {Livery, Moment, Panel, Row} from "./messages.js" */
import {byId, element, setText} from "./dom.js";

const newsLines = 4;
const newsSeconds = 5;

/** @param {Livery} livery */
export function markerOf({shape, colour}) {
    const marker = element("span", `marker shape${shape}`);
    marker.style.background = colour;
    return marker;
}

export class Standings {
    #rows = byId("rows", HTMLTableSectionElement);
    #clock = byId("clock", HTMLElement);
    /** @type {?Panel} */
    #panel = null;
    /** @type {number | undefined} */
    #subject;

    /** @param {(name: string) => void} follow */
    constructor(follow) {
        this.#rows.addEventListener("click", ({target}) => {
            const row = /** @type {Element} */ (target).closest("tr");
            const chosen = this.#panel?.rows[row?.sectionRowIndex ?? -1];
            if (chosen && chosen.seat !== null) {
                follow(chosen.name);
            }
        });
    }

    /**
     * @param {Panel} panel
     * @param {{clock: string, urgent?: boolean}} time
     * @param {number | undefined} subject The seat to mark.
     */
    show(panel, {clock, urgent = false}, subject) {
        setText(this.#clock, clock);
        this.#clock.classList.toggle("urgent", urgent);
        if (panel === this.#panel && subject === this.#subject) {
            return;
        }
        const focused = this.#panel?.rows.find((_, index) => this.#rows.rows[index].contains(document.activeElement));
        this.#panel = panel;
        this.#subject = subject;
        byId("panel", HTMLElement).hidden = panel.rows.length === 0;
        setText(byId("title", HTMLElement), panel.title);
        setText(byId("subtitle", HTMLElement), panel.subtitle);
        const headings = ["", "", ...panel.headings].map((text) => element(text ? "th" : "td", "", text));
        byId("headings", HTMLElement).replaceChildren(element("tr", "", ...headings));
        while (this.#rows.rows.length > panel.rows.length) {
            this.#rows.deleteRow(-1);
        }
        panel.rows.forEach((row, index) => this.#fill(index, row, row.name === focused?.name));
    }

    /**
     * A row's elements are kept, so that a tap or the keyboard's focus outlasts a change.
     * @param {number} index
     * @param {Row} row
     * @param {boolean} focused
     */
    #fill(index, row, focused) {
        const line = this.#rows.rows[index] ?? this.#rows.appendChild(element("tr", "", element("td", "aside"),
            element("th", "", element("button", "who")), ...row.cells.map(() => element("td", ""))));
        const [place, who, ...cells] = line.cells;
        const button = /** @type {HTMLButtonElement} */ (who.firstChild);
        line.classList.toggle("away", row.away);
        line.classList.toggle("followed", row.seat === this.#subject);
        setText(place, row.place);
        button.disabled = row.seat === null;
        button.ariaLabel = row.seat === null ? null : `Follow ${row.name}`;
        button.replaceChildren(markerOf(row.livery), element("bdi", "", row.name));
        row.cells.forEach(({text, colour}, column) => {
            setText(cells[column], text);
            cells[column].style.color = colour;
        });
        if (focused) {
            button.focus({preventScroll: true});
        }
    }
}

export class News {
    #list = byId("news", HTMLOListElement);
    /** @type {{line: HTMLElement, seconds: number}[]} Oldest first. */
    #lines = [];

    /** @param {Moment} moment */
    advance({cut, elapsed, passed}) {
        this.#lines.forEach((each) => (each.seconds += cut ? Infinity : elapsed));
        for (const {name, text, colour} of passed.flatMap((frame) => frame.news)) {
            const line = this.#list.appendChild(element("li", "", element("bdi", "", name), ` ${text}`));
            line.style.color = colour;
            this.#lines.push({line, seconds: 0});
        }
        while (this.#lines.length > newsLines || this.#lines[0]?.seconds > newsSeconds) {
            this.#lines.shift()?.line.remove();
        }
    }
}
