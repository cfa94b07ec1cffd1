// A point's key is x * SIDE + y, as a Map compares arrays by identity.
const SIDE = 1001;

class DetectSquares {
    copies = new Map();

    /** @param {number[]} point */
    add([x, y]) {
        this.copies.set(x * SIDE + y, this.at(x, y) + 1);
    }

    /**
     * @param {number[]} point
     * @return {number}
     */
    count([x, y]) {
        let total = 0;
        for (const [key, opposite] of this.copies) {
            const px = Math.floor(key / SIDE);
            const py = key % SIDE;
            // The opposite corner fixes the other two.
            if (px !== x && Math.abs(px - x) === Math.abs(py - y)) {
                total += opposite * this.at(x, py) * this.at(px, y);
            }
        }
        return total;
    }

    at(x, y) {
        return this.copies.get(x * SIDE + y) ?? 0;
    }
}
