class MinStack {
    // Each value, with the minimum of it and everything below it.
    pairs = [];

    /** @param {number} val */
    push(val) {
        const below = this.pairs.length > 0 ? this.getMin() : val;
        this.pairs.push({ val, least: Math.min(val, below) });
    }

    pop() {
        this.pairs.pop();
    }

    /** @return {number} */
    top() {
        return this.pairs.at(-1).val;
    }

    /** @return {number} */
    getMin() {
        return this.pairs.at(-1).least;
    }
}
